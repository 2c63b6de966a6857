import { ALERT_CLASSES } from "@aab/core";
import { type Survey, sixDigits } from "@aab/surveys";
import { scaleOf } from "./features.ts";
import type { Audit } from "./format.ts";
import type { Design, Tree } from "./tree.ts";

/** Joins branches that end in the same class. */
function pruned(tree: Tree): Tree {
  if (!("column" in tree)) return tree;
  const [atMost, over] = [pruned(tree.atMost), pruned(tree.over)];
  if ("column" in atMost || "column" in over || atMost.predicted !== over.predicted)
    return { ...tree, atMost, over };
  return { predicted: over.predicted, size: atMost.size + over.size, right: atMost.right + over.right };
}

function conditions(
  { name, distinct }: Design["columns"][number],
  threshold: number,
  survey: Survey,
): [atMost: string, over: string] {
  const [below, above] = [
    distinct.filter((value) => value <= threshold),
    distinct.find((value) => value > threshold) ?? threshold,
  ];
  if (below.every((value) => value === survey.noMeasurement || !Number.isFinite(value)))
    return [`${name} is missing`, `${name} is measured`];
  const field = survey.fields.find((spec) => spec.name === name);
  const scale = field && scaleOf(field, survey);
  if (scale) return [scale.describe(0, Math.floor(threshold)), scale.describe(Math.floor(threshold) + 1)];
  // As few digits as still fall between the same two values, as a prompt shows them.
  const [low, high] = [below.at(-1) ?? threshold, above].map((value) => Number(sixDigits(value))) as [
    number,
    number,
  ];
  const shown =
    [3, 4, 5]
      .map((digits) => Number(threshold.toPrecision(digits)))
      .find((value) => value >= low && value < high) ?? low;
  return [`${name} ≤ ${shown}`, `${name} > ${shown}`];
}

/** A tree as one rule for each leaf. */
export function rulesOf(tree: Tree, design: Design, survey: Survey): Audit["rules"] {
  const walk = (node: Tree, path: string[]): Audit["rules"] => {
    if (!("column" in node))
      return [
        {
          when: path.join(" and ") || "always",
          label: ALERT_CLASSES[node.predicted] ?? "bogus",
          alerts: node.size,
          right: node.right,
        },
      ];
    const [atMost, over] = conditions(
      design.columns[node.column] as Design["columns"][number],
      node.threshold,
      survey,
    );
    return [...walk(node.atMost, [...path, atMost]), ...walk(node.over, [...path, over])];
  };
  return walk(pruned(tree), []);
}
