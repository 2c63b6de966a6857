import type { Prompt } from "./prompt.ts";
import type { ModelReply } from "./reply.ts";

/**
 * With both an `error` and a `reply`, the reply is what the server had made before it failed. `billed` marks
 * an error that the vendor took for a success, and `mayPass` is false where asking again would end the same way.
 * A line that cannot be read has an empty key.
 */
export type BatchResult =
  | { key: string; reply: ModelReply; error?: undefined; billed?: undefined; mayPass?: undefined }
  | {
      key: string;
      error: string;
      reply?: ModelReply | undefined;
      billed?: boolean | undefined;
      mayPass?: boolean | undefined;
    };

export interface BatchJob {
  status: string;
  /** Present once the job has ended, however it ended. They come in any order. */
  results?: AsyncIterable<BatchResult> | undefined;
  /** Of a job that ended early: how many results it must have. Otherwise every request has one. */
  leastResults?: number | undefined;
  /** The job never ran, because the account has too much queued. */
  queueFull?: boolean | undefined;
}

export interface BatchNote {
  /** Our own name for the job. */
  tag: string;
  requests: number;
  notedAt: Date;
}

/** A vendor's Batch API. Each method makes one attempt, and rejects with `ProviderError`. */
export interface BatchApi {
  /** One request as a line of JSON. */
  encode(key: string, prompt: Prompt): string;
  /** Returns the job's ID. */
  submit(tag: string, lines: readonly string[]): Promise<string>;
  /** The IDs of jobs that could be this one, for when a submission's answer was lost. */
  find(note: BatchNote): Promise<string[]>;
  poll(jobId: string): Promise<BatchJob>;
}
