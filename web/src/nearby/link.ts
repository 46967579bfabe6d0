import { createStore, type Store } from "../shell/store";
import { type Head, joiner, type Message, piecesOf } from "./messages";
import { type Card, cardOf, meet, openPeer, type Peer, type Role } from "./peer";
import type { Reach } from "./roles";

/**
 * The connection between a guest and its host. One that has failed can be mended only by telling the
 * other end something, so the two agree on a spare while they can, and change to that.
 */
export interface Link {
  reach: Store<Reach>;
  /** False if it cannot be sent. What is under way when the link goes down may be lost. */
  send(head: Head, body?: string | Uint8Array): boolean;
  end(): void;
}

/** `first` has just opened its channel. */
export function openLink(first: Peer, role: Role, heard: (message: Message) => void): Link {
  const reach = createStore<Reach>("up");
  let live = first;
  let spare: Promise<Peer>;
  let theirSpare: Card | undefined;

  function become(next: Reach) {
    if (reach.get() !== next && reach.get() !== "ended") reach.set(next);
  }

  function use(peer: Peer) {
    const { connection, channel } = peer;
    const join = joiner();
    channel.onmessage = ({ data }) => {
      try {
        const message = join(new Uint8Array(data));
        if (message?.head.type === "spare") theirSpare = message.head.card;
        else if (message?.head.type === "leaving") end();
        else if (message) heard(message);
      } catch (error) {
        console.warn(error);
        end();
      }
    };
    channel.onclose = changeToSpare;
    connection.onconnectionstatechange = () => {
      const state = connection.connectionState;
      if (state === "failed") changeToSpare();
      else become(state === "disconnected" ? "down" : "up");
    };
    spare = openPeer();
    spare.then(announce, console.warn);
    become("up");
  }

  /** Chromium gives a spare new addresses as the phone's networks change. */
  function announce({ connection }: Peer) {
    const tell = () => send({ type: "spare", card: cardOf(connection.localDescription?.sdp ?? "") });
    connection.onicecandidate = () => connection.signalingState === "have-local-offer" && tell();
    tell();
  }

  async function changeToSpare() {
    const other = theirSpare;
    theirSpare = undefined;
    if (!other) return end();
    hangUp(live);
    become("down");
    try {
      live = await spare;
      await meet(live, other, role);
      use(live);
    } catch {
      end();
    }
  }

  function send(head: Head, body?: string | Uint8Array) {
    try {
      piecesOf(head, body).forEach((piece) => live.channel.send(piece));
      return live.channel.readyState === "open";
    } catch {
      return false;
    }
  }

  function end() {
    send({ type: "leaving" });
    removeEventListener("pagehide", end);
    become("ended");
    // Closing at once could drop the last word.
    ignore(live);
    setTimeout(hangUp, 1000, live);
    spare.then(hangUp, () => undefined);
  }

  addEventListener("pagehide", end);
  use(first);
  return { reach, send, end };
}

function ignore({ connection, channel }: Peer): void {
  channel.onmessage = channel.onclose = connection.onconnectionstatechange = null;
}

function hangUp(peer: Peer): void {
  ignore(peer);
  peer.connection.close();
}
