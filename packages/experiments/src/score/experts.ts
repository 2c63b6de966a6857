import { expertAgreement, type Grade, type JudgeAgreement } from "@aab/metrics";
import { isAuthorOf } from "../stored/author.ts";
import { withDistinctNames } from "./distinct-names.ts";
import { type FirstAnswers, firstAnswersOf } from "./first-answers.ts";
import { judgeNameOf, type LoadedJudge } from "./load-judge.ts";

/** People's grades of some runs' rationales, as `readExpertGrades` of @aab/review gives them. */
export type ExpertGradesOf = (runs: readonly FirstAnswers[]) => {
  grades: readonly Grade[];
  /** The texts that each grade is for. */
  fields: readonly ("leading_interpretation_and_support" | "alternative_analysis")[];
  synthetic: boolean;
  leftOut: number;
};

/** Each judge against experts, over all the runs that it graded. Experts grade each alert's first reply. */
export function agreementWithExperts(
  judges: readonly LoadedJudge[],
  gradesOf: ExpertGradesOf,
): JudgeAgreement[] {
  if (judges.length === 0)
    throw new Error(
      "`experts` are set beside a judge, so name a judge's folder. For people's grades alone, use \"aab review score\".",
    );
  const authors = withDistinctNames([
    ...new Map(judges.map(({ info, author }) => [info.sourceHash, author])).values(),
  ]);
  const { grades, fields, synthetic, leftOut } = gradesOf(authors.map(firstAnswersOf));
  const byRationale = Map.groupBy(
    grades.filter(({ grade }) => grade !== null),
    ({ id, model }) => JSON.stringify([id, model]),
  );
  const clusters = new Map(authors.flatMap(({ records }) => records.map(({ id, cluster }) => [id, cluster])));
  const sameJudge = ({ info: { name, model, decoding, host } }: LoadedJudge) =>
    JSON.stringify([name, model, decoding, host]);

  return [...Map.groupBy(judges, sameJudge).values()].map((runs) => {
    const rows = [...byRationale.values()].flatMap((given) => {
      const { id, model, selfScore } = given[0] as Grade;
      const author = authors.find(({ info }) => info.name === model);
      const judge = author && runs.find((run) => isAuthorOf(run, author));
      const judgement = judge?.judgementOf({ id, repeat: 0 });
      const judged = fields.flatMap((field) => judgement?.grades?.[field] ?? []);
      if (!judge || !judgement || judged.length === 0) return [];
      const mean = judged.reduce((total, grade) => total + grade) / judged.length;
      const graded = {
        cluster: clusters.get(id),
        judged: mean,
        experts: given.map(({ grade }) => Number(grade)),
        selfScore: selfScore ?? null,
      };
      return {
        id,
        model,
        judge,
        flagged: judgement.flagged,
        raters: given.map(({ rater }) => rater),
        graded,
      };
    });
    const namesOf = (some: typeof rows) => [...new Set(some.map(({ model }) => model))].sort();
    return {
      name: judgeNameOf(runs[0] as LoadedJudge),
      authors: namesOf(rows),
      ownFamily: namesOf(rows.filter(({ judge }) => judge.ownFamily)),
      raters: new Set(rows.flatMap(({ raters }) => raters)).size,
      alerts: new Set(rows.map(({ id }) => id)).size,
      clusters: new Set(rows.map(({ graded }) => graded.cluster)).size,
      flagged: rows.filter(({ flagged }) => flagged).length,
      leftOut,
      synthetic,
      simulated: rows.some(({ judge }) => judge.info.dataset.simulated),
      ...expertAgreement(rows.map(({ graded }) => graded)),
    };
  });
}
