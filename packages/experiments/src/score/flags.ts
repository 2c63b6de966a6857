import type { RunInfo, StoredReply } from "@aab/runner/folder";

/** Signs that a run is not the experiment that its name says. */
export interface Flags {
  /** Replies that reasoned although reasoning was switched off. */
  unwantedReasoning: number;
  /** Replies that the server's context length cut short, which is no fault of the model. */
  contextCut: number;
  /** Replies to requests that the plan does not list. They are not scored. */
  unplanned: number;
  /** What the server called the model. More than one means that it changed during the run. */
  servedModels: string[];
}

const isContextLength = (tokens: number) => tokens >= 2048 && Number.isInteger(Math.log2(tokens));

/** Gathers flags from a run's replies, one at a time. */
export class FlagFinder {
  readonly #info: RunInfo;
  readonly #served = new Set<string>();
  readonly #sizes: { input: number; total: number; stoppedEarly: boolean }[] = [];
  #reasoned = 0;
  #unplanned = 0;

  constructor(info: RunInfo) {
    this.#info = info;
  }

  add({ text, reasoning, usage, finish, finishReason, servedModel }: StoredReply): void {
    const { decoding, model } = this.#info;
    if (servedModel) this.#served.add(servedModel);
    if (decoding.reasoning === "none") {
      // Templates that switch thinking off leave an empty pair of tags.
      const inText = /<\/?think>/.test(text) && !/^\s*(<think>\s*)?<\/think>/.test(text);
      if (reasoning?.trim() || usage?.reasoningTokens || inText) this.#reasoned++;
    }
    if (!usage) return;
    const underCap = usage.outputTokens < 0.9 * (decoding.maxTokens ?? 0);
    const stoppedEarly =
      finishReason === "model_context_window_exceeded" ||
      (model.api === "compatible" && finish === "truncated" && underCap);
    this.#sizes.push({
      input: usage.inputTokens,
      total: usage.inputTokens + usage.outputTokens,
      stoppedEarly,
    });
  }

  addUnplanned(): void {
    this.#unplanned++;
  }

  get flags(): Flags {
    // Some replies total 4,096 tokens by chance. It is a wall only if none is longer.
    const wall = (size: "input" | "total") => {
      const longest = this.#sizes.reduce((most, sizes) => Math.max(most, sizes[size]), 0);
      return this.#info.model.api === "compatible" && isContextLength(longest) ? longest : null;
    };
    const [inputWall, totalWall] = [wall("input"), wall("total")];
    const cut = this.#sizes.filter(
      ({ input, total, stoppedEarly }) => stoppedEarly || input === inputWall || total === totalWall,
    );
    return {
      unwantedReasoning: this.#reasoned,
      contextCut: cut.length,
      unplanned: this.#unplanned,
      servedModels: [...this.#served].sort(),
    };
  }
}
