import type { ComponentChildren } from "preact";

const [WIDTH, HEIGHT] = [400, 224];
export const [LEFT, RIGHT, TOP, BOTTOM] = [42, WIDTH - 14, 8, HEIGHT - 36];

/** Maps a range of values onto one of the plot's sides, and holds the rest at its ends. */
export const scale =
  ([low, high]: readonly [number, number], from: number, to: number) =>
  (value: number) =>
    from + Math.min(1, Math.max(0, (value - low) / (high - low))) * (to - from);

type Tick = readonly [place: number, text: string];

interface Props {
  description: string;
  xTitle: string;
  xTicks: Tick[];
  yTicks: Tick[];
  children: ComponentChildren;
}

export function Plot({ description, xTitle, xTicks, yTicks, children }: Props) {
  return (
    <svg class="plot" viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={description}>
      {yTicks.map(([y, text]) => (
        <g key={text}>
          <path class="grid" d={`M${LEFT} ${y}H${RIGHT}`} />
          <text x={LEFT - 6} y={y + 4} text-anchor="end">
            {text.replace("-", "−")}
          </text>
        </g>
      ))}
      {xTicks.map(([x, text]) => (
        <g key={x}>
          <path class="grid" d={`M${x} ${TOP}V${BOTTOM}`} />
          <text x={x} y={BOTTOM + 15} text-anchor="middle">
            {text.replace("-", "−")}
          </text>
        </g>
      ))}
      <path class="axis" d={`M${LEFT} ${TOP}V${BOTTOM}H${RIGHT}`} />
      <text x={(LEFT + RIGHT) / 2} y={HEIGHT - 4} text-anchor="middle">
        {xTitle}
      </text>
      {children}
    </svg>
  );
}
