import * as z from "zod";
import type { Incoming, Outgoing } from "../loopback.ts";
import type { Api } from "./requests.ts";

type Answer = (api: Api, body: unknown, incoming: Incoming, model?: string) => unknown;

export interface FakeJob {
  id: string;
  tag: string | undefined;
  createdAt: Date;
  bytes: number;
  /** OpenAI's queue had no room for it, so it never ran. */
  overfull?: boolean;
  collected?: boolean;
  /** A null body is an item that failed or expired. They are served last first. */
  items: { key: string; body: unknown }[];
}

const key = z.string().regex(/^[a-zA-Z0-9_-]{1,64}$/);
const openAiLine = z.strictObject({
  custom_id: key,
  method: z.literal("POST"),
  url: z.literal("/v1/responses"),
  body: z.unknown(),
});
const openAiJob = z.strictObject({
  input_file_id: z.string(),
  endpoint: z.literal("/v1/responses"),
  completion_window: z.literal("24h"),
  metadata: z.record(z.string(), z.string()),
});
const anthropicJob = z.strictObject({
  requests: z.array(z.strictObject({ custom_id: key, params: z.unknown() })),
});
const geminiLine = z.strictObject({ key, request: z.unknown() });
const geminiJob = z.strictObject({
  batch: z.strictObject({ displayName: z.string(), inputConfig: z.strictObject({ fileName: z.string() }) }),
});

const jsonLines = (rows: unknown[]) => rows.map((row) => `${JSON.stringify(row)}\n`).join("");

/** The three vendors' Batch APIs. */
export class FakeBatches {
  readonly jobs: FakeJob[] = [];
  /** Jobs are in progress until this is true. */
  finished = true;
  /** How Gemini's jobs end. */
  geminiEnding: "SUCCEEDED" | "CANCELLED" | "EXPIRED" | "FAILED" = "SUCCEEDED";
  /** The most requests that OpenAI's queue holds. A job's requests stay there until it is polled. */
  queueLimit = Number.POSITIVE_INFINITY;
  fails: (index: number) => boolean = () => false;
  /** Changes a response after the server has acted on the request. */
  tamper: (route: "create" | "results", response: Exclude<Outgoing, string>) => Outgoing = (_, response) =>
    response;
  readonly #files = new Map<string, string>();
  readonly #answer: Answer;

  constructor(answer: Answer) {
    this.#answer = answer;
  }

  async handle(incoming: Incoming): Promise<Outgoing | undefined> {
    const route = `${incoming.method} ${incoming.url.pathname}`;
    const job = this.jobs.find(({ id }) => route.includes(`/${id}`));
    try {
      return route.includes("/v1/messages/")
        ? this.#anthropic(route, incoming, job)
        : route.includes("/v1/")
          ? await this.#openAi(route, incoming, job)
          : this.#gemini(route, incoming, job);
    } catch (error) {
      return { status: 400, body: { error: { message: String(error) } } };
    }
  }

