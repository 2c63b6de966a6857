// An open job counts at its worst, so under a ceiling batches go in rounds, each paid for by what the last left over.

/** How many rounds a ceiling may add to those that the work needs: before a warning, and before the run stops. */
const FEW_ADDED_ROUNDS = 9;
const MOST_ADDED_ROUNDS = 19;
/** A ceiling that is advised aims at fewer, since the replies to come may cost more than those so far. */
const ADVISED_ROUNDS = 5;
const ADVISED_MARGIN = 1.1;
/** Where the work cannot be finished, a round is still worth its wait if it uses this much of the ceiling. */
const WORTHWHILE_SHARE = 0.1;

/** What a run has left to do, going by its replies so far. */
export interface Outlook {
  /** A begun conversation counts in part. */
  tasks: number;
  /** What a task is likely to cost, or null if none has shown that yet. */
  usualUsd: number | null;
  /** What a task needs in order to begin. */
  neededUsd: number;
  steps: { usual: number; most: number };
  /** Null if it asks directly. */
  batches: { hasHadOne: boolean } | null;
}

/** The ceilings that would finish the work, and its likely total. */
export interface Shortfall {
  enoughUsd: number;
  likelyUsd: number;
  /** Enough to send every batch now. Null if there are none. */
  atOnceUsd: number | null;
  /** Set if the present ceiling does finish the work, in this many more rounds. */
  slowRounds?: number;
}

/** What the money that is left can do for the runs that share it. */
export class Forecast {
  readonly #ceilingUsd: number;
  readonly #spentUsd: number;
  readonly #batched: readonly Outlook[];
  readonly #isKnown: boolean;
  /** What the rest is likely to cost, and what it would count for if it were all sent now. */
  readonly #likelyUsd: number;
  readonly #heldUsd: number;
  /** Money for less than one more task of each run buys nothing. */
  readonly #idleUsd: number;
  readonly #steps: Outlook["steps"];

  constructor(outlooks: readonly Outlook[], ceilingUsd: number, spentUsd: number) {
    const runs = outlooks.filter(({ tasks }) => tasks > 0);
    const sum = (usdOf: (run: Outlook) => number) => runs.reduce((usd, run) => usd + usdOf(run), 0);
    const usualOf = ({ usualUsd, neededUsd }: Outlook) => Math.min(usualUsd ?? neededUsd, neededUsd);
    this.#ceilingUsd = ceilingUsd;
    this.#spentUsd = spentUsd;
    this.#batched = runs.filter(({ batches }) => batches);
    this.#likelyUsd = sum((run) => run.tasks * usualOf(run));
    this.#heldUsd = sum((run) => run.tasks * (run.batches ? run.neededUsd : usualOf(run)));
    this.#idleUsd = sum(({ neededUsd }) => neededUsd);
    this.#isKnown = this.#likelyUsd > 0 && runs.every(({ usualUsd }) => usualUsd !== null);
    const longest = (key: "usual" | "most") => Math.max(1, ...this.#batched.map(({ steps }) => steps[key]));
    this.#steps = { usual: longest("usual"), most: longest("most") };
  }

  get #freeUsd(): number {
    return this.#ceilingUsd - this.#spentUsd - this.#idleUsd;
  }

  /** The share of the free money that a wave of tasks really spends. The rest pays for the next wave. */
  get #spentShare(): number {
    return this.#likelyUsd / this.#heldUsd;
  }

  #roundsNeeded(): number {
    if (this.#freeUsd <= this.#likelyUsd) return Number.POSITIVE_INFINITY;
    const waves = Math.log(1 - this.#likelyUsd / this.#freeUsd) / Math.log(1 - this.#spentShare);
    return Math.ceil(waves * this.#steps.usual);
  }

  #roundsLeftAfter(rounds: number): number {
    return MOST_ADDED_ROUNDS + this.#steps.most - rounds;
  }

  #willFinishAfter(rounds: number): boolean {
    return this.#isKnown && this.#roundsNeeded() <= this.#roundsLeftAfter(rounds);
  }

  /** Whether another round should begin new tasks. A run's first does, since only it shows what they cost. */
  mayBeginAfter(rounds: number): boolean {
    if (this.#roundsLeftAfter(rounds) <= 0) return false;
    if (!this.#isKnown || (rounds === 0 && this.#batched.some(({ batches }) => !batches?.hasHadOne)))
      return true;
    const roundUsd = (this.#freeUsd * this.#spentShare) / this.#steps.usual;
    return this.#willFinishAfter(rounds) || roundUsd >= WORTHWHILE_SHARE * this.#ceilingUsd;
  }

  /** Whether the rounds are used up, with time for the last conversations to end. */
  isOverAfter(rounds: number): boolean {
    return this.#roundsLeftAfter(rounds) + this.#steps.most <= 0;
  }

  /** Null if the work will finish in a few rounds. */
  shortfallAfter(rounds: number): Shortfall | null {
    const { shortfall } = this;
    if (!shortfall || !this.#willFinishAfter(rounds)) return shortfall;
    const slowRounds = this.#roundsNeeded();
    return rounds + slowRounds > FEW_ADDED_ROUNDS + this.#steps.most ? { ...shortfall, slowRounds } : null;
  }

  get shortfall(): Shortfall | null {
    if (!this.#isKnown) return null;
    const waves = Math.max(1, ADVISED_ROUNDS / this.#steps.usual);
    const ceilingFor = (usd: number) =>
      Math.max(ADVISED_MARGIN * this.#ceilingUsd, this.#spentUsd + this.#idleUsd + ADVISED_MARGIN * usd);
    const inWavesUsd = this.#likelyUsd / (1 - (1 - this.#spentShare) ** waves);
    return {
      enoughUsd: ceilingFor(inWavesUsd),
      likelyUsd: this.#spentUsd + this.#likelyUsd,
      atOnceUsd: this.#batched.length > 0 ? ceilingFor(this.#heldUsd) : null,
    };
  }
}
