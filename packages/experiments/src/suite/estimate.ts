import type { Decoding, Model, Price, Prompt } from "@aab/core";
import { requestBody } from "@aab/providers";
import type { Config, SecondPassSettings } from "../options.ts";
import { type Preview, preview, priced } from "../run/preview.ts";
import { PAPER_SAMPLE_SIZE } from "../second-pass/study.ts";
import type { Experiment } from "./experiment.ts";
import {
  calledOf,
  eachOnItsOwn,
  type FirstPass,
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

/** What an experiment would still ask, and about what that would cost. Nothing is sent or written. */
export async function estimate({ study, dir, spec, settings, price }: Experiment): Promise<Estimate> {
  const { name, model, decoding } = study.description;
  const figures = await preview(study, { ...settings, out: dir, spec, price });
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

/** One estimate for a whole suite, its second passes included. */
export async function estimateSuite(config: Config, options: SuiteOptions = {}): Promise<SuiteEstimate> {
  const { firstPasses, round, errors } = await planSuite(config, options);
  const inRound = (experiment: Experiment) => estimate(round.limit(experiment));
  const estimates = await eachOnItsOwn(firstPasses, calledOf, errors, async (pass) => {
    const first = await inRound(pass);
    return first.requests > 0
      ? [first, ...pass.followUps.map((draw) => foreseen(pass, first, draw))]
      : [first, ...(await Promise.all((await pass.planFollowUps()).map(inRound)))];
  });
  const runs = estimates.flat();
  const total = (key: "estimatedUsd" | "mostUsd") => runs.reduce((sum, run) => sum + (run[key] ?? 0), 0);
  return { runs, estimatedUsd: total("estimatedUsd"), mostUsd: total("mostUsd"), errors };
}
