import { api } from "../api/http";
import type { Ticket } from "../api/types";
import { changeSettings, settings } from "../shell/settings";
import { Button } from "../ui/Button";
import { Switch } from "../ui/fields";
import { IconButton } from "../ui/Icon";
import { useAction } from "../ui/useAction";
import { Avatar } from "./Avatar";
import { betweenMatches, mayHandOver } from "./people";
import { t } from "./strings";
import { amendTicket } from "./tickets";
import type { Session } from "./useSession";

export const NAME_LENGTH = 24;

/** Takes an open seat, for a visitor. */
export function JoinForm({ session: { room, token } }: { session: Session }) {
  const [run] = useAction();
  async function join(name: string) {
    const ticket = await api<Ticket>(`/api/rooms/${room.id}/join`, { body: { name }, token });
    changeSettings({ name });
    amendTicket(room.id, { token: ticket.token });
  }
  return (
    <form
      class="copy-field"
      onSubmit={(event) => {
        event.preventDefault();
        const name = String(new FormData(event.currentTarget).get("name"));
        run(() => join(name));
      }}
    >
      <input
        name="name"
        aria-label={t("yourName")}
        placeholder={t("yourName")}
        defaultValue={settings().name}
        maxLength={NAME_LENGTH}
        autocomplete="nickname"
      />
      <button class="button primary">{t("join")}</button>
    </form>
  );
}

function SeatRow({ session, seat }: { session: Session; seat: number }) {
  const { room, you, send } = session;
  const occupant = room.seats[seat];
  if (!occupant) return null;
  const { name, kind, bot, present, exempt } = occupant;
  const mine = you.seats.includes(seat);
  const person = kind === "person";
  const between = betweenMatches(room);
  const note = kind === "open" ? t("waiting") : !person ? "" : bot ? t("standIn") : present ? "" : t("away");
  return (
    <li class="row">
      <Avatar room={room} seat={seat} />
      <div class="grow">
        {mine ? (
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
          <b>{kind === "open" ? name || t("openSeat") : name}</b>
        )}
        <small>{note}</small>
      </div>
      {mayHandOver(session, seat) && (
        <Button onClick={() => send({ type: "hand_over", seat })}>{t("handOver")}</Button>
      )}
      {mine && bot && <Button onClick={() => send({ type: "take_back", seat })}>{t("takeBack")}</Button>}
      {between && kind !== "open" && mine !== you.host && (
        <IconButton icon="close" label={t("free", { name })} onClick={() => send({ type: "leave", seat })} />
      )}
      {between && you.host && (
        <IconButton
          icon="swap"
          label={t("swap", { seat: seat + 1 })}
          onClick={() => send({ type: "swap", seats: [seat, (seat + 1) % room.seats.length] })}
        />
      )}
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

/** Who sits where, and what the viewer may do about it. */
export function Seating({ session }: { session: Session }) {
  const { seats, watchers } = session.room;
  return (
    <>
      <ol class="seating plain">
        {seats.map((_, seat) => (
          <SeatRow key={seat} session={session} seat={seat} />
        ))}
      </ol>
      {watchers > 0 && <small>{t("watchers", { count: watchers })}</small>}
    </>
  );
}
