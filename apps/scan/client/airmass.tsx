import { clockOf, visibilityText } from "@aab/follow-up/formats";
import { DEGREE } from "@aab/sky/angles";
import type { Observing, Visibility } from "@aab/sky/shapes";
import { BOTTOM, LEFT, Plot, RIGHT, scale, TOP } from "./plot.tsx";

const HOUR_MS = 3_600_000;
const AIRMASSES = [1, 1.1, 1.3, 1.5, 2, 3, 6];

/** Even in altitude, so that the curve keeps its shape down to the horizon, and labelled in airmass. */
export function Airmass({ observing, visibility }: { observing: Observing; visibility: Visibility }) {
  const [start, end] = [Date.parse(observing.start), Date.parse(observing.end)];
  const [x, y] = [scale([start, end], LEFT, RIGHT), scale([0, 90], BOTTOM, TOP)];
  const yOfAirmass = (airmass: number) => y(Math.asin(1 / airmass) / DEGREE);
  const stepMs = Math.ceil((end - start) / HOUR_MS / 6) * HOUR_MS;
  const hours = Array.from({ length: 7 }, (_, at) => (Math.ceil(start / stepMs) + at) * stepMs).filter(
    (ms) => ms <= end,
  );
  const curve = (altitudes: readonly number[]) =>
    altitudes
      .map(
        (altitude, at) =>
          `${LEFT + ((RIGHT - LEFT) * at) / (altitudes.length - 1)},${BOTTOM - ((BOTTOM - TOP) * altitude) / 90}`,
      )
      .join(" ");
  const { bestAirmass, bestTime, altitudes } = visibility;
  return (
    <figure class="airmass">
      <figcaption>
        <h3>Airmass at {observing.site.name}</h3>
      </figcaption>
      <Plot
        description={`Airmass through the night: ${visibilityText(visibility)}`}
        xTitle={`UTC, night of ${observing.night}`}
        xTicks={hours.map((ms) => [x(ms), clockOf(new Date(ms).toISOString())])}
        yTicks={AIRMASSES.map((airmass) => [yOfAirmass(airmass), airmass.toFixed(1)])}
      >
        <rect class="low" x={LEFT} y={y(30)} width={RIGHT - LEFT} height={BOTTOM - y(30)} />
        <clipPath id="above-horizon">
          <rect x={LEFT} y={0} width={RIGHT - LEFT} height={BOTTOM} />
        </clipPath>
        <g clip-path="url(#above-horizon)">
          {observing.moonAltitudes && <polyline class="moon" points={curve(observing.moonAltitudes)} />}
          <polyline class="track" points={curve(altitudes)} />
        </g>
        {bestAirmass !== null && (
          <circle class="best" cx={x(Date.parse(bestTime))} cy={yOfAirmass(bestAirmass)} r={4} />
        )}
      </Plot>
      <p class="note legend sentence">
        {visibilityText(visibility)}
        {observing.moonAltitudes?.some((altitude) => altitude > 0) ? ", which is the dashed line." : "."}
      </p>
    </figure>
  );
}
