/** A player is present for as long as they are at the table or on a page that it leads to. */
import { render } from "preact";
import { address, here } from "../shell/router";
import { CallBack } from "./CallBack";
import { type Line, openLine } from "./line";
import { hasCompany } from "./people";

// For this tab alone, and only until it is closed.
const KEY = "doublenine-table";

let line: Line | undefined;
let bar: HTMLElement | undefined;

function remember(room: string | null): void {
  try {
    if (room) sessionStorage.setItem(KEY, room);
    else sessionStorage.removeItem(KEY);
  } catch {
    // A reload away from the table then counts as leaving it.
  }
}

function remembered(): string | null {
  try {
    return sessionStorage.getItem(KEY);
  } catch {
    return null;
  }
}

const isAt = (room: string) => here().pathname.replace(/\/$/, "") === `/r/${room}`;
const isBeside = (room: string) => here().pathname.startsWith("/rules") || address.get().includes(room);

function showBar(shown: Line | undefined): void {
  if (!shown && !bar) return;
  bar ??= document.body.insertBefore(document.createElement("div"), document.body.firstChild);
  bar.className = "call-back-place";
  render(shown && <CallBack line={shown} />, bar);
}

function leave(): void {
  line?.close();
  line = undefined;
  remember(null);
  showBar(undefined);
}

/** The line to a room, which is opened if need be. A tab is at one table at a time. */
export function lineTo(room: string): Line {
  if (line?.room === room) return line;
  leave();
  remember(room);
  return (line = openLine(room));
}

function followAddress(): void {
  if (!line) return;
  if (isAt(line.room)) return showBar(undefined);
  const { state } = line.view.get();
  // Alone with the computer, nobody waits, and it is kinder to stop the clock.
  if (!isBeside(line.room) || (state && !hasCompany(state))) return leave();
  line.cover();
  showBar(line);
}

/** Call once. After a reload on a page beside the table, it also takes the seat again. */
export function keepPresence(): void {
  address.watch(followAddress);
  const room = remembered();
  if (!room || isAt(room)) return;
  if (!isBeside(room)) return remember(null);
  const stop = lineTo(room).view.watch(() => {
    if (!line?.view.get().state) return;
    stop();
    followAddress();
  });
}
