import type { Phrase } from "./heard";
import { t } from "./strings";

/** Each face's lines, and its filled shapes. */
const FACES = {
  laugh: ["M8 13q2.5-4 5 0M19 13q2.5-4 5 0", "M8 17h16a8 8 0 01-16 0z"],
  wow: [
    "M8 8.5q2.5-2 5-.5M19 8q2.5-1.5 5 .5",
    "M9 13a2 2 0 104 0 2 2 0 10-4 0M19 13a2 2 0 104 0 2 2 0 10-4 0M12.5 22a3.5 4.2 0 107 0 3.5 4.2 0 10-7 0",
  ],
  applause: [
    "M9.5 20q6.5 7 13 0",
    "M10.5 8l1.3 3.2 3.2 1.3-3.2 1.3-1.3 3.2-1.3-3.2-3.2-1.3 3.2-1.3zM21.5 8l1.3 3.2 3.2 1.3-3.2 1.3-1.3 3.2-1.3-3.2-3.2-1.3 3.2-1.3z",
  ],
  sweat: ["M8 14.5q2.5 2 5 0M19 14.5q2.5 2 5 0M10 23q2-2.5 4 0t4 0 4 0", ""],
} satisfies Partial<Record<Phrase, [lines: string, filled: string]>>;

export const REACTIONS = Object.keys(FACES) as (keyof typeof FACES)[];

/** A phrase in words, or as a face where it is a reaction. */
export function Spoken({ phrase }: { phrase: Phrase }) {
  if (!(phrase in FACES)) return <>{t(phrase)}</>;
  const [lines, filled] = FACES[phrase as keyof typeof FACES];
  return (
    <svg class="reaction" viewBox="0 0 32 32" role="img" aria-label={t(phrase)}>
      <circle cx={16} cy={16} r={15} fill="#ffd166" stroke="#c98f12" />
      <path d={lines} fill="none" stroke="#4a3200" stroke-width={1.8} stroke-linecap="round" />
      <path d={filled} fill="#4a3200" />
      {phrase === "sweat" && <path d="M26 2q5 7 3 9.5t-6 0T26 2z" fill="#6cc4f5" stroke="#1c5fb8" />}
    </svg>
  );
}
