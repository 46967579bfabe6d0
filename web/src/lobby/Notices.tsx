import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Schemas } from "../api/types";
import { sentences } from "../i18n";
import { ClubNotice } from "../club/ClubNotice";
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
  if (problem.code !== "server.log_full") {
    return <Notice bad={problem.code !== "bots.compiling"} text={sentences([problem.message])} />;
  }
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
  const [dismissed, dismiss] = useState(false);
  const people = room.seats.flatMap((seat, at) => (seat.kind === "person" ? [{ ...seat, at }] : []));
  const absent = people.filter(({ present }) => !present);
  if (you.claimed !== null) {
    const answerable = absent.length < people.length;
    return <Notice text={t(answerable ? "claimed" : "claimedAlone", { name: nameOf(room, you.claimed) })} />;
  }
  const invited = room.seats.some(({ kind }) => kind === "open");
  if (dismissed || !people.length || (invited && !absent.length && !you.declined)) return null;
  const question = absent.length ? t("wasPlaying") : `${t("wasPlaying")} ${t("stillInUse")}`;
  return (
    <Notice bad={you.declined} text={you.declined ? t("declined") : question}>
      {absent.map(({ name, at }) => (
        <Button key={at} onClick={() => run(() => claim(room.id, at))}>
          {t("iAm", { name })}
        </Button>
      ))}
      <IconButton icon="close" label={t("justWatching")} onClick={() => dismiss(true)} />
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
  const by = nameOf(room, room.changed_by);
  const byMe = room.changed_by === null ? you.host && !you.seats.length : you.seats.includes(room.changed_by);
  return (
    <div class="room-notices">
      <NearbyNotice session={session} />
      {room.club && <ClubNotice club={room.club} log={room.id} />}
      {room.stalled && <Stalled session={session} problem={room.stalled} />}
      {room.abandoned && !byMe && <Notice text={t("abandoned", { name: by || t("host") })} />}
      {you.unseated && <Notice text={by ? t("unseatedBy", { name: by }) : t("unseated")} />}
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
