import { isBlank } from "@aab/core";
import type { ParsedReply } from "@aab/parser";
import { breaksSchema, endOfThinking, THINKING_CLOSES, THINKING_OPENS } from "@aab/parser/marks";
import { unreportedCall } from "@aab/providers/calls-in-text";
import { familyOf } from "@aab/providers/family";
import type { Journal, RunInfo, StoredReply } from "@aab/runner/folder";

/** Signs that a run is not the experiment that its name says. */
export interface Flags {
  /** Replies that reasoned although reasoning was switched off. */
  unwantedReasoning: number;
  /** The replies of a structured run that was to reason, if none did. A schema can switch thinking off. */
  missingReasoning: number;
  /** Tool calls that the server did not report, and that either ended an alert or were all that the model made. */
  lostCalls: number;
  /** Alerts whose light curves ended before the horizon, though the model was told that it had passed. */
  shortOfHorizon: number;
  /** Replies that the server's context length cut short, which is no fault of the model. */
  contextCut: number;
  /** Stored replies with no word and no token, which are the server's failure. */
  blank: number;
  /** Replies that used tokens and ended with no text. Either the model or the server may have dropped it. */
  silent: number;
  /** Replies of a structured run that the schema could not have let through. */
  unconstrained: number;
  /** Replies that the server filed whole under reasoning, and that were read there. */
  inReasoning: number;
  /** Replies to requests that the plan does not list. They are not scored. */
  unplanned: number;
  /** Replies that hold answers which disagree. */
  disagreeing: number;
  /** Alerts whose label in the dataset has changed since the run. */
  relabelled: number;
  /** The hosts that answered. */
  hosts: string[];
  /** Replies that the user had asked for again, by their outcome. */
  askedAgain: Record<string, number>;
  /** Other names under which the user accepted replies. */
  adopted: string[];
  /** What the server called the model. More than one means that it changed during the run. */
  servedModels: string[];
}

const isContextLength = (tokens: number) => tokens >= 2048 && Number.isInteger(Math.log2(tokens));

/** What is known of an answer and of a judge's grades alike. */
type Read = Pick<ParsedReply, "outcome" | "disagreeing" | "inReasoning">;

