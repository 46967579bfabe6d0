import { useEffect, useState } from "preact/hooks";
import { listed } from "../i18n";
import type { Session } from "../room/useSession";
import { useStore } from "../shell/store";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { useSettling } from "../ui/useSettling";
import { NearbyInvite } from "./NearbyInvite";
import { Joining } from "./NearbyPage";
import { reaches, roles } from "./roles";
import { t } from "./strings";

/** At a table of phones nearby: which phone is out of reach, and the way to connect it again. */
export function NearbyNotice({ session }: { session: Session }) {
  const { id } = session.room;
  const [role, reach] = [useStore(roles)[id], useStore(reaches)[id]];
  const text = role === "host" ? guestsAway(session) : role && reach !== "up" && t(reach ?? "ended");
  const [open, setOpen] = useState(false);
  const settling = useSettling(!text);
  useEffect(() => void (text || setOpen(false)), [!text]);
  if (!text) return null;
  const action = t(role === "host" ? "connect" : "scanAgain");
  return (
    <>
      <div class="notice row room-notice" {...settling}>
        <p class="grow" role="status">
          {text}
        </p>
        <Button onClick={() => setOpen(true)}>{action}</Button>
      </div>
      {open && (
        <Dialog title={action} onClose={() => setOpen(false)}>
          {role === "host" ? <NearbyInvite id={id} path={`/r/${id}`} /> : <Joining again />}
        </Dialog>
      )}
    </>
  );
}

function guestsAway({ room, you }: Session): string | undefined {
  // A waiting room with an open seat shows the invitation already.
  if (room.seats.some(({ kind }) => kind === "open")) return undefined;
  const away = room.seats.filter(
    ({ kind, present }, at) => kind === "person" && !present && !you.seats.includes(at),
  );
  return away.length
    ? t("away", { count: away.length, names: listed(away.map(({ name }) => name)) })
    : undefined;
}
