import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Schemas } from "../api/types";
import { NearbyNotice } from "../nearby/NearbyNotice";
import { claim } from "../room/joining";
import { betweenMatches, nameOf } from "../room/people";
import type { Session } from "../room/useSession";
import { announce } from "../shell/announcer";
import { Button } from "../ui/Button";
import { IconButton } from "../ui/Icon";
import { useAction } from "../ui/useAction";
import { useSettling } from "../ui/useSettling";
import { t } from "./strings";

/** It comes unasked, so it is said aloud, and takes no tap that was meant for something else. */
function Notice({ text, bad, children }: { text: string; bad?: boolean; children?: ComponentChildren }) {
  useEffect(() => announce(text), [text]);
  return (
    <div class={bad ? "notice bad row room-notice" : "notice row room-notice"} {...useSettling(text)}>
      <p class="grow">{text}</p>
      {children}
    </div>
  );
}

function Stalled({ session, problem }: { session: Session; problem: Schemas["Problem"] }) {
  const { room, you, send } = session;
  if (problem.code !== "server.log_full") return <Notice bad text={problem.message} />;
  const mayEnd = you.host && !betweenMatches(room);
  return (
    <Notice bad text={t("logFull")}>
      {mayEnd ? (
        <Button onClick={() => send({ type: "abandon", after: room.step })}>{t("endMatch")}</Button>
      ) : (
        <Button href="/new">{t("newTable")}</Button>
      )}
    </Notice>
  );
}

/** For a watcher who may be one of the players, on another browser. */
function Claiming({ session: { room, you } }: { session: Session }) {
  const [run] = useAction();
  const [declined, decline] = useState(false);
  if (you.claimed !== null) return <Notice text={t("claimed", { name: nameOf(room, you.claimed) })} />;
  const people = room.seats.flatMap((seat, at) => (seat.kind === "person" ? [{ ...seat, at }] : []));
  const absent = people.filter(({ present }) => !present);
  // Somebody must be there to let them in.
  if (declined || !absent.length || absent.length === people.length) return null;
  return (
    <Notice text={t("wasPlaying")}>
      {absent.map(({ name, at }) => (
        <Button key={at} onClick={() => run(() => claim(room.id, at))}>
          {t("iAm", { name })}
        </Button>
      ))}
      <IconButton icon="close" label={t("justWatching")} onClick={() => decline(true)} />
    </Notice>
  );
}

/** All that the room has to tell this player or ask of them, beside the game itself. */
export function RoomNotices({ session }: { session: Session }) {
  const { room, you, send } = session;
  const mine = room.claims.filter(
    ({ seat }) => you.seats.includes(seat) || (you.host && !room.seats[seat]?.present),
  );
  const deputy = room.deputy !== null && room.phase === "lobby" && nameOf(room, room.deputy);
  return (
    <div class="room-notices">
      <NearbyNotice session={session} />
      {room.stalled && <Stalled session={session} problem={room.stalled} />}
      {room.abandoned && !you.host && <Notice text={t("abandoned")} />}
      {you.unseated && <Notice text={t("unseated")} />}
      {deputy && <Notice text={you.host ? t("inCharge") : t("deputy", { name: deputy })} />}
      {room.last_round && room.phase === "playing" && <Notice text={t("lastRound")} />}
      {mine.map(({ id, seat }) => (
        <Notice key={id} text={t("claims", { name: nameOf(room, seat) })}>
          <Button look="primary" onClick={() => send({ type: "admit", claim: id })}>
            {t("admit")}
          </Button>
          <Button onClick={() => send({ type: "admit", claim: id, allow: false })}>{t("decline")}</Button>
        </Notice>
      ))}
      {!you.seats.length && !you.host && <Claiming session={session} />}
    </div>
  );
}
