import * as z from "zod";
import { beforeAnyJob, createdSince, resultOf, resultsIn } from "../../adapters/batch-results.ts";
import { readBody } from "../../adapters/shared.ts";
import type { BatchFactory } from "../../vendor.ts";
import { geminiClient, geminiReply, request } from "./adapter.ts";

const ENDED = /SUCCEEDED|FAILED|CANCELLED|EXPIRED/;

const named = z.object({ name: z.string() });
const jobSchema = z.object({
  state: z.string(),
  dest: z
    .object({
      fileName: z
        .string()
        .regex(/^files\/[\w.-]+$/)
        .optional(),
    })
    .optional(),
});
const statsSchema = z.object({
  metadata: z.object({ batchStats: z.object({ successfulRequestCount: z.coerce.number().int() }) }),
});
const rowSchema = z.object({
  key: z.string(),
  response: z.unknown().optional(),
  error: z.unknown().optional(),
});

export const createBatchApi: BatchFactory = (settings, { endpoint, transport }) => {
  const client = geminiClient(endpoint, transport.batchFetch);

  const get = (path: string) =>
    transport.batchFetch(`${endpoint.baseUrl}/v1beta/${path}`, {
      headers: { "x-goog-api-key": endpoint.key },
    });

  /** How many results the file of a job that ended early must have. The SDK drops the counts. */
  async function leastResultsOf(name: string): Promise<number> {
    const stats = statsSchema.safeParse(await (await get(name)).json());
    return Math.max(1, stats.data?.metadata.batchStats.successfulRequestCount ?? 0);
  }

  async function* results(fileName: string | undefined) {
    if (!fileName) return;
    // The SDK can download only to a file on disk.
    const response = await get(`${fileName}:download?alt=media`);
    yield* resultsIn(response, (row) => {
      const { key, response: body, error } = rowSchema.parse(row);
      return resultOf(key, body, error, geminiReply);
    });
  }

  return {
    encode: (key, prompt) => JSON.stringify({ key, request: request(settings, prompt) }),
    async submit(tag, lines) {
      const upload = {
        file: new Blob([`${lines.join("\n")}\n`]),
        config: { mimeType: "application/jsonl", displayName: tag },
      };
      const file = readBody(named, await client.files.upload(upload).catch(beforeAnyJob));
      return readBody(
        named,
        await client.batches.create({
          model: settings.model.id,
          src: file.name,
          config: { displayName: tag },
        }),
      ).name;
    },
    async find(note) {
      const jobs = await createdSince(note, await client.batches.list(), (job) =>
        Date.parse(job.createTime ?? ""),
      );
      return jobs.flatMap((job) => (job.displayName === note.tag && job.name ? job.name : []));
    },
    async poll(name) {
      const { state, dest } = readBody(jobSchema, await client.batches.get({ name }));
      if (!ENDED.test(state)) return { status: state };
      const leastResults = state.endsWith("SUCCEEDED")
        ? undefined
        : dest?.fileName
          ? await leastResultsOf(name)
          : 0;
      return { status: state, results: results(dest?.fileName), leastResults };
    },
  };
};
