// What a row from the authors' harness says beyond its alert. Its own `parsed` answer is ignored; the text is read afresh.
import { REASONING_LEVELS, type Reply } from "@aab/core";
import * as z from "zod";
import { modelNamed, type Row } from "./rows.ts";

const count = z.int().nonnegative().nullish();

export const authorsRowSchema = z.object({
  raw_text: z.string().nullish(),
  answer_text: z.string().nullish(),
  model: z.string().nullish(),
  reasoning_effort: z.enum(REASONING_LEVELS).nullish(),
  reasoning_mode: z.enum(["enabled", "disabled"]).nullish(),
  max_tokens: z.int().positive().nullish(),
  truncated: z.boolean().nullish(),
  finish_reason: z.string().nullish(),
  n_prompt_tokens: count,
  n_output_tokens: count,
  n_answer_tokens: count,
  n_reasoning_tokens: count,
  // Only their second-pass script writes these.
  ablation_prior_file: z.string().nullish(),
  ablation_prior_missing: z.string().nullish(),
  first_pass_n_output_tokens: count,
  first_pass_self_mean: z.number().nullish(),
});
type AuthorsRow = z.infer<typeof authorsRowSchema>;

export function fromAuthors(row: AuthorsRow): Pick<Row, "reply" | "maker" | "first"> {
  const { model, reasoning_effort, reasoning_mode, max_tokens } = row;
  const reasoning =
    reasoning_effort ??
    (reasoning_mode ? ({ enabled: "on", disabled: "none" } as const)[reasoning_mode] : null);
  const decoding = { maxTokens: max_tokens ?? null, temperature: null, reasoning, server: null };
  const isSecondPass = Object.keys(row).some((key) => /^(ablation_prior|first_pass)_/.test(key));
  const first = {
    outputTokens: row.first_pass_n_output_tokens ?? null,
    selfScore: row.first_pass_self_mean ?? null,
  };
  return {
    reply: (row.raw_text ?? row.answer_text) == null ? undefined : replyOf(row),
    maker: model ? { model: modelNamed(model), decoding, host: null } : undefined,
    ...(isSecondPass && { first }),
  };
}

function replyOf(row: AuthorsRow): Reply {
  const whole = row.raw_text ?? "";
  const text = row.answer_text || whole;
  // For open-weight models, raw_text is the thinking followed by the answer.
  const answerStart = whole.lastIndexOf(text);
  const thinking = (answerStart < 0 ? whole : whole.slice(0, answerStart)).replace(/<\/?think>/g, "").trim();
  const refused = /refusal|content_filter|SAFETY|RECITATION|BLOCKLIST|PROHIBITED/.test(
    row.finish_reason ?? "",
  );
  const output = row.n_output_tokens;
  const reasoningTokens =
    row.n_reasoning_tokens ??
    (thinking && output ? Math.max(0, output - (row.n_answer_tokens ?? output)) : 0);
  return {
    text,
    finish: row.truncated ? "truncated" : refused ? "refused" : "complete",
    finishReason: row.finish_reason ?? null,
    reasoning: thinking || null,
    servedModel: null,
    costUsd: null,
    usage:
      output == null
        ? null
        : {
            inputTokens: row.n_prompt_tokens ?? 0,
            cachedInputTokens: 0,
            cacheWriteTokens: 0,
            outputTokens: output,
            reasoningTokens,
          },
  };
}
