import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { messageOf } from "@aab/core";
import { leaderboards } from "@aab/experiments/compare";
import { loadRun } from "@aab/experiments/score";
import { BASELINE_SPEC } from "@aab/providers";
import { buildReport } from "@aab/report";
import { caveats, describeAlerts, leaderboardTable, perClassTable } from "@aab/reporting";
import { announce, askModel, settingsOf } from "./ask-model.ts";
import { type Config, readConfig } from "./config.ts";
import { datasetAt } from "./open-dataset.ts";
import type { ModelEntry, RunSettings } from "./settings.ts";
import { fail, print } from "./terminal/output.ts";
import { withProgress } from "./terminal/progress.ts";

export interface BenchFlags extends RunSettings {
  dataset?: string;
  model?: string[];
  runs?: string;
  report?: string;
  config?: string;
  json?: boolean;
}

const SAMPLE_SET = fileURLToPath(new URL("../simulated", import.meta.url));

/** Flags come before a model's own settings, and those before the shared ones. */
function modelEntries({ model: specs, ...flags }: BenchFlags, config: Config): ModelEntry[] {
  const named = specs?.map((model) => config.models.find((entry) => entry.model === model) ?? { model });
  const chosen = named ?? (config.models.length > 0 ? config.models : [{ model: BASELINE_SPEC }]);
  const entries = chosen.map((entry): ModelEntry => {
    const merged = { ...config.shared, ...entry, ...flags };
    // Beside other models, the settings of language models are not meant for the baseline.
    const { baseUrl, modelId, server, reasoning, maxTokens, temperature, provider, ...rest } = merged;
    return entry.model === BASELINE_SPEC && chosen.length > 1 ? rest : merged;
  });
  const settings = entries.map(settingsOf);
  const apis = new Set(settings.map(({ model }) => model.api).filter((api) => api !== "baseline"));
  if (flags.baseUrl !== undefined && apis.size > 1) {
    throw new Error(
      `One --base-url would get the keys for ${[...apis].join(" and ")}. Give each model its own "baseUrl" in aab.config.json.`,
    );
  }
  const keys = entries.map((entry, index) => JSON.stringify([settings[index]?.name, entry]));
  return entries.filter((_, index) => keys.indexOf(keys[index] ?? "") === index);
}

export async function bench(flags: BenchFlags): Promise<void> {
  const config = readConfig(flags.config);
  const entries = modelEntries(flags, config);
  const dataset = await datasetAt(flags.dataset ?? config.dataset ?? SAMPLE_SET);
  const place = { runsDir: flags.runs ?? config.runs };

  const attempts = await withProgress((bars) =>
    Promise.allSettled(entries.map(async (entry) => askModel(entry, dataset, place, bars))),
  );
  const runs = attempts.flatMap((attempt, index) => {
    if (attempt.status === "fulfilled") return { ...loadRun(attempt.value.dir), result: attempt.value };
    fail(`${entries[index]?.model}: ${messageOf(attempt.reason)}`);
    return [];
  });
  if (runs.length === 0) return;
  const boards = leaderboards(runs);
  const ranked = boards.flatMap(({ entries }) => entries);
  for (const { run, score } of ranked) announce(score.name, run.result, score.outcomes.pending);

  const report = await buildReport({
    runs: runs.map(({ result }) => result.dir),
    out: flags.report ?? config.report ?? "report",
  });
  const cohorts = boards.map(({ entries }) => entries.map(({ score }) => score));
  print(
    flags,
    { runs: ranked.map(({ run, score }) => ({ dir: run.dir, ...score })), report: report.index },
    () => [
      ...cohorts.flatMap((scores) => [
        [...new Set([...scores.map(describeAlerts), ...scores.flatMap(caveats)])].join("\n"),
        leaderboardTable(scores),
        perClassTable(scores),
      ]),
      `Report: ${resolve(report.index)}`,
    ],
  );
}
