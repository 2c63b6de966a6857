// This file imports nothing, so that a page can draw in a browser what a model was shown.

/** A point of a light curve, timed in days from the alert. A limit's `flux` is the limit. */
export interface PlotPoint {
  days: number;
  band: string;
  kind: "detection" | "forced" | "limit";
  flux: number;
  error: number | null;
}

/** The part of a canvas's context that Node's and a browser's share. */
export interface Pen {
  fillStyle: unknown;
  strokeStyle: unknown;
  lineWidth: number;
  globalAlpha: number;
  font: string;
  textAlign: string;
  fillRect(x: number, y: number, width: number, height: number): void;
  fillText(text: string, x: number, y: number): void;
  measureText(text: string): { width: number };
  beginPath(): void;
  moveTo(x: number, y: number): void;
  lineTo(x: number, y: number): void;
  closePath(): void;
  fill(): void;
  stroke(): void;
  setLineDash(lengths: number[]): void;
}

export const PLOT_WIDTH = 640;
export const PLOT_HEIGHT = 360;
const [LEFT, RIGHT, TOP, BOTTOM, GAP] = [58, 12, 52, 42, 62];
const INK = "#222";
/** A longer history gets a second panel, of the days around the alert. */
const LONGEST_IN_ONE_PANEL = 120;
const RECENT_DAYS = 30;

/** Each band has a shape as well as a colour: its number of corners, and how they are turned. */
const BANDS: Record<string, [colour: string, corners: number, turn: number]> = {
  u: ["#5b3fc4", 5, -1 / 4],
  g: ["#00875a", 16, 0],
  r: ["#d1341c", 4, 1 / 8],
  i: ["#b07800", 4, 0],
  z: ["#0072b2", 6, 0],
  y: ["#444", 3, -1 / 4],
};

function mark(
  pen: Pen,
  { band, kind }: Pick<PlotPoint, "band" | "kind">,
  x: number,
  y: number,
  size: number,
): void {
  const [colour, corners, turn] = BANDS[band] ?? [INK, 16, 0];
  pen.fillStyle = pen.strokeStyle = colour;
  pen.beginPath();
  if (kind === "limit") {
    pen.moveTo(x - size, y - size);
    pen.lineTo(x, y + size / 2);
    pen.lineTo(x + size, y - size);
    pen.stroke();
    return;
  }
  for (let corner = 0; corner < corners; corner++) {
    const [angle, radius] = [2 * Math.PI * (turn + corner / corners), corners > 6 ? size : 1.25 * size];
    pen.lineTo(x + radius * Math.cos(angle), y + radius * Math.sin(angle));
  }
  pen.closePath();
  if (kind === "detection") pen.fill();
  else pen.stroke();
}

function line(pen: Pen, colour: unknown, x1: number, y1: number, x2: number, y2: number): void {
  pen.strokeStyle = colour;
  pen.beginPath();
  pen.moveTo(x1, y1);
  pen.lineTo(x2, y2);
  pen.stroke();
}

function write(pen: Pen, text: string, x: number, y: number, align = "center"): void {
  [pen.fillStyle, pen.textAlign] = [INK, align];
  pen.fillText(text, x, y);
}

/** Round numbers within a range, about `count` of them. */
export function ticks(low: number, high: number, count: number): number[] {
  const power = 10 ** Math.floor(Math.log10((high - low) / count));
  const step = power * ([1, 2, 5].find((times) => times * power >= (high - low) / count) ?? 10);
  const first = Math.ceil(low / step);
  return Array.from({ length: Math.floor(high / step) - first + 1 }, (_, at) =>
    Number(((first + at) * step).toPrecision(6)),
  );
}

const label = (value: number) => String(value).replace("-", "−");

function extent(values: readonly number[]): [number, number] {
  return [values.reduce((a, b) => Math.min(a, b), 0), values.reduce((a, b) => Math.max(a, b), 0)];
}

/** It holds zero and every detection. A wild forced point or a shallow limit would flatten those, so only most of the others fit. */
export function fluxRange(points: readonly PlotPoint[]): [number, number] {
  const sorted = (kind: PlotPoint["kind"]) =>
    points.flatMap((point) => (point.kind === kind ? point.flux : [])).sort((a, b) => a - b);
  const at = (values: number[], share: number) => values[Math.round(share * (values.length - 1))] ?? 0;
  const [forced, limits] = [sorted("forced"), sorted("limit")];
  const detected = points.flatMap(({ kind, flux, error }) => {
    const reach = Math.min(error ?? 0, Math.abs(flux) / 2);
    return kind === "detection" ? [flux - reach, flux + reach] : [];
  });
  const [low, high] = extent([...detected, at(forced, 0.02), at(forced, 0.98), at(limits, 0.75)]);
  const margin = (high - low || 1) * 0.08;
  return [low - margin, high + margin];
}

