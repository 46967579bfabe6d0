import { Button } from "../../ui/Button";
import { useSettling } from "../../ui/useSettling";
import { t } from "../strings";
import type { Question, Round, SheetProps } from "../types";

interface Props extends SheetProps {
  onCorrect: (round: Round) => void;
}

/** What does not count until somebody answers. Each stays, on every device, until then. */
export function Questions(props: Props) {
  return (
    <>
      {props.sheet.questions.map((question) => (
        <Asked key={`${question.kind} ${question.about}`} question={question} {...props} />
      ))}
    </>
  );
}

function Asked({ question, sheet, act, onCorrect }: Props & { question: Question }) {
  const isHere = question.match === sheet.match_id;
  const round = [...sheet.rounds, sheet.current].find((each) => isHere && each?.id === question.round);
  const correctable = question.may_correct && round;
  const correct = correctable && (
    <Button look={question.kind === "undecided" ? "quiet" : "primary"} onClick={() => onCorrect(round)}>
      {t("correctIt")}
    </Button>
  );
  return (
    <div
      class="sheet-question notice"
      role="group"
      aria-label={t("question")}
      {...useSettling(question.message, 450)}
    >
      <p>{question.message}</p>
      {question.kind !== "undecided" && correct}
      {question.choices.map(({ label, actions }, at) => (
        <Button look={question.kind === "rival" && !at ? "primary" : ""} onClick={() => act(...actions)}>
          {label}
        </Button>
      ))}
      {question.kind === "undecided" && correct}
      {!isHere && (
        <Button look="quiet" href={`/sheet/${sheet.id}?match=${question.match}`}>
          {t("thatMatch")}
        </Button>
      )}
    </div>
  );
}
