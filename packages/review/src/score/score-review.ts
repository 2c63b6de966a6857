import { messageOf } from "@aab/core";
import { type Dataset, labelsHash } from "@aab/datasets/folder";
import { type Grade, score, scoreGrades, scorePeople, type Vote } from "@aab/metrics";
import { REVIEW_FORMAT_VERSION, type Review } from "../format.ts";
import type { AnswerRow, ReadOptions } from "../import/answer-row.ts";
import { readAnswers } from "../import/read-answers.ts";
import { alertsOf, type FirstAnswers } from "../runs.ts";
import { aliasesFor } from "./aliases.ts";
import { coverageOf } from "./coverage.ts";
import { withoutAmbiguous } from "./older-codes.ts";
import { Resolver } from "./resolver.ts";
import { type Given, standingGrades, standingVotes } from "./standing.ts";

export interface ReviewOptions extends ReadOptions {
  dataset?: Dataset | undefined;
  runs?: readonly FirstAnswers[] | undefined;
  synthetic?: boolean | undefined;
  /** Hears what the organiser should know. It may name raters, so the result does not hold it. */
  warn?: ((text: string) => void) | undefined;
}

const MOST_PROBLEMS_SHOWN = 20;

/** Scores people's answers. A file with any bad row is refused whole, with each such row named. */
export async function scoreReview(options: ReviewOptions): Promise<Review> {
  const { dataset, runs = [], synthetic = false, warn } = options;
  const all = await readAnswers(options);
  if (all.length === 0) throw new Error("The files hold no answer.");
  const rows = withoutAmbiguous(all, runs, warn);
  const given = resolve(rows, new Resolver(dataset?.alerts ?? alertsOf(runs), runs), warn);
  const [votes, grades] = [standingVotes(given.votes), standingGrades(given.grades)];

  const labelled = votes.filter(({ label }) => label !== null);
  const coverage = coverageOf(grades, runs);
  return {
    formatVersion: REVIEW_FORMAT_VERSION,
    kind: "review",
    dataset: datasetOf(dataset, runs),
    synthetic,
    leftOut: {
      repeats: rows.length - votes.length - grades.length,
      unlabelled: votes.length - labelled.length,
      ...(rows.length < all.length && { ambiguous: all.length - rows.length }),
    },
    people: labelled.length > 0 ? scorePeople(labelled) : null,
    models: labelled.length > 0 ? modelsOn(labelled, runs) : [],
    grades: grades.length > 0 ? scoreGrades(grades) : null,
    ...(coverage && { coverage }),
  };
}

/** With the dataset gone, the runs still say whose alerts they were, and hold the labels that are used. */
function datasetOf(dataset: Dataset | undefined, runs: readonly FirstAnswers[]): Review["dataset"] {
  const info = dataset?.info ?? (runs[0] && { ...runs[0].dataset, labelsHash: labelsHash(alertsOf(runs)) });
  if (!info) return null;
  const { name, simulated, inputsHash, survey } = info;
  return { name, simulated, inputsHash, labelsHash: info.labelsHash, ...(survey && { survey }) };
}

/** Each run on the alerts that people voted on. One that lacks some of them says so, and comes last. */
function modelsOn(votes: readonly Vote[], runs: readonly FirstAnswers[]): Review["models"] {
  const labels = new Map(votes.map(({ id, label }) => [id, label]));
  return runs
    .map(({ name, records }) => {
      const { accuracy, macroF1 } = score(
        records.map((record) => ({ ...record, label: labels.get(record.id) ?? null })),
      ).all;
      const mark = accuracy.n < labels.size ? ` (only ${accuracy.n} of the ${labels.size} alerts)` : "";
      return { name: name + mark, accuracy, macroF1 };
    })
    .sort((a, b) => b.accuracy.n - a.accuracy.n || b.accuracy.k - a.accuracy.k);
}

type Unsigned<Value> = Given<Omit<Value, "rater">>;

/** Checks every row, even one that another replaces, and puts aliases for names. */
export function resolve(
  rows: readonly AnswerRow[],
  resolver: Resolver,
  warn?: ReviewOptions["warn"],
): { votes: Given<Vote>[]; grades: Given<Grade>[] } {
  const [votes, grades, problems]: [Unsigned<Vote>[], Unsigned<Grade>[], string[]] = [[], [], []];
  for (const row of rows) {
    try {
      if (row.rater.trim() === "") throw new Error("it names no rater");
      if (row.graded) grades.push({ row, value: resolver.grade(row, row.graded) });
      else votes.push({ row, value: resolver.vote(row) });
    } catch (error) {
      problems.push(`${row.where}: ${messageOf(error)}.`);
    }
  }
  if (problems.length > 0) {
    const more =
      problems.length > MOST_PROBLEMS_SHOWN ? [`…and ${problems.length - MOST_PROBLEMS_SHOWN} more.`] : [];
    throw new Error(
      [
        "Nothing was scored. Mend or remove these rows:",
        ...problems.slice(0, MOST_PROBLEMS_SHOWN),
        ...more,
      ].join("\n"),
    );
  }
  const aliases = aliasesFor(
    [
      ...votes.map(({ row, value }) => ({ row, question: JSON.stringify([value.id]) })),
      ...grades.map(({ row, value }) => ({ row, question: JSON.stringify([value.id, value.model]) })),
    ],
    warn,
  );
  const signed = <Value>({ row, value }: Given<Value>) => ({
    row,
    value: { rater: aliases.get(row) ?? "", ...value },
  });
  return { votes: votes.map(signed), grades: grades.map(signed) };
}
