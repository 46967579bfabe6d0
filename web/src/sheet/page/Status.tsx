import { useEffect, useState } from "preact/hooks";
import { t } from "../strings";

/** Most entries are through sooner, and are not worth a word. */
const SLOW_MS = 800;

interface Props {
  waiting: number;
  offline: boolean;
  questions: number;
  onQuestions: () => void;
}

/** It floats, so that it is always in view and never moves a key under a finger. */
export function Status({ waiting, offline, questions, onQuestions }: Props) {
  const [isSlow, setSlow] = useState(false);
  useEffect(() => {
    setSlow(false);
    const timer = waiting ? setTimeout(() => setSlow(true), SLOW_MS) : undefined;
    return () => clearTimeout(timer);
  }, [!waiting]);
  const said = [
    offline && t("offline"),
    waiting > 0 && (offline || isSlow) && t("waiting", { count: waiting }),
  ].filter(Boolean);
  return (
    <div class="sheet-status no-print">
      <div role="status">{said.length > 0 && <p class={offline ? "bad" : ""}>{said.join(" · ")}</p>}</div>
      {questions > 0 && (
        <button type="button" onClick={onQuestions}>
          {t("questions", { count: questions })}
        </button>
      )}
    </div>
  );
}
