import { type Proportion, type PublishedRun, proportion, type SecondPass } from "@aab/metrics";
import { chartedPublished } from "./run-figures.ts";
import type { Scoped } from "./scope.ts";

type Shares = "before" | "after" | "correction" | "damage" | "persistence" | "stage3Flips" | "passRate";

/** What Tables 16 and 17 show of a second pass. */
export interface PaperPass
  extends Pick<SecondPass, "n" | "flows" | "delta" | "p" | "selfScoreChange" | "tokenRatio" | Shares>,
    Scoped {
  name: string;
  isPublished?: true;
  priorReference: Proportion;
}

export function passMeasured(name: string, pass: SecondPass): PaperPass {
  return { ...pass, name, priorReference: pass.priorReference.second };
}

export function passesPublished(runs: readonly PublishedRun[]): PaperPass[] {
  return runs.flatMap((run) => {
    const [{ name, flows }, pass] = [chartedPublished(run), run.secondPass];
    if (!pass || !flows) return [];
    const share = (value: number) => proportion(Math.round(value * pass.n), pass.n);
    const { stayedRight, broken, repaired, stayedWrong } = flows;
    const [right, wrong] = [stayedRight + broken, repaired + stayedWrong];
    const shares = {
      before: proportion(right, pass.n),
      after: proportion(stayedRight + repaired, pass.n),
      correction: proportion(repaired, wrong),
      damage: proportion(broken, right),
      persistence: proportion(stayedWrong, wrong),
      priorReference: share(pass.priorReference),
      stage3Flips: share(pass.stage3Flips),
      passRate: share(pass.passRate),
    };
    return { ...pass, name, isPublished: true, flows, delta: (repaired - broken) / pass.n, ...shares };
  });
}
