import type { Audit } from "@aab/baselines";
import type { Dataset } from "@aab/datasets/folder";
import type { Gain } from "@aab/metrics";
import { Pool } from "@aab/runner";
import { changesIn } from "../compare/changes.ts";
import { evidenceFindings } from "../compare/evidence.ts";
import { leaderboards, type RankedScore } from "../compare/leaderboards.ts";
import { type SuiteFindings, suiteFindings } from "../compare/suite.ts";
import type { Config } from "../options.ts";
import { countPast, type RunResult } from "../run/execute.ts";
import { loadJudge } from "../score/load-judge.ts";
import { loadRun } from "../score/load-run.ts";
import { type JudgeScore, scoreJudge } from "../score/score-judge.ts";
import { withinLimits } from "../score/subset.ts";
import { isAuthorOf, isJudge } from "../stored/author.ts";
import { calledOf, eachOnItsOwn, type SuiteError } from "./each.ts";
import { previewOf } from "./estimate.ts";
import { estimatePlan } from "./estimate-suite.ts";
import { forewarn } from "./forewarn.ts";
import type { PlannedStudy } from "./plan-study.ts";
import { type FirstPass, planSuite, type SuiteOptions } from "./plan-suite.ts";
import { runExperiment } from "./run-experiment.ts";

/** A larger set takes minutes to audit, so that is left to a command of its own. */
const MOST_AUDITED = 3000;

export interface SuiteResult {
  dataset: Dataset;
  /** Those of one `score.cohort` stand together, best first. With a `limit`, the score is over its alerts alone. */
  runs: (RunResult & { limit: number | undefined; score: RankedScore })[];
  judges: (RunResult & { score: JudgeScore })[];
  findings: SuiteFindings;
  /** What each kind of evidence gained, over the same model's run without any. */
  gains: { model: string; evidence: string; gain: Gain }[];
  errors: SuiteError[];
  /** Every run, follow-up and judge is whole. */
  complete: boolean;
}

export const isWhole = ({ stopReason, failures }: RunResult): boolean =>
  stopReason === null && failures.length === 0;

/** Runs every model under every condition, and then the second passes and judges, under one ceiling. Calling it again resumes. */
export async function runSuite(config: Config, options: SuiteOptions = {}): Promise<SuiteResult> {
  const plan = await planSuite(config, options);
  const { dataset, firstPasses, maxCost, secondTries, errors } = plan;
  if (secondTries.isResumed)
    options.onNotice?.("This finishes an earlier `askAgain`. Runs that have had their turn choose no more.");
  const pool = new Pool({ maxCost });
  const each = <Item extends PlannedStudy, Result>(
    items: readonly Item[],
    job: (item: Item) => Promise<Result>,
  ) => eachOnItsOwn(items, calledOf, errors, job);
  const followUpsOf = async (firsts: readonly FirstPass[]) => {
    const judgings = firsts.flatMap((first) => first.judgings);
    return [
      ...(await each(firsts, (first) => first.planFollowUps())),
      ...(await eachOnItsOwn(
        judgings,
        ({ name }) => name,
        errors,
        (judging) => judging.plan(),
      )),
    ].flat();
  };
  let forewarned: Promise<void> | undefined;
  // The first run that has something to ask speaks for them all, and the others wait for it.
  const forewarnOfAll = () => {
    forewarned ??= forewarn(
      firstPasses.flatMap((first) => [first, ...first.judgings.map(({ foreseen }) => foreseen)]),
      // A run that cannot be estimated says why when its turn comes.
      () => estimatePlan(plan, previewOf, []),
      options.onNotice,
    );
    return forewarned;
  };
  const runAll = (studies: readonly PlannedStudy[]) =>
    each(studies, async (one) => {
      const result = await runExperiment(secondTries.limit(one), { ...options, forewarnOfAll }, pool);
      if (result.received > 0 || isWhole(result)) secondTries.noteTurn(result.dir);
      return result;
    });

  // What the follow-ups of an earlier command cost counts before anything more is bought.
  const { budget } = pool;
  if (budget)
    await each(await followUpsOf(firstPasses), (study) =>
      countPast(budget.allowance(study.dir), study, study.dir, study.price),
    );
  const results = await runAll(firstPasses);
  // A pool drawn from half a run would not be the sample that the whole run gives.
  const finished = firstPasses.filter(({ dir }) =>
    results.some((result) => result.dir === dir && isWhole(result)),
  );
  const followUps = await followUpsOf(finished);
  for (const { dir, judgings, description } of finished) {
    const isJudged = followUps.some(
      (one) => isJudge({ info: one.description }) && one.description.parent?.path === dir,
    );
    if (judgings.length > 0 && !isJudged && errors.length === 0)
      options.onNotice?.(`${description.name}: no reply has a rationale, so there is nothing to judge.`);
  }
  results.push(...(await runAll(followUps)));
  // A judge that ended unreadable has had its turn, and only a new `askAgain` can replace its replies.
  if (errors.length === 0 && results.every((result) => isWhole(result) || result.unreadable === "finished"))
    secondTries.end();

  const judgeDirs = followUps.flatMap(({ description, dir }) => (isJudge({ info: description }) ? dir : []));
  const { classified = [], graded = [] } = Object.groupBy(results, ({ dir }) =>
    judgeDirs.includes(dir) ? "graded" : "classified",
  );
  const loaded = classified.map((result) => {
    const limit = firstPasses.find(({ dir }) => dir === result.dir)?.settings.limit;
    return { ...loadRun(result.dir), result: { ...result, limit } };
  });
  const limited = withinLimits(loaded, ({ result }) => result.limit);
  const changes = changesIn(limited);
  const boards = leaderboards(limited);
  const runs = boards.flatMap(({ entries }) => entries.map(({ run, score }) => ({ ...run.result, score })));
  const judges = graded.map((result) => {
    const judge = loadJudge(result.dir);
    const author = limited.find((run) => isAuthorOf(judge, run));
    return { ...result, score: scoreJudge(judge, author) };
  });
  return {
    dataset,
    runs,
    judges,
    findings: suiteFindings(limited, changes),
    gains: evidenceFindings(limited, changes).gains.map(({ plain, evidence, gain }) => ({
      model: plain.info.name,
      evidence,
      gain,
    })),
    errors,
    complete: errors.length === 0 && [...runs, ...judges].every((run) => isWhole(run) && run.score.complete),
  };
}

/** The audit that belongs beside a suite's runs: none for a trial on a subset, which should not wait for one. */
export async function auditBeside({ dataset, runs }: SuiteResult): Promise<Audit | null> {
  const { alerts } = dataset;
  const coversAll = runs.some(({ score }) => score.rank !== null && score.alerts === alerts.length);
  if (!coversAll || alerts.length > MOST_AUDITED) return null;
  const { audit, canAudit } = await import("@aab/baselines");
  return canAudit(alerts) ? audit(dataset) : null;
}
