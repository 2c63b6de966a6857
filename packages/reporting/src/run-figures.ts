import type { AstrophysicalClass } from "@aab/core";
import type { RunScore } from "@aab/experiments/score";
import {
  type AlertClass,
  type Estimate,
  type Interval,
  type PublishedRun,
  proportion,
  type SecondPass,
} from "@aab/metrics";
import { markedName } from "./run-summary.ts";
import type { Scoped } from "./scope.ts";

type Bin = { value: number | null; n: number };

/** What the paper's figures and tables show of a run, whether it was measured or published. The name says which. */
export interface RunFigures extends Scoped {
  name: string;
  /** A baseline's self-scores are a formula, so it is left out of what is said of models'. */
  isModel: boolean;
  accuracy: Estimate & { ci95: Interval | null };
  /** Stages 1, 2 and 3, and stage 3 over true SN, AGN and VS. */
  stages: Estimate[];
  perClass: Record<AlertClass, Estimate>;
  macroF1: number | null;
  macroF1Ci95?: Interval | null;
  /** The stage 3 labels given to true AGN: AGN, VS, SN, and none; then the unreadable replies, where those count. */
  agn: number[] | null;
  selfScore: number | null;
  gap: number | null;
  pearson: number | null;
  bins: { high: Bin; low: Bin } | null;
  /** The mean cost of a reply. */
  replyUsd: number | null;
  flows: SecondPass["flows"] | null;
  replies: number;
  /** Labelled replies. */
  n: number;
  /** Those that could be read, and of them those about true SN, AGN and VS. The paper gives the second for four runs. */
  read: number;
  readAstrophysical: number | null;
  subclasses: Record<AstrophysicalClass, Record<"precision" | "recall" | "f1", number | null>>;
  stage3Confusion: PublishedRun["stage3Confusion"];
  passRate: Estimate & { n?: number };
  linked: number;
  gapSePaper: number | null;
  usage: Record<"wallSeconds" | "secondsPerReply" | "meanOutputTokens" | "maxOutputTokens", number | null>;
}

/** The paper's own view is `answered`: its stage, class and F1 figures leave out replies that could not be read. */
export function chartedMeasured(run: RunScore & Scoped, view: "all" | "answered" = "all"): RunFigures {
  const { answered, calibration, confusion, spending, usage } = run;
  const all = run[view];
  const agn = confusion.stage3.AGN;
  return {
    name: markedName(run),
    scope: run.scope,
    isModel: run.isModel,
    accuracy: run.all.accuracy,
    stages: [all.stage1, all.stage2, all.stage3, all.stage3GivenAstrophysical],
    perClass: all.perClass,
    macroF1: all.macroF1,
    macroF1Ci95: all.macroF1Ci95,
    agn: [agn.AGN, agn.VS, agn.SN, agn["N/A"], ...(view === "all" ? [agn.unreadable] : [])],
    selfScore: run.selfScore.mean,
    gap: calibration.gap,
    pearson: calibration.pearson,
    bins: calibration.n > 0 ? (calibration.bins.find(({ threshold }) => threshold === 4) ?? null) : null,
    replyUsd: spending.unpriced === 0 && run.replies > 0 ? spending.knownUsd / run.replies : null,
    flows: run.secondPass?.flows ?? null,
    replies: run.replies,
    n: run.all.accuracy.n,
    read: answered.accuracy.n,
    readAstrophysical: answered.stage3GivenAstrophysical.n,
    subclasses: all.subclasses,
    stage3Confusion: confusion.stage3,
    passRate: run.selfScore.passRate,
    linked: calibration.n,
    gapSePaper: calibration.gapSePaper,
    usage: { ...usage, meanOutputTokens: usage.outputTokens.mean, maxOutputTokens: usage.outputTokens.max },
  };
}

export function chartedPublished(run: PublishedRun): RunFigures {
  const { secondPass: pass, stage3Confusion: confusion } = run;
  const rightAtFirst = pass ? Math.round(pass.before * pass.n) : 0;
  return {
    ...run,
    name: `${run.name} (published)`,
    isModel: true,
    // The printed standard errors are rounded too far to test differences with.
    accuracy: proportion(1500 * run.accuracy.value, 1500),
    stages: [run.stage1, run.stage2, run.stage3, run.stage3GivenAstrophysical],
    agn: confusion && [confusion.AGN.AGN, confusion.AGN.VS, confusion.AGN.SN, confusion.AGN["N/A"]],
    selfScore: run.selfScore.mean,
    ...run.calibration,
    replyUsd: null,
    flows: pass && {
      stayedRight: rightAtFirst - pass.broken,
      broken: pass.broken,
      repaired: pass.repaired,
      stayedWrong: pass.n - rightAtFirst - pass.repaired,
    },
    replies: 1500,
    n: 1500,
    read: run.calibration.n,
    readAstrophysical:
      confusion &&
      Object.values(confusion)
        .flatMap((given) => Object.values(given))
        .reduce((sum, count) => sum + count),
    passRate: run.selfScore.passRate,
    linked: run.calibration.n,
    usage: { ...run.usage, secondsPerReply: run.usage.wallSeconds / 1500 },
  };
}

export interface ThinkingPair extends Scoped {
  family: string;
  think: RunFigures;
  noThink: RunFigures;
}

export const STAGE_NAMES = ["Stage 1", "Stage 2", "Stage 3", "Stage 3, true SN/AGN/VS"];
