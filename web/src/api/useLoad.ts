import { useEffect, useState } from "preact/hooks";

export interface Loaded<T> {
  data?: T;
  error?: Error;
  retry(): void;
}

/** Runs `load` whenever `inputs` change. The last answer stays until the next one comes. */
export function useLoad<T>(load: () => Promise<T>, inputs: unknown[]): Loaded<T> {
  const [state, setState] = useState<{ data?: T; error?: Error }>({});
  const [attempt, setAttempt] = useState(0);
  useEffect(() => {
    let current = true;
    load().then(
      (data) => current && setState({ data }),
      (error: Error) => current && setState(({ data }) => ({ data, error })),
    );
    return () => void (current = false);
  }, [...inputs, attempt]);
  return { ...state, retry: () => setAttempt(attempt + 1) };
}
