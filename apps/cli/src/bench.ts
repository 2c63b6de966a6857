import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { audit, canAudit } from "@aab/baselines";
import { messageOf } from "@aab/core";
import { leaderboards } from "@aab/experiments/compare";
import { folderOf } from "@aab/experiments/run";
import { loadRun } from "@aab/experiments/score";
import { buildReport } from "@aab/report";
import { caveats, describeAlerts, dollars, leaderboardTable, perClassTable } from "@aab/reporting";
import { Budget } from "@aab/runner";
import { announce, firstPassOrder, type Order, send } from "./ask-model.ts";
import { readConfig } from "./config.ts";
import { dryRun } from "./dry-run.ts";
import { modelEntries } from "./model-entries.ts";
import { datasetAt } from "./open-dataset.ts";
import type { RunSettings } from "./settings.ts";
import { fail, print } from "./terminal/output.ts";
import { withProgress } from "./terminal/progress.ts";

export interface BenchFlags extends RunSettings {
  dataset?: string;
  model?: string[];
  runs?: string;
  report?: string;
  config?: string;
  audit: boolean;
  dryRun?: boolean;
  json?: boolean;
}

const SAMPLE_SET = fileURLToPath(new URL("../simulated", import.meta.url));

/** A larger set takes minutes, so its audit is left to `aab audit`. */
const MOST_AUDITED = 3000;

/** Runs a job for every item at once. One that fails is reported, and does not stop the others. */
async function eachOnItsOwn<Item, Result>(
  items: readonly Item[],
  nameOf: (item: Item) => string,
  job: (item: Item) => Promise<Result>,
): Promise<Result[]> {
  const results = items.map(async (item) => {
    try {
      return [await job(item)];
    } catch (error) {
      fail(`${nameOf(item)}: ${messageOf(error)}`);
      return [];
    }
  });
  return (await Promise.all(results)).flat();
}

async function printEstimates(orders: readonly Order[], flags: BenchFlags): Promise<void> {
  const previews = await Promise.all(orders.map(dryRun));
  const costs = previews.flatMap(({ document }) => document.estimatedUsd ?? []);
  const estimatedUsd = costs.reduce((sum, usd) => sum + usd, 0);
  print(flags, { runs: previews.map(({ document }) => document), estimatedUsd }, () => [
    ...(previews[0]?.request ?? []),
    ...previews.map(({ summary }) => summary),
    `In all: about ${dollars(estimatedUsd)}, for the ${costs.length} of ${previews.length} with a known price. Nothing was sent.`,
  ]);
}

export async function bench(flags: BenchFlags): Promise<void> {
  const config = readConfig(flags.config);
  const entries = modelEntries(flags, config);
  const dataset = await datasetAt(flags.dataset ?? config.dataset ?? SAMPLE_SET);
  const place = { runsDir: flags.runs ?? config.runs };
  const prepared = await eachOnItsOwn(
    entries,
    ({ model }) => model,
    async (entry) => firstPassOrder(entry, dataset, place, config.prices),
  );
  // Two spellings of one model are one run.
  const orders = [...new Map(prepared.map((order) => [folderOf(order.study, place), order])).values()];
  if (flags.dryRun) return printEstimates(orders, flags);

  const maxCost = flags.maxCost ?? config.shared.maxCost;
  const budget = maxCost === undefined ? undefined : new Budget(maxCost);
  const results = await withProgress((bars) =>
    eachOnItsOwn(
      orders,
      ({ spec }) => spec,
      (order) => send(order, bars, budget),
    ),
  );
  if (results.length === 0) return;
  const boards = leaderboards(results.map((result) => ({ ...loadRun(result.dir), result })));
  const ranked = boards.flatMap(({ entries }) => entries);
  for (const { run, score } of ranked) announce(score.name, run.result, score.outcomes.pending);

  // An audit stands beside whole runs only, and a trial with --limit should not wait for one.
  const isWhole = ranked.some(({ score }) => score.rank !== null && score.alerts === dataset.alerts.length);
  const audits =
    flags.audit && isWhole && dataset.alerts.length <= MOST_AUDITED && canAudit(dataset.alerts)
      ? await eachOnItsOwn(
          [dataset],
          () => "audit",
          async () => audit(dataset),
        )
      : [];
  const report = buildReport({
    runs: results.map(({ dir }) => dir),
    out: flags.report ?? config.report ?? "report",
    audits,
  });
  print(
    flags,
    { runs: ranked.map(({ run, score }) => ({ dir: run.dir, ...score })), report: report.index },
    () => [
      ...boards.flatMap(({ entries }) => {
        const scores = entries.map(({ score }) => score);
        return [
          [...new Set([...scores.map(describeAlerts), ...scores.flatMap(caveats)])].join("\n"),
          leaderboardTable(scores),
          perClassTable(scores),
        ];
      }),
      `Report: ${resolve(report.index)}`,
    ],
  );
}
