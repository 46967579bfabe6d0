/** Makes a double press or a held key one action, on every page. */
import { controlOf, ECHO_MS, repeats, SETTLING, swallow, TYPED } from "./controls";

export function guardKeys(): void {
  let pressed: { control: Element; end: number } | null = null;
  let refused = false;

  function down(event: KeyboardEvent) {
    const target = event.target as Element;
    const control = target.matches?.(TYPED) ? null : controlOf(target);
    if (event.key !== "Enter" && (event.key !== " " || !control)) return void (pressed = null);
    const again = event.repeat || (!!pressed && event.timeStamp < pressed.end);
    const keyed = control ? control === pressed?.control && repeats(control) : target.matches?.("textarea");
    const deaf = (again && !keyed) || !!control?.closest(`[${SETTLING}="self"]`);
    if (!event.repeat) refused = deaf;
    if (deaf) swallow(event);
    else pressed = control && { control, end: event.timeStamp + ECHO_MS };
  }

  addEventListener("keydown", down, true);
  // Space presses a button when it comes up.
  addEventListener("keyup", (event) => refused && event.key === " " && event.preventDefault(), true);
  addEventListener("pointerdown", () => (pressed = null), true);
}
