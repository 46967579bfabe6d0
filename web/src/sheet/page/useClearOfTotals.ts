import { useLayoutEffect, useRef } from "preact/hooks";

/** Tells the style sheets where the totals end, so that what floats over the page goes below them. */
export function useClearOfTotals() {
  const board = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const { style } = document.documentElement;
    function measure() {
      const totals = board.current?.firstElementChild?.getBoundingClientRect();
      if (!totals) return;
      style.setProperty("--totals-bottom", `${Math.max(totals.bottom, 0) + 4}px`);
      style.setProperty("--totals-left", `${totals.left}px`);
      style.setProperty("--totals-width", `${totals.width}px`);
    }
    const events = ["scroll", "resize"];
    events.forEach((name) => addEventListener(name, measure));
    measure();
    return () => events.forEach((name) => removeEventListener(name, measure));
  });
  return board;
}
