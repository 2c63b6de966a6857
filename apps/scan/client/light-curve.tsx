import { BANDS, type Band } from "@aab/core/classes";
import { dateOfMjd, trendText } from "@aab/follow-up/formats";
import { fluxRange, ticks } from "@aab/imaging/light-curve";
import { fluxOfMagnitude, MAGNITUDES_PER_E_FOLD, magnitudeOfFlux } from "@aab/surveys/photometry";
import { directionOf } from "@aab/triage/terms";
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import type { Detail } from "./night.ts";
import { BOTTOM, LEFT, Plot, RIGHT, scale, TOP } from "./plot.tsx";

/** Each band has a shape as well as a colour. */
const SHAPES: Record<Band, string> = {
  u: "M0-4.6 4.4-1.4 2.7 3.7H-2.7L-4.4-1.4Z",
  g: "M-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0",
  r: "M-3.5-3.5h7v7h-7Z",
  i: "M0-5 5 0 0 5-5 0Z",
  z: "M-4.5 0-2.2-4h4.4L4.5 0 2.2 4h-4.4Z",
  y: "M0-5 4.6 3.5H-4.6Z",
};
const CHEVRON = "M-4-4 0 1 4-4";

/** In the order in which they are drawn. */
const KINDS = {
  limit: "limit",
  forced: "forced",
  negative: "fainter than reference",
  detection: "detection",
};
type Kind = keyof typeof KINDS;
/** A weaker forced flux has no magnitude to speak of. */
const LEAST_SIGMAS = 3;

function Mark({ band, kind }: { band: Band | null; kind: Kind }) {
  return <path class={`mark ${kind}`} d={kind === "limit" ? CHEVRON : SHAPES[band ?? "g"]} />;
}

function Key({ band, text, children }: { band?: Band; text: string; children: ComponentChildren }) {
  return (
    <span>
      <svg viewBox="-6 -6 12 12" class={`band-${band}`} aria-hidden="true">
        {children}
      </svg>
      {text}
    </span>
  );
}

const TREND_STEPS = 24;

/** The fit is straight in magnitudes, and so curved in flux. */
function trendLine({ trend, rise, mjd }: Detail, inFlux: boolean): { days: number; value: number }[] {
  if (!trend) return [];
  return Array.from({ length: TREND_STEPS + 1 }, (_, step) => {
    const before = ((trend.toMjd - trend.fromMjd) * step) / TREND_STEPS;
    const magnitude = trend.magnitude + (rise ?? 0) * before;
    return { days: trend.toMjd - before - mjd, value: inFlux ? fluxOfMagnitude(magnitude) : magnitude };
  });
}

interface Props {
  target: Detail;
  inFlux: boolean;
  /** Without it there is only the plot. */
  onToggle?(): void;
}

/** A key press draws the whole page, and a curve may have thousands of points. */
export function LightCurve(props: Props) {
  return useMemo(() => curveOf(props), [props.target, props.inFlux]);
}

function curveOf({ target, inFlux, onToggle }: Props) {
  const fluxes = target.lightCurve.map((point) => ({
    ...point,
    days: point.mjd - target.mjd,
    ...(point.kind === "limit"
      ? { flux: point.limit, error: null }
      : { flux: point.flux, error: point.error }),
  }));
  const points = fluxes.flatMap(({ mjd, days, band, kind, flux, error, survey }) => {
    const point = {
      survey,
      mjd,
      days,
      band,
      kind: (kind === "detection" && flux < 0 && !inFlux ? "negative" : kind) as Kind,
    };
    if (inFlux) return { ...point, value: flux, reach: error ?? 0 };
    if (flux === 0 || (kind === "forced" && !(error && flux >= LEAST_SIGMAS * error))) return [];
    return {
      ...point,
      value: magnitudeOfFlux(flux),
      reach: (MAGNITUDES_PER_E_FOLD * (error ?? 0)) / Math.abs(flux),
    };
  });
  if (fluxes.length === 0) return <p class="note">This alert has no light curve.</p>;

  const values = points.length > 0 ? points.map(({ value }) => value) : [20];
  const range: [number, number] = inFlux
    ? fluxRange(fluxes)
    : [Math.max(...values) + 0.3, Math.min(...values) - 0.3];
  const [first, last] = [
    Math.min(-1, ...fluxes.map(({ days }) => days)),
    Math.max(0, ...fluxes.map(({ days }) => days)),
  ];
  const margin = 0.04 * (last - first);
  const [x, y] = [scale([first - margin, last + margin], LEFT, RIGHT), scale(range, BOTTOM, TOP)];
  const kinds = (Object.keys(KINDS) as Kind[]).filter((kind) => points.some((point) => point.kind === kind));
  const { trend } = target;
  const line = trendLine(target, inFlux);
  const trendClass = directionOf(target) ? "trend" : "trend unclear";
  const unit = inFlux ? "µJy" : "mag";
  const plot = (
    <Plot
      description={`Light curve of ${points.length} points over ${Math.round(last - first)} days`}
      xTitle="Days from the alert"
      xTicks={ticks(first - margin, last + margin, 7).map((day) => [x(day), String(day)])}
      yTicks={ticks(Math.min(...range), Math.max(...range), 6).map((value) => [y(value), String(value)])}
    >
      {inFlux && <path class="axis" d={`M${LEFT} ${y(0)}H${RIGHT}`} />}
      {trend && (
        <path
          class={`${trendClass} band-${trend.band}`}
          d={`M${line.map(({ days, value }) => `${x(days)} ${y(value)}`).join("L")}`}
        >
          <title>{trendText(target)}</title>
        </path>
      )}
      {kinds
        .flatMap((kind) => points.filter((point) => point.kind === kind))
        .map(({ mjd, days, band, kind, value, reach, survey }, at) => (
          <g key={at} class={`band-${band}`} transform={`translate(${x(days)} ${y(value)})`}>
            <title>{`${band} ${KINDS[kind]}: ${value.toFixed(2)}${reach ? ` ± ${reach.toFixed(2)}` : ""} ${unit}, ${dateOfMjd(mjd)}${survey ? `, from ${survey}` : ""}`}</title>
            {reach > 0 && (
              <path class="bar" d={`M0 ${y(value - reach) - y(value)}V${y(value + reach) - y(value)}`} />
            )}
            {survey && <circle class="ring" r={7} />}
            <Mark band={band} kind={kind} />
          </g>
        ))}
    </Plot>
  );
  if (!onToggle) return plot;
  return (
    <figure class="light-curve">
      <figcaption>
        <h3>{inFlux ? "Difference flux, µJy" : "Difference magnitude"}</h3>
        <button type="button" class="link" onClick={onToggle} aria-keyshortcuts="f">
          Show {inFlux ? "magnitudes" : "flux"}
        </button>
      </figcaption>
      {plot}
      <p class="note legend">
        {BANDS.filter((band) => points.some((point) => point.band === band)).map((band) => (
          <Key key={band} band={band} text={band}>
            <Mark band={band} kind="detection" />
          </Key>
        ))}
        {kinds
          .filter((kind) => kind !== "detection")
          .map((kind) => (
            <Key key={kind} text={KINDS[kind]}>
              <Mark band={null} kind={kind} />
            </Key>
          ))}
        {points.some(({ survey }) => survey) && (
          <Key text="another survey">
            <circle class="ring" r={5} />
          </Key>
        )}
        {trend && (
          <Key text="fit" band={trend.band}>
            <path class={trendClass} d="M-6 3 6-3" />
          </Key>
        )}
      </p>
    </figure>
  );
}
