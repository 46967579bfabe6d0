import { useState } from "preact/hooks";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Field } from "../ui/fields";
import { useAction } from "../ui/useAction";
import { InPlay } from "./InPlay";
import { draftOf, Pad } from "./Pad";
import { t } from "./strings";
import type { Command, Round, Send, Sheet } from "./types";

interface DialogProps {
  sheet: Sheet;
  send: Send;
  onClose: () => void;
}

interface CorrectionProps extends DialogProps {
  round: Round;
  queue: (command: Command) => void;
  onDeleted: () => void;
}

export function Correction({ sheet, round, send, queue, onClose, onDeleted }: CorrectionProps) {
  const [draft, setDraft] = useState(draftOf(round));
  const [run] = useAction();
  const live = [...sheet.rounds, sheet.current].find((each) => each?.key === round.key) ?? round;
  return (
    <Dialog title={t("correct", { number: live.number })} onClose={onClose}>
      <InPlay {...{ sheet, send, queue }} round={live} />
      <Pad {...{ sheet, send, draft }} onDraft={setDraft} onDone={onClose} />
      <Button
        look="danger"
        icon="trash"
        onClick={() => run(() => send({ type: "delete", round: round.key }).then(onDeleted))}
      >
        {t("delete")}
      </Button>
    </Dialog>
  );
}

export function Amendment({ sheet, send, onClose }: DialogProps) {
  const [problem, setProblem] = useState("");
  function submit(event: Event & { currentTarget: HTMLFormElement }) {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    const players = form.getAll("player").map(String);
    send({ type: "amend", players, target: Number(form.get("target")) || null }).then(
      onClose,
      (error: Error) => setProblem(error.message),
    );
  }
  return (
    <Dialog title={t("amend")} onClose={onClose}>
      <form class="stack" onSubmit={submit}>
        {sheet.players.map((name, at) => (
          <input
            name="player"
            required
            maxLength={24}
            defaultValue={name}
            aria-label={t("player", { number: at + 1 })}
          />
        ))}
        {sheet.target && (
          <Field label={t("target")}>
            <input
              name="target"
              required
              inputMode="numeric"
              pattern="[1-9]\d*"
              defaultValue={`${sheet.target}`}
            />
          </Field>
        )}
        <div role="alert">{problem && <p class="notice bad">{problem}</p>}</div>
        <button class="button primary">{t("keep")}</button>
      </form>
    </Dialog>
  );
}
