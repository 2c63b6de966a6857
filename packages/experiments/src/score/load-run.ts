import type { Dataset, openDataset } from "@aab/datasets/folder";
import { type ParsedReply, parseReply } from "@aab/parser";
import { type PlanEntry, readRun, type StoredReply, type Task, taskKey, tasksOf } from "@aab/runner/folder";
import { datasetOpener, findDataset } from "../stored/find-dataset.ts";
import { type AnswerVisitor, parseOptionsFor, readAnswers, selfScoresOf } from "../stored/replies.ts";
import { nameWithMark, shortOfHorizon } from "../stored/short-of-horizon.ts";
import { type Clustering, clustered } from "./clusters.ts";
import { FactChecker } from "./fact-checker.ts";
import { FlagFinder, showsReasoning } from "./flags.ts";
import { type LabelsOptions, readGivenLabels } from "./given-labels.ts";
import { KeptReply } from "./kept-reply.ts";
import type { LoadedRun, RunRecord } from "./loaded-run.ts";
import { withDatasetLabels, withGivenLabels } from "./relabel.ts";
import { narrow, readSubset, type Subset } from "./subset.ts";

/** A missing count of reasoning tokens is stored as 0, so 0 beside visible reasoning means unknown. */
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
  /** Datasets that are open already. Unlike `datasets`, each serves only the runs that name its folder. */
  opened?: readonly Dataset[];
  visit?: AnswerVisitor | undefined;
  /** What `replyTo` keeps of each reply: nothing, its place on disk, or that and its parsed answer. */
  keeps?: "nothing" | "place" | "answer";
}

// Outside `load`, where a closure would keep all that the loading used.
const finderIn = (replies: ReadonlyMap<string, KeptReply>) => (task: Task) => replies.get(taskKey(task));

function load(
  dir: string,
  open: typeof openDataset,
  { datasets, visit, keeps = "place" }: LoadOptions,
): LoadedRun {
  const run = readRun(dir);
  const dataset = findDataset(run, datasets, { orNull: true, open });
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
      record.selfScores = selfScoresOf(answer);
      record.pCorrect = answer.pCorrect;
      record.partA = truth ? { given: answer.partA, truth } : null;
      record.claims = factChecker.verdicts(reply.id, answer);
    }
    if (run.info.prompt?.tools)
      record.toolCalls = steps.flatMap(({ toolCalls = [] }) => toolCalls.map(({ name }) => name));
    for (const step of steps) finder.add(step, step === steps.at(-1) ? parsed : parseReply(step, options));
    if (keeps !== "nothing")
      replies.set(
        taskKey(reply),
        new KeptReply(reply, bookmarks, options, keeps === "answer" ? parsed : undefined),
      );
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
    replyTo: finderIn(replies),
  };
  return dataset ? withDatasetLabels(loaded, dataset) : loaded;
}

/** Loads runs so that those of one dataset share it, and it is read and checked once. */
export function runLoader(options: LoadOptions): (dir: string) => LoadedRun {
  const open = datasetOpener(options.opened);
  return (dir) => load(dir, open, options);
}

/**
 * A run, ready to score against its dataset's labels as they are now. With the dataset gone or damaged, it keeps
 * those that it was asked with. `visit` sees each reply with its text.
 */
export const loadRun = (dir: string, visit?: AnswerVisitor): LoadedRun => runLoader({ visit })(dir);

/** The same, with every answer held in memory. */
export const loadRunWithReplies = (
  dir: string,
  { datasets }: Pick<LabelsOptions, "datasets"> = {},
): LoadedRun => runLoader({ datasets, keeps: "answer" })(dir);

/** Runs on a subset of their alerts, and with any `labels` in place of their own. */
export async function loadRuns(
  dirs: readonly string[],
  options: Subset & LabelsOptions & Clustering = {},
): Promise<LoadedRun[]> {
  const whole = dirs.map(runLoader({ datasets: options.datasets }));
  const runs = narrow(clustered(whole, options), await readSubset(options));
  const given = await readGivenLabels(runs, options);
  return runs.map((run) => withGivenLabels(run, given));
}
