import type { Command } from "commander";
import { command, wholeNumber } from "../flags.ts";
import { datasetAt } from "../open-dataset.ts";
import { print } from "../terminal/output.ts";

export function auditCommand(): Command {
  return command(
    "audit",
    "find what gives a dataset's labels away",
    "aab audit astroalertbench --out audit.json",
  )
    .argument("<dataset>", "a dataset folder, or astroalertbench for the official set")
    .option("--out <file>", "also save the audit, for aab report --audit")
    .option("--seed <n>", "seeds the folds and the forests", wholeNumber(0), 1)
    .option("--shuffle-labels", "check the audit itself: every classifier should fall to chance")
    .action(
      async (dir: string, flags: { out?: string; seed: number; shuffleLabels?: boolean; json?: boolean }) => {
        const { audit } = await import("@aab/baselines");
        const { auditDetailTables, baselinesTable } = await import("@aab/reporting");
        const { saveResult } = await import("../save-result.ts");
        const result = audit(await datasetAt(dir), flags);
        print(flags, result, () => [
          `Audit of ${result.dataset.name}: ${result.alerts} labelled alerts, and ${result.unlabelled} unlabelled left out`,
          result.findings.map((finding) => `- ${finding}`).join("\n"),
          baselinesTable(result),
          ...auditDetailTables(result),
        ]);
        if (flags.out !== undefined) saveResult(flags.out, result);
      },
    );
}
