import { useEffect, useRef, useState } from "preact/hooks";
import { linkTo } from "../shell/router";
import { useCamera } from "./camera";
import { readCode, writeInvitation } from "./codes";
import { admit } from "./host";
import type { Trouble } from "./parts";
import { meet, openPeer, type Peer } from "./peer";

const PATIENCE_MS = 12_000;

const networksOf = ({ card }: Peer) => card.addresses.map((each) => each.replace(/:\d+$/, "")).join();

/** The host's side of the two scans. An invitation serves one guest, and the next then takes its place. */
export function useInviting(subject: string, path: string) {
  const [code, setCode] = useState<string>();
  const [trouble, setTrouble] = useState<Trouble>();
  const [connecting, setConnecting] = useState(false);
  const [admitted, setAdmitted] = useState(0);
  const offered = useRef<Peer | undefined>(undefined);
  const answered = useRef(new Set<string>());
  const camera = useCamera(take);

  function offer(peer?: Peer) {
    offered.current = peer;
    setCode(peer && writeInvitation(linkTo("/nearby"), peer.card));
  }

  useEffect(() => {
    if (camera.state === "asking" || connecting) return;
    let isShown = true;
    // The host may have been away to turn its hotspot on, or only to send the code as text.
    async function renew() {
      const peer = await openPeer().catch(() => setTrouble("noWebRtc"));
      if (!peer) return;
      if (!isShown || (offered.current && networksOf(offered.current) === networksOf(peer))) {
        return peer.connection.close();
      }
      offered.current?.connection.close();
      const isOnline = peer.card.addresses.length > 0;
      if (!isOnline) peer.connection.close();
      offer(isOnline ? peer : undefined);
      setTrouble((was) => (!isOnline ? "noNetwork" : was === "noNetwork" ? undefined : was));
    }
    const whenSeen = () => document.hidden || renew();
    const occasions = ["visibilitychange", "online"];
    occasions.forEach((name) => addEventListener(name, whenSeen));
    void renew();
    return () => {
      isShown = false;
      occasions.forEach((name) => removeEventListener(name, whenSeen));
      offered.current?.connection.close();
      offer(undefined);
    };
  }, [camera.state === "asking", connecting]);

  async function take(text: string) {
    const [reply, peer] = [readCode(text), offered.current];
    if (typeof reply === "string") return setTrouble(reply);
    if (!reply.to) return setTrouble("notAReply");
    if (connecting || answered.current.has(reply.card.user)) return;
    if (reply.to !== peer?.card.user) return setTrouble("stale");
    answered.current.add(reply.card.user);
    offer(undefined);
    setTrouble(undefined);
    setConnecting(true);
    try {
      const late = new Promise((_, giveUp) => setTimeout(giveUp, PATIENCE_MS));
      await Promise.race([meet(peer, reply.card, "host"), late]);
      admit(peer, subject, path);
      setAdmitted((count) => count + 1);
    } catch {
      peer.connection.close();
      answered.current.delete(reply.card.user);
      setTrouble("otherNetwork");
    }
    setConnecting(false);
  }

  return { code, trouble, connecting, admitted, camera, take };
}
