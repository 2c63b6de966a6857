import { expect, it } from "vitest";
import { accuracyFigure, comparisonFigures } from "../src/charts/index.ts";
import { scatter } from "../src/charts/planes.ts";

it("draws bars to scale, and escapes names", async () => {
  const bars = [
    { name: "</svg><img onerror=x>", kind: "measured", accuracy: { value: 0.5, ci95: [0.4, 0.6] } },
    { name: "Chance", kind: "baseline", accuracy: { value: 0.25, ci95: null } },
  ];
  const figure = accuracyFigure(bars);
  const widths = [...figure.svg.matchAll(/<rect[^>]*>/g)].map(([tag]) =>
    Number(/width="([\d.]+)"/.exec(tag)[1]),
  );
  expect(widths.slice(0, 4)).toEqual([368, 368, 184, 92]);
  expect(figure.svg).not.toContain("<img");
  await expect(`${figure.standalone("On made-up values.")}\n`).toMatchFileSnapshot(
    "__snapshots__/accuracy.svg",
  );
});

it("leaves out figures with no data", () => expect(comparisonFigures([], [])).toEqual([]));

it("gives points on one spot their numbers in different places", () => {
  const points = [
    ...Array.from({ length: 12 }, () => ({ name: "same", x: 1, y: 1 })),
    { name: "other", x: 2, y: 2 },
  ];
  const { svg } = scatter({ id: "s", title: "", caption: "" }, { label: "x" }, { label: "y" }, points);
  const numbers = /<g[^>]*font-weight="bold"[^>]*>(.*?)<\/g>/.exec(svg)[1];
  expect(new Set(numbers.match(/translate\([^)]*\)/g)).size).toBe(13);
});
