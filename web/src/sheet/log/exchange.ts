/**
 * Carries changes from the outbox to where they are scored, and between the device and a server.
 * It runs on every page. What to send and how to merge it is decided in service/sheets.
 *
 * The device scores a sheet. Until its Python is up, a shared sheet's server does.
 */
import { device, server } from "../../api/backend";
import type { Backend } from "../../api/transport";
import { api, ApiError } from "../../api/http";
import type { Schemas } from "../../api/types";
import { bundle } from "../../device/bundle";
import { python, startDevice } from "../../device/python";
import { toast } from "../../shell/announcer";
import { stored } from "../../shell/storage";
import { createStore } from "../../shell/store";
import { randomHex } from "../ids";
import { known, link, linkOf, links, outbox, serverOf, waitingFor } from "./links";
import type { Change } from "../types";

type Answer = Schemas["SheetAnswer"];
type Offer = Schemas["SheetOffer"];

const RETRY_MS = 2_500;
/** After a refusal, or Python's failure to come, which a moment will not mend. */
const LONG_RETRY_MS = 30_000;
const PATIENCE_MS = 8_000;
const BATCH_BYTES = 14_000;
const LARGEST_COPY = 300_000;

export const thisDevice = stored("sheetDevice", 1, "");
if (!thisDevice.get()) thisDevice.set(randomHex(5));

export interface Viewer {
  id: string;
  match: string | null;
  rounds: number;
  show(sight: Schemas["SheetSight"], home: Backend): void;
}

let viewer: Viewer | undefined;
let deviceRefuses = false;
let pythonTriedAt = 0;
const running = new Map<string, { again: boolean; done: Promise<void> }>();

/** Why each sheet's last call to the device, or to its server, failed. */
export const troubles = createStore<Record<string, { error: ApiError; at: number } | undefined>>({});

export const pathOf = (id: string) => `/api/sheets/${encodeURIComponent(id)}`;

/** Where a sheet is scored at this moment. */
export function homeOf(id: string): Backend {
  const { phase, fault } = python.get();
  const isComing = !!bundle && phase !== "unreachable" && phase !== "broken";
  const hasMore = phase === "up" || (isComing && linkOf(id).unsent);
  return hasMore && !fault && !deviceRefuses ? device : (serverOf(id) ?? device);
}

function post<T>(via: Backend, path: string, body: unknown): Promise<T> {
  return api<T>(path, { via, body, signal: via === device ? undefined : AbortSignal.timeout(PATIENCE_MS) });
}

/** Runs one job of a name at a time, and once more if it is asked for meanwhile. */
function inTurn(name: string, job: () => Promise<void>): Promise<void> {
  const busy = running.get(name);
  if (busy) {
    busy.again = true;
    return busy.done;
  }
  const turn = { again: true, done: Promise.resolve() };
  running.set(name, turn);
  turn.done = (async () => {
    let trouble;
    try {
      while (turn.again) {
        turn.again = false;
        await job();
      }
    } catch (error) {
      trouble = { error: error instanceof ApiError ? error : new ApiError(`${error}`, 0), at: Date.now() };
    }
    running.delete(name);
    if (trouble || troubles.get()[name]) troubles.set({ ...troubles.get(), [name]: trouble });
  })();
  return turn.done;
}

function batchOf(changes: Change[]): Change[] {
  let size = 0;
  const full = changes.findIndex((change) => (size += new Blob([JSON.stringify(change)]).size) > BATCH_BYTES);
  return full < 0 ? changes : changes.slice(0, full || 1);
}

/** Stores the outbox at a home, and shows the sheet if it is being looked at. */
async function store(id: string, home: Backend): Promise<void> {
  if (home === device) await handOver(id);
  do {
    const [changes, looking] = [batchOf(waitingFor(id)), viewer?.id === id ? viewer : undefined];
    if (!changes.length && !looking) return;
    const body = { changes, by: thisDevice.get(), match: looking?.match, rounds: looking?.rounds ?? 1 };
    const sight = await post<Schemas["SheetSight"]>(home, `${pathOf(id)}/changes`, body);
    // The device has taken over meanwhile, and must have these too.
    if (home !== device && homeOf(id) === device) return;
    if (changes.length && home === device) link(id, { unsent: true });
    else if (changes.length) copy(id, { after: "-", lost: false, changes, cursor: "", more: false });
    const done = new Set(changes.map((change) => change.id));
    if (done.size) outbox.set(outbox.get().filter(({ change }) => !done.has(change.id)));
    if (looking && looking === viewer) looking.show(sight, home);
    if (changes.length || home !== device) void exchange(id);
  } while (waitingFor(id).length);
}

/** False once the copy is full. The device then fetches the rest for itself. */
function copy(id: string, answer: Answer): boolean {
  const kept = [...(linkOf(id).copy ?? []), answer];
  const fits = !!bundle && JSON.stringify(kept).length < LARGEST_COPY;
  if (fits) link(id, { copy: kept, ...(answer.cursor && { cursor: answer.cursor }) });
  return fits;
}

async function handOver(id: string): Promise<void> {
  for (let answer; (answer = linkOf(id).copy?.[0]);) {
    await post(device, `${pathOf(id)}/relay`, { answer });
    const handed = JSON.stringify(answer);
    const rest = linkOf(id).copy?.filter((other) => JSON.stringify(other) !== handed);
    link(id, { copy: rest?.length ? rest : undefined });
  }
}

