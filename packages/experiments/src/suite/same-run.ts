import { hasBegun, isRun, readRun, tasksOf } from "@aab/runner";
import { differences } from "@aab/runner/folder";
import { omitting, type StudySettings } from "./entries.ts";
import type { PlannedStudy } from "./plan-study.ts";
import { quoted } from "./steps.ts";

type Plan = PlannedStudy | { experiment: PlannedStudy | null };

const studyIn = (plan: Plan) => ("experiment" in plan ? plan.experiment : plan);

/**
 * Plans a step, unless its options alone name a run that has begun, and the config would turn them to another run or
 * buy more for that one. The same command must not cost more because of a file that lies beside it.
 */
export async function planSameRun<Settings extends Pick<StudySettings, "fromConfig">, Planned extends Plan>(
  settings: Settings,
  plan: (settings: Settings) => Promise<Planned>,
): Promise<Planned> {
  const planned = await plan(settings);
  const [wanted, { fromConfig }] = [studyIn(planned), settings];
  if (!wanted || !fromConfig) return planned;
  const { file, keys } = fromConfig;
  // Options that cannot be planned have made no run.
  const usual = await plan(omitting(settings, keys)).then(studyIn, () => null);
  if (!usual || !hasBegun(usual.dir) || !isRun(usual.dir)) return planned;
  const run = readRun(usual.dir);
  const fits = (study: PlannedStudy) => differences(run.info, study.description).length === 0;
  if (!fits(usual)) return planned;
  const sizeOf = (study: PlannedStudy) => tasksOf(study.extend(run.plan).plan).length;
  const isOther = wanted.dir !== usual.dir || !fits(wanted);
  if (!isOther && sizeOf(wanted) <= sizeOf(usual)) return planned;
  throw new Error(
    `This command's own options name the run in ${usual.dir}, but ${file} adds ${quoted(keys)}, which would ${isOther ? "ask another run" : "buy more for it"}. Nothing was sent. To go on with that run as it is, name a config without those keys. To follow the config, give them as options too.`,
  );
}
