import { type RunSettings, SECOND_PASS_OPTIONS, type SecondPassSettings } from "@aab/experiments/options";
import type { Command } from "commander";
import { configured } from "../configured.ts";
import { command } from "../flags.ts";
import { addOptions, addSendingFlags, type SendingFlags } from "../option-flags.ts";
import { note, print } from "../terminal/output.ts";

type Flags = RunSettings & SecondPassSettings & SendingFlags & { out?: string; dataset?: string };

export function secondPassCommand(): Command {
  const secondPass = command(
    "second-pass",
    "show a model the answers it doubted, and let it revise them",
    "aab second-pass runs/first --count 35 --max-cost 5 --out runs/second",
    "aab second-pass runs/first --control --out runs/control",
  )
    .argument("<run>", "the first pass's folder")
    .option("--out <dir>", "the new run's folder (default: runs/<model>-<identity>)")
    .option("--dataset <dir>", "the dataset, if it has moved")
    .option("--prompt <file>", "a prompt file with your own second-pass wording")
    .option("--shots-from <dir>", "the dataset of the first pass's examples, if it had any");

  return addSendingFlags(addOptions(secondPass, "The draw:", SECOND_PASS_OPTIONS)).action(
    async (run: string, flags: Flags) => {
      const { planSameRun, planSecondPass } = await import("@aab/experiments/suite");
      const { planning, runAndPrint } = await import("../terminal/runs.ts");
      const { settings, context } = await configured("second-pass", flags, run);
      const { experiment, ...sample } = await planSameRun(settings, (given) =>
        planSecondPass(run, given, { ...planning, ...context }),
      );
      if (!experiment) return print(flags, sample, () => sample.remarks);
      const classes = Object.entries(sample.pool.classes).map((entry) => entry.join(" "));
      note(`The pool has ${sample.pool.size} doubted answers: ${classes.join(", ")}.`);
      for (const remark of sample.remarks) note(remark);
      await runAndPrint(experiment, flags, sample);
    },
  );
}
