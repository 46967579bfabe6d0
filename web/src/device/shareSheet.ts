import { toast } from "../shell/announcer";
import { isInstalled, isSafari } from "./persistence";
import { t } from "./strings";

/** On an iPhone's home screen a download may lead nowhere. The share sheet has "Save to Files". */
export function saveByShareSheet(file: File): boolean {
  const shared = { files: [file] };
  if (!isSafari() || !isInstalled() || !navigator.canShare?.(shared)) return false;
  const share = () => navigator.share(shared);
  share().catch(({ name }) => {
    // It opens only just after a tap, and the file may have taken longer to make.
    const action = { label: t("saveFile"), run: () => void share().catch(() => undefined) };
    if (name !== "AbortError") toast(file.name, { action });
  });
  return true;
}
