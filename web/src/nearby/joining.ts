import { useEffect, useRef, useState } from "preact/hooks";
import { isOnDevice } from "../device/ids";
import { join } from "../room/joining";
import { tickets } from "../room/tickets";
import { navigate } from "../shell/router";
import { settings } from "../shell/settings";
import { useCamera } from "./camera";
import { readCode, writeReply } from "./codes";
import { hostOf } from "./guest";
import { openLink } from "./link";
import type { Message } from "./messages";
import type { Trouble } from "./parts";
import { type Card, meet, openPeer, type Peer } from "./peer";
import { isGuestAt, roles, takeRole } from "./roles";

/** A guest cannot tell whether the host has scanned its reply, so after this long it gives advice. */
const PATIENCE_MS = 40_000;

/** The guest's side of the two scans. `given` is a code that came in the page's address. */
export function useJoining(given?: string) {
  const [host, setHost] = useState<Card>();
  const [code, setCode] = useState<string>();
  const [trouble, setTrouble] = useState<Trouble>();
  const camera = useCamera(take);
  const isAsked = camera.state !== "asking";
  const isShown = useRef(true);

  function take(text: string) {
    const invitation = readCode(text);
    if (typeof invitation === "string") return setTrouble(invitation);
    if (invitation.to) return setTrouble("notAnInvitation");
    setTrouble(undefined);
    setHost((known) => (known?.user === invitation.card.user ? known : invitation.card));
  }

  useEffect(() => {
    if (given) take(given);
  }, [given]);
  useEffect(() => () => void (isShown.current = false), []);

  useEffect(() => {
    if (!host || !isAsked) return;
    let [isWanted, isLinked] = [true, false];
    const advice = setTimeout(() => setTrouble((was) => was ?? "notLetIn"), PATIENCE_MS);
    const opening = openPeer();
    async function reply(peer: Peer, host: Card) {
      if (!isWanted) return;
      if (!peer.card.addresses.length) return setTrouble("noNetwork");
      setTrouble(undefined);
      setCode(writeReply(peer.card, host));
      await meet(peer, host, "guest");
      isLinked = true;
      const path = await beWelcomed(peer);
      if (!path) setTrouble("ownTable");
      else if (isShown.current) navigate(path, { replace: true });
    }
    opening.then((peer) => reply(peer, host)).catch(() => isWanted && setTrouble("noWebRtc"));
    return () => {
      isWanted = false;
      clearTimeout(advice);
      setCode(undefined);
      opening.then(({ connection }) => isLinked || connection.close()).catch(() => undefined);
    };
  }, [host, isAsked]);

  return { code, trouble, camera, take };
}

/** Gives the page that the host sends this guest to; nothing, if that shows something of its own. */
function beWelcomed(peer: Peer): Promise<string | undefined> {
  return new Promise((resolve) => {
    let hear: ((message: Message) => void) | undefined;
    const link = openLink(peer, "guest", (message) => {
      if (message.head.type !== "welcome" || hear) return hear?.(message);
      const { subject, path } = message.head;
      const isRoom = path === `/r/${subject}`;
      if (!mayBeGuestAt(subject, isRoom) || !(isRoom || path.startsWith(`/sheet/${subject}`))) {
        link.end();
        return resolve(undefined);
      }
      takeRole(subject, "guest");
      hear = hostOf(subject)?.use(link);
      void (isRoom ? sitDown(subject) : Promise.resolve()).then(() => resolve(path));
    });
  });
}

/** The token of a seat at a server's table, or at one on this phone, is never sent to another. */
function mayBeGuestAt(subject: string, isRoom: boolean): boolean {
  if (roles.get()[subject]) return isGuestAt(subject);
  return !isRoom || (isOnDevice(subject) && !tickets.get()[subject]);
}

/** Without a name, or without an open seat, the table's own page says what comes next. */
async function sitDown(room: string): Promise<void> {
  const { name } = settings();
  if (name && !tickets.get()[room]) await join(room, name).catch(() => undefined);
}
