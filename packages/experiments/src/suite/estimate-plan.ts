import type { SecondPassSettings } from "../options.ts";
import { priced } from "../run/preview.ts";
import { PAPER_SAMPLE_SIZE } from "../second-pass/study.ts";
import { calledOf, eachOnItsOwn, type SuiteError } from "./each.ts";
import type { Cost } from "./estimate.ts";
import type { Experiment } from "./experiment.ts";
import type { FirstPass, Judging, SuitePlan } from "./plan-suite.ts";

/** The added instructions, and a first answer as long as the paper's. */
const SECOND_PASS_TOKENS = 700;

/** Which answers a model will doubt is not known yet, so every draw is taken to be full. */
function foreseen<Figures extends Cost>(
  { study }: FirstPass,
  first: Figures,
  { count = PAPER_SAMPLE_SIZE, control }: SecondPassSettings,
): Figures {
  const requests = Math.min(
    study.extend([]).wanted.length,
    count === "all" ? Number.POSITIVE_INFINITY : count,
  );
  const added = control ? 0 : SECOND_PASS_TOKENS;
  const sizes = {
    ...first,
    requests,
    inputTokens: first.inputTokens + added,
    mostInputTokens: first.mostInputTokens + 2 * added,
  };
  const name = `${first.name} [${control ? "control" : "second pass"}]`;
  return { ...sizes, ...priced(sizes, first.decoding, first.price, first.batch), name, dir: null };
}

/** Every reply that is still to come is taken to have a rationale, which may be as long as its token cap. */
function foreseenJudge<Figures extends Cost>(
  judging: Judging,
  sample: Figures,
  first: Figures,
  sofar: readonly Figures[],
  repeats = 1,
): Figures {
  const { limit = Number.POSITIVE_INFINITY } = judging.foreseen.settings;
  const sizes = {
    ...sample,
    requests: Math.min(limit * repeats, first.requests + (sofar[0]?.requests ?? 0)),
    mostInputTokens: sample.mostInputTokens + (first.decoding.maxTokens ?? 0),
  };
  return { ...sizes, ...priced(sizes, sample.decoding, sample.price, sample.batch), dir: null };
}

/** Every run of a suite, its second passes and judges included, by one way of estimating a run. */
export async function estimatePlan<Figures extends Cost>(
  { firstPasses, round }: SuitePlan,
  estimate: (experiment: Experiment) => Promise<Figures>,
  errors: SuiteError[],
): Promise<Figures[]> {
  const inRound = (experiment: Experiment) => estimate(round.limit(experiment));
  const estimates = await eachOnItsOwn(firstPasses, calledOf, errors, async (pass) => {
    const first = await inRound(pass);
    const followUps =
      first.requests > 0
        ? pass.followUps.map((draw) => foreseen(pass, first, draw))
        : await Promise.all((await pass.planFollowUps()).map(inRound));
    const judges = await eachOnItsOwn(
      pass.judgings,
      ({ name }) => name,
      errors,
      async (judging) => {
        const sofar = await Promise.all((await judging.plan()).map(inRound));
        const all =
          first.requests > 0
            ? [foreseenJudge(judging, await estimate(judging.foreseen), first, sofar, pass.settings.repeats)]
            : sofar;
        return all.map((one) => ({ ...one, name: `${one.name} of ${first.name}` }));
      },
    );
    return [first, ...followUps, ...judges.flat()];
  });
  return estimates.flat();
}
