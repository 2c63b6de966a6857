import type { Command } from "commander";
import { addRunFlags, command } from "../flags.ts";
import { datasetAt } from "../open-dataset.ts";
import type { ModelEntry } from "../settings.ts";

export function runCommand(): Command {
  const run = command(
    "run",
    "ask a model about a dataset, or resume doing so",
    "aab run --dataset astroalertbench --model paper/gpt-5.4-high --limit 50 --max-cost 5",
  )
    .requiredOption("--dataset <dir>", "a dataset folder, or astroalertbench for the official set")
    .requiredOption(
      "--model <spec>",
      "openai/ID, anthropic/ID, google/ID, compatible/ID, baseline/rules or paper/NAME",
    )
    .option("--out <dir>", "the run's folder (default: runs/<model>-<identity>)");

  return addRunFlags(run).action(
    async (
      flags: ModelEntry & {
        dataset: string;
        out?: string;
        config?: string;
        dryRun?: boolean;
        json?: boolean;
      },
    ) => {
      const [{ firstPassOrder, settingsOf }, { readConfig }, { fulfil }] = await Promise.all([
        import("../ask-model.ts"),
        import("../config.ts"),
        import("../fulfil.ts"),
      ]);
      // A misspelt model should not wait for a download.
      settingsOf(flags);
      const { prices, runs, shared } = readConfig(flags.config);
      await fulfil(
        await firstPassOrder(
          { maxCost: shared.maxCost, ...flags },
          await datasetAt(flags.dataset),
          { out: flags.out, runsDir: runs },
          prices,
        ),
        flags,
      );
    },
  );
}
