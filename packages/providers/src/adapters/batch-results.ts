import {
  type BatchNote,
  type BatchResult,
  MAX_REPLY_BYTES,
  messageOf,
  ProviderError,
  parseJson,
  type Reply,
} from "@aab/core";
import { badCallIn } from "../calls/bad-call.ts";
import { CONTENT_BLOCK, ContentBlocked, unwrapSdkError } from "../http/failures.ts";

const REJECTED = /invalid_request|INVALID_ARGUMENT|"code":\s*(3|400)\b/;

/** Our clock and the vendor's may disagree. */
const CLOCK_SLACK_MS = 10 * 60_000;

/** Of jobs listed newest first, those that are new enough to be the noted one. */
export async function createdSince<Job>(
  { notedAt }: BatchNote,
  jobs: AsyncIterable<Job>,
  createdAtMs: (job: Job) => number,
): Promise<Job[]> {
  const recent: Job[] = [];
  for await (const job of jobs) {
    if (createdAtMs(job) < notedAt.getTime() - CLOCK_SLACK_MS) break;
    recent.push(job);
  }
  return recent;
}

/** An upload comes before the job, so its failure cannot have made one. */
export function beforeAnyJob(error: unknown): never {
  throw Object.assign(unwrapSdkError(error), { billed: false });
}

/** Node's readline also ends a line at U+2028 and U+2029, which JSON may hold unescaped. */
async function* linesIn({ body }: Response): AsyncGenerator<string> {
  let started = "";
  for await (const text of body?.pipeThrough(new TextDecoderStream()) ?? []) {
    const [rest, ...others] = text.split("\n");
    started += rest;
    for (const next of others) {
      yield started;
      started = next;
    }
  }
  yield started;
}

/** A line that cannot be read leaves its request pending, and must not hold up the others. */
export async function* resultsIn(
  response: Response,
  read: (row: unknown) => BatchResult,
): AsyncGenerator<BatchResult> {
  for await (const line of linesIn(response)) {
    const isTooLong = line.length > MAX_REPLY_BYTES;
    try {
      if (isTooLong) throw new Error("A result is over the limit of 16 MiB.");
      if (line.trim() !== "") yield read(parseJson(line, "A result"));
    } catch (error) {
      // An oversized result gets its key, so that it counts as failed and is not downloaded again.
      const key = isTooLong ? /"(?:custom_id|key)"\s*:\s*"([\w-]+)"/.exec(line)?.[1] : undefined;
      // A JSON error quotes a few characters of the line, which could be part of a key.
      yield {
        key: key ?? "",
        billed: true,
        error: error instanceof SyntaxError ? "A result is not JSON." : messageOf(error),
      };
    }
  }
}

export function resultOf(
  key: string,
  body: unknown,
  failure: unknown,
  readReply: (body: unknown) => Reply,
): BatchResult {
  const given = body ? Object(body).error : (failure ?? "no result");
  if (given) {
    const [error, billed] = [JSON.stringify(given), Boolean(body)];
    if (CONTENT_BLOCK.test(error))
      return { key, reply: new ContentBlocked(error, billed ? {} : { costUsd: 0 }).reply };
    const badCall = badCallIn(error);
    if (badCall) return { key, reply: badCall };
    return { key, error, billed, mayPass: !REJECTED.test(error) };
  }
  try {
    return { key, reply: readReply(body) };
  } catch (error) {
    const { kind, reply } = error instanceof ProviderError ? error : { kind: "transient", reply: undefined };
    return { key, billed: true, mayPass: kind === "transient", error: messageOf(error), reply };
  }
}
