import { isShown } from "@aab/metrics";
import { type Change, starred } from "../changes.ts";
import type { RunFigures } from "../run-figures.ts";
import { COLOURS, type Figure } from "./canvas.ts";
import { scatter } from "./planes.ts";
import { type About, intervalRows } from "./rows.ts";

export function changesFigure(about: About, changes: readonly (Change & { name: string })[]): Figure | null {
  const caption = `${about.caption} Each bar is a 95% interval, and the tick is no change. Those in blue, with a star, survive Holm's correction.`;
  return intervalRows(
    { ...about, caption },
    "Change in accuracy, in points",
    changes.flatMap((change) => {
      const { name, delta, ci95 } = change;
      const colour = isShown(change) ? COLOURS.sky : COLOURS.grey;
      return delta === null || !ci95
        ? []
        : { name, value: delta, interval: ci95, colour, remark: starred(change) };
    }),
  );
}

export function costFigure(runs: readonly RunFigures[]): Figure | null {
  const about = {
    id: "accuracy-by-cost",
    title: "Accuracy against cost",
    caption: "Runs whose price is known. Up and left is better value.",
  };
  const data = runs.map(({ name, scope, replyUsd, accuracy }) => ({
    name,
    scope,
    x: replyUsd === null ? null : 1000 * replyUsd,
    y: accuracy.value,
  }));
  return data.some(({ x }) => x)
    ? scatter(about, { label: "US dollars for 1,000 answers" }, { label: "Accuracy", isShare: true }, data)
    : null;
}
