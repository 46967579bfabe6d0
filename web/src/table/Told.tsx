/** A sentence in which no line breaks within a tile's name. */
export function Told({ text }: { text: string }) {
  return (
    <>{text.split(/(\d+-\d+)/).map((part, at) => (at % 2 ? <span class="unbroken">{part}</span> : part))}</>
  );
}
