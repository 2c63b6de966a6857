import type { SurveyName } from "@aab/core";
import type { LogEnd } from "@aab/files";
import { SURVEYS, surveyNamed } from "@aab/surveys";
import { eachDecision } from "./decisions.ts";
import { Problems } from "./problems.ts";
import { eachProblem, type TriageFolder } from "./read-folder.ts";
import { cutsAmong, type Screening, type StageInfo, screeningDifference } from "./screening.ts";
import { Tally } from "./tally.ts";

/** The decisions of one folder or several, counted. */
export interface Night {
  screening: Screening;
  folders: readonly TriageFolder[];
  tally: Tally;
  problems: Problems;
  /** How many decisions have gone from each folder that has lost any. */
  lost: ReadonlyMap<string, number>;
}

/** For folders in which no worker has written anything yet. */
const NOTHING_YET: Screening = {
  settings: { config: {} },
  cuts: [],
  target: "SN",
  minProbability: 0,
  firstStage: {},
  simulated: false,
};

/** Adds one folder to a count. */
export function countFolder(
  { dir, info }: TriageFolder,
  { tally, problems }: Pick<Night, "tally" | "problems">,
): { lost: number; decisionsEnd: LogEnd; problemsEnd: LogEnd } {
  let found = 0;
  const decisionsEnd = eachDecision(dir, (decision) => {
    found++;
    tally.add(decision, dir);
  });
  const { damagedLines, restored, undecided } = decisionsEnd;
  for (const candid of undecided) tally.addUndecided(candid, dir);
  const lost = Math.max((info.decided?.alerts ?? 0) - found, damagedLines - restored - undecided.length, 0);
  return { lost, decisionsEnd, problemsEnd: eachProblem(dir, (problem) => problems.add(problem)) };
}

export function nightOf(folders: readonly TriageFolder[]): Night {
  const [first] = folders;
  const screening = first?.info.screening ?? NOTHING_YET;
  for (const { dir, info } of folders) {
    const difference = screeningDifference(screening, info.screening);
    if (difference)
      throw new Error(
        `${first?.dir} and ${dir} were screened otherwise, so they cannot share a list: the difference is in ${difference}.`,
      );
  }
  const counts = { tally: new Tally(), problems: new Problems() };
  const lost = folders.map((folder) => [folder.dir, countFolder(folder, counts).lost] as const);
  return {
    screening: { ...screening, cuts: cutsAmong(folders.map(({ info }) => info.screening)) },
    folders,
    ...counts,
    lost: new Map(lost.filter(([, count]) => count > 0)),
  };
}

/** For each survey that was read, the first stages that scored it. A night that spans an upgrade has several. */
export function stagesOf({ screening, folders, tally }: Night): Map<SurveyName, StageInfo[]> {
  const stagesFor = (survey: SurveyName) => {
    const used = folders
      .filter(({ dir }) => tally.scoredIn.get(dir)?.has(survey))
      .flatMap(({ info: { screening } }) =>
        [screening.earlierStages?.[survey] ?? [], screening.firstStage[survey] ?? []].flat(),
      );
    const stages = used.length > 0 ? used : [screening.firstStage[survey] ?? []].flat();
    return [...new Map(stages.map((stage) => [stage.id, stage])).values()];
  };
  return new Map(
    [...tally.surveys]
      .map(surveyNamed)
      .sort((a, b) => SURVEYS.indexOf(a) - SURVEYS.indexOf(b))
      .map(({ name }) => [name, stagesFor(name)]),
  );
}
