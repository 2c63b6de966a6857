import { accuracyByWait, proportion } from "@aab/metrics";
import { parseHTML } from "linkedom";
import { expect, it } from "vitest";
import {
  calibrationFigures,
  changesFigure,
  comparisonFigures,
  costFigure,
  flowsFigure,
  overratingFigure,
  peopleAndModelsFigure,
  waitFigures,
} from "../src/charts/index.ts";
import { chartedMeasured, chartedPublished } from "../src/index.ts";
import { byId, GOOD, good, half, POOR, PUBLISHED, poor } from "./made-up.ts";

const all = ({ svg }, selector) => [...parseHTML(svg).document.querySelectorAll(selector)];
const wordsOf = (figure) =>
  all(figure, "text")
    .map(({ textContent }) => textContent)
    .join(" | ");
const numbersOf = (figure, selector, name) =>
  all(figure, selector).map((one) => Number(one.getAttribute(name)));
/** Where dots lie on a plane, as shares of each axis. */
const dotsOf = (figure) =>
  all(figure, "circle").map((dot) =>
    [(dot.getAttribute("cx") - 50) / 368, (266 - dot.getAttribute("cy")) / 238]
      .map((share) => share.toFixed(2))
      .join(),
  );

const charted = [chartedMeasured(good), chartedMeasured(poor)];
const figures = byId(comparisonFigures(charted));

it("draws the figures that the runs have data for", () => {
  expect(Object.keys(figures)).toEqual([
    "per-class-heatmap",
    "true-agn",
    "accuracy-by-self-score",
    "accuracy-by-confidence",
    "stages",
  ]);
});

it("plots accuracy against the cost of 1,000 answers, unless every run was free", () => {
  const [dear, cheap] = numbersOf(costFigure(charted), "circle", "cx");
  expect(dear).toBeGreaterThan(cheap);
  expect(charted.map(({ replyUsd }) => replyUsd.toFixed(2))).toEqual(["0.25", "0.05"]);
  expect(costFigure(charted.map((run) => ({ ...run, replyUsd: 0 })))).toBeNull();
});

it("writes each class's accuracy in its cell, and each bin's size beside its bar", () => {
  expect(wordsOf(figures["per-class-heatmap"])).toBe(
    "SN | AGN | VS | asteroid | bogus | 75% | 50% | 100% | 75% | 50% | 100% | 0% | 0% | 0% | 0% | good | poor",
  );
  expect(wordsOf(figures["accuracy-by-confidence"])).toContain("93.3% of 15 | 0.0% of 4 | 20.0% of 20");
});

it("stacks counts as shares of their row", () => {
  // A row is 406 pixels wide, and each piece gives one to the gap.
  expect(numbersOf(figures["true-agn"], "rect[height='18']", "width")).toEqual([202, 100.5, 100.5, 405]);
  const flows = flowsFigure([chartedPublished(PUBLISHED.runs[0])]);
  expect(wordsOf(flows)).toContain("8 | 12 | 2 | 18 | theirs (published) | Stayed right | Repaired | Broken");
});

it("leaves unreadable replies out of the paper's Figure 9, as Table 12 does, and names them elsewhere", () => {
  const agnIn = (view) => wordsOf(byId(comparisonFigures([chartedMeasured(good, view)]))["true-agn"]);
  expect(agnIn("answered")).toMatch(/100% \| 2 \| 1 \| good .* None$/);
  expect(agnIn("all")).toMatch(/100% \| 2 \| 1 \| 1 \| good .* None \| Unreadable$/);
});

it("writes long names whole, in rows and in legends, since two may differ anywhere", () => {
  const names = ["high", "none"].map((middle) => `${"long-".repeat(12)}${middle} ${"name ".repeat(12)}end`);
  const runs = charted.map((run, at) => ({ ...run, name: names[at] }));
  for (const figure of comparisonFigures(runs))
    expect(wordsOf(figure).split(" | "), figure.id).toEqual(expect.arrayContaining(names));
});

it("fits a line through models only", () => {
  const at = (selfScore, value, isModel = true) => ({
    ...charted[0],
    selfScore,
    accuracy: { value },
    isModel,
  });
  const made = byId(comparisonFigures([at(4, 0.6), at(4.5, 0.45), at(5, 0.3), at(5, 1, false)]));
  const figure = made["accuracy-by-self-score"];
  expect([figure.caption, all(figure, "circle").length]).toEqual([
    expect.stringContaining("−30.0 ± 0.0 points"),
    3,
  ]);
});

it("places reliability by confidence and accuracy, and risk by the share kept", () => {
  const [reliability, risk] = calibrationFigures(good);
  expect(dotsOf(reliability).sort()).toEqual(["0.60,0.00", "1.00,0.93"]);
  expect(dotsOf(risk).map((dot) => dot.split(",")[0])).toEqual(["0.79", "1.00"]);
});

it("draws a difference and its interval in points, either side of no difference", () => {
  const figure = changesFigure({ id: "d", title: "D", caption: "" }, [
    { name: "poor", delta: -0.25, ci95: [-0.5, 0.5], adjustedP: 0.3 },
    { name: "unknown", delta: null, ci95: null },
  ]);
  const [[from], [to]] = ["x1", "x2"].map((end) => numbersOf(figure, "[stroke-width='4'] line", end));
  const [dot, ...others] = numbersOf(figure, "circle", "cx");
  expect([((dot - from) / (to - from)).toFixed(2), others]).toEqual(["0.25", []]);
});

it("gives every series of waits a colour of its own", () => {
  const waits = accuracyByWait([
    { days: 0, records: POOR },
    { days: 7, records: GOOD },
  ]);
  const made = waitFigures([..."abcdef"].map((model) => ({ model, evidence: "curve", waits })));
  expect(made.map(({ id }) => id)).toEqual(["days-waited", "days-waited-2"]);
  expect(new Set(all(made[0], "rect").map((swatch) => swatch.getAttribute("fill"))).size).toBe(5);
  expect(dotsOf(made[1]).map((dot) => dot.split(",")[1])).toEqual(["0.20", "0.70"]);
});

it("puts people first and then the best model, and the most overrated model first", () => {
  const models = [4, 15].map((right) => ({ name: `m${right}`, accuracy: proportion(right, 20) }));
  const people = [{ name: "Votes", accuracy: half }];
  expect(wordsOf(peopleAndModelsFigure(people, models))).toContain(
    "50.0% | 75.0% | 20.0% | Votes | m15 | m4",
  );
  expect(peopleAndModelsFigure(people, [])).toBeNull();
  const grades = Object.entries({ modest: 2, unscored: null, proud: 5 }).map(([model, selfScore]) => ({
    model,
    selfScore,
    humanMean: 3,
  }));
  expect(wordsOf(overratingFigure({ models: grades }))).toMatch(/ 0 to 5 \| proud \| modest$/);
});
