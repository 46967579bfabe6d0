import { useRef, useState } from "preact/hooks";
import { t } from "../shell/strings";

/** A link with a Copy button. It copies the selection, as the clipboard API needs HTTPS. */
export function CopyField({ value }: { value: string }) {
  const input = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState("");
  function copy() {
    input.current?.select();
    if (document.execCommand("copy")) setCopied(value);
  }
  return (
    <div class="copy-field">
      <input ref={input} readOnly value={value} aria-label={t("link")} />
      <button type="button" class="button" onClick={copy} aria-live="polite">
        {t(copied === value ? "copied" : "copy")}
      </button>
    </div>
  );
}
