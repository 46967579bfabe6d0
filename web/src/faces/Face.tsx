import { characterOf } from "./cast";
import "./faces.css";
import { t } from "./strings";

export type Mood = "calm" | "thinking" | "glad" | "sad";

const MOUTHS: Record<Mood, string> = {
  calm: "M42 67q8 7 16 0",
  thinking: "M45 69l11-1",
  glad: "M40 65q10 15 20 0z",
  sad: "M43 72q7-7 14 0",
};

/** A bot's portrait, which fills its parent. */
export function Face({ name, mood = "calm" }: { name: string; mood?: Mood }) {
  const { backdrop, clothes, behind, over } = characterOf(name);
  return (
    <svg class={`face ${mood}`} viewBox="0 0 100 100" aria-hidden="true">
      <rect width={100} height={100} fill={backdrop} />
      {behind}
      <path d="M14 104c0-30 72-30 72 0z" fill={clothes} />
      <rect x={22} y={28} width={56} height={55} rx={16} fill="#c9b88e" />
      <rect x={22} y={24} width={56} height={55} rx={16} fill="#fff8e6" />
      <path class="face-cheeks" d="M30 63h0M70 63h0" />
      <path class="face-eyes" d="M38 52h.01M62 52h.01" />
      {over}
      <path class="face-mouth" d={MOUTHS[mood]} />
    </svg>
  );
}

/** The levels, weakest first, each with the character who plays it from the first page. */
export const LEVELS = [
  { id: "easy", name: "Pip" },
  { id: "medium", name: "Dot" },
  { id: "hard", name: "Nona" },
  { id: "expert", name: "Tilo" },
] as const;

/** How strong a bot is, in a word and as a row of pips. The bots below the levels are beginners. */
export function Level({ bot }: { bot: string }) {
  const rank = LEVELS.findIndex(({ id }) => id === bot);
  return (
    <span class="level">
      <span aria-hidden="true">
        {LEVELS.map((_, at) => (
          <i class={at <= rank ? "on" : undefined} />
        ))}
      </span>
      <span>{t(LEVELS[rank]?.id ?? "beginner")}</span>
    </span>
  );
}
