import { join } from "node:path";
import { counted } from "@aab/core";
import type { ExportDatasetOptions } from "@aab/experiments";
import { QUESTION_OPTIONS } from "@aab/experiments/options";
import type { Command } from "commander";
import { command } from "../../flags.ts";
import { datasetAt } from "../../open-dataset.ts";
import { addOptions } from "../../option-flags.ts";
import { note, print } from "../../terminal/output.ts";

type Flags = Omit<ExportDatasetOptions, "shotsFrom"> & { shotsFrom?: string; json?: boolean };

// Tools and a schema are no part of the messages, and repeats are the other harness's to make.
const {
  tools: _tools,
  maxTurns: _turns,
  structured: _schema,
  repeats: _repeats,
  ...ASKED
} = QUESTION_OPTIONS;

const HOW_TO = `
Send the messages unchanged, and score the log against the dataset that they came from:

\`\`\`bash
inspect eval task.py --model MODEL --log-dir logs
aab import logs --dataset DATASET
\`\`\`

From any other harness, \`aab import\` takes rows with each sample's \`id\` and the reply's \`text\`.
`;

export function exportCommand(): Command {
  const made = command(
    "export",
    "write the messages and images, for Inspect AI, Hugging Face's datasets or another harness",
    "aab dataset export datasets/mine --out for-inspect",
  )
    .argument("<dataset>", "a dataset folder, or astroalertbench for the official set")
    .requiredOption("--out <dir>", "a new folder")
    .option("--no-labels", "leave out the file of true classes");
  return addOptions(made, "What is asked:", ASKED).action(
    async (name: string, { shotsFrom, ...flags }: Flags) => {
      const { exportDataset } = await import("@aab/experiments");
      const examples = shotsFrom === undefined ? undefined : await datasetAt(shotsFrom);
      const result = await exportDataset(await datasetAt(name), {
        ...flags,
        shotsFrom: examples,
        readme: HOW_TO,
      });
      result.remarks.forEach(note);
      print(flags, result, () => [
        `${counted(result.alerts, "request")} in ${result.dir}. ${join(result.dir, "README.md")} says how to send them and score the replies.`,
      ]);
    },
  );
}
