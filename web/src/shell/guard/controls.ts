/**
 * What the two guards share. Text fields, keys that bear one character and anything inside
 * `data-rapid` may be pressed again at once. Nothing inside `data-settling` answers at all.
 */

/** From the end of one tap to the start of the next. */
export const ECHO_MS = 450;

const CONTROL = "button, a[href], summary, label, input, [role=button]";
export const TYPED = "textarea, select, input:not([type=checkbox], [type=radio], [type=file], [type=submit])";
export const SETTLING = "data-settling";

export function controlOf(target: EventTarget | null): Element | null {
  if (!(target instanceof Element)) return null;
  return target.closest("label") ?? target.closest(CONTROL);
}

export function nameOf(control: Element): string {
  return control.getAttribute("aria-label") ?? control.textContent?.trim() ?? "";
}

/** Whether a control is meant to be pressed again and again. */
export function repeats(control: Element): boolean {
  if (control.closest("[data-rapid]") || control.matches(TYPED) || control.querySelector(TYPED)) return true;
  return control.matches("button:not([aria-label])") && nameOf(control).length === 1;
}

export function swallow(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}
