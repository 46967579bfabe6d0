import { useState } from "preact/hooks";
import { Button } from "../ui/Button";
import { Pending } from "../ui/Page";
import { useContinuation } from "./asking";
import { t } from "./strings";

/** A likely continuation from a `move` that has been picked, and the step of it that is on the table. */
export function useLine(position: string) {
  const [picked, pick] = useState<{ position: string; move: string | null; step?: number }>();
  const now = picked?.position === position ? picked : undefined;
  const loaded = useContinuation(position, now?.move);
  const plies = loaded.data?.plies ?? [];
  const shown = plies[now?.step ?? plies.length - 1];
  return {
    move: now?.move,
    loaded,
    plies,
    shown,
    /** What is no longer in the hand, by the step on the table. */
    laid: shown?.table.tiles.map(({ tile }) => tile) ?? [],
    show: (move?: string | null) => pick(move === undefined ? undefined : { position, move }),
    step: (step: number) => pick(now && { ...now, step }),
  };
}

interface LineProps {
  line: ReturnType<typeof useLine>;
  onGo: (position: string) => void;
}

export function Line({ line: { move, loaded, plies, shown, show, step }, onGo }: LineProps) {
  if (move === undefined) return null;
  if (!loaded.data) return <Pending {...loaded} />;
  if (!shown) return null;
  return (
    <section class="card stack study-line">
      <h2>{t("mayGo")}</h2>
      <ol class="coach-choices plain">
        {plies.map((ply, at) => (
          <li key={at}>
            <button type="button" aria-current={ply === shown} onClick={() => step(at)}>
              <span class="grow">{ply.text}</span>
              {ply.percent !== null && <small>{t("ofDeals", { percent: ply.percent })}</small>}
            </button>
          </li>
        ))}
      </ol>
      <div class="coach-actions">
        <Button onClick={() => show()}>{t("hideLine")}</Button>
        <Button look="primary" onClick={() => onGo(shown.position)}>
          {t("goOn")}
        </Button>
      </div>
    </section>
  );
}
