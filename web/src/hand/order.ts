import { stored } from "../shell/storage";
import { useStore } from "../shell/store";
import { halves } from "../tiles/Tile";

const HANDS_KEPT = 16;
const orders = stored<Record<string, string[] | undefined>>("hand-orders", 1, {});

/** The hand in the player's own order. Tiles that the order does not know, as drawn ones, come last. */
export function arranged(hand: string[], order: string[]): string[] {
  return [...order.filter((tile) => hand.includes(tile)), ...hand.filter((tile) => !order.includes(tile))];
}

export function moved(hand: string[], tile: string, place: number): string[] {
  const others = hand.filter((other) => other !== tile);
  others.splice(Math.max(0, place), 0, tile);
  return others;
}

/** Sorts by number; a hand that is so sorted already is sorted by weight instead. */
export function sorted(hand: string[]): string[] {
  const by = (key: (high: number, low: number) => number) =>
    [...hand].sort((a, b) => key(...halves(b)) - key(...halves(a)));
  const byNumber = by((high, low) => high * 100 + low);
  return `${byNumber}` === `${hand}` ? by((high, low) => (high + low) * 100 + high) : byNumber;
}

/** Remembers how a hand is arranged, over a reload too. `key` names the room, round and seat. */
export function useOrder(key: string, hand: string[]): [string[], (order: string[]) => void] {
  const order = useStore(orders)[key] ?? [];
  function arrange(order: string[]) {
    const others = Object.entries(orders.get()).filter(([other]) => other !== key);
    orders.set({ ...Object.fromEntries(others.slice(-HANDS_KEPT)), [key]: order });
  }
  return [arranged(hand, order), arrange];
}
