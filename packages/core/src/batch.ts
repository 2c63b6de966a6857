import type { Prompt } from "./prompt.ts";
import type { ModelReply } from "./reply.ts";

/** With both an `error` and a `reply`, the reply is what the server had made before it failed. */
export type BatchResult =
  | { key: string; reply: ModelReply; error?: undefined }
  | { key: string; error: string; reply?: ModelReply | undefined };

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
  /** `results` is there once the job has ended, however it ended. They come in any order. */
  poll(jobId: string): Promise<{ status: string; results?: AsyncIterable<BatchResult> }>;
}
