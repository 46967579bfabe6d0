import { useEffect, useRef, useState } from "preact/hooks";
import { Level } from "../faces/Face";
import { NumberChip, TurningTile } from "../tiles/Tile";
import { Avatar } from "./Avatar";
import { colourOfSide, type Scene } from "./scene";
import { t } from "./strings";
import "./seats.css";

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
export function Bubble({ scene: { players, log = [], ending }, seat }: { scene: Scene; seat: number }) {
  const total = players[seat]?.total ?? 0;
  const seen = useRef({ seat, total, gain: 0 });
  if (seen.current.total !== total || seen.current.seat !== seat) {
    const gain = seen.current.seat === seat && !ending ? total - seen.current.total : 0;
    seen.current = { seat, total, gain };
  }
  const moves = log.filter(({ kind }) => kind !== "note");
  const line = moves
    .slice(-2)
    .reverse()
    .find((line) => line.seat === seat);
  const { gain } = seen.current;
  const said = line?.kind === "pass" ? t("pass") : line?.kind === "draw" ? t("drew") : "";
  return (
    <>
      {said && (
        <span key={line?.key} class="bubble" aria-hidden="true">
          {said}
        </span>
      )}
      {gain > 0 && (
        <span key={total} class="bubble gain" aria-hidden="true">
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
  scene: Scene;
  seat: number;
  /** For whoever holds the hand, and so can see what it has and lacks. */
  own?: boolean;
}

/** A player at the table: face, name, level, score, rack, and the numbers passed on. */
export function SeatBadge({ scene, seat, own }: BadgeProps) {
  const { players, viewer, secondsLeft } = scene;
  const player = players[seat];
  if (!player) return null;
  const { name, side, kind, bot, total, count, lacks = [] } = player;
  const onTurn = scene.turn === seat;
  const partner = scene.own.includes(viewer) && viewer !== seat && players[viewer]?.side === side;
  return (
    <div
      class={onTurn ? "seat on-turn" : "seat"}
      style={colourOfSide(side)}
      data-seat={seat}
      aria-current={onTurn}
    >
      <div class={`seat-plate ${lengthOf(name)}`}>
        <Avatar player={player} />
        <b class="seat-name">{name}</b>
        <span class="seat-facts">
          {kind === "bot" && bot && <Level bot={bot} />}
          {total !== undefined && <span class="seat-score">{t("points", { count: total })}</span>}
        </span>
        <Bubble scene={scene} seat={seat} />
        {scene.beside?.(seat)}
      </div>
      {count !== undefined && !own && <Rack count={count} shown={player.shown} />}
      <span class="seat-tags">
        {onTurn && secondsLeft != null && <Clock seconds={secondsLeft} />}
        {player.away ? <em>{t("away")}</em> : partner && <em>{t("partner")}</em>}
        {!own && <Lacks numbers={lacks} />}
      </span>
    </div>
  );
}