  #create(
    api: Api,
    incoming: Incoming,
    requests: [key: string, body: unknown][],
    tag?: string,
    model?: string,
  ): FakeJob {
    const items = requests.map(([key, body], index) => ({
      key,
      body: this.#answer(api, body, incoming, model),
      index,
    }));
    const kept = items
      .map(({ key, body, index }) => ({ key, body: this.fails(index) ? null : body }))
      .reverse();
    const job = {
      id: `job${this.jobs.length}x`,
      tag,
      createdAt: new Date(),
      bytes: JSON.stringify(requests).length,
      items: kept,
    };
    this.jobs.push(job);
    return job;
  }

  #lines<Row>(fileId: string, schema: z.ZodType<Row>): Row[] {
    return (this.#files.get(fileId) ?? "")
      .trim()
      .split("\n")
      .map((line) => schema.parse(JSON.parse(line)));
  }

  async #openAi(route: string, incoming: Incoming, job: FakeJob | undefined): Promise<Outgoing | undefined> {
    const view = ({ id, tag, createdAt, items }: FakeJob) => ({
      id,
      metadata: { tag },
      created_at: createdAt.getTime() / 1000,
      status: !this.finished ? "in_progress" : items.every(({ body }) => body) ? "completed" : "expired",
      ...(this.finished && { output_file_id: `${id}-out`, error_file_id: `${id}-errors` }),
    });
    if (route === "POST /v1/files") {
      const form = await new Response(new Uint8Array(incoming.body), {
        headers: { "content-type": String(incoming.headers["content-type"]) },
      }).formData();
      const { file } = z
        .strictObject({ file: z.file(), purpose: z.literal("batch") })
        .parse(Object.fromEntries(form));
      const id = `file${this.#files.size}`;
      this.#files.set(id, await (file as File).text());
      return { body: { id } };
    }
    if (route === "POST /v1/batches") {
      const { input_file_id, metadata } = openAiJob.parse(JSON.parse(incoming.body.toString()));
      const lines = this.#lines(input_file_id, openAiLine);
      const queued = this.jobs.reduce((sum, { items, collected }) => sum + (collected ? 0 : items.length), 0);
      const overfull = queued + lines.length > this.queueLimit;
      const requests = lines.map((line): [string, unknown] => [line.custom_id, line.body]);
      const created = Object.assign(
        this.#create("openai", incoming, overfull ? [] : requests, metadata.tag),
        { overfull },
      );
      return this.tamper("create", { body: view(created) });
    }
    if (route === "GET /v1/batches")
      return { body: { data: this.jobs.map(view).reverse(), has_more: false } };
    if (job?.overfull) {
      const errors = { data: [{ code: "token_limit_exceeded", message: "Enqueued token limit reached." }] };
      return { body: { id: job.id, status: "failed", errors } };
    }
    if (job) job.collected = this.finished;
    if (!job || !route.endsWith("/content")) return job && { body: view(job) };
    const rows = job.items
      .filter(({ body }) => Boolean(body) === route.includes("-out"))
      .map(({ key, body }) => ({
        custom_id: key,
        response: body && { status_code: 200, body },
        error: body ? null : { code: "batch_expired" },
      }));
    return this.tamper("results", { body: jsonLines(rows) });
  }

  #anthropic(route: string, incoming: Incoming, job: FakeJob | undefined): Outgoing | undefined {
    const view = ({ id, createdAt, items }: FakeJob) => ({
      id,
      created_at: createdAt,
      processing_status: this.finished ? "ended" : "in_progress",
      request_counts: { processing: items.length, succeeded: 0 },
    });
    if (route === "POST /v1/messages/batches") {
      const { requests } = anthropicJob.parse(JSON.parse(incoming.body.toString()));
      return this.tamper("create", {
        body: view(
          this.#create(
            "anthropic",
            incoming,
            requests.map((request) => [request.custom_id, request.params]),
          ),
        ),
      });
    }
    if (route === "GET /v1/messages/batches")
      return { body: { data: this.jobs.map(view).reverse(), has_more: false } };
    if (!job || !route.endsWith("/results")) return job && { body: view(job) };
    const rows = job.items.map(({ key, body }) => ({
      custom_id: key,
      result: body ? { type: "succeeded", message: body } : { type: "expired" },
    }));
    return this.tamper("results", { body: jsonLines(rows) });
  }

  #gemini(route: string, incoming: Incoming, job: FakeJob | undefined): Outgoing | undefined {
    const view = ({ id, tag, createdAt, items }: FakeJob) => ({
      name: `batches/${id}`,
      metadata: {
        displayName: tag,
        createTime: createdAt,
        state: this.finished ? `BATCH_STATE_${this.geminiEnding}` : "BATCH_STATE_RUNNING",
        batchStats: {
          requestCount: String(items.length),
          ...(this.finished && { successfulRequestCount: String(items.filter(({ body }) => body).length) }),
        },
        ...(this.finished && { output: { responsesFile: `files/${id}` } }),
      },
    });
    const upload = incoming.url.searchParams.get("upload_id");
    if (route === "POST /upload/v1beta/files" && !upload) {
      return {
        headers: {
          "x-goog-upload-url": `${incoming.url.origin}/upload/v1beta/files?upload_id=${this.#files.size}`,
        },
        body: "",
      };
    }
    if (upload) {
      const name = `files/in${upload}`;
      this.#files.set(name, (this.#files.get(name) ?? "") + incoming.body.toString());
      const isLast = incoming.headers["x-goog-upload-command"]?.includes("finalize");
      return { headers: { "x-goog-upload-status": isLast ? "final" : "active" }, body: { file: { name } } };
    }
    const model = /^POST \/v1beta\/models\/(.+):batchGenerateContent$/.exec(route)?.[1];
    if (model) {
      const { batch } = geminiJob.parse(JSON.parse(incoming.body.toString()));
      const requests = this.#lines(batch.inputConfig.fileName, geminiLine).map((line): [string, unknown] => [
        line.key,
        line.request,
      ]);
      return this.tamper("create", {
        body: view(this.#create("google", incoming, requests, batch.displayName, model)),
      });
    }
    if (route === "GET /v1beta/batches") return { body: { operations: this.jobs.map(view).reverse() } };
    if (!job || !route.endsWith(":download")) return job && { body: view(job) };
    if (!route.includes("/download/"))
      return { status: 302, headers: { location: `/download${incoming.url.pathname}` }, body: "" };
    return this.tamper("results", {
      body: jsonLines(
        job.items.map(({ key, body }) => (body ? { key, response: body } : { key, error: { code: 13 } })),
      ),
    });
  }
}
