import { counted, RATIONALE_FIELDS, recordOf } from "@aab/core";
import type { Dataset } from "@aab/datasets/folder";
import type { Submission } from "@aab/prompts";
import { checkSettings } from "@aab/providers";
import { isSameFamily } from "@aab/providers/family";
import { hasBegun, isRun, readRun } from "@aab/runner";
import manifest from "../../package.json" with { type: "json" };
import { type Author, judgeStudy } from "../judge/study.ts";
import { datasetNamed } from "../named-dataset.ts";
import type { Study } from "../run/study.ts";
import { loadRunWithReplies } from "../score/load-run.ts";
import { rationalesIn } from "../score/rationales.ts";
import { restrictTo } from "../score/subset.ts";
import { datasetFor } from "../second-pass/study.ts";
import { keyFor } from "../stored/rationale.ts";
import { type Context, type Experiment, modelFor, placed } from "./experiment.ts";
import type { JudgeEntry } from "./judges.ts";
import { refuseUntaken } from "./steps.ts";

export interface JudgePlan {
  /** Null when the run has no rationale. */
  experiment: Experiment | null;
  /** What the user should know before it is asked. */
  remarks: string[];
}

export interface JudgeRequest extends JudgeEntry {
  /** The dataset, if it has moved, or the run was imported without images. */
  dataset?: Dataset | string | undefined;
  /** Grade the rationales of these alerts only. */
  alerts?: ReadonlySet<string> | undefined;
}

async function judging(
  author: Author,
  dataset: Dataset,
  given: JudgeEntry,
  context: Context,
): Promise<Experiment> {
  const { entry, answerer, settings, named } = await modelFor(given);
  if (settings.model.api === "baseline")
    throw new Error(`${entry.model} is no language model, and cannot read a rationale. Name another judge.`);
  const { structured, without, limit } = given;
  const { toolVersion = manifest.version } = context;
  const study = judgeStudy({ author, dataset, settings, named, structured, without, limit, toolVersion });
  const experiment = await placed(study, entry, answerer, context);
  if (!hasBegun(experiment.dir)) checkSettings(study.description);
  return experiment;
}

/** A judge of the run in a folder. Nothing is sent or written. */
export async function planJudge(
  run: string,
  { dataset: moved, alerts, ...entry }: JudgeRequest,
  context: Context = {},
): Promise<JudgePlan> {
  const { openDataset = datasetNamed } = context;
  const whole = loadRunWithReplies(run);
  refuseUntaken("judge", entry, whole);
  const loaded = alerts ? restrictTo(whole, alerts) : whole;
  const rationales = rationalesIn(loaded);
  const pending = loaded.records.filter(({ outcome }) => outcome === "pending").length;
  const bare = loaded.records.length - pending - rationales.length;
  const remarks = [
    pending > 0 &&
      `${run} is unfinished. Once it has its other ${counted(pending, "reply", "replies")}, judge it again to grade those too.`,
    rationales.length === 0
      ? `No reply of ${run} has a rationale, so there is nothing to grade.`
      : bare > 0 && `${counted(bare, "reply has", "replies have")} no rationale to grade.`,
  ].filter((remark) => remark !== false);
  if (rationales.length === 0) return { experiment: null, remarks };

  const { dir, info, flags } = loaded;
  const dataset = datasetFor(loaded, typeof moved === "string" ? await openDataset(moved) : moved);
  const experiment = await judging(
    { dir, info, servedModels: flags.servedModels, rationales },
    dataset,
    entry,
    context,
  );
  if (
    isSameFamily(experiment.study.description, { ...info, host: undefined, alsoCalled: flags.servedModels })
  )
    remarks.push("The judge is of the author's own family, and may favour its text. Its figures are marked.");
  return { experiment, remarks };
}

/** About as long as the paper's models write. */
const USUAL_TEXT = "A text of the usual length stands in for one that is not written yet. ".repeat(7);
const USUAL_LOOK_UPS = [
  [
    { name: "light_curve", arguments: "{}" },
    { name: "nearby_sources", arguments: "{}" },
    { name: "look_at_stamp", arguments: '{"stamp":"difference"}' },
  ],
];

/** A judge of one rationale that a first pass has yet to write. It is only for checking and pricing. */
export function foreseeJudge(
  { study, dir }: { study: Study; dir: string },
  dataset: Dataset,
  entry: JudgeEntry,
  context: Context,
): Promise<Experiment> {
  const { description } = study;
  const submission: Submission = {
    predicted: "SN",
    texts: recordOf(RATIONALE_FIELDS, () => USUAL_TEXT),
    lookUps: description.manySteps ? USUAL_LOOK_UPS : [],
  };
  const rationales = study
    .extend([])
    .wanted.slice(0, 1)
    .map(({ id }) => ({ id, repeat: 0, key: keyFor(id, submission), submission }));
  const info =
    hasBegun(dir) && isRun(dir)
      ? readRun(dir).info
      : { examples: [], ...description, formatVersion: 0, identity: "", createdAt: "" };
  return judging({ dir, info, servedModels: [], rationales }, dataset, entry, context);
}
