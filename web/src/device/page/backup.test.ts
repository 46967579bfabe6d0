import { expect, test } from "vitest";
import type { Log, LogStore } from "../store";
import { readBackup, type WholeLog, writeBackup } from "./backupFile";
import { mergeLog, mergeNamed, mergeValue } from "./merging";

const ID = "de71ce00" + "a".repeat(16);
const entry = (move: string, at = 1) => JSON.stringify({ at, data: { move } });
const log = (moves: string, kind = "room", id = ID): WholeLog => ({
  id,
  kind,
  code: "BCDFGH",
  entries: [...moves].map((move) => entry(move)),
});

function storeOf(...logs: WholeLog[]) {
  const find = (key: "id" | "code", value: string) => logs.find((each) => each[key] === value);
  const store: LogStore = {
    addLog: async (log: Log, entries) =>
      !find("id", log.id) && !find("code", log.code) && logs.push({ ...log, entries: [...entries] }) > 0,
    addEntries: async (id, _, texts) => !!find("id", id)?.entries.push(...texts),
    findLog: async (key, value) => find(key, value),
    entries: async (id) => [...(find("id", id)?.entries ?? [])],
    logs: async () => logs,
  };
  const moves = () => logs.map(({ entries }) => entries.map((text) => JSON.parse(text).data.move).join(""));
  return { store, moves };
}

test.each([
  ["an older copy", "abc", log("ab"), ["abc"]],
  ["a later copy", "ab", log("abcd"), ["abcd"]],
  ["a match played on differently", "abc", log("abxy"), ["abc", "abxy"]],
  ["another match with the same code", "ab", log("xy", "room", "b".repeat(24)), ["ab", "xy"]],
  ["a sheet written on in both places", "abc", log("axb", "sheet"), ["abcx"]],
])("restoring %s loses nothing, and twice is as once", async (_, own, theirs, expected) => {
  const { store, moves } = storeOf(log(own, theirs.kind));
  await mergeLog(store, theirs);
  expect(moves()).toEqual(expected);
  expect((await mergeLog(store, theirs)).length).toBeUndefined();
  expect(moves()).toEqual(expected);
});

test("a later backup of a match that had parted goes on in the same copy", async () => {
  const { store, moves } = storeOf(log("abc"));
  await mergeLog(store, log("abx"));
  await mergeLog(store, log("abxyz"));
  expect(moves()).toEqual(["abc", "abxyz"]);
});

test("seats and lists are joined, and the device's own choices stand", () => {
  expect(mergeValue({ a: { token: "1" } }, { a: { token: "2" }, b: { token: "3" } })).toEqual({
    a: { token: "1" },
    b: { token: "3" },
  });
  expect(mergeValue(["a", "b"], ["c", "a"])).toEqual(["a", "b", "c"]);
  expect(mergeValue({ players: ["Kari"] }, { players: ["Ola"] })).toEqual({ players: ["Kari"] });
  expect(mergeValue({ unsent: [{ id: 1 }] }, { unsent: [{ id: 2 }] })).toEqual({
    unsent: [{ id: 1 }, { id: 2 }],
  });
  expect(mergeValue("dark", "light")).toBe("dark");
  expect(mergeValue(undefined, "light")).toBe("light");
});

test("different house rules under one name are both kept", () => {
  const [own, theirs] = [[{ name: "Ours", game: "block" }], [{ name: "Ours", game: "cuban" }]];
  const merged = mergeNamed(own, theirs);
  expect(merged).toEqual([...own, { name: "Ours (2)", game: "cuban" }]);
  expect(mergeNamed(merged, theirs)).toEqual(merged);
});

test("a backup reads the same after an editor has saved it again", async () => {
  const backup = { stored: { "doublenine.settings.v1": { name: "Åse" } }, logs: [log("ab")] };
  const text = await writeBackup(backup).text();
  const tidied = `\ufeff${JSON.stringify(JSON.parse(text), null, 2).replaceAll("\n", "\r\n")}\r\n`;
  for (const content of [text, tidied, Buffer.from(tidied, "utf16le")]) {
    expect(await readBackup(new Blob([content]))).toEqual(backup);
  }
});

test("a faulty file is refused with its reason", async () => {
  const text = await writeBackup({ stored: {}, logs: [log("ab")] }).text();
  const refusal = (content: string) => expect(readBackup(new Blob([content]))).rejects;
  await refusal("").toThrow("not a backup");
  await refusal("Round,Kari,Ola").toThrow("not a backup");
  await refusal(text.slice(0, -9)).toThrow("cut short");
  await refusal(text.replace(ID, "x")).toThrow("damaged");
  await refusal(text.replace("data", "date")).toThrow("damaged");
  await refusal(text.replace('"version":1', '"version":2')).toThrow("newer version");
});
