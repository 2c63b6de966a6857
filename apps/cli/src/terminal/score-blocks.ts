import { type LoadedRun, type RunScore, scoreRun } from "@aab/experiments/score";
import type { SecondPass } from "@aab/metrics";
import { caveats, describeAlerts, markedName, runTables, secondPassTable, type Table } from "@aab/reporting";

export type FullScore = RunScore & { secondPass: SecondPass | null };

export async function fullScore(run: LoadedRun): Promise<FullScore> {
  // Significance tests bring a large library, which a first pass does not need.
  const secondPass =
    run.info.variant.pass === "first"
      ? null
      : (await import("@aab/experiments/second-pass")).secondPassFigures(run);
  return { ...scoreRun(run), secondPass };
}

export function scoreBlocks(run: FullScore): (string | Table)[] {
  const labels = run.dataset.labelSource === null ? [] : [`Labels: ${run.dataset.labelSource}`];
  return [
    [`${markedName(run)} on ${describeAlerts(run)}`, ...labels, ...caveats(run)].join("\n"),
    ...runTables(run),
    ...(run.secondPass ? [secondPassTable(run.secondPass)] : []),
  ];
}
