import type { Command } from "commander";
import { addSendingFlags, command, wholeNumber } from "../flags.ts";
import { datasetAt } from "../open-dataset.ts";
import type { RunSettings } from "../settings.ts";
import { note, print } from "../terminal/output.ts";
import { VERSION } from "../version.ts";

interface Flags extends RunSettings {
  out?: string;
  dataset?: string;
  count?: number | "all";
  seed: number;
  control?: boolean;
  config?: string;
  dryRun?: boolean;
  json?: boolean;
}

export function secondPassCommand(): Command {
  const secondPass = command(
    "second-pass",
    "show a model the answers it doubted, and let it revise them",
    "aab second-pass runs/first --out runs/second",
    "aab second-pass runs/first --control --out runs/control",
  )
    .argument("<run>", "the first pass's folder")
    .option("--out <dir>", "the new run's folder (default: runs/<model>-<identity>)")
    .option("--count <n>", "how many alerts to draw, or all (default: 35)", (text) =>
      text === "all" ? text : wholeNumber(1)(text),
    )
    .option("--seed <n>", "the same seed gives the same draw", wholeNumber(0), 1)
    .option("--control", "ask the same alerts again with the first pass's prompt, and no first answer")
    .option("--dataset <dir>", "the dataset, if it has moved")
    .option("--shots-from <dir>", "the dataset of the first pass's examples, if it had any");

  return addSendingFlags(secondPass).action(async (run: string, flags: Flags) => {
    const { secondPassStudy } = await import("@aab/experiments/second-pass");
    const { providerName } = await import("@aab/providers");
    const [{ orderOf }, { readConfig }, { fulfil }] = await Promise.all([
      import("../ask-model.ts"),
      import("../config.ts"),
      import("../fulfil.ts"),
    ]);
    const [dataset, shotsFrom] = await Promise.all(
      [flags.dataset, flags.shotsFrom].map((dir) => (dir === undefined ? undefined : datasetAt(dir))),
    );
    const provider = flags.provider && providerName(flags.provider, process.cwd());
    const { study, ...sample } = secondPassStudy({
      ...flags,
      run,
      dataset,
      shotsFrom,
      provider,
      toolVersion: VERSION,
    });
    if (!study) return print(flags, sample, () => sample.remarks);

    note(
      `The pool has ${sample.pool.size} doubted answers: ${Object.entries(sample.pool.classes)
        .map((entry) => entry.join(" "))
        .join(", ")}.`,
    );
    for (const remark of sample.remarks) note(remark);
    const { prices, runs, shared } = readConfig(flags.config);
    await fulfil(
      await orderOf(
        study,
        study.description.name.split(" ")[0] ?? "",
        { maxCost: shared.maxCost, ...flags },
        { out: flags.out, runsDir: runs },
        prices,
      ),
      flags,
      sample,
    );
  });
}
