/** A hand is text such as "12+7+9-8". The server judges it; this only helps to type and show it. */

const TILE = /^\d+-\d+$/;

const terms = (hand: string) => hand.split("+").filter((term) => term.trim());

export const tidy = (hand: string) => terms(hand).join("+");

export const tilesIn = (hand: string) => terms(hand).filter((term) => TILE.test(term));

export function pipsIn(hand: string): number {
  return (hand.match(/\d+/g) ?? []).reduce((sum, number) => sum + Number(number), 0);
}

/** The hand after a key of the pad: a digit, "+" or "back". A tile goes back as a whole. */
export function typed(hand: string, key: string): string {
  if (key === "back") return hand.replace(/\+?\d+-\d+$|.$/, "");
  if (key === "+") return hand && `${tidy(hand)}+`;
  return /-\d+$/.test(hand) ? `${hand}+${key}` : hand.replace(/^0$/, "") + key;
}

export function withTile(hand: string, one: number, other: number): string {
  return tidy(`${hand === "0" ? "" : hand}+${Math.max(one, other)}-${Math.min(one, other)}`);
}

export function withoutTile(hand: string, tile: string): string {
  const all = terms(hand);
  return all.filter((_, at) => at !== all.lastIndexOf(tile)).join("+");
}
