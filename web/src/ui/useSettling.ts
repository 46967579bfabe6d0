import { useEffect, useState } from "preact/hooks";

const SETTLING_MS = 700;

/**
 * Attributes for a part of the page that appears or changes its meaning unasked, as a result does
 * when someone else ends the round. For a moment after `meaning` changes, it takes no tap or key.
 */
export function useSettling(meaning: unknown, ms = SETTLING_MS) {
  const [settled, settle] = useState<{ meaning: unknown } | null>(null);
  useEffect(() => {
    const timer = setTimeout(() => settle({ meaning }), ms);
    return () => clearTimeout(timer);
  }, [meaning]);
  return { "data-settling": settled && settled.meaning === meaning ? undefined : "self" };
}
