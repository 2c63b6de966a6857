import type { AlertClass } from "@aab/core/classes";
import type { Proportion } from "./inference/proportion.ts";
import { share } from "./inference/sample.ts";
import { isCorrect, scorable } from "./record.ts";
import { voteFault } from "./record-faults.ts";
import { score } from "./score.ts";
import { checkEach } from "./shape.ts";
import { mean, sum } from "./summary.ts";
import { strictMajority } from "./votes.ts";

export interface Vote {
  rater: string;
  id: string;
  /** As in a `ScoreRecord`. */
  cluster?: string | undefined;
  label: AlertClass | null;
  /** Null is "don't know". */
  answer: AlertClass | null;
}

/** The paper's Appendix G. Unlike there, the votes on one cluster are one case in errors and intervals. */
export interface PeopleScore {
  alerts: number;
  raters: { rater: string; accuracy: Proportion; dontKnow: Proportion }[];
  /** Over all votes; "don't know" is wrong. */
  effective: Proportion;
  /** Over the votes that name a class. */
  selective: Proportion;
  /** Alerts on which over half of those who voted gave the right class. */
  majority: Proportion;
  /** Over SN, AGN and VS only. */
  majorityMacroF1: number | null;
  noMajority: number;
  dontKnow: Proportion;
  /** Over alerts with two votes or more; "don't know" is an answer like any other. */
  agreement: { pairwise: number | null; kappa: number | null };
}

export function scorePeople(votes: readonly Vote[]): PeopleScore {
  checkEach(votes, "Vote", voteFault);
  const rows = scorable(votes.map((vote) => ({ ...vote, predicted: vote.answer })));
  if (new Set(rows.map(({ rater, id }) => JSON.stringify([rater, id]))).size < rows.length) {
    throw new RangeError("A rater has two votes on one alert. Keep one.");
  }
  const accuracy = (some: typeof rows) => share(some, isCorrect);
  const dontKnow = (some: typeof rows) => share(some, ({ answer }) => answer === null);
  const byAlert = [...Map.groupBy(rows, ({ id }) => id).values()];
  const answers = byAlert.map((group) => group.map(({ answer }) => answer));
  const ensemble = score(
    byAlert.map((group, index) => ({
      cluster: group[0]?.cluster,
      label: group[0]?.label ?? null,
      predicted: strictMajority(answers[index] ?? []),
    })),
  );

  return {
    alerts: byAlert.length,
    raters: [...Map.groupBy(rows, ({ rater }) => rater)]
      .sort(([a], [b]) => a.localeCompare(b, "en", { numeric: true }))
      .map(([rater, theirs]) => ({ rater, accuracy: accuracy(theirs), dontKnow: dontKnow(theirs) })),
    effective: accuracy(rows),
    selective: accuracy(rows.filter(({ answer }) => answer !== null)),
    majority: ensemble.all.accuracy,
    majorityMacroF1: ensemble.all.macroF1,
    noMajority: byAlert.length - ensemble.outcomes.ok,
    dontKnow: dontKnow(rows),
    agreement: agreement(answers.filter((given) => given.length > 1)),
  };
}

/** The mean share of agreeing pairs on an alert, and Fleiss's (1971) κ of it. */
function agreement(answers: readonly (AlertClass | null)[][]): PeopleScore["agreement"] {
  const counts = (given: readonly (AlertClass | null)[]) =>
    [...Map.groupBy(given, (answer) => answer).values()].map(({ length }) => length);
  const pairwise = mean(
    answers.map(
      (given) => sum(counts(given).map((count) => count * (count - 1))) / (given.length * (given.length - 1)),
    ),
  );
  const all = answers.flat();
  const chance = sum(counts(all).map((count) => count ** 2)) / all.length ** 2;
  return { pairwise, kappa: pairwise === null || chance === 1 ? null : (pairwise - chance) / (1 - chance) };
}
