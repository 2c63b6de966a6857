import type { AlertClass, AstrophysicalClass } from "@aab/core/classes";

interface Quoted {
  value: number;
  se: number;
}

/**
 * One row of the paper's tables, as proportions. It has a type of its own so that it cannot pass for a
 * measured `Score`. `accuracy` is over all alerts; the stage, class and F1 figures are the `answered` view.
 */
export interface PublishedRun {
  origin: "published";
  name: string;
  spec: string;
  accuracy: Quoted;
  stage1: Quoted;
  stage2: Quoted;
  stage3: Quoted;
  stage3GivenAstrophysical: Quoted;
  macroF1: number;
  perClass: Record<AlertClass, Quoted>;
  subclasses: Record<AstrophysicalClass, { precision: number; recall: number; f1: number }>;
  stage3Confusion: Record<AstrophysicalClass, Record<AstrophysicalClass | "N/A", number>> | null;
  selfScore: { mean: number; passRate: Quoted };
  calibration: { n: number; gap: number; gapSePaper: number; pearson: number };
  /** Accuracy either side of a mean self-score of 4. */
  bins: Record<"high" | "low", { value: number; n: number }> | null;
  usage: { concurrency: number; wallSeconds: number; meanOutputTokens: number; maxOutputTokens: number };
  secondPass: {
    n: number;
    before: number;
    after: number;
    repaired: number;
    broken: number;
    p: number;
    selfScoreChange: number;
    tokenRatio: number;
    priorReference: number;
    stage3Flips: number;
    passRate: number;
  } | null;
  /** Accuracy on the 15 alerts that the astronomers saw. */
  onHumanAlerts: Quoted & { n: number; macroF1: number };
}

export interface PublishedResults {
  origin: "published";
  citation: string;
  runs: PublishedRun[];
  thinkingPairs: { family: string; think: string; noThink: string }[];
  /** Table 6. */
  labelProbabilities: { label: AlertClass; n: number; min: number; median: number; max: number }[];
  /** Table 7, which is the same for every field and run. */
  restated: { value: number; se: number };
  /** Table 10, as it was printed. */
  classLeaders: {
    label: AlertClass;
    best: Quoted & { name: string };
    runnerUp: string;
    lead: { delta: number; se: number; z: number };
  }[];
  astronomers: {
    origin: "published";
    alerts: number;
    rightByRater: number[];
    dontKnows: number;
    rightMajorities: number;
    majorityMacroF1: number;
  };
}
