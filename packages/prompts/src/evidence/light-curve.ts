import { BANDS, counted, type Evidence } from "@aab/core";
import type { PlotPoint } from "@aab/imaging";
import { magnitudeOfFlux } from "@aab/surveys";

/** Up to this many points are listed one by one. */
const MOST_ROWS = 40;
/** A longer curve lists this many, those nearest to the alert, and groups the rest into about as many rows. */
const NEAREST_ROWS = 20;

/** Timed from the alert, so that no date is shown. */
export function plotPoints({ alertMjd, lightCurve }: Evidence): PlotPoint[] {
  return lightCurve.map((point) => {
    const { band, kind } = point;
    const size =
      point.kind === "limit" ? { flux: point.limit, error: null } : { flux: point.flux, error: point.error };
    return { days: point.mjd - alertMjd, band, kind, ...size };
  });
}

const signed = (value: number) => (value > 0 ? `+${value}` : String(value));
const digits = (value: number, count: number) => Number(value.toPrecision(count));
const daysText = (days: number) =>
  signed(Number(days.toFixed(Math.abs(days) < 1 ? 3 : Math.abs(days) < 100 ? 2 : 0)));
const fluxText = (flux: number) => signed(digits(flux, 3));
const magnitude = (flux: number) => magnitudeOfFlux(flux).toFixed(2);

function rowOf({ days, band, kind, flux, error }: PlotPoint): string {
  const cells =
    kind === "limit"
      ? [`within ±${digits(flux, 3)}`, `>${magnitude(flux)}`]
      : [
          fluxText(flux) + (error === null ? "" : ` ±${digits(error, 2)}`),
          kind === "detection" && flux !== 0 ? magnitude(flux) : "",
        ];
  return [daysText(days), band, kind, ...cells].join(" | ").replace(/ \| $/, "");
}

function groupRow(group: readonly PlotPoint[]): string {
  const count = (kind: PlotPoint["kind"]) => group.filter((point) => point.kind === kind).length;
  const fluxes = group.flatMap(({ kind, flux }) => (kind === "limit" ? [] : flux)).sort((a, b) => a - b);
  const at = (share: number) => fluxText(fluxes[Math.round(share * (fluxes.length - 1))] as number);
  const [first, last] = [group[0], group.at(-1)] as [PlotPoint, PlotPoint];
  return [
    `${daysText(first.days)} to ${daysText(last.days)}`,
    first.band,
    [count("detection"), count("forced"), count("limit")].join("/"),
    fluxes.length === 0 ? "none" : [0, 0.5, 1].map(at).join(" "),
  ].join(" | ");
}

/** Each band's points in runs of equal length, with no run across the alert. */
function groupRows(points: readonly PlotPoint[]): string[] {
  const size = Math.ceil(points.length / NEAREST_ROWS);
  const series = Map.groupBy(points, ({ band, days }) => `${band}${days > 0}`);
  const groups = [...series.values()].flatMap((ofBand) => {
    const count = Math.ceil(ofBand.length / size);
    return Array.from({ length: count }, (_, at) =>
      ofBand.slice(Math.round((at * ofBand.length) / count), Math.round(((at + 1) * ofBand.length) / count)),
    );
  });
  return groups.sort((a, b) => (a[0]?.days ?? 0) - (b[0]?.days ?? 0)).map(groupRow);
}

/** A table that has at most about 50 rows, however many the points. */
export function lightCurveTable(points: readonly PlotPoint[]): string {
  if (points.length === 0) return "Light curve: there are no points.";
  const count = (kind: PlotPoint["kind"]) => points.filter((point) => point.kind === kind).length;
  const bands = BANDS.filter((band) => points.some((point) => point.band === band));
  const summary = `Light curve: ${counted(count("detection"), "detection")}, ${counted(count("forced"), "forced measurement")} and ${counted(count("limit"), "limit")}, in ${bands.join(", ")}.`;
  const heading = "days | band | kind | flux (µJy) | magnitude";
  if (points.length <= MOST_ROWS) return [summary, heading, ...points.map(rowOf)].join("\n");

  const nearest = new Set(
    points.toSorted((a, b) => Math.abs(a.days) - Math.abs(b.days)).slice(0, NEAREST_ROWS),
  );
  return [
    summary,
    `The ${NEAREST_ROWS} nearest to the alert:`,
    heading,
    ...points.filter((point) => nearest.has(point)).map(rowOf),
    "The others, in groups:",
    "days | band | detections/forced/limits | least, median and greatest flux (µJy)",
    ...groupRows(points.filter((point) => !nearest.has(point))),
  ].join("\n");
}
