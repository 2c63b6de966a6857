import { PART_A_FIELDS, type PartA, type PartAField, recordOf } from "@aab/core/classes";
import type { Proportion } from "./inference/proportion.ts";
import type { Sample } from "./inference/sample.ts";
import type { Scored } from "./record.ts";

export interface Grounding {
  /** Every field that was shown is right. */
  exact: Proportion;
  fields: Record<PartAField, Proportion>;
}

/** 0.005 mag, and a hair more so that 19.905 against 19.9 is not lost to binary fractions. */
const MAGNITUDE_TOLERANCE = 0.005 + 1e-9;

function fieldIsRight({ given, truth }: { given: PartA; truth: PartA }, field: PartAField): boolean | null {
  const said = given[field];
  const shown = truth[field];
  if (shown == null) return null;
  if (field !== "magpsf" && field !== "sigmapsf") return said === shown;
  return typeof said === "number" && Math.abs(said - Number(shown)) <= MAGNITUDE_TOLERANCE;
}

function allAreRight({ partA }: Scored): boolean | null {
  let verdict: boolean | null = null;
  for (const field of PART_A_FIELDS) {
    const right = partA ? fieldIsRight(partA, field) : null;
    if (right === false) return false;
    verdict ??= right;
  }
  return verdict;
}

/** One base-3 digit for each field's verdict. */
function kindOf({ partA }: Scored): number {
  let kind = 0;
  for (const field of PART_A_FIELDS) {
    const right = partA ? fieldIsRight(partA, field) : null;
    kind = 3 * kind + (right === null ? 0 : right ? 1 : 2);
  }
  return kind;
}

/** Part A, over the replies that hold a JSON answer. A field that such a reply leaves out is wrong. */
export function grounding(sample: Sample<Scored>): Grounding {
  const share = sample.byKind(kindOf);
  return {
    exact: share(allAreRight),
    fields: recordOf(PART_A_FIELDS, (field) =>
      share(({ partA }) => (partA ? fieldIsRight(partA, field) : null)),
    ),
  };
}
