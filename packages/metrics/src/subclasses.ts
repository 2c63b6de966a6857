import { ASTROPHYSICAL_CLASSES, type AstrophysicalClass, CLASS_STAGES, recordOf } from "@aab/core/classes";
import type { Confusion } from "./confusion.ts";
import { ratio } from "./inference/proportion.ts";
import { FEWEST_CASES, type Sample, sumOfProducts } from "./inference/sample.ts";
import { type Interval, wilson } from "./inference/wilson.ts";
import { type Scored, stagesOf } from "./record.ts";
import { sum } from "./summary.ts";

export interface SubclassScore {
  precision: number | null;
  recall: number | null;
  /** 2TP / (2TP + FP + FN); null for a subclass neither present nor predicted. */
  f1: number | null;
}

export interface SubclassScores {
  /** Over true SN, AGN and VS only. */
  subclasses: Record<AstrophysicalClass, SubclassScore>;
  /** The mean of the three F1, an undefined one counting 0. Null when all are undefined. */
  macroF1: number | null;
  /** It needs five cases of each subclass. */
  macroF1Ci95: Interval | null;
}

export function subclassScores(
  sample: Sample<Scored>,
  { stage3 }: Confusion,
  countUnreadable: boolean,
): SubclassScores {
  const counts = ASTROPHYSICAL_CLASSES.map((name) => {
    const row = stage3[name];
    const present = row.SN + row.AGN + row.VS + row["N/A"] + (countUnreadable ? row.unreadable : 0);
    const predicted = stage3.SN[name] + stage3.AGN[name] + stage3.VS[name];
    const f1 = ratio(2 * row[name], present + predicted);
    return { name, stage: CLASS_STAGES[name].stage3, right: row[name], present, predicted, f1 };
  });
  const subclasses = recordOf(ASTROPHYSICAL_CLASSES, (name) => {
    const { right, present, predicted, f1 } = counts[
      ASTROPHYSICAL_CLASSES.indexOf(name)
    ] as (typeof counts)[0];
    return { precision: ratio(right, predicted), recall: ratio(right, present), f1 };
  });
  if (counts.every(({ f1 }) => f1 === null)) return { subclasses, macroF1: null, macroF1Ci95: null };

  const value = sum(counts.map(({ f1 }) => f1 ?? 0)) / counts.length;
  // Each reply's true and named subclass, as places in `counts`. A reply that is left out has no true one.
  const [truths, named] = [new Int8Array(sample.rows.length), new Int8Array(sample.rows.length)];
  sample.rows.forEach((record, at) => {
    const given = stagesOf(record)?.stage3;
    truths[at] = countUnreadable || given ? counts.findIndex(({ name }) => name === record.label) : -1;
    named[at] = counts.findIndex(({ stage }) => stage === given);
  });
  const casesOfEach = counts.map((_, place) => sample.cases((at) => truths[at] === place));
  if (Math.min(...casesOfEach) < FEWEST_CASES) return { subclasses, macroF1: value, macroF1Ci95: null };

  // The delta method: how far each reply moves the F1 of its true subclass, and of the one that it named.
  const errors = sample.totals((_, at) => {
    const moves = (place = -1) => {
      if (place === -1) return 0;
      const { present, predicted, f1 } = counts[place] as (typeof counts)[0];
      return (Number(named[at] === truths[at]) - Number(f1)) / (present + predicted) / counts.length;
    };
    return truths[at] === -1 ? 0 : moves(truths[at]) + moves(named[at]);
  });
  // A rare subclass weighs as much as a common one, and a large cluster's mistakes lower another's precision.
  const cases = Math.min(
    counts.length ** 2 / sum(casesOfEach.map((count) => 1 / count)),
    sample.cases((at) => truths[at] !== -1),
  );
  return {
    subclasses,
    macroF1: value,
    macroF1Ci95: wilson({ value, variance: sumOfProducts(errors), cases }),
  };
}
