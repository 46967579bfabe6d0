import type { ComponentChildren } from "preact";

/** Each bot is half a tile, with pips for eyes. It is drawn on a square of 100, its head from 22 to 78. */
export interface Character {
  backdrop: string;
  clothes: string;
  /** Drawn behind the head, and over it. */
  behind?: ComponentChildren;
  over?: ComponentChildren;
}

const line = (d: string, stroke: string, width = 3) => (
  <path d={d} fill="none" stroke={stroke} stroke-width={width} stroke-linecap="round" />
);
const shape = (d: string, fill: string) => <path d={d} fill={fill} />;
const dot = (cx: number, cy: number, r: number, fill: string) => <circle cx={cx} cy={cy} r={r} fill={fill} />;
const ring = (cx: number, stroke: string) => (
  <circle cx={cx} cy={52} r={10} fill="#ffffff40" stroke={stroke} stroke-width={2.6} />
);

const CAST: Record<string, Character> = {
  Pip: {
    backdrop: "#7cc7e8",
    clothes: "#f2b53c",
    over: [
      shape("M22 37c0-26 56-26 56 0z", "#e2483d"),
      shape("M48 32h36a4 4 0 010 8H48z", "#b5322a"),
      dot(50, 17, 3.5, "#ffd166"),
    ],
  },
  Dot: {
    backdrop: "#f7b6cf",
    clothes: "#6a4bc4",
    behind: [dot(18, 38, 11, "#5a3220"), dot(82, 38, 11, "#5a3220")],
    over: [
      shape("M21 46C16 14 84 14 79 46c-9-2-20-7-26-14-7 8-20 13-32 14z", "#5a3220"),
      shape("M66 22l-11-8v15zM66 22l12-7v15z", "#e2483d"),
      dot(66, 22, 3.5, "#b5322a"),
    ],
  },
  Nona: {
    backdrop: "#b9a3e8",
    clothes: "#8f2c4f",
    behind: dot(50, 17, 11, "#aeb4bf"),
    over: [
      shape("M20 48C14 12 86 12 80 48c-12-2-24-8-30-16-6 8-18 14-30 16z", "#d3d8e0"),
      ring(38, "#8f2c4f"),
      ring(62, "#8f2c4f"),
      dot(21, 64, 3.5, "#ffd166"),
      dot(79, 64, 3.5, "#ffd166"),
    ],
  },
  Tilo: {
    backdrop: "#f2994a",
    clothes: "#f5f1e6",
    over: [
      shape("M27 33l3-18c8-5 32-5 40 0l3 18z", "#ecd39a"),
      shape("M28 26h44l1 7H27z", "#22252b"),
      shape("M8 35c14-6 70-6 84 0-8 8-76 8-84 0z", "#dcbc74"),
      shape("M50 60c-6-4-13 0-18 6 7 2 14 1 18-2 4 3 11 4 18 2-5-6-12-10-18-6z", "#4a4a4f"),
    ],
  },
  Mula: {
    backdrop: "#9ed48a",
    clothes: "#7d4a22",
    behind: [
      shape("M28 34C14 20 20 2 26 3s16 14 14 28zM72 34C86 20 80 2 74 3S58 17 60 31z", "#9b8570"),
      shape("M31 28c-6-7-6-16-4-17s8 8 8 16zM69 28c6-7 6-16 4-17s-8 8-8 16z", "#f2b8b0"),
    ],
    over: shape("M38 24c6-8 18-8 24 0l-5 14-6-8-7 8z", "#5a3220"),
  },
  Ivo: {
    backdrop: "#6fb1f2",
    clothes: "#1c6b34",
    behind: shape(
      "M24 34C10 32 7 20 11 10c3 9 9 13 17 13zM76 34c14-2 17-14 13-24-3 9-9 13-17 13z",
      "#fff4d6",
    ),
    over: [shape("M21 38c0-28 58-28 58 0z", "#8b95a3"), line("M22 38h56M50 19v18", "#5d6673", 5)],
  },
  Domi: {
    backdrop: "#ffd97a",
    clothes: "#22252b",
    over: [
      shape("M31 28V8h38v20z", "#22252b"),
      shape("M31 21h38v7H31z", "#cc2229"),
      line("M19 30h62", "#22252b", 6),
      ring(62, "#b98d26"),
      line("M71 57c4 8 4 16 0 22", "#b98d26", 1.6),
    ],
  },
  Zero: {
    backdrop: "#7fdccb",
    clothes: "#535c68",
    behind: [line("M50 26V13", "#535c68"), dot(50, 11, 5, "#e2483d")],
    over: [line("M19 46v14M81 46v14", "#535c68", 8), line("M36 33h28", "#8b95a3", 4)],
  },
  Bix: {
    backdrop: "#ff9f8a",
    clothes: "#0a6c7c",
    over: [
      shape("M34 30l3-13 8 7 6-11 6 11 8-6 1 12z", "#2f7d3a"),
      line("M18 52C14 6 86 6 82 52", "#22252b", 4),
      line("M18 48v12M82 48v12", "#1c4fc4", 11),
    ],
  },
  Luna: {
    backdrop: "#4a5aa8",
    clothes: "#ffd166",
    behind: shape("M14 84C4 0 96 0 86 84z", "#1d1b33"),
    over: [
      shape("M20 50C16 12 84 12 80 42c-16 0-30-4-38-11-4 8-12 16-22 19z", "#1d1b33"),
      shape("M70 18a9 9 0 109 12 7 7 0 01-9-12z", "#ffd166"),
    ],
  },
  Otto: {
    backdrop: "#8fd0d9",
    clothes: "#172b70",
    over: [
      shape("M21 56c4 8 10 8 15 6h28c5 2 11 2 15-6 4 40-62 40-58 0z", "#d98a3d"),
      shape("M24 32l-5-12c14-9 48-9 62 0l-5 12z", "#fff"),
      shape("M23 30h54v6c-14 6-40 6-54 0z", "#172b70"),
      dot(50, 22, 4, "#e0b653"),
    ],
  },
};

/** The character of that name, or for any other name always the same one of the cast. */
export function characterOf(name: string): Character {
  const all = Object.values(CAST);
  const sum = [...name].reduce((sum, letter) => (sum * 31 + (letter.codePointAt(0) ?? 0)) % 9973, 0);
  return (Object.keys(CAST).includes(name) ? CAST[name] : all[sum % all.length]) as Character;
}
