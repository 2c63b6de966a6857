// Paired differences, many to a table.
import { type Comparison, type Corrected, corrected, isShown } from "@aab/metrics";
import { intervalCell, points, pointsCell, UNDEFINED } from "./cells.ts";
import type { Cell } from "./table.ts";

export type Change = Corrected<Pick<Comparison, "n" | "delta" | "ci95" | "p">>;

export const STARRED = "A star marks a change that survives Holm's correction at 5%";
export const PAIRED = `Changes are in points of accuracy, on the same alerts. Each has its own 95% interval, which goes with McNemar's exact test. ${STARRED}`;

/** "+12.0*". */
export const starred = (change: Change): string =>
  points(change.delta, 1, true) + (isShown(change) ? "*" : "");

/** "+12.0* (+4.1 to +19.9)". */
export function changeCell(change: Change | null | undefined): Cell {
  if (!change?.ci95) return { text: UNDEFINED, value: null, unit: "points" };
  const { text, details: { low = null, high = null } = {} } = intervalCell(change.ci95, true);
  return {
    ...pointsCell(change.delta),
    text: `${starred(change)} (${text})`,
    details: { n: change.n, "95% low": low, "95% high": high, p: change.p, "corrected p": change.adjustedP },
  };
}

/** Gives the cell of each of one table's tests, corrected for all the others. */
export function cellsOfFamily(all: readonly (Comparison | null)[]): (test: Comparison | null) => Cell {
  const tests = all.filter((test) => test !== null);
  const family = new Map(corrected(tests).map((change, at) => [tests[at], change]));
  return (test) => changeCell(test && family.get(test));
}

/** What an undecided comparison could have shown. */
export function reachOf({ smallestDifference }: Pick<Comparison, "smallestDifference">): string {
  return smallestDifference === null
    ? "They are too few to show any difference."
    : `It would take a difference of about ${points(smallestDifference, 1)} points to show.`;
}
