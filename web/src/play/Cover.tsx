import { useEffect } from "preact/hooks";
import { nameOf, seatToMove } from "../room/people";
import { playerOf } from "../room/scene";
import type { Session } from "../room/useSession";
import { forgetAnnouncements } from "../shell/announcer";
import { Avatar } from "../table/Avatar";
import { Button } from "../ui/Button";
import { useSettling } from "../ui/useSettling";
import { Prompt } from "./Dock";
import { t } from "./strings";

/** Whether to hide the hands. At a shared device, one shows only on its turn, once its owner has asked. */
export function useCover(session: Session): boolean {
  const { you, online, send } = session;
  const covered = you.seats.length > 1 && (you.seat === null || you.seat !== seatToMove(session));
  const stillSent = covered && you.seat !== null;
  useEffect(() => {
    if (!stillSent || !online) return;
    // The last player's hand and draws must not stay in the page, nor in what it has said.
    forgetAnnouncements();
    void send({ type: "look", seat: null });
  }, [stillSent, online]);
  return covered;
}

/**
 * Stands in for the hand while the device passes on. Each person has a place of their own on it,
 * so that when the turn moves by itself, no button comes to stand for someone else.
 */
export function Cover({ session }: { session: Session }) {
  const { room, you, send } = session;
  const toMove = seatToMove(session);
  return (
    <div class="dock cover" {...useSettling(toMove)}>
      <h2 key={toMove} tabIndex={-1}>
        {toMove === null ? t("handsHidden") : t("passTo", { name: nameOf(room, toMove) })}
      </h2>
      <ul class="plain" style={{ "--people": you.seats.length }}>
        {you.seats.map((seat) => (
          <li key={seat}>
            {seat === toMove ? (
              <Button look="gold" icon="eye" onClick={() => send({ type: "look", seat })}>
                {t("show", { name: nameOf(room, seat) })}
              </Button>
            ) : (
              <span class="cover-waiting" aria-hidden="true">
                <Avatar player={playerOf(room, seat)} />
                <span>{nameOf(room, seat)}</span>
              </span>
            )}
          </li>
        ))}
      </ul>
      <div class="dock-prompt">
        {toMove === null && <Prompt session={session} legal={[]} make={() => {}} />}
      </div>
    </div>
  );
}
