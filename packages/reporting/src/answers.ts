// A suite's questions, answered in sentences that claim only what survives correction.
import { listOf } from "@aab/core";
import type { Effect } from "@aab/experiments/compare";
import { ALPHA, isShown } from "@aab/metrics";
import { points } from "./cells.ts";

const MOST_NAMED = 3;

const signed = (value: number | null) => points(value, 1, true);

/** "for a (+9.8 points) and b (+12.7)". */
function named(effects: readonly Effect[], all: readonly Effect[]): string {
  if (effects.length <= MOST_NAMED)
    return `for ${listOf(effects.map(({ name, delta }, at) => `${name} (${signed(delta)}${at === 0 ? " points" : ""})`))}`;
  const deltas = effects.map(({ delta }) => Number(delta));
  const count = effects.length === all.length ? `all ${all.length}` : `${effects.length} of ${all.length}`;
  const models = new Set(effects.map(({ model }) => model));
  const isTelling = models.size <= MOST_NAMED && all.some(({ model }) => !models.has(model));
  return `in ${count} comparisons (${signed(Math.min(...deltas))} to ${signed(Math.max(...deltas))} points)${isTelling ? `, all of the model ${listOf(models, "or")}` : ""}`;
}

function needed(effects: readonly Effect[]): string {
  const sizes = effects.flatMap(({ smallestDifference }) => smallestDifference ?? []);
  const lost = effects.filter(({ p }) => Number(p) < ALPHA).length;
  if (lost > 0)
    return ` ${effects.length === 1 ? "It" : `Of those, ${lost}`} would pass a test alone, but not among so many.`;
  if (sizes.length === 0) return " They are too few to show any change.";
  const [least, most] = [Math.min(...sizes), Math.max(...sizes)].map((size) => points(size, 1));
  return ` Even tested alone, it would take a change of about ${least === most ? least : `${least} to ${most}`} points to show.`;
}

export function answerTo(given: readonly Effect[]): string {
  const short = given.map((effect) => ({ ...effect, name: effect.shortName }));
  const effects = new Set(short.map(({ name }) => name)).size === given.length ? short : given;
  const {
    better = [],
    worse = [],
    undecided = [],
  } = Object.groupBy(effects, (effect) =>
    !isShown(effect) ? "undecided" : Number(effect.delta) > 0 ? "better" : "worse",
  );
  return [
    better.length > 0 && `Yes, ${named(better, effects)}.`,
    worse.length > 0 && `${better.length > 0 ? "But it" : "No, it"} does worse ${named(worse, effects)}.`,
    undecided.length > 0 && `The alerts cannot tell ${named(undecided, effects)}.${needed(undecided)}`,
  ]
    .filter(Boolean)
    .join(" ");
}
