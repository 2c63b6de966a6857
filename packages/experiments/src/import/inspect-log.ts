// Answers from a log of Inspect AI.
import {
  isBlank,
  REASONING_LEVELS,
  type Reply,
  replySchema,
  type Usage,
  validate,
  WITHHELD,
} from "@aab/core";
import { hostIn } from "../run/host.ts";
import type { GivenAnswer, Maker, Sent } from "./answer.ts";
import {
  headerSchema,
  type InspectConfig,
  type InspectMessage,
  type InspectOutput,
  type InspectSample,
  type ModelEvent,
  modelEventSchema,
  sampleSchema,
} from "./inspect-format.ts";
import { hashOfMessages, NOTE_KEY } from "./messages.ts";

export const isInspectLog = (json: unknown): json is { samples?: unknown[] } =>
  typeof json === "object" && json !== null && "eval" in json && "version" in json;

const VENDORS = ["openai", "anthropic", "google"];

/** Such as openai/gpt-5.4, bedrock/anthropic.claude-opus-4-7, or openai-api/SERVER/ID for any compatible server. */
function makerOf(name: string, baseUrl: string | null | undefined, config: InspectConfig): Maker {
  const [service = "", ...rest] = name.split("/");
  const effort = REASONING_LEVELS.find((level) => level === config.reasoning_effort);
  const budget = config.reasoning_tokens == null ? null : config.reasoning_tokens > 0 ? "on" : "none";
  return {
    model: {
      api: VENDORS.includes(service) ? service : "compatible",
      id: rest.slice(service === "openai-api" ? 1 : 0).join("/") || name,
      provider: null,
    },
    decoding: {
      maxTokens: config.max_tokens ?? null,
      temperature: config.temperature ?? null,
      reasoning: effort ?? budget,
      server: null,
    },
    host: hostIn(baseUrl ?? ""),
  };
}

/** The requests of a sample's solvers that were answered. Its scorers may ask a model too. */
function requestsOf({ events }: InspectSample, where: string): ModelEvent[] {
  const scoring = events.findIndex(({ type }) => type === "scorers" || type === "scorer");
  return events
    .slice(0, scoring < 0 ? undefined : scoring)
    .flatMap((event) => (event.event === "model" ? validate(modelEventSchema, event, where) : []))
    .filter(({ error, output }) => error == null && output.choices.length > 0);
}

const resolved = ({ attachments }: InspectSample, text = "") =>
  attachments[/^attachment:\/\/(\w+)$/.exec(text)?.[1] ?? ""] ?? text;

function sentIn(sample: InspectSample, [request, another]: readonly ModelEvent[]): Sent["request"] {
  if (!request) return { problem: "does not show its request" };
  if (another) return { problem: "took several requests" };
  if (request.tools.length > 0) return { problem: "offered tools" };
  if (request.config.response_schema != null) return { problem: "held its reply to a schema" };
  const textOf = ({ choices: [choice] }: InspectOutput) => choice && wordsOf(sample, choice.message).text;
  if (textOf(request.output) !== textOf(sample.output))
    return { problem: "has another reply than the model gave" };
  const pool = sample.events_data?.messages ?? [];
  const messages = request.input_refs?.flatMap(([from, to]) => pool.slice(from, to)) ?? request.input;
  const whole = messages.map(({ role, content }) => ({
    role,
    content: content.map(({ type, text, image }) => ({
      type,
      text: resolved(sample, text),
      image: resolved(sample, image),
    })),
  }));
  const lacksImage = whole.some(({ content }) =>
    content.some(({ type, image }) => type === "image" && !image.startsWith("data:")),
  );
  return lacksImage ? { problem: "was logged without its images" } : { hash: hashOfMessages(whole) };
}

