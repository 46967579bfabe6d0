import { useEffect } from "preact/hooks";

/** Keeps the screen on while the component is shown. */
export function useWakeLock(): void {
  useEffect(() => {
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    // The browser lets go when the page is hidden, and Safari grants it only after a tap.
    function ask() {
      lock = Promise.resolve(lock).then((held) =>
        document.hidden || (held && !held.released)
          ? held
          : navigator.wakeLock?.request().catch(() => undefined),
      );
    }
    const occasions = ["visibilitychange", "click"];
    occasions.forEach((name) => document.addEventListener(name, ask));
    ask();
    return () => {
      occasions.forEach((name) => document.removeEventListener(name, ask));
      void lock?.then((held) => held?.release());
    };
  }, []);
}
