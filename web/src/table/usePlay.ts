import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Point } from "../board/camera";
import type { Marks } from "../board/EndMark";
import { seatToMove } from "../room/people";
import type { Session } from "../room/useSession";
import { toast } from "../shell/announcer";
import { t } from "./strings";
import { marksFor, movesWith, nearestTarget, REACH } from "./targets";

export type Play = ReturnType<typeof usePlay>;

/** Turns taps and drags into the moves that the server has listed. */
export function usePlay(session: Session) {
  const { room, you, send } = session;
  const seat = seatToMove(session);
  const legal = seat !== null && seat === you.seat ? you.legal : [];
  /** A tile that waits to be told which end. */
  const [asking, ask] = useState<string | null>(null);
  const [held, hold] = useState<{ tile: string; end?: string } | null>(null);
  const [hinted, hint] = useState<string | null>(null);
  /** Where the player's own tile left the finger. */
  const release = useRef<{ tile: string; at: Point } | null>(null);
  useLayoutEffect(() => {
    ask(null);
    hint(null);
  }, [room.step]);

  function make(move: string) {
    ask(null);
    if (seat === null) toast(t("notYourTurn"));
    else void send({ type: "move", seat, move, after: room.step });
  }

  function tap(tile: string, at: Point) {
    release.current = { tile, at };
    const moves = movesWith(legal, tile);
    if (moves.length > 1) ask(asking === tile ? null : tile);
    // A tile that does not fit is sent too: the server knows the rules, and says why not.
    else make(moves[0]?.move ?? tile);
  }

  function drag(tile: string, at: Point | null) {
    const target = at && nearestTarget(movesWith(legal, tile), at);
    const end = target && target.distance < 2 * REACH ? target.end : undefined;
    if (held?.tile !== tile || held.end !== end) hold({ tile, end });
  }

  function drop(tile: string, at: Point | null) {
    hold(null);
    if (!at) return;
    release.current = { tile, at };
    const target = nearestTarget(movesWith(legal, tile), at);
    const [move, otherWayRound] = target && target.distance < 2 * REACH ? target.moves : [];
    if (move && !otherWayRound) make(move);
    else if (asking !== tile) tap(tile, at);
  }

  function tapTable(at: Point) {
    const target = nearestTarget(movesWith(legal, asking ?? shown[0]?.tile ?? null), at);
    const [move, otherWayRound] = target?.moves ?? [];
    if (!target || target.distance > REACH) ask(null);
    else if (move && !otherWayRound) make(move);
  }

  const shown = legal.filter(({ move }) => move === hinted);
  const inHand = held?.tile ?? asking;
  const marks: Marks = inHand
    ? marksFor(movesWith(legal, inHand), "offered")
    : { ...marksFor(legal, "fits"), ...marksFor(shown, "offered") };
  if (held?.end) marks[held.end] = "aimed";

  return {
    legal,
    /** The moves to choose between, while a tile waits for its end. */
    choices: movesWith(legal, asking),
    lifted: asking ?? shown[0]?.tile,
    marks,
    release,
    make,
    tap,
    drag,
    drop,
    tapTable,
    hint,
    cancel: () => ask(null),
  };
}
