import type { Config, SecondPassSettings } from "../options.ts";
import { type Preview, priced } from "../run/preview.ts";
import { PAPER_SAMPLE_SIZE } from "../second-pass/study.ts";
import { calledOf, eachOnItsOwn, type SuiteError } from "./each.ts";
import { type Estimate, estimate, totalOf } from "./estimate.ts";
import type { PlannedStudy } from "./plan-study.ts";
import { planSuite, type SuiteOptions, type SuitePlan } from "./plan-suite.ts";

/** The added instructions, and a first answer as long as the paper's. */
const SECOND_PASS_TOKENS = 700;

/** Which answers a model will doubt is not known yet, so every draw is taken to be full. */
function foreseenPass<Figures extends Preview>(
  study: PlannedStudy,
  first: Figures,
  { count = PAPER_SAMPLE_SIZE, control }: SecondPassSettings,
): Figures {
  const added = control ? 0 : SECOND_PASS_TOKENS;
  return priced({
    ...first,
    name: `${first.name} [${control ? "control" : "second pass"}]`,
    dir: null,
    objects: undefined,
    smallestDifference: undefined,
    requests: Math.min(study.extend([]).wanted.length, count === "all" ? Infinity : count),
    inputTokens: first.inputTokens + added,
    mostInputTokens: first.mostInputTokens + 2 * added,
  });
}

/** Every run of a suite, its second passes and judges included, by one way of estimating a run. */
export async function estimatePlan<Figures extends Preview>(
  { firstPasses, secondTries }: SuitePlan,
  estimate: (study: PlannedStudy) => Promise<Figures>,
  errors: SuiteError[],
): Promise<Figures[]> {
  const inTurn = (study: PlannedStudy) => estimate(secondTries.limit(study));
  const estimates = await eachOnItsOwn(firstPasses, calledOf, errors, async (pass) => {
    const first = await inTurn(pass);
    const followUps =
      first.requests > 0
        ? pass.followUps.map((draw) => foreseenPass(pass, first, draw))
        : await Promise.all((await pass.planFollowUps()).map(inTurn));
    const judges = await eachOnItsOwn(
      pass.judgings,
      ({ name }) => name,
      errors,
      async ({ plan, foreseen }) => {
        const sofar = await Promise.all((await plan()).map(inTurn));
        if (first.requests === 0) return sofar;
        // Every reply that is still to come is taken to have a rationale, which may be as long as its token cap.
        const sample = await estimate(foreseen);
        const most = (foreseen.settings.limit ?? Infinity) * (pass.settings.repeats ?? 1);
        const requests = Math.min(most, first.requests + (sofar[0]?.requests ?? 0));
        const mostInputTokens = sample.mostInputTokens + (first.decoding.maxTokens ?? 0);
        return [priced({ ...sample, dir: null, requests, mostInputTokens })];
      },
    );
    return [
      first,
      ...followUps,
      ...judges.flat().map((one) => ({ ...one, name: `${one.name} of ${first.name}` })),
    ];
  });
  return estimates.flat();
}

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
