import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import vectors from "../../../tests/rules/shuffle_vectors.json";
import { check, type Proof, type Sighting } from "./check";
import { sha256 } from "./sha256";
import { shuffled, stream } from "./shuffle";

test("SHA-256 agrees with Node's at every length round the block sizes", () => {
  for (let length = 0; length < 200; length++) {
    for (const text of ["x".repeat(length), "å🁣".repeat(length)]) {
      expect(sha256(text)).toBe(createHash("sha256").update(text).digest("hex"));
    }
  }
});

test.each(vectors)("the shuffle of seed $seed is the library's", (vector) => {
  const words = stream(vector.seed);
  expect(vector.first_words.map(() => words.next().value)).toEqual(vector.first_words);
  expect(shuffled(stream(vector.seed), vector.set).join(" ")).toBe(vector.shuffled);
});

function deal({ secret = "s3cret", randomness = ["mine", "hers"], redeals = 0 } = {}): Proof {
  const words = stream([secret, ...randomness].join(":"));
  const [deck = []] = Array.from({ length: redeals + 1 }, () => shuffled(words, 9)).reverse();
  const hands = [deck.slice(0, 7), deck.slice(7, 14)];
  return {
    commitment: sha256(secret),
    secret,
    randomness,
    set: 9,
    aside: null,
    hand_size: 7,
    redeals,
    hands,
  };
}

function sighting({ hands: [hand = []] }: Proof): Sighting {
  return {
    commitment: sha256("s3cret"),
    value: "mine",
    others: 1,
    redeals: false,
    hands: { 0: [...hand].reverse() },
  };
}

const judge = (proof: Proof, seen = sighting(proof)) => check(proof, seen, { log: [], left: proof.hands });

test("an honest deal that the browser took part in is checked", () => {
  expect(judge(deal())).toBe("checked");
});

test("a browser that missed the hash, its hand or its turn to add randomness does not vouch", () => {
  expect(check(deal(), undefined, { log: [], left: deal().hands })).toBe("unseen");
  expect(judge(deal(), { ...sighting(deal()), hands: {} })).toBe("unseen");
  expect(judge(deal({ randomness: ["hers"] }))).toBe("unseen");
});

test("nor does it vouch for a deal with more randomness than there were players", () => {
  expect(judge(deal({ randomness: ["mine", "hers", "the server's"] }))).toBe("unseen");
});

test("a secret that was changed after its hash was shown is never checked", () => {
  expect(judge(deal({ secret: "other" }))).toBe("unseen");
  expect(judge({ ...deal({ secret: "other" }), commitment: sha256("s3cret") })).toBe("failed");
});

test("hands that do not follow from the shuffle fail", () => {
  expect(judge(deal(), sighting(deal({ secret: "other" })))).toBe("failed");
  expect(judge({ ...deal(), hands: [deal().hands[0] ?? [], deal({ secret: "other" }).hands[1] ?? []] })).toBe(
    "failed",
  );
});

test("a redeal passes only under rules that have redeals", () => {
  const proof = deal({ redeals: 2 });
  expect(judge(proof)).toBe("failed");
  expect(judge(proof, { ...sighting(proof), redeals: true })).toBe("checked");
});

test("drawn tiles must come in the shuffle's order", () => {
  const proof = deal();
  const [mine = [], hers = []] = proof.hands;
  const [first = "", second = ""] = shuffled(stream("s3cret:mine:hers"), 9).slice(14);
  const story = (iDrew: string, sheDrew: string) => ({
    log: [
      { kind: "draw", seat: 0, tile: null },
      { kind: "play", seat: 0, tile: iDrew },
      { kind: "draw", seat: 1, tile: null },
    ],
    left: [mine, [...hers, sheDrew]],
  });
  expect(check(proof, sighting(proof), story(first, second))).toBe("checked");
  expect(check(proof, sighting(proof), story(second, first))).toBe("failed");
});