export function showsReasoning({ text, reasoning }: StoredReply, { inReasoning }: Read): boolean {
  if (reasoning?.trim()) return !(inReasoning && /^\s*(```\w*\s*)?\{/.test(reasoning));
  // Templates that switch thinking off leave an empty pair of tags.
  const end = endOfThinking(text);
  if (end < 0) return text.search(THINKING_OPENS) >= 0;
  return text.slice(0, end).replace(THINKING_OPENS, "").replace(THINKING_CLOSES, "").trim() !== "";
}

/** A server's fault is in the figures as if it were the model's, so the run may not be ranked. */
export function hasServerFault(flags: Flags): boolean {
  return flags.contextCut + flags.blank + flags.unconstrained + flags.lostCalls + flags.missingReasoning > 0;
}

/** The vendors' own models may choose not to think, or hide that they did, and a custom provider need not return it. */
function mustShowReasoning(info: RunInfo): boolean {
  const { model, decoding, variant, host } = info;
  const isOpenWeight = ["qwen", "kimi", undefined].includes(familyOf(info)?.maker);
  const isServed = model.provider === null && (model.api === "compatible" || host !== null);
  return Boolean(variant.structured) && (decoding.reasoning ?? "none") !== "none" && isOpenWeight && isServed;
}

/** Gathers flags from a run's replies, one at a time. */
export class FlagFinder {
  readonly #info: RunInfo;
  readonly #served = new Set<string>();
  readonly #hosts = new Set<string>();
  readonly #sizes: { input: number; total: number; stoppedEarly: boolean; isWhole: boolean }[] = [];
  readonly #counts = {
    unwantedReasoning: 0,
    blank: 0,
    silent: 0,
    unconstrained: 0,
    inReasoning: 0,
    unplanned: 0,
    disagreeing: 0,
    lostCalls: 0,
  };
  /** Replies by what they show, and lost calls that were set aside. */
  readonly #seen = { unreasoned: 0, reasoned: 0, called: 0, lostAside: 0 };

  readonly #askedAgain: Record<string, number> = {};

  constructor(info: RunInfo) {
    this.#info = info;
  }

  add(reply: StoredReply, parsed: Read): void {
    const { usage, finish, finishReason, servedModel } = reply;
    const { decoding, model, variant, origin, prompt } = this.#info;
    const counts = this.#counts;
    if (servedModel) this.#served.add(servedModel);
    const host = reply.host ?? this.#info.host;
    if (host) this.#hosts.add(host);
    if (parsed.disagreeing) counts.disagreeing++;
    // An answer that is filed as reasoning is counted as reasoning too.
    const hasReasoned =
      (Boolean(usage?.reasoningTokens) && !parsed.inReasoning) || showsReasoning(reply, parsed);
    if (decoding.reasoning === "none" && hasReasoned) counts.unwantedReasoning++;
    if (hasReasoned) this.#seen.reasoned++;
    else if (finish !== "refused") this.#seen.unreasoned++;
    if (reply.toolCalls?.some(({ name }) => name !== "")) this.#seen.called++;
    const call = prompt?.tools && parsed.outcome !== "ok" && unreportedCall(reply, prompt.tools);
    const isLostCall = call === "unread" || call === "dropped";
    if (isLostCall) counts.lostCalls++;
    if (origin === "run" && isBlank(reply)) counts.blank++;
    if (variant.structured && (breaksSchema(reply) || (finish === "complete" && parsed.outcome !== "ok")))
      counts.unconstrained++;
    if (
      finish === "complete" &&
      reply.text.trim() === "" &&
      !reply.toolCalls?.length &&
      !parsed.inReasoning &&
      !isLostCall &&
      !isBlank(reply)
    )
      counts.silent++;
    if (parsed.inReasoning) counts.inReasoning++;
    if (!usage) return;
    const underCap = usage.outputTokens < 0.9 * (decoding.maxTokens ?? 0);
    const stoppedEarly =
      finishReason === "model_context_window_exceeded" ||
      (model.api === "compatible" && finish === "truncated" && finishReason !== "repetition" && underCap);
    this.#sizes.push({
      input: usage.inputTokens,
      total: usage.inputTokens + usage.outputTokens,
      stoppedEarly,
      isWhole: finish === "complete" && parsed.outcome === "ok",
    });
  }

  addSetAside(replies: Journal["setAside"]): void {
    for (const { askedAgain, lostCall } of replies) {
      if (askedAgain) this.#askedAgain[askedAgain] = (this.#askedAgain[askedAgain] ?? 0) + 1;
      if (lostCall) this.#seen.lostAside++;
    }
  }

  addUnplanned(): void {
    this.#counts.unplanned++;
  }

  get flags(): Flags {
    // Some replies total 4,096 tokens by chance. It is a wall only if none is longer.
    const wall = (size: "input" | "total") => {
      const longest = this.#sizes.reduce((most, sizes) => Math.max(most, sizes[size]), 0);
      return this.#info.model.api === "compatible" && isContextLength(longest) ? longest : null;
    };
    const [inputWall, totalWall] = [wall("input"), wall("total")];
    // A server that cuts one prompt to its context cuts the others too, since they are all about as long.
    const cutsPrompts =
      2 * this.#sizes.filter(({ input }) => input === inputWall).length > this.#sizes.length;
    const cut = this.#sizes.filter(
      ({ input, total, stoppedEarly, isWhole }) =>
        stoppedEarly || (cutsPrompts && input === inputWall) || (total === totalWall && !isWhole),
    );
    const { unreasoned, reasoned, called, lostAside } = this.#seen;
    return {
      ...this.#counts,
      missingReasoning: reasoned === 0 && mustShowReasoning(this.#info) ? unreasoned : 0,
      // Asking until the model happens to call nothing would pass for a run with tools.
      lostCalls: this.#counts.lostCalls + (called === 0 ? lostAside : 0),
      shortOfHorizon: 0,
      contextCut: cut.length,
      relabelled: 0,
      hosts: [...this.#hosts].sort(),
      askedAgain: this.#askedAgain,
      adopted: this.#info.adopted ?? [],
      servedModels: [...this.#served].sort(),
    };
  }
}
