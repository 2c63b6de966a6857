import {
  type AlertClass,
  type Estimate,
  type Interval,
  type PublishedRun,
  proportion,
  type SecondPass,
} from "@aab/metrics";
import { markedName, type RunSummary } from "./run-summary.ts";

type Bin = { value: number | null; n: number };

/** What the paper's figures show of a run, whether it was measured or published. The name says which. */
export interface ChartedRun {
  name: string;
  /** A baseline's self-scores are a formula, so it is left out of what is said of models'. */
  isModel: boolean;
  accuracy: Estimate & { ci95: Interval | null };
  /** Stages 1, 2 and 3, and stage 3 over true SN, AGN and VS. */
  stages: Estimate[];
  perClass: Record<AlertClass, Estimate>;
  macroF1: number | null;
  /** The stage 3 labels given to true AGN: AGN, VS, SN, and none. */
  agn: number[] | null;
  selfScore: number | null;
  gap: number | null;
  pearson: number | null;
  bins: { high: Bin; low: Bin } | null;
  costUsd: number | null;
  flows: SecondPass["flows"] | null;
}

export function chartedMeasured(
  run: RunSummary & { secondPass?: SecondPass | null },
  view: "all" | "answered" = "all",
): ChartedRun {
  const { calibration, confusion, spending } = run;
  const all = run[view];
  const agn = confusion.stage3.AGN;
  return {
    name: markedName(run),
    isModel: run.isModel,
    accuracy: run.all.accuracy,
    stages: [all.stage1, all.stage2, all.stage3, all.stage3GivenAstrophysical],
    perClass: all.perClass,
    macroF1: all.macroF1,
    agn: [agn.AGN, agn.VS, agn.SN, agn["N/A"] + agn.unreadable],
    selfScore: run.selfScore.mean,
    gap: calibration.gap,
    pearson: calibration.pearson,
    bins: calibration.n > 0 ? (calibration.bins.find(({ threshold }) => threshold === 4) ?? null) : null,
    costUsd: spending.unpriced === 0 ? spending.knownUsd : null,
    flows: run.secondPass?.flows ?? null,
  };
}

export function chartedPublished(run: PublishedRun): ChartedRun {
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
    costUsd: null,
    flows: pass && {
      stayedRight: rightAtFirst - pass.broken,
      broken: pass.broken,
      repaired: pass.repaired,
      stayedWrong: pass.n - rightAtFirst - pass.repaired,
    },
  };
}

export interface ThinkingPair {
  family: string;
  think: ChartedRun;
  noThink: ChartedRun;
}

export const STAGE_NAMES = ["Stage 1", "Stage 2", "Stage 3", "Stage 3, true SN/AGN/VS"];
