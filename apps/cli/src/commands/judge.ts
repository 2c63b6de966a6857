import { JUDGE_OPTIONS, MODEL_OPTIONS, NAMING_OPTIONS } from "@aab/experiments/options";
import type { JudgeRequest } from "@aab/experiments/suite";
import { vendorSpecs } from "@aab/providers/vendors";
import type { Command } from "commander";
import { configured, required } from "../configured.ts";
import { command } from "../flags.ts";
import { addOptions, addSendingFlags, type SendingFlags } from "../option-flags.ts";
import { fail, note, print, withFlags } from "../terminal/output.ts";

type Flags = Partial<JudgeRequest> & SendingFlags & { dataset?: string; out?: string };

async function act(run: string, flags: Flags): Promise<void> {
  const { planJudge, planSameRun, runExperiment } = await import("@aab/experiments/suite");
  const { loadJudge, scoreJudge } = await import("@aab/experiments/score");
  const { announce, inTerminal, planning, runAndPrint } = await import("../terminal/runs.ts");
  const { judgeBlocks } = await import("../terminal/judge-blocks.ts");
  const { settings, context } = await configured("judge", flags, run);
  const { experiment, remarks } = await planSameRun(settings, ({ model, ...entry }) =>
    planJudge(run, { ...entry, model: required("model", model) }, { ...planning, ...context }),
  );
  if (!experiment) return fail(remarks.join(" "));
  for (const remark of remarks) note(remark);
  if (flags.dryRun) return runAndPrint(experiment, flags);

  const result = await inTerminal((hooks) => runExperiment(experiment, hooks));
  const { dir, received, stopReason } = result;
  const score = scoreJudge(loadJudge(dir));
  print(flags, { dir, received, stopReason: stopReason && withFlags(stopReason), remarks, ...score }, () =>
    judgeBlocks([score]),
  );
  announce(experiment.description.name, result, score.outcomes.pending);
}

export function judgeCommand(): Command {
  const judge = command(
    "judge",
    "have another model grade a run's rationales, or resume doing so",
    "aab judge runs/first --model paper/opus-4.7-think --limit 200 --dry-run",
    "aab judge runs/first --model paper/opus-4.7-think --max-cost 5 --out runs/judged",
  )
    .argument("<run>", "the folder of the run to grade")
    .option("--model <spec>", `the judge: ${vendorSpecs()} or paper/NAME`)
    .option("--out <dir>", "the judge's folder (default: runs/<model>-<identity>)")
    .option("--dataset <dir>", "the dataset, if it has moved or the run was imported without images");
  addOptions(judge, "Model:", { ...NAMING_OPTIONS, ...MODEL_OPTIONS });
  return addSendingFlags(addOptions(judge, "What is asked:", JUDGE_OPTIONS)).action(act);
}
