import { useEffect } from "preact/hooks";
import { listed } from "../i18n";
import type { Session } from "../room/useSession";
import { createStore, useStore } from "../shell/store";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { useSettling } from "../ui/useSettling";
import { NearbyInvite } from "./NearbyInvite";
import { Joining } from "./NearbyPage";
import { reaches, roles } from "./roles";
import { t } from "./strings";

const scanning = createStore(false);

/** At a table of phones nearby: which phone is out of reach, and the way to connect it again. */
export function NearbyNotice({ session }: { session: Session }) {
  const { id } = session.room;
  const [role, reach] = [useStore(roles)[id], useStore(reaches)[id]];
  // Nobody waits for a seat that the computer plays. Its owner comes back through the menu.
  const names = guestsAway(session).flatMap(({ bot, name }) => (bot ? [] : [name]));
  const ofGuests = names.length > 0 && t("away", { count: names.length, names: listed(names) });
  const text = role === "host" ? ofGuests : role && reach !== "up" && t(reach ?? "ended");
  const settling = useSettling(!text);
  if (!text) return null;
  return (
    <div class="notice row room-notice" {...settling}>
      <p class="grow" role="status">
        {text}
      </p>
      <Button onClick={() => scanning.set(true)}>{t(role === "host" ? "connect" : "scanAgain")}</Button>
    </div>
  );
}

/** For the host's menu. */
export function ConnectButton({ room, onClick }: { room: string; onClick: () => void }) {
  if (roles.get()[room] !== "host") return null;
  return (
    <Button icon="link" onClick={() => (onClick(), scanning.set(true))}>
      {t("connect")}
    </Button>
  );
}

/** The two scans, over the table. It closes when all who were missing are back. */
export function NearbyDialog({ session }: { session: Session }) {
  const { id } = session.room;
  const [role, reach, isOpen] = [useStore(roles)[id], useStore(reaches)[id], useStore(scanning)];
  const isMissing = role === "host" ? guestsAway(session).length > 0 : reach !== "up";
  const close = () => scanning.set(false);
  useEffect(() => (isMissing ? close : undefined), [isMissing]);
  useEffect(() => close, []);
  if (!isOpen) return null;
  return (
    <Dialog title={t(role === "host" ? "connect" : "scanAgain")} onClose={close}>
      {role === "host" ? <NearbyInvite id={id} path={`/r/${id}`} /> : <Joining again />}
    </Dialog>
  );
}

function guestsAway({ room, you }: Session) {
  // A waiting room with an open seat shows the invitation already.
  if (room.seats.some(({ kind }) => kind === "open")) return [];
  return room.seats.filter(
    ({ kind, present }, at) => kind === "person" && !present && !you.seats.includes(at),
  );
}
