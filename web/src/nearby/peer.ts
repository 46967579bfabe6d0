// One end of a WebRTC data channel, with no server of any kind between the two.
//
// Both ends make an offer, and each writes the answer to its own from the other's card. A card is a
// quarter of a session description, so its QR code is easy to read. And since no timer runs until an
// end has its answer, a pair of ends can be kept in reserve.

/** All that one end must know of the other. */
export interface Card {
  user: string;
  password: string;
  /** The SHA-256 of its certificate, in hex. With it, nobody else on the network can listen in. */
  fingerprint: string;
  /** Each is "host:port". */
  addresses: string[];
}

export type Role = "host" | "guest";

export interface Peer {
  card: Card;
  connection: RTCPeerConnection;
  channel: RTCDataChannel;
}

const GATHERING_MS = 3_000;
const KNOCK_MS = 3_000;
const MOST_KNOCKS = 1_200;
const HOST_PRIORITY = 2_122_000_000;

/** A browser shows its addresses only to a page that may use the camera, so ask for that first. */
export async function openPeer(): Promise<Peer> {
  const connection = new RTCPeerConnection({ iceServers: [] });
  const channel = connection.createDataChannel("calls", { negotiated: true, id: 0 });
  channel.binaryType = "arraybuffer";
  await new Promise((done, failed) => {
    connection.onicecandidate = ({ candidate }) => candidate || done(undefined);
    connection.setLocalDescription().then(() => setTimeout(done, GATHERING_MS), failed);
  });
  return { card: cardOf(connection.localDescription?.sdp ?? ""), connection, channel };
}

export function cardOf(description: string): Card {
  const field = (name: string) => new RegExp(`^a=${name}(\\S+)`, "m").exec(description)?.[1] ?? "";
  const found = [...description.matchAll(/^a=candidate:\S+ 1 udp \d+ (\S+) (\d+) typ host/gim)];
  // A phone has many IPv6 addresses, and every Wi-Fi has IPv4.
  found.sort(([, a = ""], [, b = ""]) => Number(a.includes(":")) - Number(b.includes(":")));
  return {
    user: field("ice-ufrag:"),
    password: field("ice-pwd:"),
    fingerprint: field("fingerprint:sha-256 ").replaceAll(":", "").toLowerCase(),
    addresses: found.map(([, host, port]) => `${host}:${port}`),
  };
}

/** Resolves when the channel is open. It goes on trying for an hour, or until the peer is closed. */
export async function meet({ connection, channel }: Peer, other: Card, role: Role): Promise<void> {
  const opened = new Promise((done) => channel.addEventListener("open", done));
  await connection.setRemoteDescription({ type: "answer", sdp: answerFrom(other, role) });
  let knocks = 0;
  // A browser gives an address up after a few seconds, but tries one under a new foundation afresh.
  function knock() {
    if (channel.readyState !== "connecting" || connection.signalingState === "closed") return;
    for (const [at, address] of other.addresses.entries()) {
      const place = address.replace(/:(\d+)$/, " $1");
      const candidate = `candidate:${knocks}x${at} 1 udp ${HOST_PRIORITY - at} ${place} typ host`;
      connection.addIceCandidate({ candidate, sdpMLineIndex: 0 }).catch(() => undefined);
    }
    if (++knocks < MOST_KNOCKS) setTimeout(knock, KNOCK_MS);
  }
  knock();
  await opened;
}

function answerFrom({ user, password, fingerprint }: Card, role: Role): string {
  const lines = [
    "v=0",
    "o=- 0 0 IN IP4 0.0.0.0",
    "s=-",
    "t=0 0",
    "a=group:BUNDLE 0",
    "m=application 9 UDP/DTLS/SCTP webrtc-datachannel",
    "c=IN IP4 0.0.0.0",
    "a=mid:0",
    `a=ice-ufrag:${user}`,
    `a=ice-pwd:${password}`,
    "a=ice-options:trickle",
    `a=fingerprint:sha-256 ${fingerprint.toUpperCase().replace(/..(?!$)/g, "$&:")}`,
    // The host begins the handshake, so guests who have all scanned one code cannot disturb it.
    `a=setup:${role === "host" ? "passive" : "active"}`,
    "a=sctp-port:5000",
  ];
  return `${lines.join("\r\n")}\r\n`;
}
