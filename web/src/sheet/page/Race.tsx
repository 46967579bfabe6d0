import { t } from "../strings";
import { colour, ofSide, type Sheet, sideName } from "../types";

const [LEFT, RIGHT, TOP, BOTTOM] = [34, 330, 12, 152];
/** So that the lines differ on paper too, and for those who cannot tell the colours apart. */
const DASHES = ["none", "9 5", "1 5", "9 5 1 5", "4 5"];

/** The totals, round by round. The table of rounds says the same in text. */
export function Race({ sheet }: { sheet: Sheet }) {
  const scored = [...sheet.rounds, ...(sheet.current?.lines.length ? [sheet.current] : [])];
  const played = scored
    .filter((round) => round.counted && round.totals.length)
    .sort((a, b) => a.number - b.number);
  const reached = played.flatMap(({ totals }) => totals);
  const [lowest, highest] = [
    Math.min(0, ...reached),
    Math.max(sheet.target ?? 10, ...sheet.totals, ...reached),
  ];
  const steps = Math.max(played.length, 3);
  const x = (round: number) => LEFT + ((RIGHT - LEFT) * (round - sheet.earlier)) / steps;
  const y = (total: number) => BOTTOM - ((BOTTOM - TOP) * (total - lowest)) / (highest - lowest);
  const finish = sheet.target ?? highest;
  const every = Math.ceil(steps / 12);
  const summary = sheet.sides.map((side) => `${sideName(sheet, side)} ${ofSide(sheet.totals, side)}`);
  return (
    <figure class="sheet-race card">
      <h2>{t("race")}</h2>
      <svg viewBox="0 0 340 172" role="img" aria-label={`${t("race")}: ${summary.join(", ")}`}>
        {[0, Math.round(finish / 2), finish].map((total) => (
          <>
            <path class={total === sheet.target ? "goal" : "rule"} d={`M${LEFT} ${y(total)}H${RIGHT}`} />
            <text x={LEFT - 6} y={y(total) + 4} text-anchor="end">
              {total}
            </text>
          </>
        ))}
        {played.map(
          ({ number }) =>
            number % every === 0 && (
              <text x={x(number)} y={169} text-anchor="middle">
                {number}
              </text>
            ),
        )}
        {sheet.sides.map((side, at) => (
          <g style={colour(sheet, at)}>
            <polyline
              stroke-dasharray={DASHES[at % DASHES.length]}
              points={[
                ...(sheet.earlier ? [] : [{ number: 0, totals: [], gone: played[0]?.gone ?? [] }]),
                ...played,
              ]
                .filter(({ gone }) => !gone.includes(at))
                .map(({ number, totals }) => `${x(number)},${y(ofSide(totals, side))}`)
                .join(" ")}
            />
            {!sheet.gone.includes(at) && (
              <circle cx={x(sheet.earlier + played.length)} cy={y(ofSide(sheet.totals, side))} r={4} />
            )}
          </g>
        ))}
      </svg>
      <figcaption class="row">
        {sheet.sides.map((side, at) => (
          <span style={colour(sheet, at)}>
            <svg viewBox="0 0 30 8" aria-hidden="true">
              <polyline points="2,4 28,4" stroke-dasharray={DASHES[at % DASHES.length]} />
            </svg>
            {sideName(sheet, side)}
          </span>
        ))}
      </figcaption>
    </figure>
  );
}
