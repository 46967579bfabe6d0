import { useRef } from "preact/hooks";
import { useSize } from "../ui/useSize";
import { decimal, gridLines, LEVEL, PARTS, signed } from "./figures";
import { t } from "./strings";
import type { Split } from "./types";

export interface Stop extends Split {
  /** Short, for the axis. */
  tick: string;
  label: string;
}

const HEIGHT = 190;
const EDGE = { left: 38, right: 16, top: 10, bottom: 24 };
const TICK_WIDTH = 28;

/** The margin, luck and skill as three lines from nothing, and the same figures as a table. */
export function LuckChart({ stops, axis }: { stops: Stop[]; axis: string }) {
  const frame = useRef<HTMLDivElement>(null);
  const width = useSize(frame).width || 300;
  const grid = gridLines(stops.flatMap((stop) => PARTS.map((part) => stop[part])));
  const [low, high] = [Math.min(...grid), Math.max(...grid)];
  const gap = (width - EDGE.left - EDGE.right) / stops.length;
  const x = (at: number) => EDGE.left + at * gap;
  const y = (value: number) => EDGE.top + ((high - value) / (high - low)) * (HEIGHT - EDGE.top - EDGE.bottom);
  const every = Math.ceil(TICK_WIDTH / gap);
  const last = stops[stops.length - 1] ?? LEVEL;
  const totals = { result: signed(last.result), luck: signed(last.luck), skill: signed(last.skill) };

  return (
    <div class="coach-chart" ref={frame}>
      <dl>
        {PARTS.map((part) => (
          <div class={`coach-${part}`}>
            <dt>{t(part)}</dt>
            <dd>
              {totals[part]} {part !== "result" && <small>± {decimal(last.interval)}</small>}
            </dd>
          </div>
        ))}
      </dl>
      <svg role="img" aria-label={t("chart", totals)} viewBox={`0 0 ${width} ${HEIGHT}`}>
        {grid.map((value) => (
          <g transform={`translate(0 ${y(value)})`}>
            <path class={value ? "coach-grid" : "coach-grid zero"} d={`M${x(0)} 0H${x(stops.length)}`} />
            <text x={EDGE.left - 8} y={4} text-anchor="end">
              {value}
            </text>
          </g>
        ))}
        <text y={HEIGHT - 4}>{axis}</text>
        {stops.map(
          ({ tick }, at) =>
            (stops.length - 1 - at) % every === 0 &&
            x(at + 1) > 2 * TICK_WIDTH && (
              <text x={x(at + 1)} y={HEIGHT - 4} text-anchor="middle">
                {tick}
              </text>
            ),
        )}
        {PARTS.map((part) => (
          <polyline
            class={`coach-${part}`}
            points={[LEVEL, ...stops].map((stop, at) => `${x(at)},${y(stop[part])}`).join(" ")}
          />
        ))}
      </svg>
      <details>
        <summary>{t("asText")}</summary>
        <table>
          <thead>
            <tr>
              <th>{t("after")}</th>
              {PARTS.map((part) => (
                <th>{t(part)}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {stops.map((stop) => (
              <tr>
                <th scope="row">{stop.label}</th>
                {PARTS.map((part) => (
                  <td>{signed(stop[part])}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </details>
    </div>
  );
}
