/** A club as a file, and its copy in another home. */
import { get, post } from "../../api/http";
import type { Backend } from "../../api/transport";
import type { Schemas } from "../../api/types";
import { ID_PREFIX } from "../../device/ids";
import { randomHex } from "../../sheet/ids";
import { t } from "../strings";

type Backup = Schemas["ClubBackup"];

/** Nights are sent a few at a time, so that a long history holds up nobody else on the server. */
const PART_BYTES = 100_000;
const MOST_BYTES = 100e6;

export function newClubKeys(): { random: string; secret: string } {
  return { random: randomHex(12), secret: randomHex(16) };
}

export function idFor(random: string, onDevice: boolean): string {
  return onDevice ? ID_PREFIX + random.slice(ID_PREFIX.length) : random;
}

export function backupOf(club: string, moving = false): Promise<Backup> {
  return get("/api/clubs/{club}/backup", { path: { club }, query: { moving } });
}

export async function readBackup(file: Blob): Promise<Backup> {
  const bytes = await file.slice(0, MOST_BYTES).arrayBuffer();
  let backup;
  try {
    // Read leniently, a file in another encoding would give every accent a wrong letter.
    backup = JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes));
  } catch (cause) {
    throw new Error(t(cause instanceof TypeError ? "notUtf8" : "notABackup"), { cause });
  }
  if (backup?.format !== "doublenine-club") throw new Error(t("notABackup"));
  if (backup.version > 1) throw new Error(t("newerBackup"));
  if (!Array.isArray(backup.nights)) throw new Error(t("notABackup"));
  return backup;
}

/** Makes a new club from it. */
export async function restore(backup: Backup, onDevice: boolean, via?: Backend) {
  const { random, secret } = newClubKeys();
  const id = idFor(random, onDevice);
  const to = { path: { club: id }, token: secret, via };
  await post("/api/clubs/{club}", { ...to, body: { name: backup.name, secret } });
  const waiting = [...backup.nights];
  do {
    let [count, size] = [0, 0];
    while (count < waiting.length && size < PART_BYTES) size += JSON.stringify(waiting[count++]).length;
    await post("/api/clubs/{club}/backup", { ...to, body: { ...backup, nights: waiting.splice(0, count) } });
  } while (waiting.length);
  return { id, secret };
}
