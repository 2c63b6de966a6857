// Charts with a row for each run. Names stand above their bars, so long ones need no margin.
import * as Plot from "@observablehq/plot";
import { percent } from "../cells.ts";
import {
  COLOURS,
  type Figure,
  figure,
  type LegendEntry,
  labelled,
  type Named,
  WIDTH,
  wrapped,
} from "./canvas.ts";

export type About = Pick<Figure, "id" | "title" | "caption">;
export type Series = Required<Pick<LegendEntry, "label" | "colour">>;

const NAME_HEIGHT = 19;
const NAME_LINE = 15;
const GAP = 7;
const SIDE = 14;

interface Layout {
  rowHeight: number;
  x: Plot.ScaleOptions;
  marginRight?: number;
  marginTop?: number;
}

/** `marks` is given the top of each row's bars, in pixels. */
function rowChart(
  about: About,
  rows: readonly Named[],
  layout: Layout,
  marks: (topOf: (row: number) => number) => Plot.Markish[],
  legend?: readonly LegendEntry[],
): Figure | null {
  if (rows.length === 0) return null;
  const { rowHeight, x, marginRight = 20, marginTop = 0 } = layout;
  const { names, scopes } = labelled(rows);
  let inner = 0;
  const placed = names.map((name) => {
    const lines = wrapped(name, WIDTH - SIDE);
    const more = (lines.length - 1) * NAME_LINE;
    const row = { text: lines.join("\n"), middle: inner + 10 + more / 2, top: inner + NAME_HEIGHT + more };
    inner = row.top + rowHeight + GAP;
    return row;
  });
  const marginBottom = x.axis === "top" ? 0 : x.label ? 42 : 26;
  return figure(
    { ...about, scopes },
    {
      height: inner + marginTop + marginBottom,
      ...{ marginLeft: SIDE, marginRight, marginTop, marginBottom },
      x: { labelArrow: "none", labelAnchor: "center", ...x },
      y: { domain: [inner, 0], axis: null },
      marks: [
        ...marks((row) => placed[row]?.top ?? 0),
        Plot.text(placed, { frameAnchor: "left", y: "middle", text: "text", lineHeight: 1.15 }),
      ],
    },
    legend,
  );
}

const PERCENT_AXIS = { domain: [0, 1], ticks: 5, tickFormat: "%", label: null };

interface Bar {
  value: number | null;
  colour: string;
  interval?: readonly [number, number] | null | undefined;
  /** Follows the value. */
  remark?: string;
}

/** One or more bars of proportions in each row, with their values written at the right. */
export function barRows(
  about: About,
  rows: readonly (Named & { bars: Bar[] })[],
  legend?: readonly LegendEntry[],
): Figure | null {
  const BAR = 14;
  const label = ({ value, remark }: Bar) => `${percent(value, 1)}${remark ? ` ${remark}` : ""}`;
  const marginRight = rows.some(({ bars }) => bars.some(({ remark }) => remark)) ? 116 : 58;
  const layout = {
    rowHeight: BAR * Math.max(...rows.map(({ bars }) => bars.length)),
    x: PERCENT_AXIS,
    marginRight,
  };
  return rowChart(
    about,
    rows,
    layout,
    (topOf) => {
      const bars = rows.flatMap((row, index) =>
        row.bars.map((bar, place) => ({ ...bar, top: topOf(index) + place * BAR })),
      );
      const band = {
        x1: 0,
        y1: ({ top }: { top: number }) => top,
        y2: ({ top }: { top: number }) => top + BAR - 2,
      };
      const middle = ({ top }: { top: number }) => top + BAR / 2 - 1;
      return [
        Plot.rect(bars, { ...band, x2: 1, fill: "currentColor", fillOpacity: 0.07 }),
        Plot.rect(bars, { ...band, x2: "value", fill: { value: "colour", scale: null } }),
        Plot.ruleY(
          bars.filter(({ interval }) => interval),
          {
            y: middle,
            x1: ({ interval }) => interval[0],
            x2: ({ interval }) => interval[1],
            strokeWidth: 1.5,
          },
        ),
        // Drawn, since Plot's own markers get IDs that differ from one build to the next.
        Plot.ruleX(
          bars.flatMap(({ interval, top }) => (interval ?? []).map((end) => ({ end, top }))),
          { x: "end", y1: ({ top }) => top + 3, y2: ({ top }) => top + BAR - 5 },
        ),
        Plot.text(bars, { x: 1, dx: 7, y: middle, textAnchor: "start", text: label }),
      ];
    },
    legend,
  );
}