/** So that the device can score the sheet when it comes, also if the connection has gone by then. */
async function fetchCopy(id: string, via: Backend): Promise<void> {
  for (let more = true; more;) {
    const answer = await post<Answer>(via, `${pathOf(id)}/sync`, { after: linkOf(id).cursor ?? "" });
    more = answer.changes.length > 0 && copy(id, answer) && answer.more;
  }
}

async function relay(id: string, via: Backend): Promise<void> {
  await handOver(id);
  let offer = await post<Offer>(device, `${pathOf(id)}/relay`, {});
  if (offer.changes?.length) link(id, { unsent: true });
  for (let more = true; more;) {
    const answer = await post<Answer>(via, `${pathOf(id)}/sync`, offer);
    offer = await post<Offer>(device, `${pathOf(id)}/relay`, { answer });
    const isNews = answer.cursor !== answer.after;
    more = isNews && (answer.more || !!offer.changes?.length);
    if (isNews && !answer.more) void score(id);
  }
  link(id, { unsent: !!offer.changes?.length, onDevice: true, cursor: offer.after });
}

/** Brings the device level with the sheet's server, if it has one. */
export function exchange(id: string): Promise<void> {
  return inTurn(`exchange ${id}`, async () => {
    const via = serverOf(id);
    if (via && homeOf(id) === device) await relay(id, via);
    else if (via && viewer?.id === id) await fetchCopy(id, via);
  });
}

export function score(id: string): Promise<void> {
  const home = homeOf(id);
  // A server that hangs must not hold up the device.
  return inTurn(`${home === device ? "device" : "server"} ${id}`, () =>
    store(id, home).catch((error) => {
      if (home !== device || error.status < 500 || !serverOf(id) || deviceRefuses) throw error;
      deviceRefuses = true;
      void score(id);
    }),
  );
}

/** The server has something that this browser may lack. */
export function catchUp(id: string): void {
  void (homeOf(id) === device ? exchange(id) : score(id));
}

function wakePython(): void {
  if (!bundle || python.get().phase === "broken" || Date.now() - pythonTriedAt < LONG_RETRY_MS) return;
  pythonTriedAt = Date.now();
  void startDevice().catch(() => undefined);
}

/** Shows a sheet until the function that it returns is called. */
export function view(wanted: Viewer): () => void {
  viewer = wanted;
  wakePython();
  void score(wanted.id).then(() => exchange(wanted.id));
  return () => void (viewer === wanted && (viewer = undefined));
}

function isDue(id: string, ...jobs: string[]): boolean {
  return jobs.every((job) => {
    const trouble = troubles.get()[`${job} ${id}`];
    const isPassing = job !== "device" && (!trouble?.error.status || trouble.error.status >= 429);
    return !running.has(`${job} ${id}`) && (!trouble || isPassing || Date.now() - trouble.at > LONG_RETRY_MS);
  });
}

function retry(): void {
  const failed = (job: string) => (viewer && troubles.get()[`${job} ${viewer.id}`] ? [viewer.id] : []);
  for (const id of new Set([
    ...outbox.get().map(({ sheet }) => sheet),
    ...failed("server"),
    ...failed("device"),
  ])) {
    if (isDue(id, homeOf(id) === device ? "device" : "server")) void score(id);
  }
  const unsent = Object.keys(links.get()).filter((id) => linkOf(id).unsent && serverOf(id));
  for (const id of new Set([...unsent, ...failed("exchange")])) {
    if (homeOf(id) === device && isDue(id, "exchange")) void exchange(id);
  }
  if (viewer || unsent.length) wakePython();
  void inTurn("commands", sendCommands);
}

/** Sheets that were opened before the device could keep them, so that their history is there offline. */
async function fetchOlder(): Promise<void> {
  for (const id of known.get()) {
    if (linkOf(id).onDevice || !serverOf(id) || homeOf(id) !== device) continue;
    await exchange(id);
    if (troubles.get()[`exchange ${id}`]?.error.status === 0) return;
  }
}

export function gather(): Promise<void> {
  return inTurn("older", fetchOlder);
}

/** Taps that the first release left waiting. They are commands, which only the server takes. */
const commands = stored<{ sheet: string; command: Schemas["SheetCommand"] }[]>("sheetOutbox", 1, []);

async function sendCommands(): Promise<void> {
  for (let next, via; (next = commands.get()[0]) && (via = server());) {
    const { sheet, command } = next;
    try {
      const { question } = await post<Schemas["SheetOutcome"]>(via, `${pathOf(sheet)}/commands`, command);
      if (question) toast(question.message);
    } catch (error) {
      if (!(error instanceof ApiError) || !error.status || error.status >= 429) return;
      toast(error);
    }
    commands.set(commands.get().filter((each) => each.command.id !== command.id));
  }
}

export function keepSending(): void {
  let phase = python.get().phase;
  python.watch(() => {
    if (phase === (phase = python.get().phase) || phase === "downloading" || phase === "starting") return;
    const waiting = outbox.get().map(({ sheet }) => sheet);
    for (const id of new Set(viewer ? [viewer.id, ...waiting] : waiting)) {
      // Asking a device that has just failed would start it again.
      if (phase === "up" || homeOf(id) !== device) void score(id).then(() => exchange(id));
    }
    if (phase === "up") void gather();
  });
  // Another tab has stored something.
  addEventListener("storage", ({ key }) => viewer && key?.includes("sheetChanges") && void score(viewer.id));
  addEventListener("online", () => {
    pythonTriedAt = 0;
    troubles.set(
      Object.fromEntries(Object.entries(troubles.get()).map(([job, was]) => [job, was && { ...was, at: 0 }])),
    );
    retry();
  });
  setInterval(retry, RETRY_MS);
  retry();
}
