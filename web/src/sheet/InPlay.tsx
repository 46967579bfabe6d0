import { useState } from "preact/hooks";
import { toast } from "../shell/announcer";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Field } from "../ui/fields";
import { Icon } from "../ui/Icon";
import { useAction } from "../ui/useAction";
import { t } from "./strings";
import { colour, type Command, type Round, type Send, type Sheet, sideName } from "./types";

interface InPlayProps {
  sheet: Sheet;
  round: Round;
  send: Send;
  queue: (command: Command) => void;
}

/** Points scored during play: one tap to add them, and one to take them back. */
export function InPlay({ sheet, round, send, queue }: InPlayProps) {
  const [other, setOther] = useState<number>();
  const usual = sheet.needs.in_play;
  if (!usual.length) return null;
  const name = (column: number) => sideName(sheet, sheet.sides[column % sheet.sides.length] ?? []);
  return (
    <div class="sheet-play no-print" role="group" aria-label={t("inPlay")}>
      {sheet.sides.map((_, column) => (
        <div class={usual.length > 3 ? "sheet-taps" : "sheet-taps few"} style={colour(sheet, column)}>
          <b>{name(column)}</b>
          {usual.map((points) => (
            <button
              type="button"
              aria-label={t("scores", { name: name(column), points })}
              onClick={() => queue({ type: "score", round: round.key, column, points })}
            >
              {points}
            </button>
          ))}
          {usual.length > 3 && (
            <button
              type="button"
              aria-label={t("scoresOther", { name: name(column) })}
              onClick={() => setOther(column)}
            >
              <Icon name="plus" />
            </button>
          )}
        </div>
      ))}
      <div class="sheet-scored">
        {round.in_play.length === 0 && <small>{t("tapPoints")}</small>}
        {/* Keyed, so that a score which arrives during a press cannot change what the press takes back. */}
        {[...round.in_play.entries()].reverse().map(([order, [column, points]]) => (
          <button
            key={`${order} ${column} ${points}`}
            type="button"
            style={colour(sheet, column)}
            aria-label={t("takeBack", { name: name(column), points })}
            onClick={() => queue({ type: "unscore", round: round.key, column, points })}
          >
            {name(column)} {points}
            <Icon name="close" />
          </button>
        ))}
      </div>
      {other !== undefined && (
        <OtherScore
          title={name(other)}
          onClose={() => setOther(undefined)}
          score={(points, sure) => send({ type: "score", round: round.key, column: other, points, sure })}
        />
      )}
    </div>
  );
}

interface OtherProps {
  title: string;
  score: (points: number, sure: boolean) => ReturnType<Send>;
  onClose: () => void;
}

function OtherScore({ title, score, onClose }: OtherProps) {
  const [points, setPoints] = useState("");
  const [doubt, setDoubt] = useState("");
  const [run] = useAction();
  const submit = (sure: boolean) =>
    run(async () => {
      const question = await score(Number(points), sure);
      if (question?.kind === "doubt") return setDoubt(question.message);
      if (question) toast(question.message);
      onClose();
    });
  return (
    <Dialog title={title} onClose={onClose}>
      <form
        class="stack"
        onSubmit={(event) => {
          event.preventDefault();
          submit(false);
        }}
      >
        <Field label={t("inPlay")}>
          <input
            autofocus
            required
            inputMode="numeric"
            pattern="\d{1,4}"
            value={points}
            onInput={(event) => {
              setPoints(event.currentTarget.value);
              setDoubt("");
            }}
          />
        </Field>
        <div role="alert">{doubt && <p class="notice">{doubt}</p>}</div>
        <button class="button primary">{t("add")}</button>
        {doubt && <Button onClick={() => submit(true)}>{t("takeAnyway")}</Button>}
      </form>
    </Dialog>
  );
}
