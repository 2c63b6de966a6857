import type { Prompt } from "@aab/core";
import { requestBody } from "@aab/providers";
import { type Preview, preview } from "../run/preview.ts";
import type { PlannedStudy } from "./plan-study.ts";

export interface Estimate extends Preview {
  /** The first request's body, as it would travel. */
  request: object;
}

function asJson({ shown: _shown, ...prompt }: Prompt): object {
  const user = prompt.user.map((part) =>
    part.type === "text" ? part : { type: "image", png: Buffer.from(part.png).toString("base64") },
  );
  return { ...prompt, user };
}

export const previewOf = (study: PlannedStudy): Promise<Preview> =>
  preview(study, { ...study.settings, out: study.dir, spec: study.spec, price: study.price });

/** What a study would still ask, about what that would cost, and its first request. Nothing is sent or written. */
export async function estimate(study: PlannedStudy): Promise<Estimate> {
  const figures = await previewOf(study);
  const request = await requestBody(
    { ...study.description, baseUrl: study.settings.baseUrl },
    figures.prompt,
  );
  return { ...figures, request: request ?? asJson(figures.prompt) };
}

/** Of the runs with a known price. */
export function totalOf(costs: readonly Preview[]): { estimatedUsd: number; mostUsd: number } {
  const total = (key: "estimatedUsd" | "mostUsd") => costs.reduce((sum, cost) => sum + (cost[key] ?? 0), 0);
  return { estimatedUsd: total("estimatedUsd"), mostUsd: total("mostUsd") };
}