/** Counts as shares of each row. */
export function stackedRows(
  about: About,
  series: readonly Series[],
  rows: readonly (Named & { counts: number[] })[],
): Figure | null {
  const drawn = rows.filter(({ counts }) => counts.some((count) => count > 0));
  return rowChart(
    about,
    drawn,
    { rowHeight: 18, x: PERCENT_AXIS },
    (topOf) => {
      const pieces = drawn.flatMap(({ counts }, row) => {
        const total = counts.reduce((sum, count) => sum + count);
        let left = 0;
        return counts.flatMap((count, index) => {
          left += count / total;
          return count > 0
            ? { count, x1: left - count / total, x2: left, top: topOf(row), colour: series[index]?.colour }
            : [];
        });
      });
      const roomy = pieces.filter(({ count, x1, x2 }) => (x2 - x1) * WIDTH > 10 * String(count).length + 6);
      return [
        Plot.rect(pieces, {
          x1: "x1",
          x2: "x2",
          y1: "top",
          y2: ({ top }) => top + 18,
          fill: { value: "colour", scale: null },
          insetRight: 1,
        }),
        Plot.text(roomy, {
          x: ({ x1, x2 }) => (x1 + x2) / 2,
          y: ({ top }) => top + 9,
          text: ({ count }) => String(count),
          fill: { value: ({ colour }) => (colour === COLOURS.blue ? "#fff" : "#000"), scale: null },
        }),
      ];
    },
    series,
  );
}

export function heatRows(
  about: About,
  columns: readonly string[],
  rows: readonly (Named & { values: (number | null)[] })[],
): Figure | null {
  const x = {
    domain: [0, columns.length],
    axis: "top",
    ticks: columns.map((_, index) => index + 0.5),
    tickFormat: (at: number) => columns[Math.floor(at)],
    tickSize: 0,
    label: null,
  } as const;
  const blues = Plot.scale({ color: { type: "linear", scheme: "blues", domain: [0, 1] } });
  return rowChart(about, rows, { rowHeight: 22, x, marginTop: 24, marginRight: SIDE }, (topOf) => {
    const cells = rows.flatMap(({ values }, row) =>
      values.flatMap((value, column) => (value === null ? [] : { value, column, top: topOf(row) })),
    );
    return [
      Plot.rect(cells, {
        x1: "column",
        x2: ({ column }) => column + 1,
        y1: "top",
        y2: ({ top }) => top + 22,
        fill: { value: ({ value }) => blues.apply(value), scale: null },
        insetRight: 2,
      }),
      Plot.text(cells, {
        x: ({ column }) => column + 0.5,
        y: ({ top }) => top + 11,
        text: ({ value }) => percent(value, 0),
        fill: { value: ({ value }) => (value > 0.68 ? "#fff" : "#000"), scale: null },
      }),
    ];
  });
}

/** Differences, each with its interval. By default they are of proportions, and are drawn in points. */
export function intervalRows(
  about: About,
  axis: string,
  rows: readonly {
    name: string;
    value: number;
    interval: readonly [number, number];
    colour?: string;
    remark?: string;
  }[],
  scale = 100,
): Figure | null {
  const ends = rows.flatMap(({ interval }) => interval.map((end) => scale * end));
  const x = { domain: [Math.min(-1, ...ends), Math.max(1, ...ends)], nice: true, ticks: 6, label: axis };
  return rowChart(
    about,
    rows,
    { rowHeight: 12, x, ...(rows.some(({ remark }) => remark) && { marginRight: 58 }) },
    (topOf) => {
      const y = (_: unknown, row: number) => topOf(row) + 6;
      return [
        Plot.ruleY(rows, { y, strokeOpacity: 0.12 }),
        Plot.ruleX(rows, { x: () => 0, y1: (_, row) => topOf(row) - 1, y2: (_, row) => topOf(row) + 13 }),
        Plot.ruleY(rows, {
          y,
          x1: ({ interval }) => scale * interval[0],
          x2: ({ interval }) => scale * interval[1],
          stroke: { value: ({ colour = COLOURS.sky }) => colour, scale: null },
          strokeWidth: 4,
        }),
        Plot.dot(rows, { y, x: ({ value }) => scale * value, fill: "currentColor", r: 4 }),
        Plot.text(rows, {
          y,
          frameAnchor: "right",
          textAnchor: "start",
          dx: 7,
          text: ({ remark }) => remark,
        }),
      ];
    },
  );
}
