import { post } from "../api/http";
import { useLoad } from "../api/useLoad";
import { language } from "../i18n";
import { Pending } from "../ui/Page";
import { playedIn } from "./figures";
import { t } from "./strings";
import type { JudgedChoice } from "./types";

function Continuation({ title, position, move }: { title: string; position: string; move: string }) {
  const ask = () => post("/api/study/continuation", { body: { position, move } });
  const loaded = useLoad(ask, [language()]);
  return (
    <section>
      <h3>{title}</h3>
      {loaded.data ? (
        <ol>
          {loaded.data.plies.map(({ text }) => (
            <li>{text}</li>
          ))}
        </ol>
      ) : (
        <Pending {...loaded} />
      )}
    </section>
  );
}

/** How play may go on after the played move and after the best, where no simple reason tells them apart. */
export function Continuations({ choice }: { choice: JudgedChoice }) {
  const { position, moves } = choice;
  return (
    <div class="coach-continuations" key={position}>
      <Continuation title={t("afterPlayed")} position={position} move={playedIn(choice).move} />
      <Continuation title={t("afterBest")} position={position} move={moves[0]?.move ?? ""} />
    </div>
  );
}
