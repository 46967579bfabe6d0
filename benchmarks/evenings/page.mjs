// The page's own log and its exchange with the host, for any number of phones. Each line of input is
// something that happens to one phone, and is answered with what that phone stored and sent.
import { createInterface } from "node:readline";
import { setImmediate } from "node:timers/promises";
import { Replica } from "../../web/src/sheet/log/replica.ts";

const phones = new Map();
const calls = new Map();
let count = 0;
let did;

function open(name, phone) {
  phone.log = new Replica({
    device: name,
    skew: { get: () => phone.skew, set: (ms) => (phone.skew = ms) },
    now: () => phone.now,
    newId: () => `${name}${phone.made++}`,
    read: async (start) => phone.entries.slice(start),
    async append(length, entries) {
      if (length !== phone.entries.length) return false;
      phone.entries.push(...entries);
      did.stored.push(...entries);
      return true;
    },
    changed() {},
  });
}

function send(offer) {
  did.offer = { call: ++count, offer };
  return new Promise((resolve, reject) => calls.set(count, { resolve, reject }));
}

for await (const line of createInterface({ input: process.stdin })) {
  const { name, now, op, ...said } = JSON.parse(line);
  if (op === "new") phones.set(name, { entries: [], skew: 0, made: 0 });
  const phone = Object.assign(phones.get(name), { now });
  did = { stored: [] };
  if (op === "new" || op === "reload") open(name, phone);
  if (op === "write") did.made = phone.log.write(said.actions, said.seen);
  if (op === "exchange") phone.log.exchange(send).catch(() => (did.failed = true));
  if (op === "answer") {
    const { resolve, reject } = calls.get(said.call);
    calls.delete(said.call);
    (said.answer ? resolve : reject)(said.answer);
  }
  await setImmediate();
  await phone.log.save();
  console.log(JSON.stringify({ ...did, unsent: phone.log.unsent.size }));
}
