import type { Decoding, Model, Price, Prompt } from "@aab/core";
import { requestBody } from "@aab/providers";
import { firstPromptOf, inputTokensOf } from "@aab/runner";
import { isJudge } from "../judge/author.ts";
import { longestOf } from "../judge/study.ts";
import type { Config, SecondPassSettings } from "../options.ts";
import { type Preview, preview, priced } from "../run/preview.ts";
import { type Study, solverFor } from "../run/study.ts";
import { PAPER_SAMPLE_SIZE } from "../second-pass/study.ts";
import type { Experiment } from "./experiment.ts";
import {
  calledOf,
  eachOnItsOwn,
  type FirstPass,
  type Judging,
  planSuite,
  type SuiteError,
  type SuiteOptions,
} from "./plan-suite.ts";

/** The added instructions, and a first answer as long as the paper's. */
const SECOND_PASS_TOKENS = 700;

export interface Estimate extends Omit<Preview, "dir"> {
  name: string;
  /** Null for a follow-up whose first pass is not in yet. Its `requests` are then the most that it can have. */
  dir: string | null;
  model: Model;
  decoding: Decoding;
  price: Price | null;
  batch: boolean;
  /** What the user should know before it is asked. */
  remarks: readonly string[];
  /** The first request's body, as it would travel. */
  request: object;
}

export interface SuiteEstimate {
  runs: Estimate[];
  /** Of the runs with a known price. */
  estimatedUsd: number;
  mostUsd: number;
  errors: SuiteError[];
}

function asJson({ shown: _shown, ...prompt }: Prompt): object {
  const user = prompt.user.map((part) =>
    part.type === "text" ? part : { type: "image", png: Buffer.from(part.png).toString("base64") },
  );
  return { ...prompt, user };
}

/** A judge's requests differ in length, so the first is no bound on the others. */
async function mostForJudge(study: Study): Promise<number> {
  const longest = isJudge({ info: study.description }) && longestOf(study.extend([]).wanted);
  if (!longest) return 0;
  return inputTokensOf(
    await firstPromptOf(solverFor(study, [longest]), { id: longest.id, repeat: 0 }),
    "most",
  );
}

/** What an experiment would still ask, and about what that would cost. Nothing is sent or written. */
export async function estimate({ study, dir, spec, settings, price }: Experiment): Promise<Estimate> {
  const { name, model, decoding } = study.description;
  // The paper's token counts are of classifying.
  const published = isJudge({ info: study.description }) ? undefined : spec;
  const first = await preview(study, { ...settings, out: dir, spec: published, price });
  const sizes = { ...first, mostInputTokens: Math.max(first.mostInputTokens, await mostForJudge(study)) };
  const figures = { ...sizes, ...priced(sizes, decoding, price, settings.batch) };
  const request = await requestBody({ ...study.description, baseUrl: settings.baseUrl }, figures.prompt);
  return {
    name,
    model,
    decoding,
    price,
    batch: Boolean(settings.batch),
    remarks: study.remarks ?? [],
    ...figures,
    request: request ?? asJson(figures.prompt),
  };
}

/** Which answers a model will doubt is not known yet, so every draw is taken to be full. */
function foreseen(
  { study }: FirstPass,
  first: Estimate,
  { count = PAPER_SAMPLE_SIZE, control }: SecondPassSettings,
): Estimate {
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
async function foreseenJudge(
  judging: Judging,
  first: Estimate,
  sofar: readonly Estimate[],
  repeats = 1,
): Promise<Estimate> {
  const sample = await estimate(judging.foreseen);
  const { limit = Number.POSITIVE_INFINITY } = judging.foreseen.settings;
  const sizes = {
    ...sample,
    requests: Math.min(limit * repeats, first.requests + (sofar[0]?.requests ?? 0)),
    mostInputTokens: sample.mostInputTokens + (first.decoding.maxTokens ?? 0),
  };
  return { ...sizes, ...priced(sizes, sample.decoding, sample.price, sample.batch), dir: null };
}

/** One estimate for a whole suite, its second passes and judges included. */
export async function estimateSuite(config: Config, options: SuiteOptions = {}): Promise<SuiteEstimate> {
  const { firstPasses, round, errors } = await planSuite(config, options);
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
          first.requests > 0 ? [await foreseenJudge(judging, first, sofar, pass.settings.repeats)] : sofar;
        return all.map((one) => ({ ...one, name: `${one.name} of ${first.name}` }));
      },
    );
    return [first, ...followUps, ...judges.flat()];
  });
  const runs = estimates.flat();
  const total = (key: "estimatedUsd" | "mostUsd") => runs.reduce((sum, run) => sum + (run[key] ?? 0), 0);
  return { runs, estimatedUsd: total("estimatedUsd"), mostUsd: total("mostUsd"), errors };
}
