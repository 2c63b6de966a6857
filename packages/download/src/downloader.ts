import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { MAX_PACKET_BYTES, messageOf } from "@aab/core";
import { errorCode, sha256, writeWhole } from "@aab/files";
import pLimit, { type LimitFunction } from "p-limit";
import { type Dispatcher, EnvHttpProxyAgent, interceptors, request } from "undici";
import { loginIn, type ResponseHeaders, retryAfterMs } from "./http.ts";

export interface DownloaderOptions {
  /** Checked bodies are kept here, so that a job that is run again asks only for the rest. */
  cacheDir?: string | undefined;
  concurrency?: number | undefined;
  attempts?: number | undefined;
  /** The wait grows by this much with each attempt. */
  waitStepMs?: number | undefined;
  onWait?: ((reason: string, waitMs: number) => void) | undefined;
}

export interface Download {
  status: number;
  body: Buffer;
  headers: ResponseHeaders;
}

export interface Asking {
  /** Sent as a multipart POST. It may be sent again, so it must change nothing on the server. */
  form?: FormData;
  /** The API's own 404, which is JSON, goes to `read`. A gateway's 404 page is then an outage. */
  mayBeAbsent?: boolean;
}

/** `refused`: the server said no, and would again. `unavailable`: it never gave a usable answer. */
export class DownloadError extends Error {
  readonly kind: "refused" | "unavailable";
  /** The HTTP status, where that was the refusal. */
  readonly status: number | undefined;

  constructor(kind: DownloadError["kind"], url: string, reason: string, status?: number) {
    const { host, pathname } = new URL(url);
    super(`${host}${pathname} ${reason}`);
    this.kind = kind;
    this.status = status;
  }
}

const LONGEST_PAUSE_MS = 600_000;
/** A wrong body may be a passing fault, but is more often all that the server has. */
const ATTEMPTS_AT_WRONG_BODY = 3;
const NO_SUCH_SERVER = ["ENOTFOUND", "ECONNREFUSED"];

/** Fetches with a few requests at once, retries, the server's rate limit, and a limit of 64 MiB. */
export class Downloader {
  readonly #options: DownloaderOptions;
  readonly #limit: LimitFunction;
  readonly #stopped = new AbortController();
  readonly #dispatcher: Dispatcher = new EnvHttpProxyAgent({
    maxResponseSize: MAX_PACKET_BYTES,
    headersTimeout: 120_000,
    bodyTimeout: 120_000,
  }).compose(interceptors.redirect({ maxRedirections: 5 }));
  #resumeAt = 0;
  #reached = false;

  constructor(options: DownloaderOptions = {}) {
    this.#options = options;
    this.#limit = pLimit(options.concurrency ?? 4);
  }

  /** `read` checks the body and throws if it is wrong. Only a body that passes is cached. */
  async cached<Result>(url: string, read: (body: Buffer) => Result): Promise<Result> {
    const { cacheDir } = this.#options;
    const file = cacheDir && join(cacheDir, sha256(url));
    try {
      if (file && existsSync(file)) return read(readFileSync(file));
    } catch {
      // A damaged copy is fetched again.
    }
    const { body, result } = await this.get(url, ({ body }) => ({ body, result: read(body) }));
    if (cacheDir && file) {
      mkdirSync(cacheDir, { recursive: true });
      writeWhole(file, body);
    }
    return result;
  }

  get<Result>(url: string, read: (download: Download) => Result, asking: Asking = {}): Promise<Result> {
    return this.#limit(async () => {
      const { attempts = 8, waitStepMs = 2000, onWait } = this.#options;
      for (let attempt = 1, wrongBodies = 0; ; attempt++) {
        const got = await this.#attempt(url, asking);
        let reason = typeof got === "string" ? got : "";
        try {
          if (typeof got !== "string") return read(got);
        } catch (error) {
          reason = `gave a wrong body: ${messageOf(error)}`;
          if (++wrongBodies === ATTEMPTS_AT_WRONG_BODY) throw new DownloadError("refused", url, reason);
        }
        if (attempt >= attempts) throw new DownloadError("unavailable", url, `${reason}, ${attempts} times`);
        onWait?.(`${new URL(url).host} ${reason}`, attempt * waitStepMs);
        await this.#sleep(attempt * waitStepMs);
      }
    });
  }

  /** Ends every request and wait. */
  async close(): Promise<void> {
    this.#stopped.abort();
    await this.#dispatcher.destroy();
  }

  #sleep(ms: number): Promise<void> {
    return sleep(ms, undefined, { signal: AbortSignal.any([this.#stopped.signal]) });
  }

  /** A response, or why it is worth trying again. */
  async #attempt(url: string, { form, mayBeAbsent }: Asking): Promise<Download | string> {
    while (Date.now() < this.#resumeAt) await this.#sleep(this.#resumeAt - Date.now());
    this.#stopped.signal.throwIfAborted();
    const [upload, login] = [form && new Response(form), loginIn(new URL(url))];
    try {
      const {
        statusCode,
        headers,
        body: stream,
      } = await request(url, {
        dispatcher: this.#dispatcher,
        headers: {
          "user-agent": "aab",
          authorization: login ? `Basic ${login}` : undefined,
          ...Object.fromEntries(upload?.headers ?? []),
        },
        ...(upload && { method: "POST", body: Buffer.from(await upload.arrayBuffer()) }),
      });
      this.#reached = true;
      const body = Buffer.from(await stream.arrayBuffer());
      this.#heedRateLimit(url, headers);
      const download = { status: statusCode, body, headers };
      if (statusCode === 200) return download;
      if (statusCode === 404 && mayBeAbsent)
        return /^\s*\{/.test(body.toString("latin1", 0, 64))
          ? download
          : "answered 404, but not as the API does";
      if (statusCode === 408 || statusCode === 429 || statusCode >= 500) return `answered ${statusCode}`;
      throw new DownloadError("refused", url, `answered ${statusCode}`, statusCode);
    } catch (error) {
      if (error instanceof DownloadError) throw error;
      const code = String(errorCode(error));
      if (code === "UND_ERR_RES_EXCEEDED_MAX_SIZE")
        throw new DownloadError("refused", url, "is over the limit of 64 MiB");
      if (!this.#reached && NO_SUCH_SERVER.includes(code))
        throw new DownloadError("unavailable", url, `cannot be reached (${code})`);
      return `failed (${messageOf(error) || code})`;
    }
  }

  /** Pauses before the allowance runs out, not after: `RateLimit: "resolvers";r=0;t=120`. */
  #heedRateLimit(url: string, headers: ResponseHeaders): void {
    const [, remaining, reset] = /\br=(\d+);\s*t=(\d+)/.exec(String(headers.ratelimit)) ?? [];
    const askedMs =
      Number(remaining) < this.#limit.concurrency ? 1000 * Number(reset) : retryAfterMs(headers);
    if (!askedMs) return;
    const pauseMs = Math.min(LONGEST_PAUSE_MS, askedMs);
    this.#resumeAt = Math.max(this.#resumeAt, Date.now() + pauseMs);
    this.#options.onWait?.(`${new URL(url).host}'s rate limit`, pauseMs);
  }
}
