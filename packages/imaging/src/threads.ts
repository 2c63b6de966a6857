import { availableParallelism } from "node:os";
import { extname } from "node:path";
import { setImmediate } from "node:timers/promises";
import type Tinypool from "tinypool";
import { backdrop } from "./backdrop.ts";
import { renderMontage } from "./montage.ts";
import { mapTriplet } from "./stamp.ts";

/** A thread takes as long to start and warm up as this many montages take to draw. */
const DRAWN_BEFORE_THREADS = 200;
/** With more, whoever supplies the stamps is the limit. */
const MOST_THREADS = 3;
const QUEUED_FOR_EACH = 8;

/** Draws montages on the machine's other cores, and on this one when those are busy. */
export class DrawingThreads {
  readonly #threads: number;
  #untilThreads: number;
  #pool: Promise<Tinypool> | undefined;
  #queued = 0;

  constructor(
    threads = Math.min(availableParallelism() - 1, MOST_THREADS),
    drawnFirst = DRAWN_BEFORE_THREADS,
  ) {
    this.#threads = threads;
    this.#untilThreads = drawnFirst;
  }

  /** How many montages to ask for at once, to keep every core busy. */
  get window(): number {
    return 1 + 3 * QUEUED_FOR_EACH * this.#threads;
  }

  readonly render: typeof renderMontage = async (files, { xpos, ypos }, style, layout) => {
    if (this.#untilThreads-- > 0 || this.#queued >= QUEUED_FOR_EACH * this.#threads)
      return renderMontage(files, { xpos, ypos }, style, layout);
    // Copies, since a view would take the whole of its buffer with it.
    const copies = mapTriplet((name) => new Uint8Array(files[name]));
    const transferList = Object.values(copies).map(({ buffer }) => buffer);
    this.#queued++;
    this.#pool ??= this.#start();
    try {
      return await (await this.#pool).run(
        { files: copies, position: { xpos, ypos }, style, layout },
        { transferList },
      );
    } finally {
      this.#queued--;
    }
  };

  /** Takes in the montages that are ready. A caller that never waits for anything else must call it between requests. */
  async collect(): Promise<void> {
    if (this.#queued > 0) await setImmediate();
  }

  async close(): Promise<void> {
    await (await this.#pool)?.destroy();
  }

  async #start(): Promise<Tinypool> {
    const { Tinypool } = await import("tinypool");
    return new Tinypool({
      filename: new URL(`./drawing-thread${extname(import.meta.url)}`, import.meta.url).href,
      minThreads: this.#threads,
      maxThreads: this.#threads,
      concurrentTasksPerWorker: QUEUED_FOR_EACH,
      workerData: await backdrop(),
      resourceLimits: { maxYoungGenerationSizeMb: 8 },
    });
  }
}
