import type { Decoding, Model, Price, Prompt } from "@aab/core";
import { requestBody } from "@aab/providers";
import { firstPromptOf, inputTokensOf } from "@aab/runner";
import { longestOf } from "../judge/study.ts";
import { type Preview, preview, priced } from "../run/preview.ts";
import { type Study, solverFor } from "../run/study.ts";
import { isJudge } from "../stored/author.ts";
import type { Experiment } from "./experiment.ts";

export interface Cost extends Omit<Preview, "dir"> {
  name: string;
  /** Null for a follow-up whose first pass is not in yet. Its `requests` are then the most that it can have. */
  dir: string | null;
  model: Model;
  decoding: Decoding;
  price: Price | null;
  batch: boolean;
  /** What the user should know before it is asked. */
  remarks: readonly string[];
}

export interface Estimate extends Cost {
  /** The first request's body, as it would travel. */
  request: object;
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
export async function costOfAsking({ study, dir, spec, settings, price }: Experiment): Promise<Cost> {
  const { name, model, decoding } = study.description;
  // The paper's token counts are of classifying.
  const published = isJudge({ info: study.description }) ? undefined : spec;
  const first = await preview(study, { ...settings, out: dir, spec: published, price });
  const sizes = { ...first, mostInputTokens: Math.max(first.mostInputTokens, await mostForJudge(study)) };
  return {
    name,
    model,
    decoding,
    price,
    batch: Boolean(settings.batch),
    remarks: study.remarks ?? [],
    ...sizes,
    ...priced(sizes, decoding, price, settings.batch),
  };
}

/** That cost, with the first request. */
export async function estimate(experiment: Experiment): Promise<Estimate> {
  const { study, settings } = experiment;
  const cost = await costOfAsking(experiment);
  const request = await requestBody({ ...study.description, baseUrl: settings.baseUrl }, cost.prompt);
  return { ...cost, request: request ?? asJson(cost.prompt) };
}

/** Of the runs with a known price. */
export function totalOf(costs: readonly Cost[]): { estimatedUsd: number; mostUsd: number } {
  const total = (key: "estimatedUsd" | "mostUsd") => costs.reduce((sum, cost) => sum + (cost[key] ?? 0), 0);
  return { estimatedUsd: total("estimatedUsd"), mostUsd: total("mostUsd") };
}
