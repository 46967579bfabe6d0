import { useState } from "preact/hooks";
import { post } from "../api/http";
import { navigate } from "../shell/router";
import { Button, FileButton } from "../ui/Button";
import { useAction } from "../ui/useAction";
import { studyPath } from "../coach/links";
import { t } from "./strings";

/** A position from a record's file, or in notation. */
export function OtherWays({ position = "" }: { position?: string }) {
  const [text, setText] = useState(position);
  const [run] = useAction();
  async function open(body: File) {
    const found = await post("/api/study/record", { body });
    navigate(studyPath(found.position));
  }
  return (
    <details class="card">
      <summary>{t("otherWays")}</summary>
      <div class="stack">
        <FileButton onFile={(file) => run(() => open(file))}>{t("openRecord")}</FileButton>
        <small>{t("recordHelp")}</small>
        <label class="study-notation">
          <b>{t("notation")}</b>
          <textarea
            rows={3}
            spellcheck={false}
            autocapitalize="off"
            placeholder="block; line 9-9 9-1; hands 9-4 8-1 6-5 3-3 2-0 1-1, ?6"
            value={text}
            onInput={(event) => setText(event.currentTarget.value)}
          />
        </label>
        <Button onClick={() => text.trim() && navigate(studyPath(text.trim()))}>{t("open")}</Button>
      </div>
    </details>
  );
}
