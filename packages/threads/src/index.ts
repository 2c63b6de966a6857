import { availableParallelism } from "node:os";
import { extname } from "node:path";
import { setImmediate } from "node:timers/promises";
import { workerData } from "node:worker_threads";
import type Tinypool from "tinypool";

/** The caller cannot supply jobs fast enough for more. */
const MOST_THREADS = 3;
const QUEUED_FOR_EACH = 8;

export interface ThreadsOptions {
  /** A module whose default export does a job. It is called with null first, to load it. */
  entry: URL;
  /** What `threadData` gives there. */
  data?: unknown;
  /** A thread takes as long to start and warm up as this many jobs take, so none starts sooner. */
  doneFirst: number;
  count?: number | undefined;
}

/** The entry called `name` beside a module. A bundle must keep it as a file of its own there. */
export const entryBeside = (moduleUrl: string, name: string) =>
  new URL(`./${name}${extname(moduleUrl)}`, moduleUrl);

/** Tinypool puts its own data first. */
export const threadData = <Data>() => (workerData as [unknown, Data])[1];

/** The machine's other cores. They take a job if they have room for it, and otherwise the caller does it. */
export class Threads<Job, Result> {
  readonly #options: ThreadsOptions;
  readonly #count: number;
  #offered = 0;
  #queued = 0;
  #pool: Promise<Tinypool> | undefined;
  #starting: Promise<void> | undefined;
  #ready: Tinypool | undefined;

  constructor(options: ThreadsOptions) {
    this.#options = options;
    this.#count = options.count ?? Math.min(availableParallelism() - 1, MOST_THREADS);
  }

  /** How many jobs to have in hand at once, to keep every core busy. */
  get window(): number {
    return 1 + 3 * QUEUED_FOR_EACH * this.#count;
  }

  /** Null if the caller is to do it. A job's bytes are copied, so a view should not be of a large buffer. */
  offer(job: () => Job): Promise<Result> | null {
    if (this.#count === 0 || this.#offered++ < this.#options.doneFirst) return null;
    // If the threads cannot start, the caller does every job.
    if (!this.#starting) this.start().catch(() => {});
    if (!this.#ready || this.#queued >= QUEUED_FOR_EACH * this.#count) return null;
    this.#queued++;
    const result = this.#run(this.#ready, job());
    const leave = () => this.#queued--;
    result.then(leave, leave);
    return result;
  }

  /** Takes in the results that are ready. A caller that never waits for anything else must call it between offers. */
  async collect(): Promise<void> {
    if (this.#starting && (this.#queued > 0 || !this.#ready)) await setImmediate();
  }

  start(): Promise<void> {
    this.#pool ??= this.#newPool();
    this.#starting ??= this.#pool.then(async (pool) => {
      // A thread that fails while it has no job tells only the pool.
      await Promise.race([this.#run(pool, null), new Promise((_, reject) => pool.on("error", reject))]);
      this.#ready = pool;
    });
    return this.#starting;
  }

  async close(): Promise<void> {
    await (await this.#pool?.catch(() => {}))?.destroy();
  }

  /** Each job names the entry. If the pool did, a thread that failed to load it while closing would end the process. */
  #run(pool: Tinypool, job: Job | null): Promise<Result> {
    return pool.run(job, { filename: this.#options.entry.href });
  }

  async #newPool(): Promise<Tinypool> {
    const { Tinypool } = await import("tinypool");
    return new Tinypool({
      minThreads: this.#count,
      maxThreads: this.#count,
      concurrentTasksPerWorker: QUEUED_FOR_EACH,
      workerData: this.#options.data,
      resourceLimits: { maxYoungGenerationSizeMb: 8 },
    });
  }
}
