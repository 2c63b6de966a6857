// A variant's requests, for another harness to send.
import { appendFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { counted, variantMarks } from "@aab/core";
import type { Dataset } from "@aab/datasets/folder";
import { saveFolderAsync, writeJsonLines } from "@aab/files";
import { readPromptFile } from "@aab/prompts";
import type { RunSettings } from "../options.ts";
import { readNotes } from "../run/examples.ts";
import { askedSchema, messagesFor, NOTE_KEY, studyAsking } from "./messages.ts";

type Asking =
  | "limit"
  | "prompt"
  | "confidence"
  | "blind"
  | "without"
  | "context"
  | "horizon"
  | "allow"
  | "shots"
  | "shotNotes";

export interface ExportDatasetOptions extends Pick<RunSettings, Asking> {
  out: string;
  shotsFrom?: Dataset | undefined;
  /** False leaves the labels out. Otherwise they have a file of their own. */
  labels?: boolean | undefined;
  /** Markdown to end its README with. */
  readme?: string | undefined;
}

export interface DatasetExport {
  dir: string;
  alerts: number;
  /** How the requests depart from the standard protocol. */
  marks: string[];
  labels: number;
  remarks: readonly string[];
}

const TASK = `from inspect_ai import Task, task
from inspect_ai.dataset import json_dataset


@task
def astroalertbench():
    """It has no scorer: give its log to \`aab import\`."""
    return Task(dataset=json_dataset("samples.jsonl"))
`;

/** Its front matter tells Hugging Face's `datasets` which file is which. */
function readmeOf({ info, survey }: Dataset, { alerts, marks, labels }: DatasetExport, more = ""): string {
  const config = (name: string, file: string) =>
    `- config_name: ${name}\n  data_files:\n  - split: test\n    path: ${file}\n`;
  return `---
configs:
${config("default", "samples.jsonl")}${labels > 0 ? config("labels", "labels.jsonl") : ""}---

# AstroAlertBench requests

\`samples.jsonl\` has the messages for ${counted(alerts, `${info.simulated ? "simulated " : ""}${survey.title} alert`)}, under the ${marks.length > 0 ? `variant "${marks.join(", ")}"` : "standard protocol"}. Images are PNGs in data URLs. ${labels > 0 ? "The true classes are apart, in `labels.jsonl`. Show them to no model." : "It holds no true classes."}
${more}`;
}

/** Writes the exact messages and images that `aab run` would send, in a form that Inspect AI and Hugging Face's `datasets` load. */
export async function exportDataset(dataset: Dataset, options: ExportDatasetOptions): Promise<DatasetExport> {
  const { out, prompt, shots, shotsFrom, shotNotes, limit, labels = true } = options;
  if (shots === undefined && (shotsFrom ?? shotNotes) !== undefined)
    throw new Error("Examples need both `shots` and `shotsFrom`.");
  const asked = askedSchema.parse({
    ...options,
    ...(prompt !== undefined && readPromptFile(prompt, dataset.survey)),
    shotNotes: shotNotes === undefined ? undefined : Object.fromEntries(await readNotes(shotNotes)),
  });
  const study = studyAsking(asked, { dataset, shotsFrom, limit });
  // In a run's own order, which says nothing of the classes.
  const { wanted } = study.extend([]);
  const labelled = labels ? wanted.flatMap(({ id, label }) => (label ? { id, label } : [])) : [];
  const result = {
    dir: out,
    alerts: wanted.length,
    marks: variantMarks(study.description.variant),
    labels: labelled.length,
    remarks: study.remarks ?? [],
  };
  const metadata = { [NOTE_KEY]: JSON.stringify(asked) };
  await saveFolderAsync(out, async (draft) => {
    for (const { id } of wanted) {
      const sample = { id, input: await messagesFor(study, id), metadata };
      appendFileSync(join(draft, "samples.jsonl"), `${JSON.stringify(sample)}\n`);
    }
    if (labelled.length > 0) writeJsonLines(join(draft, "labels.jsonl"), labelled);
    writeFileSync(join(draft, "task.py"), TASK);
    writeFileSync(join(draft, "README.md"), readmeOf(dataset, result, options.readme));
  });
  return result;
}
