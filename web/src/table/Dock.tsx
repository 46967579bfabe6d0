import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { LegalMove, Room } from "../api/types";
import { trainName } from "../board/Board";
import { mayHandOver, nameOf, seatToMove } from "../room/people";
import { t as roomText } from "../room/strings";
import type { Session } from "../room/useSession";
import { Tile } from "../tiles/Tile";
import { Button } from "../ui/Button";
import { IconButton } from "../ui/Icon";
import { Hand } from "./Hand";
import { sorted } from "./order";
import { SeatBadge } from "./SeatBadge";
import { t } from "./strings";
import type { Play } from "./usePlay";

interface DockProps {
  session: Session;
  play: Play;
  viewer: number;
  hand: string[];
  onArrange: (order: string[]) => void;
  /** Buttons to stand beside Sort. */
  children: ComponentChildren;
}

/** The end's number, and its train if it has one. */
function shortName({ round, seats }: Room, { placements }: LegalMove): string {
  const end = round?.table.ends.find(({ id }) => id === placements[0]?.end);
  const lane = round?.table.lanes[end?.lane ?? -1];
  return lane
    ? `${trainName(
        lane.train,
        seats.map(({ name }) => name),
      )} ${end?.number}`
    : `${end?.number}`;
}

function WhichEnd({ room, play }: { room: Room; play: Play }) {
  const names = play.choices.map((choice) => shortName(room, choice));
  const distinct = new Set(names).size === names.length;
  const group = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => group.current?.querySelector("button")?.focus(), [play.lifted]);
  return (
    <div class="dock-choices" ref={group} role="group" aria-label={t("whichEnd")}>
      {distinct && names.length < 4 && <b aria-hidden="true">{t("whichEnd")}</b>}
      <div>
        {play.choices.map(({ move, label }, at) => (
          <button
            key={move}
            type="button"
            class="button gold"
            aria-label={label}
            onClick={() => play.make(move)}
          >
            {distinct ? names[at] : label}
          </button>
        ))}
      </div>
      <IconButton icon="close" label={t("cancel")} onClick={play.cancel} />
    </div>
  );
}

/** Whose turn it is, and the moves that lay no tile. */
function Prompt({ session, play }: { session: Session; play: Play }) {
  const { room, you, send } = session;
  const turn = room.round?.turn ?? null;
  const replaced = you.seats.find((seat) => room.seats[seat]?.bot);
  const waitedFor = room.seats[turn ?? -1];
  if (!room.round) return <p>{t("dealing")}</p>;
  if (replaced !== undefined && !play.legal.length) {
    return (
      <Button look="gold" onClick={() => send({ type: "take_back", seat: replaced })}>
        {roomText("takeBack")}
      </Button>
    );
  }
  if (turn !== null && mayHandOver(session, turn) && waitedFor && !waitedFor.present) {
    return (
      <Button onClick={() => send({ type: "hand_over", seat: turn })}>
        {t("playFor", { name: waitedFor.name })}
      </Button>
    );
  }
  if (!play.legal.length) return <p>{t("turnOf", { name: nameOf(room, turn) })}</p>;
  if (play.legal.every(({ kind }) => kind === "pass")) return <p class="cue">{t("mustPass")}</p>;
  return (
    <>
      {play.legal.some(({ tile }) => tile) && (
        <p class="cue">{t(room.round.table.tiles.length ? "yourTurn" : "youLead")}</p>
      )}
      {play.legal
        .filter(({ tile }) => !tile)
        .map(({ move, label, kind }) => (
          <Button key={move} look={kind === "draw" ? "gold" : ""} onClick={() => play.make(move)}>
            {label}
          </Button>
        ))}
    </>
  );
}

/** Hides every hand while the device passes to the next player. */
function Cover({ session, seat }: { session: Session; seat: number }) {
  const name = nameOf(session.room, seat);
  return (
    <div class="cover">
      <div>
        {[0, 1, 2, 3, 4].map(() => (
          <Tile upright />
        ))}
      </div>
      <h2>{t("passTo", { name })}</h2>
      <Button look="gold big" icon="eye" onClick={() => session.send({ type: "look", seat })}>
        {t("show", { name })}
      </Button>
    </div>
  );
}

/** The player's own edge of the table. */
export function Dock({ session, play, viewer, hand, onArrange, children }: DockProps) {
  const { room, you } = session;
  const toMove = seatToMove(session);
  if (toMove !== null && toMove !== you.seat) {
    return (
      <div class="dock">
        <Cover key={toMove} session={session} seat={toMove} />
      </div>
    );
  }
  return (
    <div class={you.seat === null ? "dock" : "dock holding"}>
      <div class="dock-row">
        {play.choices.length > 0 ? (
          <WhichEnd room={room} play={play} />
        ) : (
          <>
            <SeatBadge state={session} seat={viewer} />
            <div class="dock-prompt">
              <Prompt session={session} play={play} />
            </div>
            <div class="dock-tools">
              {children}
              {hand.length > 0 && (
                <IconButton icon="sort" label={t("sort")} onClick={() => onArrange(sorted(hand))} />
              )}
            </div>
          </>
        )}
      </div>
      {you.seats.length > 0 ? (
        <Hand
          key={`${room.round?.number} ${you.seat}`}
          tiles={hand}
          drawn={you.drawn}
          play={play}
          onArrange={onArrange}
        />
      ) : (
        <p class="dock-watching">{t("watching")}</p>
      )}
    </div>
  );
}
