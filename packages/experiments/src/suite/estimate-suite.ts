import type { Config } from "../options.ts";
import type { SuiteError } from "./each.ts";
import { type Estimate, estimate, totalOf } from "./estimate.ts";
import { estimatePlan } from "./estimate-plan.ts";
import { planSuite, type SuiteOptions } from "./plan-suite.ts";

export interface SuiteEstimate {
  runs: Estimate[];
  /** Of the runs with a known price. */
  estimatedUsd: number;
  mostUsd: number;
  errors: SuiteError[];
}

/** One estimate for a whole suite, its second passes and judges included. */
export async function estimateSuite(config: Config, options: SuiteOptions = {}): Promise<SuiteEstimate> {
  const plan = await planSuite(config, options);
  const runs = await estimatePlan(plan, estimate, plan.errors);
  return { runs, ...totalOf(runs), errors: plan.errors };
}
