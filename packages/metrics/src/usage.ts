import { checkUsage } from "./record-faults.ts";
import { type Summary, summarise } from "./summary.ts";

export interface UsageRecord {
  usage?: {
    inputTokens?: number | null;
    cachedInputTokens?: number;
    outputTokens: number;
    reasoningTokens?: number;
  } | null;
  latencyMs?: number | null;
  /** When the reply arrived, in milliseconds on any one clock. */
  endedAtMs?: number | null;
  costUsd?: number | null;
}

export interface UsageSummary {
  inputTokens: Summary;
  cachedInputTokens: Summary;
  outputTokens: Summary;
  reasoningTokens: Summary;
  latencySeconds: Summary;
  /** The time during which a request that got its reply was in flight, so pauses between resumes do not count. */
  wallSeconds: number | null;
  secondsPerReply: number | null;
  costUsd: Summary;
}

/** Tokens, time and cost, as in the paper's Table 5. Each is over the replies that report it. */
export function usageSummary(records: readonly UsageRecord[]): UsageSummary {
  checkUsage(records);
  const spans = records
    .flatMap(({ endedAtMs: end, latencyMs }) =>
      end == null || latencyMs == null ? [] : { start: end - latencyMs, end },
    )
    .sort((a, b) => a.start - b.start || a.end - b.end);
  let [busyMs, busyUntil] = [0, Number.NEGATIVE_INFINITY];
  for (const { start, end } of spans) {
    busyMs += Math.max(0, end - Math.max(start, busyUntil));
    busyUntil = Math.max(busyUntil, end);
  }
  return {
    inputTokens: summarise(records.map(({ usage }) => usage?.inputTokens)),
    cachedInputTokens: summarise(records.map(({ usage }) => usage?.cachedInputTokens)),
    outputTokens: summarise(records.map(({ usage }) => usage?.outputTokens)),
    reasoningTokens: summarise(records.map(({ usage }) => usage?.reasoningTokens)),
    latencySeconds: summarise(records.map(({ latencyMs }) => latencyMs && latencyMs / 1000)),
    wallSeconds: spans.length === 0 ? null : busyMs / 1000,
    secondsPerReply: spans.length === 0 ? null : busyMs / 1000 / spans.length,
    costUsd: summarise(records.map(({ costUsd }) => costUsd)),
  };
}
