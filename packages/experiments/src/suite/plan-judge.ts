import { counted, RATIONALE_FIELDS, recordOf } from "@aab/core";
import type { Dataset } from "@aab/datasets/folder";
import type { Submission } from "@aab/prompts";
import { checkSettings } from "@aab/providers";
import { isSameFamily } from "@aab/providers/family";
import { hasBegun, isRun, readRun } from "@aab/runner";
import { type Author, judgeStudy } from "../judge/study.ts";
import { loadRunWithReplies } from "../score/load-run.ts";
import { rationalesIn } from "../score/rationales.ts";
import { restrictTo } from "../score/subset.ts";
import { datasetFor } from "../second-pass/study.ts";
import { keyFor } from "../stored/rationale.ts";
import type { JudgeSettings } from "./judges.ts";
import { type Context, opened, type PlannedStudy, planStudy } from "./plan-study.ts";
import { refuseUntaken } from "./steps.ts";

export interface JudgeRequest extends JudgeSettings {
  /** The dataset, if it has moved, or the run was imported without images. */
  dataset?: Dataset | string | undefined;
  /** Grade the rationales of these alerts only. */
  alerts?: ReadonlySet<string> | undefined;
}

async function judging(
  author: Author,
  dataset: Dataset,
  given: JudgeSettings,
  context: Context,
): Promise<PlannedStudy> {
  const study = await planStudy(given, context, (model) => {
    if (model.settings.model.api === "baseline")
      throw new Error(
        `${given.model} is no language model, and cannot read a rationale. Name another judge.`,
      );
    return judgeStudy({ ...given, ...model, author, dataset });
  });
  if (!hasBegun(study.dir)) checkSettings(study.description);
  return study;
}

/** A judge of the run in a folder, or null if that has no rationale. Nothing is sent or written. */
export async function planJudge(
  run: string,
  { dataset: moved, alerts, ...entry }: JudgeRequest,
  context: Context = {},
): Promise<{ experiment: PlannedStudy | null; remarks: string[] }> {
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
  const dataset = datasetFor(loaded, await opened(moved, context));
  const experiment = await judging(
    { dir, info, servedModels: flags.servedModels, rationales },
    dataset,
    entry,
    context,
  );
  if (isSameFamily(experiment.description, { ...info, host: undefined, alsoCalled: flags.servedModels }))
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
  study: PlannedStudy,
  dataset: Dataset,
  entry: JudgeSettings,
  context: Context,
): Promise<PlannedStudy> {
  const { description, dir } = study;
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
