import { useRef, useState } from "preact/hooks";
import { dismissError, toast } from "../shell/announcer";

/** Runs one request at a time, so that a double tap does it once, and shows why if it fails. */
export function useAction(): [run: (action: () => Promise<unknown>) => void, busy: boolean] {
  const running = useRef(false);
  const [busy, setBusy] = useState(false);
  function run(action: () => Promise<unknown>) {
    if (running.current) return;
    setBusy((running.current = true));
    dismissError();
    action()
      .catch(toast)
      .finally(() => setBusy((running.current = false)));
  }
  return [run, busy];
}
