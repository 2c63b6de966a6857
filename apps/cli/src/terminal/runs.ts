import { statSync } from "node:fs";
import { join } from "node:path";
import { counted, type Prompt } from "@aab/core";
import { ALERTS_FILE, type Dataset } from "@aab/datasets/folder";
import type { RunResult } from "@aab/experiments/run";
import { runLoader, scoreRun } from "@aab/experiments/score";
import {
  type Estimate,
  estimate,
  type Hooks,
  isWhole,
  type PlannedStudy,
  runExperiment,
} from "@aab/experiments/suite";
import { smallestDifference } from "@aab/metrics";
import { dollars, points, secondPassTable } from "@aab/reporting";
import { datasetAt } from "../open-dataset.ts";
import type { SendingFlags } from "../option-flags.ts";
import { leaveWasmUnoptimised, limitOldGarbage } from "../v8-flags.ts";
import { VERSION } from "../version.ts";
import { interrupts } from "./interrupts.ts";
import { stepsAfter } from "./next-steps.ts";
import { fail, note, print, shownLine, withFlags } from "./output.ts";
import { withProgress } from "./progress.ts";
import { findingBlocks } from "./score-blocks.ts";

const LONG_RUN_ALERTS = 5000;

const changedAt = ({ dir }: Dataset) => statSync(join(dir, ALERTS_FILE), { throwIfNoEntry: false })?.ctimeMs;
/** Scoring a run as it ends need not read and check its dataset again, unless its labels were edited meanwhile. */
let lastOpened: { dataset: Dataset; changedAt: number | undefined } | undefined;
const unchanged = () =>
  lastOpened && changedAt(lastOpened.dataset) === lastOpened.changedAt ? [lastOpened.dataset] : [];

export const planning: Hooks = {
  toolVersion: VERSION,
  async openDataset(name) {
    const dataset = await datasetAt(name);
    if (dataset.info.alerts > LONG_RUN_ALERTS) limitOldGarbage();
    lastOpened = { dataset, changedAt: changedAt(dataset) };
    return dataset;
  },
};

/** Runs a job with bars, notices and Ctrl-C. */
export function inTerminal<Result>(job: (hooks: Hooks) => Promise<Result>): Promise<Result> {
  return withProgress((bars) =>
    job({
      ...planning,
      onNotice: note,
      progressOf: (name) => bars.forRun(name),
      // Asked for only as a run starts. Until then, Ctrl-C should simply end the command.
      signals: interrupts,
    }),
  );
}

/** Says how a run ended. One that is not whole fails the command. */
export function announce(name: string, result: RunResult, pending: number): void {
  const { dir, received, stopReason, failures, retryHelps } = result;
  const whole = pending === 0 && isWhole(result);
  note(
    `${name}: ${whole && received === 0 ? "nothing to ask; every reply is already" : counted(received, "new reply", "new replies")} in ${dir}`,
  );
  if (whole) return;
  for (const { id, message } of failures.slice(0, 3))
    if (!stopReason?.includes(message)) note(`${name}: ${id}: ${message}`);
  const how = stopReason === null ? "is unfinished." : `stopped. ${stopReason}`;
  const next = isWhole(result)
    ? "An earlier command planned more than this one asks for, so ask for that much again to resume"
    : retryHelps
      ? "Run the same command again to resume"
      : result.unreadable
        ? "Repeat it once that is put right"
        : "It cannot resume until that is put right";
  fail(
    `${name} ${how}${pending > 0 ? ` Pending: ${pending}.` : ""} ${next}; saved replies and submitted batches are not paid for again.`,
  );
}

function readable({ system, user }: Prompt): string[] {
  const parts = user.map((part) =>
    part.type === "text" ? part.text : `[a PNG of ${counted(part.png.length, "byte")}]`,
  );
  return [`--- system ---\n${system}`, `--- user ---\n${parts.join("\n\n")}`];
}

export function requestBlocks({ prompt, request }: Estimate): string[] {
  const shorten = (_key: string, value: unknown) =>
    typeof value === "string" && value.length > 80 ? `${value.slice(0, 40)}…` : value;
  return [
    ...readable(prompt),
    `--- as sent, with long values cut (--json has them whole) ---\n${JSON.stringify(request, shorten, 2)}`,
  ];
}

export function estimateSummary(figures: Estimate): string {
  const { name, requests, dir, inputTokens, outputTokens, basis, estimatedUsd, mostUsd, turns } = figures;
  const cost =
    estimatedUsd === null
      ? 'unknown: add its price under "prices" in aab.config.json'
      : `about ${dollars(estimatedUsd)} with nothing saved by caching${mostUsd === null ? "" : `, and at most ${dollars(mostUsd)}`}`;
  return [
    `${shownLine(name)}: ${dir === null ? "up to " : ""}${turns ? `${counted(requests, "conversation")} to hold` : `${counted(requests, "request")} to send`}, ${dir === null ? "once its first pass is in" : `into ${dir}`}`,
    `  Each ${turns ? `takes about ${counted(turns.usual, "request")}, and at most ${turns.most}. Its first ` : ""}is about ${inputTokens} tokens in and ${outputTokens} out (${basis}).`,
    ...figures.remarks.map((remark) => `  ${withFlags(remark)}`),
    `  Estimated cost${figures.batch ? " as a batch" : ""}: ${cost}.`,
  ].join("\n");
}

/** What so many alerts could show, before any is paid for. Runs of as many objects share a sentence. */
export function reachBlocks(estimates: readonly Estimate[]): string[] {
  const sizes = new Map(
    estimates.flatMap(({ objects, smallestDifference: least }) => (objects ? [[objects, least]] : [])),
  );
  return [...sizes].map(([objects, least]) => {
    const on = `On ${counted(objects, "labelled object")}`;
    if (!least) return `${on}, no difference between two runs could show.`;
    const usual = smallestDifference(objects, Math.round(objects / 10));
    return `${on}, two runs must differ by at least ${points(least, 1)} points for it to show.${usual && usual > least ? ` If the worse run alone is right on a tenth of them, it takes about ${points(usual, 1)}.` : ""}${estimates.filter((run) => run.objects).length > 2 ? " Among many comparisons it takes more." : ""}`;
  });
}

export const estimateJson = ({ prompt: _prompt, ...figures }: Estimate) => figures;

/** Sends one study and prints its finding, or with --dry-run prints what it would send. */
export async function runAndPrint(
  study: PlannedStudy,
  flags: SendingFlags,
  more: object = {},
): Promise<void> {
  if (flags.dryRun) {
    const figures = await estimate(study);
    return print(flags, estimateJson(figures), () => [
      ...requestBlocks(figures),
      estimateSummary(figures),
      ...reachBlocks([figures]),
      "Nothing was sent.",
    ]);
  }
  leaveWasmUnoptimised();
  const result = await inTerminal((hooks) => runExperiment(study, hooks));
  const { dir, received, stopReason } = result;
  const run = runLoader({ opened: unchanged(), keeps: "nothing" })(dir);
  const score = scoreRun(run);
  const sayHowItEnded = () => announce(score.name, result, score.outcomes.pending);
  // The last lines say what to do next: for a run that stopped, how to resume it.
  const isDone = score.complete && isWhole(result);
  if (isDone) sayHowItEnded();
  print(flags, { dir, received, stopReason: stopReason && withFlags(stopReason), ...more, ...score }, () => [
    ...findingBlocks(score),
    ...(score.secondPass ? [secondPassTable(score.secondPass)] : []),
    ...(isDone ? [stepsAfter(dir, run.dataset?.dir, score)] : []),
  ]);
  if (!isDone) sayHowItEnded();
}
