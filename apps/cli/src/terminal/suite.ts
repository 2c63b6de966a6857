import { dirname, resolve } from "node:path";
import { counted, messageOf } from "@aab/core";
import type { Config } from "@aab/experiments/options";
import {
  auditBeside,
  estimateSuite,
  type Overrides,
  runSuite,
  type SuiteError,
  type SuiteResult,
} from "@aab/experiments/suite";
import { buildReport } from "@aab/report";
import {
  answerTo,
  caveats,
  describeAlerts,
  dollars,
  labelsOf,
  leaderboardTable,
  perClassTable,
  secondLooksTable,
  suiteTable,
} from "@aab/reporting";
import { judgeBlocks } from "./judge-blocks.ts";
import { triageHint } from "./next-steps.ts";
import { type Block, fail, note, print, withFlags } from "./output.ts";
import {
  announce,
  estimateJson,
  estimateSummary,
  inTerminal,
  planning,
  reachBlocks,
  requestBlocks,
} from "./runs.ts";

function failEach(errors: readonly SuiteError[]): void {
  for (const { name, message } of errors) fail(`${name}: ${message}`);
}

export async function printSuiteEstimate(
  config: Config,
  overrides: Overrides,
  flags: { json?: boolean | undefined },
): Promise<void> {
  const { runs, errors, estimatedUsd, mostUsd } = await estimateSuite(config, { ...planning, overrides });
  failEach(errors);
  const priced = runs.filter((run) => run.estimatedUsd !== null).length;
  print(flags, { runs: runs.map(estimateJson), estimatedUsd, mostUsd }, () => [
    ...runs.slice(0, 1).flatMap(requestBlocks),
    ...runs.map(estimateSummary),
    ...reachBlocks(runs),
    `In all: about ${dollars(estimatedUsd)} and at most ${dollars(mostUsd)}, for the ${priced} of ${runs.length} with a known price. Nothing was sent.`,
  ]);
}

function suiteBlocks({ runs, findings }: SuiteResult): Block[] {
  const inTable = new Set(findings.rows.flat().map(({ dir }) => dir));
  const [firsts, passes] = [
    runs.filter(({ score }) => !score.secondPass),
    runs.filter(({ score }) => score.secondPass),
  ];
  const said = new Set<string>();
  const sayOnce = (members: SuiteResult["runs"], scope = true) => {
    const scores = members.map(({ score }) => score);
    const sentences = [
      ...(scope ? scores.map(describeAlerts) : []),
      ...scores.map(labelsOf),
      ...scores.flatMap(caveats).map(withFlags),
    ].filter((sentence) => sentence && !said.has(sentence) && said.add(sentence));
    return sentences.length > 0 ? [sentences] : [];
  };
  // The suite's table stands for the leaderboards of its other conditions.
  const bases = new Set(findings.rows.map(([first]) => first?.dir));
  const cohorts = [...Map.groupBy(firsts, ({ score }) => score.cohort).values()].filter((members) =>
    members.some(({ dir }) => bases.has(dir) || !inTable.has(dir)),
  );
  return [
    ...cohorts.flatMap((members) => {
      said.clear();
      const scores = members.map(({ score }) => score);
      return [...sayOnce(members), leaderboardTable(scores), perClassTable(scores)];
    }),
    ...sayOnce(
      firsts.filter(({ dir }) => inTable.has(dir)),
      false,
    ),
    ...(findings.rows.length > 0 ? [suiteTable(findings)] : []),
    ...sayOnce(passes, false),
    ...(findings.secondLooks.length > 0 ? [secondLooksTable(findings)] : []),
  ];
}

export async function runSuiteAndPrint(
  config: Config,
  overrides: Overrides,
  flags: { json?: boolean | undefined; audit: boolean; report: string },
): Promise<void> {
  const suite = await inTerminal((hooks) => runSuite(config, { ...hooks, overrides }));
  const { runs, judges, gains, findings } = suite;
  failEach(suite.errors);
  if (runs.length === 0) return;
  for (const run of runs) announce(run.score.name, run, run.score.outcomes.pending);
  for (const { score, ...result } of judges)
    announce(`${score.name}, judging ${score.author.name}`, result, score.outcomes.pending);
  const audit =
    flags.audit && (await auditBeside(suite).catch((error) => fail(`audit: ${messageOf(error)}`)));
  const { index, kept, notices } = buildReport({
    runs: [...runs, ...judges].map(({ dir }) => dir),
    out: flags.report,
    audits: audit ? [audit] : [],
    limits: new Map(runs.map(({ dir, limit }) => [dir, limit])),
    keepFrom: [...new Set(runs.map(({ dir }) => dirname(dir)))],
  });
  for (const notice of notices) note(notice);
  if (kept > 0 && findings.questions.length > 0)
    note(
      `The report also keeps ${counted(kept, "earlier run")}. It corrects for all of its comparisons, so it may claim less than these lines do.`,
    );
  const asJson = ({ dir, score }: { dir: string; score: object }) => ({ dir, ...score });
  const judged = judges.length > 0 && { judges: judges.map(asJson) };
  print(
    flags,
    { runs: runs.map(asJson), ...judged, ...(gains.length > 0 && { gains }), findings, report: index },
    () => [
      ...suiteBlocks(suite),
      ...judgeBlocks(judges.map(({ score }) => score)),
      ...findings.questions.map(({ question, effects }) => `${question} ${answerTo(effects)}`),
      `Report: ${resolve(index)}`,
      ...(runs.every(({ score }) => score.unlabelled === score.alerts)
        ? [triageHint(suite.dataset.dir)]
        : []),
    ],
  );
}
