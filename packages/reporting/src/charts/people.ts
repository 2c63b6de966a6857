import type { GradeScore, Interval } from "@aab/metrics";
import { COLOURS, type Figure } from "./canvas.ts";
import { barRows, intervalRows } from "./rows.ts";

export interface NamedAccuracy {
  name: string;
  accuracy: { value: number | null; ci95: Interval | null };
}

const PEOPLE = { colour: COLOURS.orange };
const MODELS = { label: "Models", colour: COLOURS.sky };

const rowsOf = (rows: readonly NamedAccuracy[], { colour }: { colour: string }) =>
  rows.map(({ name, accuracy }) => ({
    name,
    bars: [{ value: accuracy.value, interval: accuracy.ci95, colour }],
  }));

/** `who` names the raters, who may be synthetic. */
export function peopleFigure(people: readonly NamedAccuracy[], who = "People"): Figure | null {
  const about = {
    id: "people",
    title: `${who}: three readings of their accuracy`,
    caption: 'They differ in what "don\'t know" counts for. Whiskers are 95% intervals.',
  };
  return barRows(about, rowsOf(people, PEOPLE));
}

export function peopleAndModelsFigure(
  people: readonly NamedAccuracy[],
  models: readonly NamedAccuracy[],
  who = "People",
): Figure | null {
  const about = {
    id: "people-and-models",
    title: `${who} and models on the same alerts`,
    caption: "Whiskers are 95% intervals.",
  };
  const ranked = models.toSorted((a, b) => (b.accuracy.value ?? 0) - (a.accuracy.value ?? 0));
  return models.length === 0
    ? null
    : barRows(
        about,
        [...rowsOf(people, PEOPLE), ...rowsOf(ranked, MODELS)],
        [{ ...PEOPLE, label: who }, MODELS],
      );
}

export function overratingFigure({ models }: GradeScore): Figure | null {
  const about = {
    id: "overrating",
    title: "Self-score minus raters' grade",
    caption: "Right of the tick, a model thinks more of its reasoning than the raters do.",
  };
  const rows = models
    .flatMap(({ model, humanMean, selfScore }) =>
      humanMean === null || selfScore === null ? [] : { name: model, value: selfScore - humanMean },
    )
    .sort((a, b) => b.value - a.value);
  return intervalRows(
    about,
    "Difference, on the scale of 0 to 5",
    rows.map((row) => ({ ...row, interval: [0, row.value] })),
    1,
  );
}
