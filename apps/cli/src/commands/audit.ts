import type { AuditOptions } from "@aab/baselines";
import { QUESTION_OPTIONS } from "@aab/experiments/options";
import type { Command } from "commander";
import { command, wholeNumber } from "../flags.ts";
import { datasetAt } from "../open-dataset.ts";
import { addOptions } from "../option-flags.ts";
import { labelsLine } from "../terminal/labels-line.ts";
import { print } from "../terminal/output.ts";

export function auditCommand(): Command {
  const auditor = command(
    "audit",
    "find what gives a dataset's labels away",
    "aab audit astroalertbench --out audit.json",
  )
    .argument("<dataset>", "a dataset folder, or astroalertbench for the official set")
    .option("--out <file>", "also save the audit, for aab report --audit")
    .option("--seed <n>", "seeds the folds and the forests", wholeNumber(0), 1)
    .option("--shuffle-labels", "check the audit itself: every classifier should fall to chance");
  const { horizon, allow } = QUESTION_OPTIONS;
  return addOptions(auditor, "The evidence, as for a run:", { horizon, allow }).action(
    async (dir: string, flags: AuditOptions & { out?: string; json?: boolean }) => {
      const { audit } = await import("@aab/baselines");
      const { auditDetailTables, baselinesTable } = await import("@aab/reporting");
      const { saveResult } = await import("../save-result.ts");
      const dataset = await datasetAt(dir);
      if (flags.horizon) (await import("@aab/experiments/run")).checkReach(dataset, flags.horizon);
      const result = audit(dataset, flags);
      const labels = await labelsLine(dataset);
      print(flags, result, () => [
        [
          `Audit of ${result.dataset.name}: ${result.alerts} labelled alerts, and ${result.unlabelled} unlabelled left out`,
          labels,
        ],
        result.findings.map((finding) => `- ${finding}`),
        baselinesTable(result),
        ...auditDetailTables(result),
      ]);
      if (flags.out !== undefined) saveResult(flags.out, result);
    },
  );
}
