import { compareText, STANDARD_VARIANT, someOf } from "@aab/core";
import type { Dataset } from "@aab/datasets/folder";
import { sha256 } from "@aab/files";
import { type RunDescription, RunWriter } from "@aab/runner";
import { describeDataset } from "../run/dataset-source.ts";
import { folderOf } from "../run/execute.ts";
import { planEntry } from "../run/plan.ts";
import { readAuthorsFile } from "./authors-file.ts";
import { firstAnswersBehind } from "./first-answers.ts";

export interface ImportRunOptions {
  file: string;
  dataset: Dataset;
  out?: string | undefined;
  /** Where the run's folder goes, without `out`. */
  runs?: string | undefined;
  name?: string | undefined;
  /** The folder of the first pass, when the file is a second pass of it. */
  secondPassOf?: string | undefined;
  toolVersion: string;
}

export interface ImportRunResult {
  dir: string;
  tornLine: number | null;
  /** Objects whose class in the file is not the dataset's, which is the one scored. */
  otherLabels: string[];
}

/** Makes a run folder of a file from the authors' harness, over the alerts in that file. */
export async function importRun(options: ImportRunOptions): Promise<ImportRunResult> {
  const { file, dataset, out, runs, name, secondPassOf, toolVersion } = options;
  const saved = readAuthorsFile(file);
  const { model, decoding, alerts, tornLine } = saved;
  if (saved.isSecondPass && secondPassOf === undefined) {
    throw new Error(
      `${file} is a second pass: its rows refer to first answers. Import the first pass, and name that run with \`secondPassOf\`.`,
    );
  }
  const byOid = new Map([
    ...Map.groupBy(dataset.alerts, ({ oid }) => oid),
    ...Map.groupBy(dataset.alerts, dataset.survey.shownId),
  ]);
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

  const twice = [...Map.groupBy(rows, ({ alert }) => alert.id)].find(([, named]) => named.length > 1);
  if (twice) throw new Error(`${file} names ${twice[0]} by both of its IDs. Keep one row.`);

  const first = secondPassOf === undefined ? null : firstAnswersBehind(secondPassOf, file, saved, rows);
  const plan = rows.map(({ alert }) => ({
    ...planEntry(alert, dataset.survey, 1),
    ...(first && { first: first.firsts.get(alert.id) }),
  }));
  const content = rows.map(({ alert, reply }) => [alert.id, reply?.text ?? null]);
  const firstName = `${model.id} (${decoding.reasoning === null ? "" : `reasoning ${decoding.reasoning}, `}imported)`;

  const description: RunDescription = {
    name: name ?? (first ? `${first.run.info.name} [second pass]` : firstName),
    origin: "import",
    model,
    decoding,
    variant: { ...STANDARD_VARIANT, pass: first ? "second" : "first" },
    prompt: null,
    sourceHash: sha256(
      JSON.stringify(first ? [content, first.run.info.identity, [...first.firsts]] : content),
    ),
    ...describeDataset(dataset),
    parent: first && { path: first.run.dir, identity: first.run.info.identity },
    host: null,
    toolVersion,
  };
  const dir = folderOf({ description }, { out, runsDir: runs });
  const writer = await RunWriter.open(dir, description, () => plan);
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
