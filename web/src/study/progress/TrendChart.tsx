import { useRef } from "preact/hooks";
import { decimal, gridLines } from "../../coach/figures";
import { language } from "../../i18n";
import { useSize } from "../../ui/useSize";
import { t } from "../strings";
import { LEAST_CHOICES, type Spell } from "./trend";

const HEIGHT = 170;
const EDGE = { left: 34, right: 8, top: 10, bottom: 26 };
const DATE_WIDTH = 64;
const NORMAL_95 = 1.96;

const dayOf = (at: number) => new Date(at).toLocaleDateString(language(), { day: "numeric", month: "short" });

/** Dots with their intervals, from an axis at nothing. No line joins them, as none is known. */
export function TrendChart({ spells, label }: { spells: Spell[]; label: string }) {
  const frame = useRef<HTMLDivElement>(null);
  const width = useSize(frame).width || 300;
  const grid = gridLines(spells.map(({ mean, error }) => mean + NORMAL_95 * error));
  const gap = (width - EDGE.left - EDGE.right) / spells.length;
  const y = (value: number) =>
    EDGE.top + (1 - Math.max(value, 0) / Math.max(...grid)) * (HEIGHT - EDGE.top - EDGE.bottom);
  const every = Math.ceil(DATE_WIDTH / gap);
  return (
    <div class="coach-chart study-chart" ref={frame}>
      <svg role="img" aria-label={label} viewBox={`0 0 ${width} ${HEIGHT}`}>
        {grid.map((value) => (
          <g transform={`translate(0 ${y(value)})`}>
            <path
              class={value ? "coach-grid" : "coach-grid zero"}
              d={`M${EDGE.left} 0H${width - EDGE.right}`}
            />
            <text x={EDGE.left - 8} y={4} text-anchor="end">
              {value}
            </text>
          </g>
        ))}
        {spells.map(({ until, mean, error }, at) => (
          <g transform={`translate(${EDGE.left + (at + 0.5) * gap} 0)`}>
            <path class="bar" d={`M0 ${y(mean - NORMAL_95 * error)}V${y(mean + NORMAL_95 * error)}`} />
            <circle cy={y(mean)} r={5} />
            {at % every === 0 && (
              <text y={HEIGHT - 4} text-anchor="middle">
                {dayOf(until)}
              </text>
            )}
          </g>
        ))}
      </svg>
      <small>{t("chartKey", { least: LEAST_CHOICES })}</small>
      <details>
        <summary>{t("asText")}</summary>
        <table>
          <thead>
            <tr>
              <th>{t("until")}</th>
              <th>{t("choices")}</th>
              <th>{t("mean")}</th>
            </tr>
          </thead>
          <tbody>
            {spells.map(({ until, choices, mean, error }) => (
              <tr>
                <th scope="row">{dayOf(until)}</th>
                <td>{choices}</td>
                <td>{`${decimal(mean)} ± ${decimal(NORMAL_95 * error)}`}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </details>
    </div>
  );
}
