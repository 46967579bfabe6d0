// Passes a guest's calls on to this device's service, which gives each token its own seat's view.
import type { Line } from "../api/transport";
import { device, openLine } from "../device/backend";
import { type Language, pickLanguage } from "../i18n";
import { isAbout } from "./gate";
import { type Link, openLink } from "./link";
import type { Head, Message } from "./messages";
import type { Peer } from "./peer";
import { takeRole } from "./roles";
import { t } from "./strings";

const [ABNORMAL, FORBIDDEN] = [1006, 403];
const MOST_LINES = 8;
/** A phone that was switched off leaves a link that waits for it. The oldest such give way. */
const MOST_WAITING = 12;

const links = new Set<Link>();

/** Serves the guest at the other end of `peer`, who is sent to the page at `path`. */
export function admit(peer: Peer, subject: string, path: string): void {
  const lines = new Map<number, Line>();
  const link = openLink(peer, "host", heard);

  function hangUp(id: number, code: number) {
    lines.get(id)?.close();
    lines.delete(id);
    link.send({ type: "closed", id, code });
  }

  function heard({ head, body }: Message) {
    if (head.type === "request") void answer(head, body).catch(() => hangUp(head.id, ABNORMAL));
    else if (head.type === "open") open(head);
    else if (head.type === "frame") lines.get(head.id)?.send(new TextDecoder().decode(body));
    else if (head.type === "closed" && lines.has(head.id)) hangUp(head.id, head.code);
  }

  async function answer(call: Extract<Head, { type: "request" }>, body: Uint8Array<ArrayBuffer>) {
    const [target, lang] = [String(call.path), pickLanguage([String(call.lang)])];
    const [method, token] = [String(call.method), String(call.token ?? "")];
    const response = isAbout(subject, target)
      ? await device.fetch(target, { method, body: new Blob([body]), lang, token })
      : refusal(lang);
    const content = new Uint8Array(await response.arrayBuffer());
    link.send(
      { type: "reply", id: call.id, status: response.status, headers: [...response.headers] },
      content,
    );
  }

  function open({ id, path, lang }: Extract<Head, { type: "open" }>) {
    const mayOpen = isAbout(subject, String(path)) && lines.size < MOST_LINES && !lines.has(id);
    if (!mayOpen) return hangUp(id, 4000 + FORBIDDEN);
    const line = openLine(String(path), pickLanguage([String(lang)]), {
      heard: (text) => link.send({ type: "frame", id }, text),
      closed: (code) => hangUp(id, code),
    });
    lines.set(id, line);
  }

  // With its lines closed the guest shows as away, and a computer player can be given its seat.
  link.reach.watch(() => {
    if (link.reach.get() !== "up") [...lines.keys()].forEach((id) => hangUp(id, ABNORMAL));
    if (link.reach.get() === "ended") links.delete(link);
  });
  const waiting = [...links].filter(({ reach }) => reach.get() === "down");
  waiting.slice(0, -MOST_WAITING).forEach(({ end }) => end());
  links.add(link);
  takeRole(subject, "host");
  link.send({ type: "welcome", subject, path });
}

function refusal(lang: Language): Response {
  const problem = { code: "nearby.out_of_reach", message: t.catalogue.notShared[lang] };
  return new Response(JSON.stringify(problem), { status: FORBIDDEN });
}
