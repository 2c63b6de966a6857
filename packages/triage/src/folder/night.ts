import type { Screening } from "./format.ts";
import { Problems } from "./problems.ts";
import { eachDecision, eachProblem, screeningDifference, type TriageFolder } from "./read-folder.ts";
import { Tally } from "./tally.ts";

/** The decisions of one folder or several, counted. */
export interface Night {
  screening: Screening;
  folders: readonly TriageFolder[];
  tally: Tally;
  problems: Problems;
}

/** For folders in which no worker has written anything yet. */
const NOTHING_YET: Screening = {
  cuts: [],
  target: "SN",
  minProbability: 0,
  firstStage: {},
  simulated: false,
};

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
  const [tally, problems] = [new Tally(screening.target), new Problems()];
  for (const { dir } of folders) {
    eachDecision(dir, (decision) => tally.add(decision, dir));
    eachProblem(dir, (problem) => problems.add(problem));
  }
  return { screening, folders, tally, problems };
}
