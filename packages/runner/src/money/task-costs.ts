import { DEFAULT_TURNS, type Price, type Prompt } from "@aab/core";
import { callKey, type Task } from "../folder/format.ts";
import type { Need } from "../pool/allowance.ts";
import type { Outlook } from "../pool/forecast.ts";
import { costOf } from "../price.ts";
import type { Session, Way } from "../session.ts";
import { worstCost } from "./estimate.ts";

/** Room for the tools' results that one turn adds to the next. */
const RESULT_TOKENS = 5000;
/** The turns that a conversation is taken to need, until one has ended. */
const FIRST_GUESS_STEPS = 3;

/** What a run's whole tasks need and are likely to cost, however many requests each takes. */
export class TaskCosts {
  readonly #session: Session;
  readonly #mostSteps: number;
  readonly #finished = { tasks: 0, steps: 0, mostSteps: 0 };

  constructor(session: Session) {
    const { job, journal } = session;
    const { manySteps, variant } = job.writer.info;
    this.#session = session;
    this.#mostSteps = manySteps ? (variant.evidence?.turns ?? DEFAULT_TURNS) : 1;
    if (manySteps) for (const task of job.tasks) if (journal.isFinished(task)) this.countFinished(task);
  }

  /** How many of a task's requests have a reply. */
  stepsOf(task: Task): number {
    let step = 0;
    while (this.#session.journal.answered.has(callKey({ ...task, step }))) step++;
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
    const [session, finished] = [this.#session, this.#finished];
    const [price, nextUsd] = [session.priceFor(way), session.worstCostOf(prompt, way) ?? 0];
    const [turns, isBegun] = [Math.max(0, this.#mostSteps - 1 - step), step > 0];
    if (!price || turns === 0) return { usd: nextUsd, aloneUsd: nextUsd, isBegun };
    const growthUsd = worstCost((session.job.settings.decoding.maxTokens ?? 0) + RESULT_TOKENS, 0, price);
    const worstUsd = turns * (nextUsd + (growthUsd * (turns + 1)) / 2);
    const dearestUsd = Math.min(nextUsd, this.#dearestTurnUsd(price) ?? nextUsd);
    // Idle money costs a batch days. One conversation in n + 1 is dearer than the n before it, so only that share is kept for.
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
    const { inputTokens, outputTokens } = this.#session.journal.ledger.most;
    return this.#finished.tasks > 0 && outputTokens > 0 ? worstCost(inputTokens, outputTokens, price) : null;
  }

  outlook(way: Way, neededUsd: number): Outlook {
    const [session, finished, most] = [this.#session, this.#finished, this.#mostSteps];
    const [{ ledger, batchKeys }, price] = [session.journal, session.priceFor(way)];
    const usual = most === 1 ? 1 : finished.tasks > 0 ? finished.steps / finished.tasks : null;
    const { meanUsage } = ledger;
    const steps = { usual: usual ?? most, most };
    const leftOf = (task: Task) => Math.max(1, steps.usual - this.stepsOf(task)) / steps.usual;
    return {
      tasks: session.unfinished().reduce((sum, task) => sum + leftOf(task), 0),
      usualUsd: usual && price && meanUsage && usual * costOf(meanUsage, price),
      neededUsd,
      steps,
      batches: way === "batch" ? { hasHadOne: batchKeys.size > 0 } : null,
    };
  }
}
