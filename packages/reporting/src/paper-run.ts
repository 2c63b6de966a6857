import {
  type ASTROPHYSICAL_CLASSES,
  type Estimate,
  type Proportion,
  type PublishedRun,
  proportion,
  type SecondPass,
} from "@aab/metrics";
import { type ChartedRun, chartedMeasured, chartedPublished } from "./charted-run.ts";
import type { RunSummary } from "./run-summary.ts";

type Maybe = number | null;
type AstrophysicalClass = (typeof ASTROPHYSICAL_CLASSES)[number];

/** What the paper's tables show of a run, in the paper's own view: stage, class and F1 figures are over answered replies. */
export interface PaperRun extends ChartedRun {
  /** Labelled replies. */
  n: number;
  /** Those that could be read, and of them those about true SN, AGN and VS. The paper gives the second for four runs. */
  read: number;
  readAstrophysical: Maybe;
  subclasses: Record<AstrophysicalClass, { precision: Maybe; recall: Maybe; f1: Maybe }>;
  stage3Confusion: Record<AstrophysicalClass, Record<AstrophysicalClass | "N/A", number>> | null;
  passRate: Estimate & { n?: number };
  linked: number;
  gapSePaper: Maybe;
  usage: { wallSeconds: Maybe; secondsPerReply: Maybe; meanOutputTokens: Maybe; maxOutputTokens: Maybe };
}

export function paperMeasured(run: RunSummary): PaperRun {
  const { answered, usage, calibration } = run;
  return {
    ...chartedMeasured(run, "answered"),
    n: run.all.accuracy.n,
    read: answered.accuracy.n,
    readAstrophysical: answered.stage3GivenAstrophysical.n,
    subclasses: answered.subclasses,
    stage3Confusion: run.confusion.stage3,
    passRate: run.selfScore.passRate,
    linked: calibration.n,
    gapSePaper: calibration.gapSePaper,
    usage: { ...usage, meanOutputTokens: usage.outputTokens.mean, maxOutputTokens: usage.outputTokens.max },
  };
}

export function paperPublished(run: PublishedRun): PaperRun {
  return {
    ...chartedPublished(run),
    n: 1500,
    read: run.calibration.n,
    readAstrophysical:
      run.stage3Confusion &&
      Object.values(run.stage3Confusion)
        .flatMap((given) => Object.values(given))
        .reduce((sum, count) => sum + count),
    subclasses: run.subclasses,
    stage3Confusion: run.stage3Confusion,
    passRate: run.selfScore.passRate,
    linked: run.calibration.n,
    gapSePaper: run.calibration.gapSePaper,
    usage: { ...run.usage, secondsPerReply: run.usage.wallSeconds / 1500 },
  };
}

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
