import { DEFAULT_TURNS, type Price, type Prompt, type Reply } from "@aab/core";
import { callKey, type Task } from "../folder/format.ts";
import type { RunWriter } from "../folder/run-writer.ts";
import type { AskOptions } from "../options.ts";
import type { Need } from "../pool/allowance.ts";
import type { Outlook } from "../pool/forecast.ts";
import { batchPrice, costOf } from "../price.ts";
import { isRunsModel } from "../served-model.ts";
import { worstCost, worstCostAfter } from "./estimate.ts";

type Way = "direct" | "batch";

/** Room for the tools' results that one turn adds to the next. */
const RESULT_TOKENS = 5000;
/** The turns that a conversation is taken to need, until one has ended. */
const FIRST_GUESS_STEPS = 3;

/** What a run's replies cost, and what its requests and whole tasks may. */
export class Costs {
  readonly #writer: RunWriter;
  readonly #options: AskOptions;
  readonly #mostSteps: number;
  readonly #finished = { tasks: 0, steps: 0, mostSteps: 0 };

  constructor(writer: RunWriter, options: AskOptions) {
    const { manySteps, variant } = writer.info;
    this.#writer = writer;
    this.#options = options;
    this.#mostSteps = manySteps ? (variant.evidence?.turns ?? DEFAULT_TURNS) : 1;
    if (manySteps)
      for (const task of options.tasks) if (writer.log.journal.isFinished(task)) this.countFinished(task);
  }

  #priceFor(way: Way, ofStandsFor = false): Price | null {
    const price = (ofStandsFor && this.#options.standsForPrice) || this.#options.price || null;
    return price && way === "batch" ? batchPrice(price) : price;
  }

  /** Null when there is no price. */
  worstCostOf(prompt: Prompt, way: Way): number | null {
    const { ledger } = this.#writer.log.journal;
    const worstAt = (price: Price | null) =>
      price && worstCostAfter(ledger, prompt, this.#writer.info.decoding.maxTokens, price);
    const listed = worstAt(this.#priceFor(way));
    if (listed === null) return null;
    const usd = Math.max(listed, (this.#options.standsForPrice && worstAt(this.#priceFor(way, true))) ?? 0);
    // A server that states its charge may ask more than the price list does.
    return way === "direct" ? Math.max(usd, ledger.most.costUsd) : usd;
  }

  of({ costUsd, usage, servedModel, finish, text, toolCalls }: Reply, way: Way): number | null {
    const { standsForPrice } = this.#options;
    const price = this.#priceFor(
      way,
      Boolean(standsForPrice) && !isRunsModel([this.#writer.info.model.id], servedModel),
    );
    // A gateway that knows no price states zero. Only a request that a filter turned away is really free.
    const wasTurnedAway = finish === "refused" && usage === null && servedModel === null;
    if (!price || costUsd || (costUsd === 0 && wasTurnedAway)) return costUsd;
    if (price.input === 0 && price.output === 0) return 0;
    // No request is empty, so a zero is a count that was not made. Only a malformed call, which Gemini does not send, really has no output.
    const isKeptBack = text === "" && toolCalls?.[0]?.name === "";
    return usage?.inputTokens && (usage.outputTokens || isKeptBack) ? costOf(usage, price) : null;
  }

  /** How many of a task's requests have a reply. */
  stepsOf(task: Task): number {
    let step = 0;
    while (this.#writer.log.journal.answered.has(callKey({ ...task, step }))) step++;
    return step;
  }

  countFinished(task: Task): void {
    const [finished, steps] = [this.#finished, this.stepsOf(task)];
    finished.tasks++;
    finished.steps += steps;
    finished.mostSteps = Math.max(finished.mostSteps, steps);
  }

  /** What a task needs from this step on: the worst for every turn that it may take, each longer than the last. */
  needFrom(step: number, prompt: Prompt, way: Way): Need {
    const finished = this.#finished;
    const [price, nextUsd] = [this.#priceFor(way), this.worstCostOf(prompt, way) ?? 0];
    const [turns, isBegun] = [Math.max(0, this.#mostSteps - 1 - step), step > 0];
    if (!price || turns === 0) return { usd: nextUsd, aloneUsd: nextUsd, isBegun };
    const growthUsd = worstCost((this.#writer.info.decoding.maxTokens ?? 0) + RESULT_TOKENS, 0, price);
    const worstUsd = turns * (nextUsd + (growthUsd * (turns + 1)) / 2);
    const dearestUsd = Math.min(nextUsd, this.#dearestTurnUsd(price) ?? nextUsd);
    // Money kept idle adds days of rounds. Only one conversation in n + 1 is dearer than the n before it, so a batch keeps that share of the excess.
    const beyondUsd = (worstUsd - turns * dearestUsd) / (way === "batch" ? finished.tasks + 1 : 1);
    const aloneTurns = isBegun ? 0 : Math.min(turns, finished.mostSteps || FIRST_GUESS_STEPS - 1);
    return {
      usd: nextUsd + turns * dearestUsd + beyondUsd,
      aloneUsd: nextUsd + aloneTurns * dearestUsd,
      isBegun,
    };
  }

  /** Null until a conversation has shown its last turn, which is usually its dearest. */
  #dearestTurnUsd(price: Price): number | null {
    const { inputTokens, outputTokens } = this.#writer.log.journal.ledger.most;
    return this.#finished.tasks > 0 && outputTokens > 0 ? worstCost(inputTokens, outputTokens, price) : null;
  }

  outlook(way: Way, neededUsd: number): Outlook {
    const [{ journal }, finished, most] = [this.#writer.log, this.#finished, this.#mostSteps];
    const [{ ledger, batchKeys }, price] = [journal, this.#priceFor(way)];
    const usual = most === 1 ? 1 : finished.tasks > 0 ? finished.steps / finished.tasks : null;
    const { meanUsage } = ledger;
    const steps = { usual: usual ?? most, most };
    const leftOf = (task: Task) => Math.max(1, steps.usual - this.stepsOf(task)) / steps.usual;
    return {
      tasks: this.#options.tasks
        .filter((task) => !journal.isFinished(task))
        .reduce((sum, task) => sum + leftOf(task), 0),
      usualUsd: usual && price && meanUsage && usual * costOf(meanUsage, price),
      neededUsd,
      steps,
      batches: way === "batch" ? { hasHadOne: batchKeys.size > 0 } : null,
    };
  }
}
