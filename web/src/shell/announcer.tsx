import { createStore, useStore } from "./store";

const KEPT = 12;
const TOAST_MS = 6000;

const spoken = createStore<{ id: number; text: string }[]>([]);
const notice = createStore<{ text: string } | null>(null);
let count = 0;

/** Says a sentence to screen readers. Each is a new line of a live log, so none cuts another short. */
export function announce(text: string): void {
  spoken.set([...spoken.get(), { id: count++, text }].slice(-KEPT));
}

/** Shows a short notice, or an error's message, and says it. */
export function toast(what: unknown): void {
  const shown = { text: what instanceof Error ? what.message : String(what) };
  notice.set(shown);
  announce(shown.text);
  setTimeout(() => notice.get() === shown && notice.set(null), TOAST_MS);
}

/** Takes back what was said, for when the device passes to another player. */
export function forgetAnnouncements(): void {
  spoken.set([]);
  notice.set(null);
}

/** A modal dialog covers and silences the page's toast, so it shows one of its own, `aloud`. */
export function Toast({ aloud = false }) {
  const shown = useStore(notice);
  return (
    shown && (
      <div class="toast" role="alert" aria-hidden={!aloud}>
        {shown.text}
      </div>
    )
  );
}

export function Announcer() {
  return (
    <>
      <div class="sr-only" role="log" aria-live="polite" aria-relevant="additions" id="announcements">
        {useStore(spoken).map(({ id, text }) => (
          <p key={id}>{text}</p>
        ))}
      </div>
      <Toast />
    </>
  );
}
