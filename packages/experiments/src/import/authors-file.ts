import type { Decoding, Model, Reply } from "@aab/core";
import { REASONING_LEVELS } from "@aab/core";
import { readJsonLog } from "@aab/files";
import * as z from "zod";

const count = z.int().nonnegative().nullish();

const rowSchema = z
  .object({
    oid: z.string(),
    target_class: z.string().nullish(),
    error: z.unknown().optional(),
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
  })
  .refine(
    (row) => row.error != null || (row.raw_text ?? row.answer_text) != null,
    "a row needs raw_text, answer_text or error",
  );
type Row = z.infer<typeof rowSchema>;

export interface AuthorsAlert {
  label: string | null;
  /** Null for a request that failed. */
  reply: Reply | null;
  /** What a second pass's row notes of the first reply. It does not hold that reply. */
  firstOutputTokens: number | null;
  firstSelfScore: number | null;
}

export interface AuthorsFile {
  model: Model;
  decoding: Decoding;
  alerts: Map<string, AuthorsAlert>;
  /** A row has a key that only a second pass has. */
  isSecondPass: boolean;
  tornLine: number | null;
}

/** Reads a run saved by the authors' harness. Its own `parsed` answers are ignored; the text is read afresh. */
export function readAuthorsFile(path: string): AuthorsFile {
  const rows: z.output<typeof rowSchema>[] = [];
  const { torn } = readJsonLog(path, rowSchema, (row) => rows.push(row), { prepare: withoutPythonNumbers });
  const answered = rows.filter((row) => row.error == null);
  const [settings, other] = new Map(
    answered.map(settingsOf).map((found) => [JSON.stringify(found), found]),
  ).values();
  if (!settings) throw new Error(`${path} holds no reply.`);
  if (other) {
    const [a, b] = [settings, other].map(
      ({ model, decoding }) => `${model.id} (reasoning ${decoding.reasoning}, cap ${decoding.maxTokens})`,
    );
    throw new Error(`${path} mixes ${a} with ${b}. Split it into a file for each.`);
  }

  const alerts: AuthorsFile["alerts"] = new Map();
  for (const row of rows) {
    const known = alerts.get(row.oid);
    const [earlier, reply] = [known?.reply, row.error == null ? replyOf(row) : null];
    if (earlier && reply && earlier.text !== reply.text)
      throw new Error(`${path} has two different replies for ${row.oid}. Keep one.`);
    alerts.set(row.oid, {
      label: row.target_class ?? null,
      reply: earlier ?? reply,
      firstOutputTokens: row.first_pass_n_output_tokens ?? known?.firstOutputTokens ?? null,
      firstSelfScore: row.first_pass_self_mean ?? known?.firstSelfScore ?? null,
    });
  }
  const tornOid = /"oid":\s*"([^"]+)"/.exec(torn?.bytes.toString() ?? "")?.[1];
  if (tornOid && !alerts.has(tornOid))
    alerts.set(tornOid, { label: null, reply: null, firstOutputTokens: null, firstSelfScore: null });
  return { ...settings, alerts, isSecondPass: rows.some(isOfSecondPass), tornLine: torn?.line ?? null };
}

function isOfSecondPass(row: Row): boolean {
  return Object.keys(row).some((key) => /^(ablation_prior|first_pass)_/.test(key));
}

/** Python's json module writes NaN and Infinity, which JSON does not have. Strings are matched only to be skipped. */
function withoutPythonNumbers(text: string): string {
  return text.replace(/("[^"\\\n]*(?:\\.[^"\\\n]*)*"?)|NaN|-?Infinity/g, (_, string = "null") => string);
}

function settingsOf({
  model,
  reasoning_effort,
  reasoning_mode,
  max_tokens,
}: Row): Pick<AuthorsFile, "model" | "decoding"> {
  const id = model ?? "unknown";
  const api = /^gpt-/.test(id)
    ? "openai"
    : /^claude-/.test(id)
      ? "anthropic"
      : /^gemini-/.test(id)
        ? "google"
        : "compatible";
  const reasoning =
    reasoning_effort ??
    (reasoning_mode ? ({ enabled: "on", disabled: "none" } as const)[reasoning_mode] : null);
  return {
    model: { api, id, provider: null },
    decoding: { maxTokens: max_tokens ?? null, temperature: null, reasoning, server: null },
  };
}

function replyOf(row: Row): Reply {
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
