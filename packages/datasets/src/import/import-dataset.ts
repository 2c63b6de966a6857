import { existsSync, statSync } from "node:fs";
import { basename } from "node:path";
import { BadAlertError, buildDataset } from "../folder/builder.ts";
import type { Dataset } from "../folder/open.ts";
import { matchLabels, readLabels } from "../table/labels.ts";
import type { Found, Skipped } from "./found.ts";
import { filesUnder, isPacketFile, packetsInFile } from "./packet-files.ts";

export interface ImportOptions {
  path: string;
  out: string;
  labels?: string | undefined;
  /** Who or what made the labels. Defaults to the labels file's name. */
  labelSource?: string | undefined;
  name?: string | undefined;
  onProgress?: (alerts: number) => void;
  onSkipped?: (skipped: Skipped) => void;
}

export interface ImportResult {
  dataset: Dataset;
  skipped: Skipped[];
  /** Alerts that came more than once, and were kept once. */
  duplicates: number;
  unmatchedLabels: string[];
}

async function* alertsAt(path: string): AsyncGenerator<Found> {
  for (const file of statSync(path).isDirectory() ? filesUnder(path).filter(isPacketFile) : [path]) {
    yield* packetsInFile(file);
  }
}

export async function importDataset(options: ImportOptions): Promise<ImportResult> {
  const { path, out } = options;
  if (!existsSync(path)) throw new Error(`${path} does not exist. Check the path.`);
  const labelRows = options.labels === undefined ? null : readLabels(options.labels);
  const result = { skipped: [] as Skipped[], duplicates: 0, unmatchedLabels: [] as string[] };
  const skip = (skipped: Skipped) => {
    result.skipped.push(skipped);
    options.onSkipped?.(skipped);
  };

  const dataset = await buildDataset(out, async (builder) => {
    for await (const found of alertsAt(path)) {
      try {
        if ("problem" in found) skip(found);
        else if (!(await builder.add(found.alert))) result.duplicates++;
      } catch (error) {
        if (!(error instanceof BadAlertError)) throw error;
        skip({ where: found.where, problem: error.message });
      }
      options.onProgress?.(builder.alerts.length);
    }
    if (builder.alerts.length === 0) {
      throw new Error(
        result.skipped.length > 0
          ? `No alert in ${path} could be imported.`
          : `${path} holds no .avro packets.`,
      );
    }
    if (labelRows) {
      const { byId, unmatched } = matchLabels(labelRows, builder.alerts);
      for (const alert of builder.alerts) alert.label = byId.get(alert.id) ?? null;
      result.unmatchedLabels = unmatched;
    }
    const labelSource = options.labelSource ?? basename(options.labels ?? path);
    return { name: options.name, source: { kind: "packets" }, simulated: false, labelSource };
  });
  return { dataset, ...result };
}
