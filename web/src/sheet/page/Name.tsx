import { folded } from "../ids";

/** Where a name first differs from the one that is most like it. */
function differsAt(name: string, others: string[]): number {
  const letters = [...name];
  const shared = others
    .filter((other) => other !== name)
    .map((other) => [...other])
    .map((other) => letters.findIndex((letter, at) => folded(letter) !== folded(other[at] ?? "\0")));
  return Math.max(0, ...shared.map((at) => (at < 0 ? letters.length - 1 : at)));
}

/** A name that, where it must be cut, keeps the letters that tell it from the others. */
export function Name({ name, among }: { name: string; among: string[] }) {
  const [letters, at] = [[...name], differsAt(name, among)];
  if (at < 3) return <span class="sheet-name whole">{name}</span>;
  const from = (letters[at + 1] ?? " ") === " " ? at - 1 : at;
  return (
    <span class="sheet-name" role="img" aria-label={name}>
      <span>{letters.slice(0, from).join("")}</span>
      <span>{letters.slice(from, from + 2).join("")}</span>
      <span>{letters.slice(from + 2).join("")}</span>
    </span>
  );
}
