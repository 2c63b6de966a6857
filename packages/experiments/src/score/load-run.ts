import { RATIONALE_FIELDS } from "@aab/core";
import { type ParsedReply, parseReply } from "@aab/parser";
import { type PlanEntry, readRun, type StoredReply, taskKey, tasksOf } from "@aab/runner/folder";
import { findDataset } from "../stored/find-dataset.ts";
import { type AnswerVisitor, parseOptionsFor, readAnswers } from "../stored/replies.ts";
import { nameWithMark, shortOfHorizon } from "../stored/short-of-horizon.ts";
import { type Clustering, clustered } from "./clusters.ts";
import { FactChecker } from "./fact-checker.ts";
import { FlagFinder, showsReasoning } from "./flags.ts";
import { type LabelsOptions, readGivenLabels } from "./given-labels.ts";
import { KeptReply } from "./kept-reply.ts";
import type { LoadedRun, RunRecord } from "./loaded-run.ts";
import { withDatasetLabels, withGivenLabels } from "./relabel.ts";
import { narrow, readSubset, type Subset } from "./subset.ts";

/** A stored zero stands for no count, too. For a reply that shows reasoning, that is what it must be. */
function usageOf(reply: StoredReply, parsed: ParsedReply): RunRecord["usage"] {
  const { usage } = reply;
  return usage?.reasoningTokens === 0 && showsReasoning(reply, parsed)
    ? { ...usage, reasoningTokens: undefined }
    : usage;
}

function pendingRecord({ id, oid, label }: PlanEntry, repeat: number): RunRecord {
  return {
    id,
    oid,
    cluster: oid,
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

interface LoadOptions extends Pick<LabelsOptions, "datasets"> {
  visit?: AnswerVisitor | undefined;
  keepsAnswers?: boolean;
}

function load(dir: string, { datasets, visit, keepsAnswers }: LoadOptions): LoadedRun {
  const run = readRun(dir);
  const dataset = findDataset(run, datasets, { orNull: true });
  const factChecker = new FactChecker(run, dataset);
  const entries = new Map(run.plan.map((entry) => [entry.id, entry]));
  const records = new Map(
    tasksOf(run.plan).map((task) => [
      taskKey(task),
      pendingRecord(entries.get(task.id) as PlanEntry, task.repeat),
    ]),
  );
  const options = parseOptionsFor(run.info);
  const [finder, replies] = [new FlagFinder(run.info), new Map<string, KeptReply>()];

  const read: AnswerVisitor = (reply, parsed, bookmarks, steps) => {
    const record = records.get(taskKey(reply)) as RunRecord;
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
    replies.set(taskKey(reply), new KeptReply(reply, bookmarks, options, keepsAnswers ? parsed : undefined));
    visit?.(reply, parsed, bookmarks, steps);
  };
  const journal = readAnswers(run, read, () => finder.addUnplanned());
  finder.addSetAside(journal.setAside);
  const short = shortOfHorizon(run, dataset);
  const loaded: LoadedRun = {
    ...run,
    info: { ...run.info, name: nameWithMark(run.info.name, short) },
    records: [...records.values()],
    cluster: "object",
    dataset: factChecker.against === "dataset" ? dataset : null,
    flags: { ...finder.flags, shortOfHorizon: short },
    spending: journal.spending,
    factChecker,
    replyTo: (task) => replies.get(taskKey(task)),
  };
  return dataset ? withDatasetLabels(loaded, dataset) : loaded;
}

/**
 * A run, ready to score against its dataset's labels as they are now. With the dataset gone or damaged, it keeps
 * those that it was asked with. `visit` sees each reply with its text.
 */
export const loadRun = (dir: string, visit?: AnswerVisitor): LoadedRun => load(dir, { visit });

/** The same, for a reader of every answer: it holds them in memory, so that none is parsed twice. */
export const loadRunWithReplies = (
  dir: string,
  { datasets }: Pick<LabelsOptions, "datasets"> = {},
): LoadedRun => load(dir, { datasets, keepsAnswers: true });

/** Runs on a subset of their alerts, and with any `labels` in place of their own. */
export async function loadRuns(
  dirs: readonly string[],
  options: Subset & LabelsOptions & Clustering = {},
): Promise<LoadedRun[]> {
  const whole = dirs.map((dir) => load(dir, { datasets: options.datasets }));
  const runs = narrow(clustered(whole, options), await readSubset(options));
  const given = await readGivenLabels(runs, options);
  return runs.map((run) => withGivenLabels(run, given));
}
