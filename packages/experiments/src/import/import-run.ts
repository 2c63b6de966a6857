import { join } from "node:path";
import { compareText, STANDARD_VARIANT, someOf } from "@aab/core";
import { sha256 } from "@aab/core/files";
import type { Dataset } from "@aab/datasets/folder";
import { defaultFolderName, type RunDescription, RunWriter } from "@aab/runner";
import { describeDataset } from "../run/describe.ts";
import { planEntry } from "../run/plan.ts";
import { readAuthorsFile } from "./authors-file.ts";

export interface ImportRunOptions {
  file: string;
  dataset: Dataset;
  out?: string | undefined;
  name?: string | undefined;
  toolVersion: string;
}

export interface ImportRunResult {
  dir: string;
  tornLine: number | null;
  /** Objects whose class in the file is not the dataset's, which is the one scored. */
  otherLabels: string[];
}

/** Makes a run folder of a file from the authors' harness, over the alerts in that file. */
export async function importRun({
  file,
  dataset,
  out,
  name,
  toolVersion,
}: ImportRunOptions): Promise<ImportRunResult> {
  const { model, decoding, alerts, tornLine } = readAuthorsFile(file);
  const byOid = Map.groupBy(dataset.alerts, ({ oid }) => oid);
  const unknown = [...alerts.keys()].filter((oid) => !byOid.has(oid));
  if (unknown.length > 0)
    throw new Error(
      `${dataset.dir} lacks ${someOf(unknown)}. Import against the manifest that the run used.`,
    );
  const rows = [...alerts]
    .sort(([a], [b]) => compareText(a, b))
    .map(([oid, row]) => {
      const [alert, another] = byOid.get(oid) ?? [];
      if (!alert || another)
        throw new Error(
          `${dataset.dir} has several alerts of ${oid}, and ${file} does not say which was asked.`,
        );
      return { alert, ...row };
    });

  const description: RunDescription = {
    name:
      name ??
      `${model.id} (${decoding.reasoning === null ? "" : `reasoning ${decoding.reasoning}, `}imported)`,
    origin: "import",
    model,
    decoding,
    variant: STANDARD_VARIANT,
    prompt: null,
    inputsHash: dataset.info.inputsHash,
    sourceHash: sha256(JSON.stringify(rows.map(({ alert, reply }) => [alert.id, reply?.text ?? null]))),
    dataset: describeDataset(dataset),
    parent: null,
    host: null,
    toolVersion,
  };
  const dir = out ?? join("runs", defaultFolderName(description));
  const writer = await RunWriter.open(dir, description, () => rows.map(({ alert }) => planEntry(alert, 1)));
  try {
    for (const { alert, reply } of rows) {
      if (reply)
        writer.log.append({
          id: alert.id,
          repeat: 0,
          ...reply,
          latencyMs: null,
          costUsd: null,
          receivedAt: null,
        });
      if (writer.fault !== null) throw new Error(writer.fault);
    }
  } finally {
    await writer.close();
  }
  return {
    dir,
    tornLine,
    otherLabels: rows
      .filter(({ alert, label }) => label && label !== alert.label)
      .map(({ alert }) => alert.oid),
  };
}
