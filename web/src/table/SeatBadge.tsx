import { useEffect, useRef, useState } from "preact/hooks";
import type { State } from "../api/types";
import { Level } from "../faces/Face";
import { Avatar } from "./Avatar";
import { colourOf } from "../room/people";
import { t as roomText } from "../room/strings";
import type { Session } from "../room/useSession";
import { Said } from "../talk/Talk";
import { NumberChip, TurningTile } from "../tiles/Tile";
import { t } from "../play/strings";

/** Counts down from the server's figure, which comes afresh with each state. */
export function Clock({ seconds }: { seconds: number }) {
  const [left, setLeft] = useState(seconds);
  useEffect(() => {
    const end = Date.now() + seconds * 1000;
    const tick = () => setLeft(Math.max(0, (end - Date.now()) / 1000));
    const timer = setInterval(tick, 250);
    tick();
    return () => clearInterval(timer);
  }, [seconds]);
  return (
    <span class={left < 6 ? "clock late" : "clock"} role="timer">
      {Math.ceil(left)} s
    </span>
  );
}

/** What a seat has just said, or has just scored by the count or a bonus. */
export function Bubble({ state: { room }, seat }: { state: State; seat: number }) {
  const total = room.totals[seat] ?? 0;
  const seen = useRef({ seat, total, gain: 0, step: room.step });
  if (seen.current.total !== total || seen.current.seat !== seat) {
    const gain = seen.current.seat === seat && !room.round?.result ? total - seen.current.total : 0;
    seen.current = { seat, total, gain, step: room.step };
  }
  const moves = room.round?.log.filter(({ kind }) => kind !== "note") ?? [];
  const line = moves
    .slice(-2)
    .reverse()
    .find((line) => line.seat === seat);
  const { gain, step } = seen.current;
  const said = line?.kind === "pass" ? t("pass") : line?.kind === "draw" ? t("drew") : "";
  return (
    <>
      {said && (
        <span key={line?.key} class="bubble" aria-hidden="true">
          {said}
        </span>
      )}
      {gain > 0 && (
        <span key={step} class="bubble gain" aria-hidden="true">
          +{gain}
        </span>
      )}
    </>
  );
}

const MOST_BACKS = 14;

/** The number of tiles that a seat holds, beside the back of one. */
export function TileCount({ count }: { count: number }) {
  return (
    <span
      class={count === 1 ? "tile-count last" : "tile-count"}
      role="img"
      aria-label={t("tiles", { count })}
    >
      <i class="back" />
      {count}
    </span>
  );
}

/** A seat's tiles, face down on their rack until the round is over and they are `shown`. */
function Rack({ count, shown }: { count: number; shown?: string[] }) {
  return (
    <span class={count === 1 ? "rack last" : "rack"} role="img" aria-label={t("tiles", { count })}>
      <span class={shown ? "rack-tiles open" : "rack-tiles"}>
        {shown
          ? shown.map((tile, at) => <TurningTile key={tile} tile={tile} place={at} upright />)
          : Array.from({ length: Math.min(count, MOST_BACKS) }, () => <i class="back" />)}
      </span>
      <b>{count}</b>
    </span>
  );
}

export function Lacks({ numbers }: { numbers: number[] }) {
  if (!numbers.length) return null;
  const label = t("lacks", { numbers: numbers.join(", ") });
  return (
    <span class="lacks" role="img" aria-label={label} title={label}>
      {t("no")}
      {numbers.map((number) => (
        <NumberChip number={number} />
      ))}
    </span>
  );
}

/** On a phone, a long name takes the room of the face, and a longer one smaller letters too. */
function lengthOf(name: string): string {
  const word = Math.max(...name.split(/[\s-]/).map((part) => part.length));
  return word > 9 ? "long longer" : word > 7 || name.length > 11 ? "long" : "";
}

interface BadgeProps {
  state: Session;
  seat: number;
  /** The hand, once it is turned over. */
  shown?: string[];
  /** For whoever holds the hand, and so can see what it has and lacks. */
  own?: boolean;
}

/** A player at the table: face, name, level, score, rack, and the numbers passed on. */
export function SeatBadge({ state, seat, shown, own }: BadgeProps) {
  const { room, you, seconds_left } = state;
  const { round, seats } = room;
  const occupant = seats[seat];
  if (!occupant) return null;
  const onTurn = room.phase === "playing" && round?.turn === seat;
  const away = occupant.kind !== "open" && !occupant.present;
  const partner = you.seat !== null && you.seat !== seat && seats[you.seat]?.side === occupant.side;
  return (
    <div
      class={onTurn ? "seat on-turn" : "seat"}
      style={colourOf(room, seat)}
      data-seat={seat}
      aria-current={onTurn}
    >
      <div class={`seat-plate ${lengthOf(occupant.name)}`}>
        <Avatar room={room} seat={seat} />
        <b class="seat-name">{occupant.name}</b>
        <span class="seat-facts">
          {occupant.kind === "bot" && occupant.bot && <Level bot={occupant.bot} />}
          <span class="seat-score">{t("points", { count: room.totals[seat] ?? 0 })}</span>
        </span>
        <Bubble state={state} seat={seat} />
        <Said session={state} seat={seat} />
      </div>
      {round && !own && <Rack count={round.counts[seat] ?? 0} shown={shown} />}
      <span class="seat-tags">
        {onTurn && seconds_left !== null && <Clock seconds={seconds_left} />}
        {away ? <em>{roomText("away")}</em> : partner && <em>{t("partner")}</em>}
        {!own && <Lacks numbers={round?.lacks[seat] ?? []} />}
      </span>
    </div>
  );
}
