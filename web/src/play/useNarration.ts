import { useEffect, useRef } from "preact/hooks";
import { keepsStill, SLAM_MS } from "../board/glide";
import { sentences } from "../i18n";
import { seatToMove } from "../room/people";
import type { Session } from "../room/useSession";
import { announce } from "../shell/announcer";
import { sound } from "../sound";
import { sayScore, sayTurn } from "./speech";

/** By now a gliding tile has all but arrived. */
const GLIDE_MS = 270;

/** Tells each change once, in words and in sound. */
export function useNarration(session: Session, covered: boolean): void {
  const { room, you } = session;
  const { round } = room;
  const told = useRef<{ keys: Set<string>; position: string } | null>(null);
  const toMove = seatToMove(session);

  useEffect(() => {
    const log = round?.log ?? [];
    const position = `${room.step} ${toMove === you.seat}`;
    const before = told.current;
    const news = before ? log.filter(({ key }) => !before.keys.has(key)) : log.slice(-1);
    // What is said now would be taken back with the hand.
    if (covered && you.seat !== null) return;
    told.current = { keys: new Set([...(before?.keys ?? []), ...log.map(({ key }) => key)]), position };
    const moved = position !== before?.position;
    if (!round || (!moved && !news.length)) return;

    const { result } = round;
    const outlook = !moved
      ? []
      : result
        ? [result.headline, ...result.arithmetic, sayScore(room)]
        : toMove === null
          ? []
          : [round.ends_text, sayTurn(session)];
    const text = sentences([...news.map((line) => line.text), ...outlook]);
    if (text) announce(text);

    if (!before) return;
    const last = news[news.length - 1];
    const slam = result?.ending === "out";
    const lands = keepsStill() ? 0 : slam ? SLAM_MS : GLIDE_MS;
    if (news.some(({ tile }) => tile)) sound(slam ? "slam" : "tile", lands);
    if (last?.kind === "pass" || last?.kind === "draw") sound(last.kind);
    if (moved && result?.winners.some((seat) => you.seats.includes(seat))) sound("win", lands + 700);
    else if (moved && toMove !== null && last && last.seat !== toMove) sound("turn", lands + 200);
  }, [room, you]);
}