function usageOf(outputs: readonly InspectOutput[]): Pick<Reply, "usage" | "costUsd"> {
  const usages = outputs.flatMap(({ usage }) => usage ?? []);
  if (usages.length < outputs.length) return { usage: null, costUsd: null };
  const sum = (key: keyof (typeof usages)[number]) =>
    usages.reduce((total, usage) => total + (usage[key] ?? 0), 0);
  const [cachedInputTokens, cacheWriteTokens] = [
    sum("input_tokens_cache_read"),
    sum("input_tokens_cache_write"),
  ];
  const inputTokens = sum("input_tokens") + cachedInputTokens + cacheWriteTokens;
  const [output, reasoningTokens] = [sum("output_tokens"), sum("reasoning_tokens")];
  // Some providers count reasoning only in the total.
  const isApart = reasoningTokens > 0 && sum("total_tokens") === inputTokens + output + reasoningTokens;
  const usage: Usage = {
    ...{ inputTokens, cachedInputTokens, cacheWriteTokens },
    ...{ outputTokens: output + (isApart ? reasoningTokens : 0), reasoningTokens },
  };
  return { usage, costUsd: usages.every(({ total_cost }) => total_cost != null) ? sum("total_cost") : null };
}

function wordsOf(sample: InspectSample, { content }: InspectMessage): Pick<Reply, "text" | "reasoning"> {
  const thoughts = content
    .filter(({ type }) => type === "reasoning")
    .map(({ reasoning, summary, redacted }) =>
      resolved(sample, (redacted ? summary : reasoning) || summary || WITHHELD),
    );
  const texts = content.filter(({ type }) => type === "text").map(({ text }) => resolved(sample, text));
  return { text: texts.join("\n"), reasoning: thoughts.join("\n") || null };
}

/** Null where the harness or the server failed, which is never the model's failure. A scorer's failure loses no reply. */
function replyOf(sample: InspectSample, outputs: readonly InspectOutput[]): Reply | null {
  const { output, error, limit, events } = sample;
  const [choice] = output.choices;
  const wasSolved =
    (error == null && limit == null) || (limit == null && events.some(({ type }) => type === "scorers"));
  if (!choice || !wasSolved || choice.stop_reason === "model_length") return null;
  const isRefused =
    choice.stop_reason === "content_filter" || choice.message.content.some(({ refusal }) => refusal);
  if (output.error != null && !isRefused) return null;
  const reply = replySchema.parse({
    ...wordsOf(sample, choice.message),
    ...usageOf(outputs),
    finish: isRefused ? "refused" : choice.stop_reason === "max_tokens" ? "truncated" : "complete",
    finishReason: choice.stop_reason,
    servedModel: output.model,
  });
  return isBlank(reply) ? null : reply;
}

export async function answersInLog(
  header: unknown,
  samples: AsyncIterable<unknown> | Iterable<unknown> | undefined,
  path: string,
): Promise<GivenAnswer[]> {
  const { eval: spec, plan } = validate(headerSchema, header, path);
  const pending = (id: string, repeat: number): GivenAnswer => ({
    where: `${path} sample ${id}`,
    ...{ id, oid: "", candid: "", repeat, label: null, reply: null, maker: null },
  });
  // A run that was cut short still lists all that it was to ask.
  const answers = (spec.dataset.sample_ids ?? []).flatMap((id) =>
    Array.from({ length: spec.config.epochs ?? 1 }, (_, at) => pending(id, at + 1)),
  );
  const notes = new Map<unknown, string>();
  for await (const json of samples ?? []) {
    const sample = validate(sampleSchema, json, path);
    const answer = pending(sample.id, sample.epoch);
    const requests = requestsOf(sample, answer.where);
    const outputs = requests.length > 0 ? requests.map(({ output }) => output) : [sample.output];
    const config = requests.at(-1)?.config ?? { ...spec.model_generate_config, ...plan?.config };
    // A solver may ask another model than the task's.
    const model = requests.at(-1)?.model ?? spec.model;
    const note = sample.metadata?.[NOTE_KEY];
    // Every sample has the same note, which may be long, so one copy is kept.
    if (typeof note === "string" && !notes.has(note)) notes.set(note, note);
    answers.push({
      ...answer,
      reply: replyOf(sample, outputs),
      maker: makerOf(model, model === spec.model ? spec.model_base_url : null, config),
      latencyMs: outputs.every(({ time }) => time != null)
        ? Math.round(1000 * outputs.reduce((total, { time }) => total + Number(time), 0))
        : null,
      receivedAt: sample.completed_at ?? null,
      sent: { request: sentIn(sample, requests), note: notes.get(note) },
    });
  }
  return answers;
}
