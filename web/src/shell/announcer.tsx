import { useEffect, useState } from "preact/hooks";
import { TileLight } from "../tiles/Tile";
import { createStore, useStore } from "./store";
import { t } from "./strings";
import { hush, speak } from "./voice";

const KEPT = 12;
const TOAST_MS = 6000;
const TOAST_WITH_ACTION_MS = 15_000;

interface Notice {
  text: string;
  isError: boolean;
  action?: { label: string; run: () => void };
}

const spoken = createStore<{ id: number; text: string }[]>([]);
const notice = createStore<Notice | null>(null);
let count = 0;

/**
 * Says a sentence to screen readers, and aloud where the settings ask for that. Each is a new line
 * of a live log, so none cuts another short.
 */
export function announce(text: string): void {
  spoken.set([...spoken.get(), { id: count++, text }].slice(-KEPT));
  speak(text);
}

/** Shows a short notice, or an error's message, and says it. It may offer Undo, or another action. */
export function toast(what: unknown, offer: { undo?: () => void; action?: Notice["action"] } = {}): void {
  const action = offer.undo ? { label: t("undo"), run: offer.undo } : offer.action;
  const isError = what instanceof Error;
  const shown = { text: isError ? what.message : String(what), action, isError };
  notice.set(shown);
  announce(shown.text);
  function expire() {
    if (notice.get() !== shown) return;
    if (document.querySelector(".toast button:focus")) setTimeout(expire, TOAST_MS);
    else notice.set(null);
  }
  setTimeout(expire, action ? TOAST_WITH_ACTION_MS : TOAST_MS);
}

/** Takes the notice down, as when its Undo no longer applies. */
function dismissToast(): void {
  notice.set(null);
}

/** Takes down an error, which would seem to be about whatever is tried next. */
export function dismissError(): void {
  if (notice.get()?.isError) dismissToast();
}

/** Takes back what was said, for when the device passes to another player. */
export function forgetAnnouncements(): void {
  spoken.set([]);
  dismissToast();
  hush();
}

/** How far the visible part of the page has been pushed down, by a zoom or a phone's keyboard. */
function useVisibleTop(): number {
  const [top, setTop] = useState(0);
  useEffect(() => {
    const follow = () => setTop(window.visualViewport?.offsetTop ?? 0);
    window.visualViewport?.addEventListener("scroll", follow);
    return () => window.visualViewport?.removeEventListener("scroll", follow);
  }, []);
  return top;
}

/** A modal dialog covers and silences the page's toast, so it shows one of its own, `aloud`. */
export function Toast({ aloud = false }) {
  const shown = useStore(notice);
  const style = { "--visible-top": `${useVisibleTop()}px` };
  if (!shown) return null;
  const { text, action } = shown;
  if (!action) {
    return (
      <div class="toast" style={style} role="alert" aria-hidden={!aloud}>
        {text}
      </div>
    );
  }
  return (
    <aside class="toast with-action" style={style} aria-label={t("notice")}>
      <p role={aloud ? "alert" : undefined}>{text}</p>
      <button
        type="button"
        class="button gold"
        onClick={() => {
          dismissToast();
          action.run();
        }}
      >
        {action.label}
      </button>
    </aside>
  );
}

/** What every page has besides its own content. */
export function Announcer() {
  return (
    <>
      <div class="sr-only" role="log" aria-live="polite" aria-relevant="additions" id="announcements">
        {useStore(spoken).map(({ id, text }) => (
          <p key={id}>{text}</p>
        ))}
      </div>
      <Toast />
      <TileLight />
    </>
  );
}
