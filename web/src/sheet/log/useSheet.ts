import { useEffect, useMemo, useState } from "preact/hooks";
import { device } from "../../api/backend";
import { ApiError, post } from "../../api/http";
import { type Connection, openSocket } from "../../api/socket";
import type { Backend } from "../../api/transport";
import type { Schemas } from "../../api/types";
import { bundle } from "../../device/bundle";
import { python, startDevice } from "../../device/python";
import { t as deviceText } from "../../device/strings";
import { language } from "../../i18n";
import { isGuestAt } from "../../nearby/roles";
import { useStore } from "../../shell/store";
import type { Sheet, SheetProps } from "../types";
import {
  exchange,
  inTurn,
  isDue,
  isUnreachable,
  LONG_RETRY_MS,
  PATIENCE_MS,
  RETRY_MS,
  troubles,
} from "./exchange";
import { hostOf, lastSeen, linkOf, links, remember } from "./links";
import { grown, logFault, logOf, saved, thisDevice } from "./logs";
import { withPending } from "./pending";
import { write } from "./write";

export type Listing = Partial<Pick<Schemas["SheetVisit"], "match" | "rounds" | "before">>;

/** Where a sheet is scored at this moment: on the device, or by its host until the device can. */
function scorerOf(id: string): Backend {
  const { phase, fault } = python.get();
  return phase === "up" && !fault && !logFault.get() ? device : (hostOf(id) ?? device);
}

/** The scorer, once it has all of the sheet's log that it can be given. */
export async function informed(id: string): Promise<Backend> {
  const via = scorerOf(id);
  if (via === device) await saved(id);
  else if (logOf(id).unsent.size) await exchange(id);
  return via;
}

/** Follows the host's news, and gives how the connection is. */
function useNews(id: string): Connection {
  const [connection, setConnection] = useState<Connection>("connecting");
  const [via, log] = [hostOf(id), logOf(id)];
  // The host would close the socket of a sheet that it has not been sent yet.
  const isThere = !!log.cursor;
  useEffect(() => {
    if (!via || !isThere) return;
    const onFrame = (frame: Schemas["SheetFrame"]) =>
      frame.type === "news" && frame.cursor !== log.cursor && void exchange(id);
    const handlers = { ping: { type: "ping" }, onConnection: setConnection, onFrame };
    return openSocket(`/api/sheets/${encodeURIComponent(id)}/socket?brief=true`, handlers, via).close;
  }, [id, via?.origin, isThere, connection === "gone" && log.cursor]);
  useEffect(() => void (connection === "gone" && exchange(id)), [connection]);
  return connection;
}

/** A sheet, kept up to date, and the way to write on it. Without a `match`, its latest match. */
export function useSheet(id: string, listing: Listing = {}) {
  const [other, setOther] = useState<Sheet>();
  const [failure, setFailure] = useState<ApiError>();
  const [, redraw] = useState({});
  const latest = useStore(lastSeen)[id];
  const trouble = useStore(troubles)[id]?.error;
  const fault = useStore(logFault);
  const { phase } = useStore(python);
  useStore(links);
  const [host, log, connection] = [hostOf(id), logOf(id), useNews(id)];
  const isOnDevice = scorerOf(id) === device;
  const isLatest = !listing.match && !listing.before && !listing.rounds;

  // One for each scorer, since a server that hangs must not hold up the device.
  const { score, stop } = useMemo(() => {
    let isShown = true;
    const score = inTurn(async () => {
      try {
        const via = await informed(id);
        const signal = via === device ? undefined : AbortSignal.timeout(PATIENCE_MS);
        const body = { ...listing, by: thisDevice() };
        const sight = await post("/api/sheets/{sheet}/changes", { path: { sheet: id }, body, via, signal });
        if (!isShown) return;
        const { state, problem } = sight;
        setFailure(problem ? new ApiError(problem.message, 404, problem.code) : undefined);
        if (state) remember(id);
        if (state && isLatest) lastSeen.set({ ...lastSeen.get(), [id]: state });
        else if (state) setOther(state);
      } catch (error) {
        if (isShown) setFailure(error as ApiError);
      }
    });
    return { score, stop: () => void (isShown = false) };
  }, [id, JSON.stringify(listing), language(), isOnDevice, host?.origin]);
  useEffect(() => stop, [stop]);
  useEffect(() => void score(), [score, log.changes.size, phase === "up", !trouble]);
  useEffect(() => grown.watch(() => redraw({})), []);
  useEffect(() => void exchange(id), [id, host?.origin]);

  useEffect(() => {
    let wokenAt = 0;
    function retry(event?: Event) {
      const isLongAgo = !!event || Date.now() - wokenAt > LONG_RETRY_MS;
      if (bundle && isLongAgo && !isGuestAt(id) && python.get().phase !== "broken") {
        wokenAt = Date.now();
        startDevice().catch(() => undefined);
      }
      if (troubles.get()[id] && (event || isDue(id))) void exchange(id);
    }
    const timer = setInterval(retry, RETRY_MS);
    addEventListener("online", retry);
    retry();
    return () => (clearInterval(timer), removeEventListener("online", retry));
  }, [id]);
  useEffect(() => {
    // Asking a device that has failed would start it again, and that waits longer.
    const timer = failure && !isOnDevice && isUnreachable(failure) ? setTimeout(score, RETRY_MS) : undefined;
    return () => clearTimeout(timer);
  }, [failure]);

  const scored = isLatest ? latest : other?.id === id ? other : listing.match ? undefined : latest;
  const pending = log.writtenAfter(scored?.seen[thisDevice()] ?? -1);
  const unsent = host ? log.unsent : undefined;
  const act: SheetProps["act"] = (actions, seen = scored?.seen ?? {}) => write(id, actions, seen);
  const fromHost = [trouble, !isOnDevice && failure].flatMap((error) => error || []);
  const isOffline = fromHost.some(isUnreachable);
  // A scorer knows of no such sheet until the log and the host have met.
  const isAwaited = failure?.code === "sheet.not_found" && !!host && (isOnDevice || !!scored);
  const refusal = [trouble, !isAwaited && failure].find(
    (error) => error && (!scored || !fromHost.includes(error) || !isUnreachable(error)),
  );
  const mayWrite = !!scored?.may_write && !linkOf(id).follows;
  return {
    sheet: scored && { ...withPending(scored, pending, !listing.match), may_write: mayWrite },
    act,
    unsent,
    /** Changes that no rules have seen yet, or that the host lacks. */
    waiting: Math.max(pending.length, unsent?.size ?? 0),
    offline: !!host && (connection === "offline" || isOffline),
    /** Why it cannot be shown, or stored. */
    error: fault && (!host || isOffline) ? new Error(deviceText(fault)) : refusal || undefined,
  };
}
