import { join } from "node:path";
import { writeJsonLines } from "@aab/core/files";
import * as z from "zod";
import { BATCHES_FILE } from "./format.ts";
import { readLog } from "./read-log.ts";

const batchSchema = z.object({
  /** Our name for the job. A request's key is the tag and its place in `tasks`. */
  tag: z.string(),
  notedAt: z.iso.datetime(),
  /** Empty until the vendor has answered. Several are candidates, after an answer was lost. */
  jobIds: z.array(z.string()),
  /** How it ended, once its results are stored. */
  ended: z.string().nullable(),
  worstCostUsd: z.number(),
  tasks: z.array(z.object({ id: z.string(), repeat: z.int() })),
});
export type Batch = z.infer<typeof batchSchema>;

/** A run's batch jobs. Each is noted before it is submitted, so that no crash can make us forget one. */
export class BatchLog {
  readonly #path: string;
  readonly #batches: Batch[] = [];

  constructor(dir: string) {
    this.#path = join(dir, BATCHES_FILE);
    readLog(this.#path, batchSchema, (batch) => this.#batches.push(batch));
  }

  get count(): number {
    return this.#batches.length;
  }

  get open(): Batch[] {
    return this.#batches.filter(({ ended }) => ended === null);
  }

  /** Whether a job is known to be one of these batches. */
  owns(jobId: string): boolean {
    return this.#batches.some(({ jobIds }) => jobIds.length === 1 && jobIds[0] === jobId);
  }

  add(batch: Batch): void {
    writeJsonLines(this.#path, [...this.#batches, batch]);
    this.#batches.push(batch);
  }

  update(batch: Batch, changes: Partial<Batch>): void {
    Object.assign(batch, changes);
    writeJsonLines(this.#path, this.#batches);
  }
}
