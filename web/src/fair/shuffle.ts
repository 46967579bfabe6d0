import { sha256 } from "./sha256";

// The library's shuffle, as `rules/shuffle.py` defines it. Both are held to tests/rules/shuffle_vectors.json.

const RANGE = 1 << 16;

export function* stream(seed: string): Generator<number, never> {
  for (let block = 0; ; block++) {
    for (const word of sha256(`doublenine:${seed}:${block}`).match(/..../g) ?? []) yield parseInt(word, 16);
  }
}

function below(words: Generator<number, never>, bound: number): number {
  for (;;) {
    const word = words.next().value;
    if (word < RANGE - (RANGE % bound)) return word % bound;
  }
}

/** The set, less a tile that is put aside, shuffled with the stream's next words. */
export function shuffled(
  words: Generator<number, never>,
  top: number,
  aside: string | null = null,
): string[] {
  const all: string[] = [];
  for (let high = 0; high <= top; high++) for (let low = 0; low <= high; low++) all.push(`${high}-${low}`);
  const deck = all.filter((tile) => tile !== aside);
  for (let place = deck.length - 1; place > 0; place--) {
    const other = below(words, place + 1);
    [deck[place], deck[other]] = [deck[other] ?? "", deck[place] ?? ""];
  }
  return deck;
}
