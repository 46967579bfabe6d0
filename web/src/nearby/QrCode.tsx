import { useLoad } from "../api/useLoad";
import "./nearby.css";

/** The margin that the standard asks for, in modules. */
const BORDER = 4;

export function QrCode({ text, label }: { text: string; label: string }) {
  const { data: rows } = useLoad(
    async () => (await import("qr")).default(text, "raw", { ecc: "low", border: BORDER }),
    [text],
  );
  if (!rows) return <div class="qr-code" />;
  const squares = rows.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <svg class="qr-code" viewBox={`0 0 ${rows.length} ${rows.length}`} role="img" aria-label={label}>
      <path d={squares.join("")} />
    </svg>
  );
}
