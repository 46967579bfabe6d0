import { useEffect, useState } from "preact/hooks";
import type { LogLine, State } from "../api/types";
import { Avatar } from "../room/Avatar";
import { colourOf } from "../room/people";
import { t as roomText } from "../room/strings";
import { NumberChip } from "../tiles/Tile";
import { t } from "./strings";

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

function bubbleText({ kind, points }: LogLine): string {
  return points ? `+${points}` : kind === "pass" ? t("pass") : kind === "draw" ? t("drew") : "";
}

/** What a seat has just said or scored, for a moment. */
export function Bubble({ state, seat }: { state: State; seat: number }) {
  const moves = state.room.round?.log.filter(({ kind }) => kind !== "note") ?? [];
  const line = moves
    .slice(-2)
    .reverse()
    .find((line) => line.seat === seat);
  const text = line && bubbleText(line);
  return text ? (
    <span key={line.key} class="bubble" aria-hidden="true">
      {text}
    </span>
  ) : null;
}

const MOST_BACKS = 10;

/** A number, beside the backs of the tiles where there is room and beside one back elsewhere. */
export function TileCount({ count }: { count: number }) {
  return (
    <span
      class={count === 1 ? "tile-count last" : "tile-count"}
      role="img"
      aria-label={t("tiles", { count })}
    >
      {Array.from({ length: Math.max(1, Math.min(count, MOST_BACKS)) }, () => (
        <i />
      ))}
      {count}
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

/** A player at the table: name, tiles left, score, and the numbers passed on. */
export function SeatBadge({ state, seat }: { state: State; seat: number }) {
  const { room, you, seconds_left } = state;
  const { round, seats } = room;
  const occupant = seats[seat];
  if (!occupant) return null;
  const onTurn = room.phase === "playing" && round?.turn === seat;
  const away = occupant.kind === "person" && !occupant.present;
  const partner = you.seat !== null && you.seat !== seat && seats[you.seat]?.side === occupant.side;
  const total = room.totals[seat] ?? 0;
  return (
    <div
      class={onTurn ? "seat on-turn" : "seat"}
      style={colourOf(room, seat)}
      data-seat={seat}
      aria-current={onTurn}
    >
      <Avatar room={room} seat={seat} />
      <b class="seat-name">{occupant.name}</b>
      <span class="seat-facts">
        {round && <TileCount count={round.counts[seat] ?? 0} />}
        <span class="seat-score">{t("points", { count: total })}</span>
      </span>
      <span class="seat-tags">
        {onTurn && seconds_left !== null && <Clock seconds={seconds_left} />}
        {away ? <em>{roomText("away")}</em> : partner && <em>{t("partner")}</em>}
        <Lacks numbers={round?.lacks[seat] ?? []} />
      </span>
      <Bubble state={state} seat={seat} />
    </div>
  );
}
