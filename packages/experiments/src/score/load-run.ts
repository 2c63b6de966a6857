import { RATIONALE_FIELDS, recordOf, type Usage, usageSchema } from "@aab/core";
import type { FactRecord } from "@aab/metrics";
import { type ParsedReply, type ParseOptions, parseReply } from "@aab/parser";
import {
  type Bookmark,
  bookmarkOf,
  Journal,
  type PlanEntry,
  type Run,
  type RunInfo,
  readRun,
  type Spending,
  type StoredReply,
  taskKey,
  tasksOf,
} from "@aab/runner/folder";

import { FactChecker } from "./fact-checker.ts";
import { type DatasetFinder, findDataset } from "./find-dataset.ts";
import { FlagFinder, type Flags, showsReasoning } from "./flags.ts";
import type { Labels } from "./label-sets.ts";
import { nameWithMark, shortOfHorizon } from "./short-of-horizon.ts";

/** One request of a run, ready to score. It holds none of the reply's text. */
export interface RunRecord extends FactRecord {
  id: string;
  oid: string;
  repeat: number;
  mended: boolean;
  contradictory: boolean;
  usage: (Omit<Usage, "reasoningTokens"> & { reasoningTokens: number | undefined }) | null;
  latencyMs: number | null;
  endedAtMs: number | null;
  costUsd: number | null;
  servedModel: string | null;
  /** In a run with tools: the name of each that it called, once for each call. */
  toolCalls?: string[];
}

export interface LoadedRun extends Run {
  /** In the plan's order, pending requests included. */
  records: RunRecord[];
  flags: Flags;
  spending: Spending;
  factChecker: FactChecker;
  /** It holds only some of the folder's alerts. */
  narrowed?: true;
  /** Labels to show it against, beside those in its plan. */
  otherLabels?: readonly Labels[];
}

/** `steps` marks each of the task's replies as it came, where `reply` has the tokens and cost of them all. */
export type ReplyVisitor = (reply: StoredReply, parsed: ParsedReply, steps: readonly Bookmark[]) => void;

// These vendors never put thinking in the answer's text. Open-weight servers do, and think unless told not to.
const KEEPS_THINKING_APART = ["openai", "anthropic", "google", "baseline"];

export function parseOptionsFor({ model, decoding, host }: RunInfo): ParseOptions {
  const isOpenWeight = !KEEPS_THINKING_APART.includes(model.api);
  // vLLM and its like serve the vendors' APIs too.
  return {
    rawReasoning: isOpenWeight || host !== null,
    thinksInText: isOpenWeight && decoding.reasoning !== "none",
  };
}

/** A stored zero stands for no count, too. For a reply that shows reasoning, that is what it must be. */
function usageOf(reply: StoredReply, parsed: ParsedReply): RunRecord["usage"] {
  const { usage } = reply;
  return usage?.reasoningTokens === 0 && showsReasoning(reply, parsed)
    ? { ...usage, reasoningTokens: undefined }
    : usage;
}

/** A task of many steps as one reply: its last words, and the tokens, time and cost of them all. */
function afterStep(sofar: StoredReply, reply: StoredReply): StoredReply {
  const sum = (a: number | null, b: number | null) => (a === null || b === null ? null : a + b);
  const [before, now] = [sofar.usage, reply.usage];
  return {
    ...reply,
    latencyMs: sum(sofar.latencyMs, reply.latencyMs),
    costUsd: sum(sofar.costUsd, reply.costUsd),
    usage: before && now && recordOf(usageSchema.keyof().options, (key) => before[key] + now[key]),
  };
}

function pendingRecord({ id, oid, label }: PlanEntry, repeat: number): RunRecord {
  return {
    id,
    oid,
    repeat,
    label,
    predicted: null,
    outcome: "pending",
    stages: null,
    selfScores: null,
    pCorrect: null,
    partA: null,
    mended: false,
    contradictory: false,
    usage: null,
    latencyMs: null,
    endedAtMs: null,
    costUsd: null,
    servedModel: null,
  };
}

/** Reads a run folder and parses its raw replies. `visit` sees each with its text. */
export function loadRun(
  dir: string,
  visit?: ReplyVisitor,
  datasetOf: DatasetFinder = (run) => findDataset(run, [], { orNull: true }),
): LoadedRun {
  const run = readRun(dir);
  if (run.info.variant.pass === "judge")
    throw new Error(`${dir} holds a judge's grades, and classifies no alert. Name the run that it grades.`);
  const dataset = datasetOf(run);
  const factChecker = new FactChecker(run, dataset);
  const entries = new Map(run.plan.map((entry) => [entry.id, entry]));
  const records = new Map(
    tasksOf(run.plan).map((task) => [
      taskKey(task),
      pendingRecord(entries.get(task.id) as PlanEntry, task.repeat),
    ]),
  );
  const options = parseOptionsFor(run.info);

  const finder = new FlagFinder(run.info);

  const read = (steps: readonly StoredReply[], bookmarks: readonly Bookmark[]) => {
    const reply = steps.reduce(afterStep);
    const record = records.get(taskKey(reply));
    if (!record) return finder.addUnplanned();
    const parsed = parseReply(reply, options);
    const { answer, outcome, mended, contradictory } = parsed;
    const { latencyMs, costUsd, servedModel } = reply;
    const usage = usageOf(reply, parsed);
    const truth = entries.get(reply.id)?.truth;
    Object.assign(record, { outcome, mended, contradictory, usage, latencyMs, costUsd, servedModel });
    record.endedAtMs = Date.parse(reply.receivedAt ?? "") || null;
    if (answer) {
      record.predicted = answer.predicted;
      record.stages = answer.stages;
      record.selfScores = RATIONALE_FIELDS.map((field) => answer.selfScores[field]);
      record.pCorrect = answer.pCorrect;
      record.partA = truth ? { given: answer.partA, truth } : null;
      record.claims = factChecker.verdicts(reply.id, answer);
    }
    if (run.info.prompt?.tools)
      record.toolCalls = steps.flatMap(({ toolCalls = [] }) => toolCalls.map(({ name }) => name));
    for (const step of steps) finder.add(step, step === steps.at(-1) ? parsed : parseReply(step, options));
    visit?.(reply, parsed, bookmarks);
  };
  const { manySteps } = run.info;
  const stepsByTask = new Map<string, Bookmark[]>();
  const journal = new Journal(dir, manySteps, (reply, { finished }, file, place) => {
    const [task, bookmark] = [taskKey(reply), bookmarkOf(reply, dir, file, place)];
    if (!manySteps) read([reply], [bookmark]);
    // Tasks' steps are interleaved, so each task is read again once all of its steps are known.
    else if (finished.has(task)) stepsByTask.set(task, [...(stepsByTask.get(task) ?? []), bookmark]);
  });
  for (const bookmarks of stepsByTask.values())
    read(
      bookmarks.map((bookmark) => bookmark.read()),
      bookmarks,
    );
  finder.addSetAside(journal.setAside);
  const short = shortOfHorizon(run, dataset);
  return {
    ...run,
    info: { ...run.info, name: nameWithMark(run.info.name, short) },
    records: [...records.values()],
    flags: { ...finder.flags, shortOfHorizon: short },
    spending: journal.spending,
    factChecker,
  };
}
