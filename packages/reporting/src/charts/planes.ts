// Charts with two numeric axes.
import * as Plot from "@observablehq/plot";
import { CHAR_WIDTH, COLOURS, type Figure, figure, labelled, type Named, WIDTH } from "./canvas.ts";
import type { About, Series } from "./rows.ts";

export interface Axis {
  label: string;
  isShare?: boolean;
  domain?: [number, number];
}

interface Point {
  x: number;
  y: number;
}

const FRAME = { height: 310, marginLeft: 50, marginRight: 22, marginTop: 28, marginBottom: 44 };

function scaleOf({ label, isShare, domain }: Axis, values: readonly number[], range: [number, number]) {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const margin = 0.12 * (most - least) || 0.05 * Math.abs(most) || 0.05;
  const padded = [
    least >= 0 ? Math.max(0, least - margin) : least - margin,
    isShare && most <= 1 ? Math.min(1, most + margin) : most + margin,
  ];
  return {
    type: "linear",
    domain: domain ?? padded,
    range,
    label,
    labelArrow: "none",
    ticks: 5,
    grid: true,
    inset: 0,
    ...(isShare && { tickFormat: "~%" }),
  } as const;
}

function scalesOf(x: Axis, y: Axis, points: readonly Point[]) {
  return {
    x: {
      ...scaleOf(
        x,
        points.map((point) => point.x),
        [FRAME.marginLeft, WIDTH - FRAME.marginRight],
      ),
      labelAnchor: "center" as const,
    },
    y: scaleOf(
      y,
      points.map((point) => point.y),
      [FRAME.height - FRAME.marginBottom, FRAME.marginTop],
    ),
  };
}

/** For each point in pixels, the nearest place for its number that covers no point, no part of the line and no other number. */
function placeNumbers(points: readonly Point[], line: readonly Point[]): Point[] {
  const [from, to] = line;
  const onLine = Array.from({ length: from && to ? 60 : 0 }, (_, step) => {
    const between = (axis: keyof Point) =>
      (from?.[axis] ?? 0) + (step / 59) * ((to?.[axis] ?? 0) - (from?.[axis] ?? 0));
    return { x: between("x"), y: between("y") };
  });
  const placed: Point[] = [];
  const apart = (a: Point, b: Point, width: number, height: number) =>
    Math.abs(a.x - b.x) > width || Math.abs(a.y - b.y) > height;
  const isFree = (spot: Point) =>
    spot.x > FRAME.marginLeft + 8 &&
    spot.x < WIDTH - 10 &&
    spot.y > FRAME.marginTop &&
    spot.y < FRAME.height - FRAME.marginBottom - 8 &&
    points.every((point) => apart(spot, point, 12, 11)) &&
    onLine.every((point) => apart(spot, point, 8, 7)) &&
    placed.every((other) => apart(spot, other, 2 * CHAR_WIDTH + 5, 14));
  for (const { x, y } of points) {
    const spots = Array.from({ length: 240 }, (_, step) => {
      const [radius, angle] = [14 + 9 * Math.floor(step / 12), (step * Math.PI) / 6];
      return { x: x + radius * Math.cos(angle), y: y - radius * Math.sin(angle) };
    });
    placed.push(spots.find(isFree) ?? { x, y });
  }
  return placed;
}

/** Numbered points, named in the legend. It takes two to make a figure. */
export function scatter(
  about: About,
  x: Axis,
  y: Axis,
  all: readonly (Named & { x: number | null; y: number | null })[],
  line?: { slope: number; intercept: number },
): Figure | null {
  const points = all.flatMap((point) =>
    point.x === null || point.y === null ? [] : { ...point, x: point.x, y: point.y },
  );
  if (points.length < 2) return null;
  const fitted = line
    ? [Math.min, Math.max]
        .map((end) => end(...points.map((point) => point.x)))
        .map((at) => ({ x: at, y: line.intercept + line.slope * at }))
    : [];
  const scales = scalesOf(x, y, [...points, ...fitted]);
  const [across, up] = [Plot.scale({ x: scales.x }), Plot.scale({ y: scales.y })];
  const inPixels = (point: Point) => ({ x: across.apply(point.x), y: up.apply(point.y) });
  const pixels = points.map(inPixels);
  const inData = (spot: Point) => ({ x: across.invert?.(spot.x), y: up.invert?.(spot.y) });
  const numbers = placeNumbers(pixels, fitted.map(inPixels));
  const leaders = numbers.flatMap((spot, index) => {
    const from = pixels[index] ?? spot;
    const reach = 1 - 9 / Math.hypot(spot.x - from.x, spot.y - from.y);
    return reach > 0.4
      ? {
          from: inData(from),
          to: inData({ x: from.x + reach * (spot.x - from.x), y: from.y + reach * (spot.y - from.y) }),
        }
      : [];
  });

  const marks = [
    Plot.line(fitted, { x: "x", y: "y", stroke: COLOURS.orange, strokeWidth: 2 }),
    Plot.link(leaders, {
      x1: ({ from }) => from.x,
      y1: ({ from }) => from.y,
      x2: ({ to }) => to.x,
      y2: ({ to }) => to.y,
      strokeOpacity: 0.5,
    }),
    Plot.dot(points, { x: "x", y: "y", r: 4, fill: COLOURS.sky, stroke: "currentColor", strokeWidth: 1 }),
    Plot.text(numbers.map(inData), {
      x: "x",
      y: "y",
      text: (_, index) => String(index + 1),
      fontWeight: "bold",
    }),
  ];
  const { names, scopes } = labelled(points);
  return figure(
    { ...about, scopes },
    { ...FRAME, ...scales, marks },
    names.map((name, index) => ({ label: name, key: String(index + 1) })),
  );
}

/** Lines through points, each in its own colour. The first three also differ in their dashes. */
export function curves(
  about: About,
  x: Axis,
  y: Axis,
  lines: readonly (Series & { points: (Point & { interval?: readonly [number, number] | null })[] })[],
  diagonal = false,
): Figure | null {
  if (lines.length === 0) return null;
  const marks = lines.flatMap(({ points, colour }, index) => [
    Plot.ruleX(
      points.filter(({ interval }) => interval),
      {
        x: "x",
        y1: ({ interval }) => interval[0],
        y2: ({ interval }) => interval[1],
        stroke: colour,
        strokeOpacity: 0.6,
      },
    ),
    Plot.line(points, {
      x: "x",
      y: "y",
      stroke: colour,
      strokeWidth: 2,
      strokeDasharray: ["", "6 3", "2 3"][index],
    }),
    Plot.dot(points.length > 30 ? [] : points, { x: "x", y: "y", fill: colour, r: 3.5 }),
  ]);
  const ideal = Plot.line(
    diagonal
      ? [
          [0, 0],
          [1, 1],
        ]
      : [],
    { strokeOpacity: 0.4, strokeWidth: 1 },
  );
  return figure(
    about,
    {
      ...FRAME,
      ...scalesOf(
        x,
        y,
        lines.flatMap(({ points }) => points),
      ),
      marks: [ideal, ...marks],
    },
    lines,
  );
}
