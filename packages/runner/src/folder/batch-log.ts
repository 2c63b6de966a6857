import { join } from "node:path";
import { readLog, writeJsonLines } from "@aab/files";
import * as z from "zod";
import { BATCHES_FILE, callSchema, taskKey } from "./format.ts";

const batchSchema = z.object({
  /** Our name for the job. A request's key is the tag and its place in `tasks`. */
  tag: z.string(),
  notedAt: z.iso.datetime(),
  /** Empty until the vendor has answered. */
  jobIds: z.array(z.string()),
  /** The answer was lost, so `jobIds` are only candidates that a listing gave. */
  found: z.boolean().optional(),
  /** Candidates whose results showed them to be another's. */
  notIds: z.array(z.string()).optional(),
  /** How it ended, once every request is accounted for. */
  ended: z.string().nullable(),
  worstCostUsd: z.number(),
  /** How many of its results are stored, while it is open after a download that was cut. */
  stored: z.int().optional(),
  tasks: z.array(callSchema),
});
export type Batch = z.infer<typeof batchSchema>;

/** A run's batch jobs. Each is noted before it is submitted, so that no crash can make us forget one. */
export class BatchLog {
  readonly path: string;
  #batches: Batch[] = [];

  constructor(dir: string) {
    this.path = join(dir, BATCHES_FILE);
    const { torn } = readLog(this.path, batchSchema, (batch) => this.#batches.push(batch));
    // The file is always written whole, so no crash did this.
    if (torn) throw new Error(`${this.path} is damaged in line ${torn.line}. Mend that line, or delete it.`);
  }

  get open(): Batch[] {
    return this.#batches.filter(({ ended }) => ended === null);
  }

  /** The keys of the tasks that have a request in an open batch. */
  get submitted(): Set<string> {
    return new Set(this.open.flatMap(({ tasks }) => tasks.map(taskKey)));
  }

  /** Whether a job is known to be one of these batches. */
  owns(jobId: string): boolean {
    return this.#batches.some(({ jobIds, found }) => !found && jobIds.length === 1 && jobIds[0] === jobId);
  }

  add(batch: Batch): void {
    writeJsonLines(this.path, [...this.#batches, batch]);
    this.#batches.push(batch);
  }

  update(batch: Batch, changes: Partial<Batch>): void {
    Object.assign(batch, changes);
    writeJsonLines(this.path, this.#batches);
  }

  /** Drops one whose submission was refused. */
  forget(batch: Batch): void {
    this.#batches = this.#batches.filter((other) => other !== batch);
    this.update(batch, { ended: "never submitted" });
  }
}
