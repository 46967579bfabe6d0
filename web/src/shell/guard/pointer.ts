/**
 * Makes a double tap one action, on every page.
 *
 * For a moment after a tap, the spot is deaf: to the same control again, and to whatever has taken
 * its place. Neighbours that have not moved still answer.
 */
import { distance, type Point } from "../../board/camera";
import { controlOf, ECHO_MS, nameOf, repeats, SETTLING, swallow } from "./controls";

/** How far, in pixels, a thumb strays between the halves of a double tap. */
const STRAY = 24;

/** The controls that a second tap, meant for the same spot, could touch. */
function controlsRound({ x, y }: Point): Set<Element> {
  const steps = [0, -STRAY, STRAY];
  const found = steps.flatMap((dx) =>
    steps.map((dy) => controlOf(document.elementFromPoint(x + dx, y + dy))),
  );
  return new Set(found.filter((control) => control !== null));
}

/** What a control says and where it stands. */
function stanceOf(control: Element): string {
  const { x, y } = control.getBoundingClientRect();
  return `${nameOf(control)} ${Math.round(x)} ${Math.round(y)}`;
}

interface Tap {
  at: Point;
  control: Element;
  name: string;
  /** How the controls round it stood when the finger came down. */
  before: Map<Element, string>;
  /** When the spot hears again. */
  end: number;
}

function stillAnswers(tap: Tap, control: Element | null): boolean {
  if (!control) return false;
  if (control === tap.control) return repeats(control);
  // A keypad may redraw its keys between two taps.
  if (control.closest("[data-rapid]") && tap.control.closest("[data-rapid]")) return true;
  return tap.before.get(control) === stanceOf(control);
}

/** The latest tap that counted. */
let last: Tap | null = null;

/** Keeps the controls that will not answer from lighting up under the pointer. */
function muffle(tap: Tap): void {
  for (const control of controlsRound(tap.at)) {
    if (!stillAnswers(tap, control) && !control.hasAttribute(SETTLING)) control.setAttribute(SETTLING, "tap");
  }
}

function unmuffle(): void {
  for (const control of document.querySelectorAll(`[${SETTLING}="tap"]`)) control.removeAttribute(SETTLING);
}

function keepMuffling(tap: Tap): void {
  if (tap !== last) return;
  if (performance.now() > tap.end) return unmuffle();
  muffle(tap);
  requestAnimationFrame(() => keepMuffling(tap));
}

export function guardPointer(): void {
  let touching: Tap | null = null;
  let deaf = false;

  function down(event: PointerEvent) {
    const at = { x: event.clientX, y: event.clientY };
    const control = controlOf(event.target);
    deaf =
      !!last && event.timeStamp < last.end && distance(at, last.at) <= STRAY && !stillAnswers(last, control);
    touching = null;
    if (last && deaf) {
      if (performance.now() < last.end) muffle(last);
      return swallow(event);
    }
    if (!control || event.button) return;
    const before = new Map([...controlsRound(at)].map((each) => [each, stanceOf(each)]));
    touching = { at, control, name: nameOf(control), before, end: 0 };
  }

  function click(event: MouseEvent) {
    const tap = touching;
    touching = null;
    // A key or a script clicks with no count.
    if (!event.detail) return;
    if (deaf) return swallow(event);
    // The end of a drag clicks too.
    if (!tap || distance(tap.at, { x: event.clientX, y: event.clientY }) > STRAY) return;
    // It came to mean something else while the finger was down.
    if (nameOf(tap.control) !== tap.name && !repeats(tap.control)) return swallow(event);
    unmuffle();
    const done = (last = { ...tap, end: event.timeStamp + ECHO_MS });
    requestAnimationFrame(() => keepMuffling(done));
  }

  addEventListener("pointerdown", down, true);
  addEventListener("click", click, true);
  for (const type of ["mousedown", "pointerup", "dblclick"]) {
    addEventListener(type, (event) => deaf && swallow(event), true);
  }
}
