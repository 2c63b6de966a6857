import { join } from "node:path";
import { audit, canAudit } from "@aab/baselines";
import { type FairDatasetOptions, fairDataset } from "@aab/datasets/remote";
import { baselinesTable } from "@aab/reporting";
import { saveResult } from "../../save-result.ts";
import { labellingBlocks } from "../../terminal/labelling.ts";
import { note } from "../../terminal/output.ts";
import { type BuildFlags, printBuilt, withBar } from "./building.ts";

/** Builds a set from tables and the broker, then audits it. */
export async function buildFairSet(flags: BuildFlags & FairDatasetOptions): Promise<void> {
  const { dataset, skipped, labelling } = await withBar("fetching", (hooks) =>
    fairDataset({ ...flags, ...hooks }),
  );
  const result = canAudit(dataset.alerts) ? audit(dataset) : null;
  const file = join(dataset.dir, "audit.json");
  if (result) saveResult(file, result);
  await printBuilt(flags, dataset, { skipped, labelling, audit: result }, [
    ...labellingBlocks(labelling),
    ...(result
      ? [
          [`Audit, saved as ${file}:`, ...result.findings.map((finding) => `- ${finding}`)],
          baselinesTable(result),
        ]
      : ["The set is too small to audit."]),
  ]);
  note(`Objects passed over for the next in line: ${skipped.length}. --json lists them.`);
}
