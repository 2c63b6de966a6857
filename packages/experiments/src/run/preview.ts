import { batchPrice, costOf, type Price, type Prompt } from "@aab/core";
import { existingRun, inputTokensOf, readReplies, taskKey, tasksOf, worstCost } from "@aab/runner";
import { PUBLISHED } from "../published/index.ts";
import { checkNewRun, folderOf, type Place, type Study } from "./execute.ts";

export interface Preview {
  dir: string;
  /** Requests that have no reply yet. */
  requests: number;
  /** The first of them, or of the run if it is finished. */
  prompt: Prompt;
  inputTokens: number;
  outputTokens: number;
  /** Where `outputTokens` comes from. */
  basis: string;
  /** It counts on no saving from caching. Null when the price is unknown. */
  estimatedUsd: number | null;
  /** If every reply used the whole token cap. */
  mostUsd: number | null;
}

// The middle of the paper's Table 5, for runs with and without reasoning.
const TYPICAL_OUTPUT = { thinking: 3000, direct: 600 };

/** What a command would ask, and about what it would cost. Nothing is sent or written. */
export function preview(
  study: Study,
  options: Place & { spec?: string; price?: Price | null | undefined; batch?: boolean | undefined },
): Preview {
  const { model, decoding } = study.description;
  const dir = folderOf(study, options);
  checkNewRun(study, dir);
  const wanted = tasksOf(study.extend(existingRun(dir, study.description)?.plan ?? []).wanted);
  const [answered, outputs] = [new Set<string>(), [] as number[]];
  readReplies(dir, (reply) => {
    answered.add(taskKey(reply));
    if (reply.usage) outputs.push(reply.usage.outputTokens);
  });
  const missing = wanted.filter((task) => !answered.has(taskKey(task)));
  const first = missing[0] ?? wanted[0];
  if (!first) throw new Error("There is nothing to ask.");
  const prompt = study.promptFor(first);

  const published = PUBLISHED.runs.find(({ spec }) => spec === options.spec)?.usage.meanOutputTokens;
  const [typical, basis] =
    outputs.length > 0
      ? [outputs.reduce((sum, tokens) => sum + tokens) / outputs.length, "the mean of this run's replies"]
      : published
        ? [published, "the mean that the paper published"]
        : [
            TYPICAL_OUTPUT[decoding.reasoning === "none" ? "direct" : "thinking"],
            "a guess from the paper's other runs",
          ];
  const cap = decoding.maxTokens ?? 0;
  const usage = {
    inputTokens: inputTokensOf(prompt, model.id.includes("claude") ? "claude" : "usual"),
    outputTokens: Math.round(Math.min(typical, cap)),
  };
  const price = options.price && options.batch ? batchPrice(options.price) : options.price;
  return {
    dir,
    requests: missing.length,
    prompt,
    ...usage,
    basis,
    estimatedUsd: price ? missing.length * costOf(usage, price) : null,
    mostUsd: price ? missing.length * worstCost(inputTokensOf(prompt, "most"), cap, price) : null,
  };
}
