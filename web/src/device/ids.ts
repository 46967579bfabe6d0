export const LOG_ID = /\b[0-9a-f]{24}\b/;

/** As in device/journal.py. */
export const ID_PREFIX = "de71ce00";

/** Whether this id, or one in this path, was made on a device, where no friend can reach it. */
export function isOnDevice(text: string): boolean {
  return new RegExp(`\\b${ID_PREFIX}[0-9a-f]{16}\\b`).test(text);
}
