import * as z from "zod";
import { createdSince, resultOf, resultsIn } from "../../adapters/batch-results.ts";
import { readBody } from "../../adapters/shared.ts";
import type { BatchFactory } from "../../vendor.ts";
import { anthropicClient, messagesReply, request } from "./adapter.ts";

const jobSchema = z.object({ id: z.string(), processing_status: z.string() });
const rowSchema = z.object({
  custom_id: z.string(),
  result: z.looseObject({ type: z.string(), message: z.unknown().optional() }),
});

export const createBatchApi: BatchFactory = (settings, { endpoint, transport }) => {
  const client = anthropicClient(endpoint, transport.batchFetch);

  async function* results(jobId: string) {
    // The SDK's own method follows the job's results_url, which past a proxy names another host.
    const response = await client
      .get(`/v1/messages/batches/${encodeURIComponent(jobId)}/results`)
      .asResponse();
    yield* resultsIn(response, (row) => {
      const { custom_id, result } = rowSchema.parse(row);
      return resultOf(custom_id, result.type === "succeeded" && result.message, result, messagesReply);
    });
  }

  return {
    encode: (key, prompt) => JSON.stringify({ custom_id: key, params: request(settings, prompt) }),
    submit: async (_tag, lines) =>
      readBody(
        jobSchema,
        await client.messages.batches.create({ requests: lines.map((line) => JSON.parse(line)) }),
      ).id,
    // These jobs carry no name, so any of the right size may be ours. The keys in its results settle it.
    async find(note) {
      const jobs = await createdSince(note, client.messages.batches.list(), (job) =>
        Date.parse(job.created_at),
      );
      const size = (counts: object) => Object.values(counts).reduce((sum, count) => sum + count, 0);
      return jobs.filter((job) => size(job.request_counts) === note.requests).map(({ id }) => id);
    },
    async poll(jobId) {
      const { processing_status: status } = readBody(
        jobSchema,
        await client.messages.batches.retrieve(jobId),
      );
      return status === "ended" ? { status, results: results(jobId) } : { status };
    },
  };
};
