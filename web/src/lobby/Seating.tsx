import type { Seat } from "../api/types";
import {
  betweenMatches,
  colourOf,
  hasPairs,
  mayHandOver,
  mayPick,
  NAME_LENGTH,
  pairName,
  sidesOf,
} from "../room/people";
import { playerOf } from "../room/scene";
import type { Session } from "../room/useSession";
import { changeSettings } from "../shell/settings";
import { Avatar } from "../table/Avatar";
import { t as tableText } from "../table/strings";
import { Said } from "../talk/Talk";
import { Button } from "../ui/Button";
import { Switch } from "../ui/fields";
import { Icon, ToolButton } from "../ui/Icon";
import { useAction } from "../ui/useAction";
import { useSettling } from "../ui/useSettling";
import { sitDown } from "./JoinForm";
import { t } from "./strings";

function noteOn({ kind, bot, remote, present }: Seat): string {
  if (kind === "open") return t("waiting");
  if (kind === "bot" && !remote) return "";
  return bot ? t("standIn") : !present ? tableText("away") : remote ? t("remote") : "";
}

function SeatActions({ session, seat, occupant }: { session: Session; seat: number; occupant: Seat }) {
  const { room, you, send } = session;
  const { name, kind, bot } = occupant;
  const [run] = useAction();
  const mine = you.seats.includes(seat);
  const between = betweenMatches(room) && (you.host || !room.reserved);
  const swap = (other: number) => send({ type: "swap", seats: [seat, other], seating: room.seating });
  const [own] = you.seats;
  const picks = mayPick(session, seat);
  return (
    <div class="row seat-actions">
      {picks && kind === "open" && (
        <Button onClick={() => (own === undefined ? run(() => sitDown(room.id, seat)) : swap(own))}>
          {t("sitHere")}
        </Button>
      )}
      {mayHandOver(session, seat) && (
        <Button onClick={() => send({ type: "hand_over", seat })}>{t("handOver")}</Button>
      )}
      {mine && bot && <Button onClick={() => send({ type: "take_back", seat })}>{t("takeBack")}</Button>}
      {between && kind !== "open" && mine !== you.host && !room.reserved && (
        <ToolButton
          icon="close"
          word={t("freeWord")}
          label={t("free", { name })}
          onClick={() => send({ type: "leave", seat })}
        />
      )}
      {picks && kind !== "open" && !you.host && own !== undefined && (
        <ToolButton
          icon="swap"
          word={t("swapWord")}
          label={t("swapWith", { name })}
          onClick={() => swap(own)}
        />
      )}
      {between && you.host && (
        <ToolButton
          icon="swap"
          word={t("swapWord")}
          label={t("swap", { seat: seat + 1 })}
          onClick={() => swap((seat + 1) % room.seats.length)}
        />
      )}
    </div>
  );
}

function SeatRow({ session, seat }: { session: Session; seat: number }) {
  const { room, you, send } = session;
  const occupant = room.seats[seat];
  if (!occupant) return null;
  const { name, kind, bot, exempt, ready } = occupant;
  const person = kind === "person";
  return (
    <li class="row">
      <span class="seat-face">
        <Avatar player={playerOf(room, seat)} />
        {room.phase === "lobby" && <Said room={room} seat={seat} />}
      </span>
      <div class="grow">
        {you.seats.includes(seat) && !room.reserved ? (
          <input
            key={name}
            defaultValue={name}
            aria-label={t("nameOf", { seat: seat + 1 })}
            maxLength={NAME_LENGTH}
            onChange={({ currentTarget: { value } }) => {
              void send({ type: "rename", seat, name: value });
              if (seat === you.seats[0]) changeSettings({ name: value });
            }}
          />
        ) : (
          <b>{kind === "open" && name.endsWith(` ${seat + 1}`) ? t("openSeat") : name}</b>
        )}
        <small>{noteOn(occupant)}</small>
        {person && ready && !bot && (
          <small class="seat-ready">
            <Icon name="check" /> {t("isReady")}
          </small>
        )}
      </div>
      <SeatActions session={session} seat={seat} occupant={occupant} />
      {you.host && person && room.settings.timer && (
        <Switch
          label={t("exempt", { name })}
          checked={exempt}
          onChange={(exempt) => send({ type: "exempt", seat, exempt })}
        />
      )}
    </li>
  );
}

/** Who sits where and plays with whom, and what the viewer may do about it. */
export function Seating({ session }: { session: Session }) {
  const { room } = session;
  const rows = (seats: number[]) => (
    <ol class="seating plain">
      {seats.map((seat) => (
        <SeatRow key={seat} session={session} seat={seat} />
      ))}
    </ol>
  );
  return (
    <>
      <div class={hasPairs(room) ? "pairs" : undefined} {...useSettling(room.seating, 450)}>
        {hasPairs(room)
          ? sidesOf(room).map(({ seat, seats }, at) => (
              <>
                {at > 0 && <p class="against">{t("against")}</p>}
                <div class="pair" style={colourOf(room, seat)}>
                  <h3>{pairName(room, seats)}</h3>
                  {rows(seats)}
                </div>
              </>
            ))
          : rows(room.seats.map((_, seat) => seat))}
      </div>
      {room.watchers > 0 && <small>{t("watchers", { count: room.watchers })}</small>}
    </>
  );
}
