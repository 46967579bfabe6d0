import { useEffect, useRef, useState } from "preact/hooks";
import { get } from "../api/http";
import { useLoad } from "../api/useLoad";
import { language } from "../i18n";
import { tickets } from "../room/tickets";
import { navigate } from "../shell/router";
import type { PageProps } from "../shell/routes";
import { keepReview } from "./memory";
import { Field, Switch } from "../ui/fields";
import { Page, Pending } from "../ui/Page";
import { ChoiceList } from "./ChoiceList";
import "./coach.css";
import { choicesOf, costliest } from "./figures";
import { MoveViewer } from "./MoveViewer";
import { t } from "./strings";
import { GivenAway, LuckAndSkill } from "./Summary";
import type { Outline, Position } from "./types";
import { useReview } from "./useReview";

interface FindingsProps {
  room: string;
  outline: Outline;
  wanted: number[];
  seat: number;
  deep: boolean;
}

function Findings({ room, outline, wanted, seat, deep }: FindingsProps) {
  const asked = { room, match: outline.match, deep };
  const work = useReview({ ...asked, seat }, wanted);
  const { rounds } = work;
  const [picked, pick] = useState<Position & { seat: number }>();
  const heading = useRef<HTMLHeadingElement>(null);
  const working = rounds.length < wanted.length;
  // Until every round is in, nobody knows which move cost the most.
  const worst = working ? undefined : costliest(rounds, seat);
  const opening = worst ?? choicesOf(rounds, seat)[0] ?? { round: wanted[0] ?? 0, after: 0 };
  const position = picked?.seat === seat ? picked : opening;
  const judged = rounds.find(({ round }) => round === position.round);
  // The other seats wait until this one is done.
  const all = useReview(asked, working ? [] : wanted);
  const summary = { outline, rounds: all.rounds, seat };
  const choices = (all.rounds.find(({ round }) => round === position.round) ?? judged)?.choices;

  useEffect(() => {
    const newest = rounds[rounds.length - 1];
    if (newest && outline.yours && seat === outline.seat)
      keepReview(`${room}/${outline.match}/${newest.round}`, outline.game_id, newest, Date.now());
  }, [rounds.length]);

  function show(position: Position) {
    pick({ ...position, seat });
    heading.current?.focus({ preventScroll: true });
    heading.current?.scrollIntoView({ block: "start" });
  }

  return (
    <>
      {work.error && <Pending {...work} />}
      {working && !work.error && (
        <label class="coach-progress">
          {t("judging")} <progress value={work.progress} />
        </label>
      )}
      {judged && (
        <div class="coach-review">
          {(!working || picked) && (
            <MoveViewer
              {...{ room, outline, seat, position, heading }}
              choice={choices?.find(({ after }) => after === position.after)}
              known={(mover) => mover === seat || choices !== judged.choices}
              costliest={worst?.round === position.round && worst.after === position.after}
              onMove={(position) => pick({ ...position, seat })}
            />
          )}
          <div class="stack">
            <ChoiceList
              name={outline.names[seat] ?? ""}
              choices={choicesOf(rounds, seat)}
              current={position}
              onPick={show}
            />
            {all.rounds.length === wanted.length ? (
              <>
                <GivenAway {...summary} />
                <LuckAndSkill {...summary} />
              </>
            ) : all.error ? (
              <Pending {...all} />
            ) : (
              !working && (
                <label class="coach-progress">
                  {t("judgingOthers")} <progress value={all.progress} />
                </label>
              )
            )}
          </div>
        </div>
      )}
    </>
  );
}

export function ReviewPage({ params: { room = "" }, query }: PageProps) {
  const [match, round] = [query.get("match"), query.get("round") ?? ""];
  const token = tickets.get()[room]?.token;
  const loaded = useLoad(
    () =>
      get("/api/rooms/{room}/review", {
        path: { room },
        query: match ? { match: Number(match) } : {},
        token,
      }),
    [room, match, language()],
  );
  const [chosen, choose] = useState<number>();
  const [deep, setDeep] = useState(false);
  const outline = loaded.data;
  const every = Array.from({ length: outline?.rounds ?? 0 }, (_, number) => number);
  const named = every.filter((number) => `${number}` === round);
  const seat = chosen ?? outline?.seat ?? 0;

  const showRound = (round: string) =>
    navigate(`/review/${room}?match=${outline?.match}${round && `&round=${round}`}`, { replace: true });

  return (
    <Page title={outline ? t("reviewOf", { game: outline.game }) : t("review")} back={`/r/${room}`} wide>
      {outline ? (
        <>
          <div class="coach-pickers">
            <Field label={t("player")}>
              <select value={seat} onChange={(event) => choose(+event.currentTarget.value)}>
                {outline.names.map((name, seat) => (
                  <option value={seat}>{name}</option>
                ))}
              </select>
            </Field>
            <Field label={t("round")}>
              <select value={named.join()} onChange={(event) => showRound(event.currentTarget.value)}>
                <option value="">{t("allRounds")}</option>
                {every.map((number) => (
                  <option value={number}>{number + 1}</option>
                ))}
              </select>
            </Field>
            <Switch label={t("deep")} help={t("deepHelp")} checked={deep} onChange={setDeep} />
          </div>
          <Findings
            key={named.join()}
            {...{ room, outline, seat, deep }}
            wanted={named.length ? named : every}
          />
        </>
      ) : (
        <Pending {...loaded} />
      )}
    </Page>
  );
}
