import { useEffect, useRef } from "preact/hooks";
import { seatToMove } from "../room/people";
import type { Session } from "../room/useSession";
import { announce, forgetAnnouncements } from "../shell/announcer";
import { sound } from "./sound";
import { sayScore, sayTurn, sentences } from "./speech";

/** Tells each change once, in words and in sound, and covers the hand when the device must pass. */
export function useNarration(session: Session): void {
  const { room, you, send } = session;
  const { round } = room;
  const told = useRef<{ keys: Set<string>; position: string } | null>(null);
  const toMove = seatToMove(session);

  const mustCover =
    you.seats.length > 1 &&
    you.seat !== null &&
    (toMove === null ? room.phase !== "playing" : toMove !== you.seat);
  useEffect(() => {
    if (!mustCover || !session.online) return;
    // The last player's hand and draws must not stay in the page, nor in what it has said.
    forgetAnnouncements();
    void send({ type: "look", seat: null });
  }, [mustCover, session.online]);

  useEffect(() => {
    const log = round?.log ?? [];
    const position = `${room.step} ${toMove === you.seat}`;
    const before = told.current;
    const news = before ? log.filter(({ key }) => !before.keys.has(key)) : log.slice(-1);
    if (mustCover) return;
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

    const kind = news[news.length - 1]?.kind;
    if (kind === "pass" || kind === "draw") sound(kind);
    else if (news.some(({ tile }) => tile)) sound("tile");
    if (moved && result) sound("end");
    else if (moved && toMove !== null && news[news.length - 1]?.seat !== toMove) sound("turn");
  }, [room, you]);
}
