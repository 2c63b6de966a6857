import { type Proportion, type PublishedRun, proportion, type SecondPass } from "@aab/metrics";
import { chartedPublished } from "./run-figures.ts";

/** What Tables 16 and 17 show of a second pass. */
export interface PaperPass
  extends Pick<SecondPass, "flows" | "p" | "selfScoreChange" | "tokenRatio" | "stage3Flips" | "passRate"> {
  name: string;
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
    const shares = {
      priorReference: share(pass.priorReference),
      stage3Flips: share(pass.stage3Flips),
      passRate: share(pass.passRate),
    };
    return { ...pass, name, flows, ...shares };
  });
}
