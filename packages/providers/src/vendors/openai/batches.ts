import * as z from "zod";
import { beforeAnyJob, createdSince, resultOf, resultsIn } from "../../adapters/batch-results.ts";
import { openAiClient } from "../../adapters/openai-client.ts";
import { readBody } from "../../adapters/shared.ts";
import { QUEUE_FULL } from "../../http/failures.ts";
import type { BatchFactory } from "../../vendor.ts";
import { request, responsesReply } from "./adapter.ts";

const ENDED = ["completed", "failed", "expired", "cancelled"];
const ROUTE = "/v1/responses";

const withId = z.object({ id: z.string() });
const jobSchema = z.object({
  status: z.string(),
  output_file_id: z.string().nullish(),
  error_file_id: z.string().nullish(),
  errors: z
    .object({
      data: z.array(z.object({ code: z.string().nullish(), message: z.string().nullish() })).nullish(),
    })
    .nullish(),
  request_counts: z.object({ completed: z.number().catch(0), failed: z.number().catch(0) }).nullish(),
});
const rowSchema = z.object({
  custom_id: z.string(),
  response: z.object({ status_code: z.number(), body: z.unknown() }).nullish(),
  error: z.unknown().optional(),
});

export const createBatchApi: BatchFactory = (settings, { endpoint, transport }) => {
  const client = openAiClient(endpoint, transport.batchFetch, true);

  async function* results(fileIds: string[]) {
    for (const fileId of fileIds) {
      yield* resultsIn(await client.files.content(fileId), (row) => {
        const { custom_id, response, error } = rowSchema.parse(row);
        return resultOf(
          custom_id,
          response?.status_code === 200 && response.body,
          error ?? response?.body,
          responsesReply,
        );
      });
    }
  }

  return {
    encode: (key, prompt) =>
      JSON.stringify({ custom_id: key, method: "POST", url: ROUTE, body: request(settings, prompt) }),
    async submit(tag, lines) {
      const file = new File([`${lines.join("\n")}\n`], `${tag}.jsonl`);
      const { id } = readBody(
        withId,
        await client.files.create({ file, purpose: "batch" }).catch(beforeAnyJob),
      );
      return readBody(
        withId,
        await client.batches.create({
          input_file_id: id,
          endpoint: ROUTE,
          completion_window: "24h",
          metadata: { tag },
        }),
      ).id;
    },
    async find(note) {
      const jobs = await createdSince(note, client.batches.list(), (job) => job.created_at * 1000);
      return jobs.filter((job) => job.metadata?.tag === note.tag).map(({ id }) => id);
    },
    async poll(jobId) {
      const {
        status,
        output_file_id,
        error_file_id,
        errors,
        request_counts: counts,
      } = readBody(jobSchema, await client.batches.retrieve(jobId));
      if (!ENDED.includes(status)) return { status };
      const cause = errors?.data?.[0]?.message;
      const files = [output_file_id, error_file_id].flatMap((id) => id || []);
      const counted = (counts?.completed ?? 0) + (error_file_id ? (counts?.failed ?? 0) : 0);
      // An expired job still has the replies that it finished.
      return {
        leastResults: status === "completed" ? undefined : Math.max(counted, Math.min(1, files.length)),
        queueFull: files.length === 0 && QUEUE_FULL.test(JSON.stringify(errors ?? "")),
        status: cause ? `${status}: ${cause}` : status,
        results: results(files),
      };
    },
  };
};
