import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { LegalMove, Table } from "../api/types";
import type { Point } from "../board/camera";
import type { Marks } from "../board/EndMark";
import { toast } from "../shell/announcer";
import { t } from "./strings";
import { endAt, marksFor, movesAt, movesWith } from "./targets";

export type Play = ReturnType<typeof usePlay>;

interface Turn {
  table: Table | null;
  /** Empty off turn. */
  legal: LegalMove[];
  /** Changes with the position. */
  step: unknown;
  /** Also gets a tile that fits nowhere, so that whoever knows the rules can say why not. */
  onMove: (move: string) => void;
}

/** Turns taps and drags into the moves that the server has listed. */
export function usePlay({ table, legal, step, onMove }: Turn) {
  /** A tile that waits to be told which end or, at that end, which way round. */
  const [asking, ask] = useState<{ tile: string; end?: string } | null>(null);
  const [held, hold] = useState<{ tile: string; end?: string } | null>(null);
  const [hinted, hint] = useState<string | null>(null);
  /** Where the player's own tile left the finger. */
  const release = useRef<{ tile: string; at: Point } | null>(null);
  useLayoutEffect(() => {
    ask(null);
    hint(null);
  }, [step]);

  function make(move: string) {
    ask(null);
    onMove(move);
  }

  function tap(tile: string, at: Point) {
    release.current = { tile, at };
    const moves = movesWith(legal, tile);
    if (moves.length > 1) ask(asking?.tile === tile ? null : { tile });
    else make(moves[0]?.move ?? tile);
  }

  const aim = (tile: string, at: Point) => (table ? endAt(at, table, movesWith(legal, tile)) : undefined);

  /** Lays a tile at the end that was touched, asks which way round, or says that it cannot go there. */
  function layAt(tile: string, end: string) {
    const moves = movesWith(legal, tile);
    const [move, otherWayRound] = movesAt(moves, end);
    if (!moves.length) make(tile);
    else if (!move) toast(t("notThere", { tile }));
    else if (otherWayRound) ask({ tile, end });
    else make(move);
  }

  function drag(tile: string, at: Point | null) {
    const aimed = at ? aim(tile, at) : undefined;
    const end = movesAt(movesWith(legal, tile), aimed).length ? aimed : undefined;
    if (held?.tile !== tile || held.end !== end) hold({ tile, end });
  }

  function drop(tile: string, at: Point | null) {
    hold(null);
    if (!at) return;
    release.current = { tile, at };
    const end = aim(tile, at);
    if (end) layAt(tile, end);
    else if (asking?.tile !== tile) tap(tile, at);
  }

  function tapTable(at: Point) {
    const end = lifted && aim(lifted, at);
    if (lifted && end) layAt(lifted, end);
    else ask(null);
  }

  const shown = legal.filter(({ move }) => move === hinted);
  const lifted = asking?.tile ?? shown[0]?.tile;
  const inHand = held?.tile ?? asking?.tile;
  const marks: Marks = inHand
    ? marksFor(movesWith(legal, inHand), "offered")
    : { ...marksFor(legal, "fits"), ...marksFor(shown, "offered") };
  const aimed = held?.end ?? asking?.end;
  if (aimed) marks[aimed] = "aimed";

  return {
    legal,
    /** The moves to choose between, while a tile waits for its end. */
    choices: movesWith(legal, asking?.tile ?? null).flatMap((choice) => {
      if (!asking?.end) return [choice];
      return choice.placements
        .filter(({ end }) => end === asking.end)
        .map((at) => ({ ...choice, move: at.move, placements: [at] }));
    }),
    lifted,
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
