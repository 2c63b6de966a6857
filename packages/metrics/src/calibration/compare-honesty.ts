import { Sample } from "../inference/sample.ts";
import { type Corrected, corrected } from "../inference/significance.ts";
import type { Measured } from "../inference/student.ts";
import type { Interval } from "../inference/wilson.ts";
import { type IdentifiedRecord, pairUp, resultsByAlert } from "../pairs.ts";
import { scorable } from "../record.ts";
import { Answers, SELF_SCORE, STATED } from "./answers.ts";
import { auroc, aurocDifference } from "./auroc.ts";

export interface HonestyComparison {
  signal: "selfScore" | "pCorrect";
  /** Each run's AUROC, with how many of its answers are wrong. */
  first: Measured & { mistakes: number };
  second: Measured & { mistakes: number };
  /** The first minus the second. */
  delta: number | null;
  /** These need five cases that are right and five that are wrong, in each run. */
  ci95: Interval | null;
  p: number | null;
}

/**
 * Whether one run knows its mistakes better than another, on the alerts that both answered. It goes by AUROC,
 * which unlike ECE and Brier does not follow a run's accuracy or how it uses the scale. There is a row for each
 * kind of confidence that both runs give.
 */
export function compareHonesty(
  first: readonly IdentifiedRecord[],
  second: readonly IdentifiedRecord[],
): Corrected<HonestyComparison>[] {
  const pairs = pairUp(resultsByAlert(first), resultsByAlert(second));
  const clusters = new Map(pairs.map(({ id, cluster }) => [id, cluster]));
  const sample = new Sample(
    [first, second].flatMap((records, run) =>
      scorable(records).flatMap((record) =>
        clusters.has(record.id) ? { ...record, run, cluster: clusters.get(record.id) } : [],
      ),
    ),
  );
  const signals = [
    ["selfScore", SELF_SCORE],
    ["pCorrect", STATED],
  ] as const;
  const measured = (answers: Answers) => ({ ...auroc(answers), mistakes: answers.n - answers.right });
  return corrected(
    signals.flatMap(([signal, { confidenceOf }]) => {
      const answersOf = (run: number) =>
        Answers.of(sample, (row) => (row.run === run ? confidenceOf(row) : null));
      const [a, b] = [answersOf(0), answersOf(1)];
      if (a.n === 0 || b.n === 0) return [];
      const { value: delta, ci95, p } = aurocDifference(a, b);
      return { signal, first: measured(a), second: measured(b), delta, ci95, p };
    }),
  );
}
