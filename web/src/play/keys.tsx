import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { sentences } from "../i18n";
import type { Session } from "../room/useSession";
import { announce } from "../shell/announcer";
import { changeSettings, settings, useSettings } from "../shell/settings";
import type { Play } from "../table/usePlay";
import { Switch } from "../ui/fields";
import { sayCounts, sayHand, sayScore, sayTurn } from "./speech";
import { t } from "./strings";

const KEYS = [
  ["← →", "keyMove"],
  ["Enter", "keyPlay"],
  ["⇧ ← →", "keyArrange"],
  ["P", "keyPlayable"],
  ["D", "keyDraw"],
  ["U", "undo"],
  ["E", "keyEnds"],
  ["H", "keyHand"],
  ["C", "keyCounts"],
  ["S", "keyScore"],
  ["L", "keyLast"],
  ["?", "keys"],
] as const;

export function KeyList() {
  return (
    <>
      <dl class="key-list">
        {KEYS.map(([key, text]) => (
          <div>
            <dt>
              <kbd>{key}</kbd>
            </dt>
            <dd>{t(text)}</dd>
          </div>
        ))}
      </dl>
      <Switch
        label={t("letterKeys")}
        checked={useSettings().letterKeys}
        onChange={(letterKeys) => changeSettings({ letterKeys })}
      />
    </>
  );
}

function focusNextPlayable() {
  const tiles = [...document.querySelectorAll<HTMLElement>(".hand .playable")];
  tiles[(tiles.findIndex((tile) => tile === document.activeElement) + 1) % tiles.length]?.focus();
}

export function useKeys(session: Session, play: Play, hand: string[], showKeys: () => void): void {
  const { room, you, send } = session;
  const draw = play.legal.find(({ kind }) => kind === "draw");
  const actions: Record<string, () => unknown> = {
    e: () => announce(room.round?.ends_text ?? t("dealing")),
    h: () => announce(sayHand(session, hand)),
    c: () => announce(sayCounts(room)),
    s: () => announce(sayScore(room)),
    l: () => announce(sentences([room.round?.log.slice(-1)[0]?.text, sayTurn(session)])),
    p: focusNextPlayable,
    d: () => draw && play.make(draw.move),
    u: () => you.can_undo && send({ type: "undo", after: room.step }),
    "?": showKeys,
  };
  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent) {
      const elsewhere = (event.target as Element).closest("input, select, dialog");
      if (elsewhere || event.ctrlKey || event.metaKey || event.altKey) return;
      if (event.key === "Escape") play.cancel();
      else if (settings().letterKeys && !event.repeat) actions[event.key.toLowerCase()]?.();
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });
}

/** In order of preference. A cover's heading, not its button, so that no stray Enter shows a hand. */
const NEXT_THING = [
  '.hand [tabindex="0"]',
  ".cover h2",
  ".result-actions .button:not(.quiet)",
  ".result h2[tabindex]",
  ".settled .panel-body",
  "h1",
];

/** When the focused control leaves the page, as a played tile does, the focus goes to the next thing to do. */
export function useKeptFocus(screen: RefObject<HTMLElement | null>): void {
  function keep() {
    const active = document.activeElement;
    const adrift = active === document.body || active?.matches("h1") || !active?.getClientRects().length;
    if (!adrift) return;
    const found = NEXT_THING.map((selector) => screen.current?.querySelector<HTMLElement>(selector));
    found.find(Boolean)?.focus({ preventScroll: true });
  }
  useLayoutEffect(keep);
  // A part of the screen may redraw by itself.
  useLayoutEffect(() => {
    const observer = new MutationObserver(keep);
    if (screen.current) observer.observe(screen.current, { childList: true, subtree: true });
    return () => observer.disconnect();
  }, []);
}
