import { messageOf } from "@aab/core";
import type { Dataset } from "@aab/datasets/folder";
import { type Grade, score, scoreGrades, scorePeople, type Vote } from "@aab/metrics";
import { folded } from "../folded.ts";
import { REVIEW_FORMAT_VERSION, type Review } from "../format.ts";
import type { AnswerRow, ReadOptions } from "../import/answer-row.ts";
import { readAnswers } from "../import/read-answers.ts";
import type { FirstAnswers } from "../runs.ts";
import { type KnownAlert, Resolver } from "./resolver.ts";
import { type Given, standingGrades, standingVotes } from "./standing.ts";

export interface ReviewOptions extends ReadOptions {
  files: readonly string[];
  dataset?: Dataset | undefined;
  runs?: readonly FirstAnswers[] | undefined;
  /** Raters to leave out, such as the organiser's trial account. */
  excludeRaters?: readonly string[] | undefined;
  synthetic?: boolean | undefined;
}

const MOST_PROBLEMS_SHOWN = 20;

/** Scores people's answers. A file with any bad row is refused whole, with each such row named. */
export async function scoreReview(options: ReviewOptions): Promise<Review> {
  const { dataset, runs = [], synthetic = false } = options;
  const rows = withoutRaters(await readAnswers(options.files, options), options.excludeRaters ?? []);
  if (rows.length === 0) throw new Error("The files hold no answer.");
  const alerts: readonly KnownAlert[] = dataset?.alerts ?? [
    ...new Map(runs.flatMap(({ records }) => records).map((record) => [record.id, record])).values(),
  ];
  const given = resolve(rows, new Resolver(alerts, runs));
  const [votes, grades] = [standingVotes(given.votes), standingGrades(given.grades)];

  const labelled = votes.filter(({ label }) => label !== null);
  return {
    formatVersion: REVIEW_FORMAT_VERSION,
    kind: "review",
    dataset: dataset
      ? {
          name: dataset.info.name,
          simulated: dataset.info.simulated,
          inputsHash: dataset.info.inputsHash,
          labelsHash: dataset.info.labelsHash,
          ...(dataset.info.survey && { survey: dataset.info.survey }),
        }
      : null,
    synthetic,
    leftOut: {
      repeats: rows.length - votes.length - grades.length,
      unlabelled: votes.length - labelled.length,
    },
    people: labelled.length > 0 ? scorePeople(labelled) : null,
    models: labelled.length > 0 ? modelsOn(labelled, runs) : [],
    grades: grades.length > 0 ? scoreGrades(grades) : null,
  };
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

export function withoutRaters(rows: readonly AnswerRow[], names: readonly string[]): AnswerRow[] {
  const unknown = names.find((name) => !rows.some(({ rater }) => folded(rater) === folded(name)));
  if (unknown !== undefined) throw new Error(`No rater is called ${unknown}. Check \`excludeRater\`.`);
  return rows.filter(({ rater }) => !names.map(folded).includes(folded(rater)));
}

/** Checks every row, even one that another replaces, and puts aliases for names. */
export function resolve(
  rows: readonly AnswerRow[],
  resolver: Resolver,
): { votes: Given<Vote>[]; grades: Given<Grade>[] } {
  const names = [...new Set(rows.map(({ rater }) => folded(rater)))].sort((a, b) =>
    a.localeCompare(b, "en", { numeric: true }),
  );
  const aliases = new Map(names.map((name, index) => [name, `R${index + 1}`]));
  const [votes, grades, problems]: [Given<Vote>[], Given<Grade>[], string[]] = [[], [], []];

  for (const row of rows) {
    const rater = aliases.get(folded(row.rater)) ?? "";
    try {
      if (row.rater.trim() === "") throw new Error("it names no rater");
      if (row.graded) grades.push({ row, value: { rater, ...resolver.grade(row, row.graded) } });
      else votes.push({ row, value: { rater, ...resolver.vote(row) } });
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
  return { votes, grades };
}