function drawPanel(
  pen: Pen,
  points: readonly PlotPoint[],
  [left, right]: [number, number],
  days: [number, number],
  title: string,
): void {
  const bottom = PLOT_HEIGHT - BOTTOM;
  const margin = Math.max(1, days[1] - days[0]) * 0.05;
  const [first, last] = [Math.min(days[0], -1) - margin, days[1] + margin];
  const [low, high] = fluxRange(points);
  const xOf = (day: number) => left + ((day - first) / (last - first)) * (right - left);
  const yOf = (flux: number) =>
    bottom - Math.min(1, Math.max(0, (flux - low) / (high - low))) * (bottom - TOP);

  for (const flux of ticks(low, high, 7)) {
    line(pen, flux === 0 ? INK : "#e4e4e4", left, yOf(flux), right, yOf(flux));
    write(pen, label(flux), left - 6, yOf(flux) + 4, "right");
  }
  for (const day of ticks(first, last, (right - left) / 55)) {
    line(pen, "#e4e4e4", xOf(day), TOP, xOf(day), bottom);
    write(pen, label(day), xOf(day), bottom + 16);
  }
  write(pen, title, (left + right) / 2, bottom + 35);
  pen.setLineDash([4, 3]);
  line(pen, INK, xOf(0), TOP, xOf(0), bottom);
  pen.setLineDash([]);

  const size = points.length > 300 ? 2.2 : 3.8;
  for (const kind of ["limit", "forced", "detection"]) {
    pen.globalAlpha = kind === "detection" ? 0.9 : 0.7;
    for (const point of points.filter((point) => point.kind === kind)) {
      const [x, { flux, error }] = [xOf(point.days), point];
      mark(pen, point, x, yOf(flux), kind === "forced" ? 0.75 * size : size);
      if (error) line(pen, pen.strokeStyle, x, yOf(flux - error), x, yOf(flux + error));
    }
  }
  pen.globalAlpha = 1;
}

/** Signed flux against days from the alert, from the first point to `untilDays`. */
export function drawLightCurve(
  pen: Pen,
  points: readonly PlotPoint[],
  untilDays: number,
  fontFamily: string,
): void {
  pen.fillStyle = "#fff";
  pen.fillRect(0, 0, PLOT_WIDTH, PLOT_HEIGHT);
  [pen.font, pen.lineWidth] = [`13px ${fontFamily}`, 1.3];
  write(
    pen,
    "Flux minus reference, in µJy. Above 0 is brighter; below 0 is fainter. The dashed line is the alert.",
    8,
    17,
    "left",
  );

  const bands = Object.keys(BANDS).filter((band) => points.some((point) => point.band === band));
  const kinds = {
    detection: "detection",
    forced: "forced photometry",
    limit: "not detected, down to this",
  } as const;
  const keys = [
    ...bands.map((band) => ({ band, kind: "detection" as const, text: band })),
    ...(["detection", "forced", "limit"] as const)
      .filter((kind) => points.some((point) => point.kind === kind))
      .map((kind) => ({ band: "", kind, text: kinds[kind] })),
  ];
  let x = 14;
  for (const [at, key] of keys.entries()) {
    if (at === bands.length) x += 16;
    mark(pen, key, x, 34, 4);
    write(pen, key.text, x + 9, 38, "left");
    x += pen.measureText(key.text).width + 26;
  }

  const [first] = extent(points.map(({ days }) => days));
  const end = PLOT_WIDTH - RIGHT;
  if (first >= -LONGEST_IN_ONE_PANEL) {
    drawPanel(pen, points, [LEFT, end], [first, untilDays], "Days from the alert");
    return;
  }
  const split = LEFT + 0.55 * (end - LEFT - GAP);
  const recent = points.filter(({ days }) => days >= -RECENT_DAYS);
  drawPanel(pen, points, [LEFT, split], [first, untilDays], "Days from the alert: all");
  drawPanel(pen, recent, [split + GAP, end], [-RECENT_DAYS, untilDays], "Days from the alert: the latest");
}
