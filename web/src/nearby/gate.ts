// What a guest may ask of its host's phone. All else there is out of its reach.

/** A room's routes, but for `retry`, which would make another room. */
const OF_A_ROOM = /^(\/(socket|scores|join|claim|commands|hint|tracker|record|review|rounds)(\/\w+)*)?$/;
const OF_A_SHEET = /^(\/\w+)*$/;

/** Whether this address is about the one table or sheet that the guest was let into. */
export function isAbout(subject: string, target: string): boolean {
  const [, kind, id, rest = ""] = /^\/api\/(rooms|sheets)\/(\w+)([^?]*)/.exec(target) ?? [];
  return id === subject && (kind === "rooms" ? OF_A_ROOM : OF_A_SHEET).test(rest);
}
