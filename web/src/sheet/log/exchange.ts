/** Carries changes between a sheet's log and its host, and tries again from any page of the app. */
import type { Backend } from "../../api/transport";
import { ApiError, post } from "../../api/http";
import type { Schemas } from "../../api/types";
import { python } from "../../device/python";
import { createStore } from "../../shell/store";
import { hostOf, known, link, linkOf, links } from "./links";
import { logOf, saved } from "./logs";

export const RETRY_MS = 2_500;
export const PATIENCE_MS = 8_000;
/** After a refusal, which a moment will not mend. */
export const LONG_RETRY_MS = 30_000;

/** Why each sheet's last exchange failed, and when. */
export const troubles = createStore<Record<string, { error: ApiError; at: number } | undefined>>({});

/** Gives a function that runs one `job` at a time, and once more if it is called meanwhile. */
export function inTurn(job: () => Promise<void>): () => Promise<void> {
  let running: Promise<void> | undefined;
  let again = false;
  async function run() {
    try {
      while (again) {
        again = false;
        await job();
      }
    } finally {
      running = undefined;
    }
  }
  return () => ((again = true), (running ??= run()));
}

export function isUnreachable({ status }: ApiError): boolean {
  return !status || status >= 429;
}

export function offerTo(via: Backend, sheet: string, body: Schemas["SheetOffer"]) {
  const signal = AbortSignal.timeout(PATIENCE_MS);
  return post("/api/sheets/{sheet}/sync", { path: { sheet }, body, via, signal });
}

async function exchangeOnce(id: string): Promise<void> {
  const [via, log] = [hostOf(id), logOf(id)];
  // A store that hangs must not keep a change from its host.
  await Promise.race([saved(id), new Promise((resolve) => setTimeout(resolve, RETRY_MS))]);
  if (!via) return;
  let trouble;
  try {
    const mayWrite = await log.exchange((offer) => offerTo(via, id, offer));
    link(id, { follows: !mayWrite, unsent: false });
  } catch (error) {
    trouble = { error: error instanceof ApiError ? error : new ApiError(`${error}`, 0), at: Date.now() };
    if (log.unsent.size) link(id, { unsent: true });
  }
  void saved(id).then((isStored) => isStored && !troubles.get()[id] && link(id, { onDevice: true }));
  troubles.set({ ...troubles.get(), [id]: trouble });
}

const turns = new Map<string, () => Promise<void>>();

/** Saves a sheet's log, and brings it level with its host if it has one. A failure goes to `troubles`. */
export function exchange(id: string): Promise<void> {
  const turn = turns.get(id) ?? inTurn(() => exchangeOnce(id));
  turns.set(id, turn);
  return turn();
}

export function isDue(id: string): boolean {
  const trouble = troubles.get()[id];
  return !trouble || isUnreachable(trouble.error) || Date.now() - trouble.at > LONG_RETRY_MS;
}

/** Fetches the sheets that this browser knows only by their ids, so that their history is there offline. */
export async function gather(): Promise<void> {
  for (const id of known.get().filter((id) => !linkOf(id).onDevice && hostOf(id))) {
    await exchange(id);
    if (troubles.get()[id]?.error.status === 0) return;
  }
}

export function keepSending(): void {
  function retry() {
    const unsent = Object.keys(links.get()).filter((id) => linkOf(id).unsent && hostOf(id));
    unsent.filter(isDue).forEach((id) => void exchange(id));
  }
  python.watch(() => python.get().phase === "up" && void gather());
  addEventListener("online", retry);
  setInterval(retry, RETRY_MS);
  retry();
}
