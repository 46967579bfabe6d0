import { useState } from "preact/hooks";
import { post } from "../../api/http";
import { useLoad } from "../../api/useLoad";
import { language } from "../../i18n";
import { toast } from "../../shell/announcer";
import { Button } from "../../ui/Button";
import { Pending } from "../../ui/Page";
import { useSettling } from "../../ui/useSettling";
import { thisDevice } from "../log/logs";
import { informed } from "../log/useSheet";
import { MatchScore } from "../people/Matches";
import { t } from "../strings";
import type { Question, Round, SheetProps } from "../types";

/** So many ids fit in one change. */
const MOST_IDS = 250;

interface Props extends SheetProps {
  onCorrect: (round: Round) => void;
}

/** Each stays, on every device, until somebody answers it. */
export function Questions(props: Props) {
  return (
    <>
      {props.sheet.questions.map((question) => (
        <Asked key={`${question.kind} ${question.about[0]}`} question={question} {...props} />
      ))}
    </>
  );
}

function Asked({ question, sheet, act, onCorrect }: Props & { question: Question }) {
  const isHere = question.match === sheet.match_id;
  const round = [...sheet.rounds, sheet.current].find((each) => isHere && each?.number === question.round);
  const correct = round && (
    <Button look={question.kind === "undecided" ? "quiet" : "primary"} onClick={() => onCorrect(round)}>
      {t("correctIt")}
    </Button>
  );
  return (
    <div
      class="sheet-question notice"
      role="group"
      aria-label={t("question")}
      {...useSettling(`${question.about}`, 450)}
    >
      <p>{question.message}</p>
      {question.kind === "apart" && <Ticks {...{ question, sheet, act }} />}
      {question.kind !== "undecided" && correct}
      {question.choices.map(({ label, actions }) => (
        <Button onClick={() => act(actions)}>{label}</Button>
      ))}
      {question.kind === "undecided" && correct}
      {!isHere && question.kind !== "apart" && (
        <Button look="quiet" href={`/sheet/${sheet.id}?match=${question.match}`}>
          {t("thatMatch")}
        </Button>
      )}
    </div>
  );
}

/** The lines that were written apart, and under them the totals that the ticked ones give. */
function Ticks({ question: { lines, match, about }, sheet, act }: SheetProps & { question: Question }) {
  const [chosen, setChosen] = useState<Record<string, boolean>>({});
  const isTicked = ({ marks, ticked }: (typeof lines)[number]) => chosen[`${marks}`] ?? ticked;
  const keep = lines.flatMap((line) => (isTicked(line) ? line.marks : []));
  const drop = lines.flatMap(({ marks }) => marks).filter((id) => !keep.includes(id));
  const preview = useLoad(async () => {
    const call = { path: { sheet: sheet.id }, body: { match, keep, drop }, via: await informed(sheet.id) };
    return post("/api/sheets/{sheet}/preview", call);
  }, [`${keep}`, `${about}`, language()]);
  const others = [...new Set(lines.flatMap(({ by }) => by))].filter((by) => by !== thisDevice());
  const phone = (by: string) =>
    by === thisDevice()
      ? t("thisPhone")
      : t(others.length > 1 ? "phone" : "otherPhone", { number: others.indexOf(by) + 1 });

  function answer() {
    const parts = [...Array(Math.ceil(Math.max(keep.length, drop.length) / MOST_IDS)).keys()];
    const part = (ids: string[], at: number) => ids.slice(at * MOST_IDS, (at + 1) * MOST_IDS);
    act(parts.map((at) => ({ type: "move", match, keep: part(keep, at), drop: part(drop, at) })));
    // With those back on the sheet, it asks again.
    const undo = () => act(parts.map((at) => ({ type: "move", match, put: part(drop, at) })));
    const count = lines.filter((line) => !isTicked(line)).length;
    if (count) toast(t("leftOut", { count }), { undo });
  }

  return (
    <>
      {lines.map((line) => (
        <label key={`${line.marks}`} class="sheet-tick">
          <input
            type="checkbox"
            checked={isTicked(line)}
            onChange={(event) => setChosen({ ...chosen, [`${line.marks}`]: event.currentTarget.checked })}
          />
          <span>
            {line.text}
            <small>
              {new Date(line.clock).toLocaleTimeString(language(), { timeStyle: "medium" })} ·{" "}
              {line.by.map(phone).join(", ")}
            </small>
          </span>
        </label>
      ))}
      <div class="sheet-matches" aria-live="polite">
        <b>{t("wouldBe")}</b>
        {preview.data?.matches.map((each) => (
          <p>
            <MatchScore match={each} />
          </p>
        ))}
        {preview.error && <Pending {...preview} />}
      </div>
      <Button look="primary" onClick={answer}>
        {t("countTicked")}
      </Button>
    </>
  );
}
