import { expect, test } from "vitest";
import schema from "../api/schema.d.ts?raw";
import { readCode, writeInvitation, writeReply } from "./codes";
import { isAbout } from "./gate";
import { joiner, piecesOf } from "./messages";
import { cardOf } from "./peer";

const FINGERPRINT = Array.from({ length: 32 }, (_, at) => (255 - at).toString(16).toUpperCase()).join(":");
const HOST = cardOf(
  [
    "a=candidate:1 1 udp 2122262783 fd00::2 40001 typ host generation 0",
    "a=candidate:2 1 UDP 2122194687 192.168.43.1 40002 typ host",
    "a=candidate:3 1 tcp 1518214911 192.168.43.1 9 typ host tcptype active",
    "a=ice-ufrag:a+/b",
    "a=ice-pwd:0123456789+/abcdefghijkl",
    `a=fingerprint:sha-256 ${FINGERPRINT}`,
  ].join("\r\n"),
);
const GUEST = { ...HOST, user: "9f3c11aa", addresses: ["0b1f2c3d-1111-4222-8333-444455556666.local:5000"] };
const INVITATION = writeInvitation("https://example.org/dominoes/#/nearby", HOST);

test("a card has the UDP addresses, IPv4 first", () => {
  expect(HOST.addresses).toEqual(["192.168.43.1:40002", "fd00::2:40001"]);
});

test("a code is read alone, in a message, and as a camera app escapes it", () => {
  const escaped = INVITATION.replace(/code=.*/, (code) => code.replaceAll(",", "%2C").replaceAll(":", "%3a"));
  for (const text of [INVITATION, `Join us: ${INVITATION}, quick!`, `${INVITATION}.\n`, escaped]) {
    expect(readCode(text)).toEqual({ card: HOST });
  }
  expect(readCode(writeReply(GUEST, HOST))).toEqual({ card: GUEST, to: HOST.user });
  expect(readCode(`code=${new URLSearchParams(INVITATION.split("?")[1]).get("code")}`)).toEqual({
    card: HOST,
  });
});

test("a code that cannot be used says why", () => {
  expect(readCode("WIFI:S:Hytta;T:WPA;P:secret;;")).toBe("notACode");
  expect(readCode(INVITATION.replace(/code=\w+/, "code=00000000"))).toBe("otherVersion");
  const start = INVITATION.indexOf(",") + 1;
  for (let end = start; end < INVITATION.length; end++)
    expect(readCode(INVITATION.slice(0, end))).toBe("cutShort");
});

test.each([0, 1, 15_975, 15_976, 15_977, 100_000])("a message of %i bytes arrives whole", (length) => {
  const body = Uint8Array.from({ length }, (_, at) => at % 251);
  const heard = piecesOf({ type: "frame", id: 1 }, body).map(joiner());
  expect(heard.pop()).toEqual({ head: { type: "frame", id: 1 }, body });
  expect(heard.filter(Boolean)).toEqual([]);
});

test("a message without an end is refused", () => {
  expect(() => piecesOf({ type: "frame", id: 1 }, new Uint8Array(9e6)).map(joiner())).toThrow("too long");
});

test("a guest reaches its own table or sheet, and nothing else", () => {
  const [own, other] = ["de71ce00".padEnd(24, "a"), "de71ce00".padEnd(24, "b")];
  for (const path of ["", "?brief=true", "/socket", "/join", "/review/0?match=1", "/rounds/2/position"]) {
    expect(isAbout(own, `/api/rooms/${own}${path}`), path).toBe(true);
  }
  expect(isAbout(own, `/api/sheets/${own}/csv?locale=es-MX`)).toBe(true);
  for (const path of [
    "/api/rooms",
    `/api/rooms/${other}`,
    `/api/rooms/${own}a`,
    `/api/rooms/${own}/retry`,
    `/api/rooms/${own}/../${other}`,
    `/api/sheets/${own}%2F..%2F${other}`,
    `/api/rooms/${other}?room=${own}`,
    `/api/sheets/history?${own}`,
    `/api/clubs/${own}`,
    "/api/codes/BCDFGH",
  ]) {
    expect(isAbout(own, path), path).toBe(false);
  }
});

test("a guest is refused only those routes of its room or sheet that would make another", () => {
  const own = "de71ce00".padEnd(24, "a");
  const routes = schema.match(/(?<=")\/api\/(rooms|sheets)\/\{[^"]+/g) ?? [];
  const address = (route: string) => route.replace(/\{\w+\}/, own).replace(/\{\w+\}/, "12");
  expect(routes.filter((route) => !isAbout(own, address(route)))).toEqual([
    "/api/rooms/{room}/retry",
    "/api/sheets/{sheet}/follow",
  ]);
});
