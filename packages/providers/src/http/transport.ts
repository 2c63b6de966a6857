import { Readable } from "node:stream";
import { MAX_JSON_DEPTH, MAX_REPLY_BYTES, messageOf, nestsTooDeep, ProviderError } from "@aab/core";
import type { Dispatcher } from "undici";
// The whole of undici takes as long to load as fifty requests take to send.
import EnvHttpProxyAgent from "undici/lib/dispatcher/env-http-proxy-agent.js";
import type { Endpoint } from "../endpoint.ts";
import { exchange } from "./exchange.ts";
import { failureOf } from "./failures.ts";
import { TextResponse } from "./text-response.ts";

const WRONG_ADDRESS = /ECONNREFUSED|ENOTFOUND|ERR_SSL|CERT/;
const NEVER_SENT = /ECONNREFUSED|ENOTFOUND|EAI_AGAIN|UND_ERR_CONNECT_TIMEOUT|CERT/;
const BATCH_SILENCE_MS = 600_000;

interface RequestBuilder {
  buildRequest(options: {
    method: "post";
    path: string;
    body: object;
  }): Promise<{ url: string; req: RequestInit }>;
}

/**
 * The `fetch` functions that the SDKs are given. They honour the proxy variables, reach no host but the
 * endpoint's, and give every failure a `ProviderError` as its cause, so that one set of rules serves every vendor.
 */
export class Transport {
  readonly #endpoint: Endpoint;
  readonly #origin: string;
  // Node's own fetch ends a call after five minutes of silence, which a model may spend thinking.
  readonly #replies = new EnvHttpProxyAgent({
    headersTimeout: 0,
    bodyTimeout: 0,
    maxResponseSize: MAX_REPLY_BYTES,
  });
  #batches: Dispatcher | undefined;
  #reached = false;

  constructor(endpoint: Endpoint) {
    this.#endpoint = endpoint;
    this.#origin = new URL(endpoint.baseUrl).origin;
  }

  /** For one reply, which is read whole. */
  readonly fetch: typeof fetch = (input, init = {}) =>
    this.#explaining(async () => {
      const request = this.#requestFor(new URL(String(input)), init, init.body as string);
      return new TextResponse(await this.#replyTo(request, init.signal));
    });

  /**
   * Posts JSON to the address, and with the headers, that an SDK makes once. Making them for every request
   * costs more than sending it.
   */
  poster(client: RequestBuilder, path: string): (body: object, signal: AbortSignal) => Promise<unknown> {
    let built: Promise<Dispatcher.RequestOptions> | undefined;
    return async (body, signal) => {
      built ??= client
        .buildRequest({ method: "post", path, body: {} })
        .then(({ url, req }) => this.#requestFor(new URL(url), { ...req, method: "POST" }, null));
      const request = { ...(await built), body: JSON.stringify(body) };
      return JSON.parse(await this.#explaining(() => this.#replyTo(request, signal)));
    };
  }

  /** For batches, whose uploads are forms and whose results are streamed. `Response` tells OpenAI's SDK that forms work. */
  readonly batchFetch: typeof fetch = Object.assign<typeof fetch, object>(
    (input, init = {}) =>
      this.#explaining(async () => {
        const undici = await import("undici");
        this.#batches ??= new undici.EnvHttpProxyAgent({
          headersTimeout: BATCH_SILENCE_MS,
          bodyTimeout: BATCH_SILENCE_MS,
        });
        const request = new Request(input, init);
        const body = request.body && Buffer.from(await request.arrayBuffer());
        const url = new URL(request.url);
        let response = await this.#batches.request(this.#requestFor(url, request, body));
        this.#reached = true;
        const moved = URL.parse(String(response.headers.location), url.href);
        if (request.method === "GET" && response.headers.location && moved?.origin === this.#origin) {
          await response.body.dump();
          response = await this.#batches.request(this.#requestFor(moved, request, null));
        }
        if (response.statusCode >= 300) {
          const { statusCode: status, headers, body } = response;
          const failure = failureOf({ status, headers, body: await body.text() }, this.#endpoint);
          // A gateway may fail after the vendor behind it has made the job.
          throw Object.assign(failure as ProviderError, status >= 500 && { billed: true });
        }
        const headers = Object.entries(response.headers).map(([name, value]) => [name, String(value)]);
        return new Response(Readable.toWeb(response.body), { headers });
      }),
    { Response },
  );

  async #replyTo(request: Dispatcher.RequestOptions, signal?: AbortSignal | null): Promise<string> {
    const response = await exchange(this.#replies, request, signal);
    this.#reached = true;
    if (nestsTooDeep(response.body))
      throw new ProviderError("request", `The reply nests JSON over the limit of ${MAX_JSON_DEPTH} levels.`);
    const failure = failureOf(response, this.#endpoint);
    if (failure) throw failure;
    return response.body;
  }

  #requestFor(
    url: URL,
    init: RequestInit | Request,
    body: string | Buffer | null,
  ): Dispatcher.RequestOptions {
    if (url.origin !== this.#origin)
      throw new ProviderError("fatal", `The server pointed us at ${url.host}, which must not get the key.`);
    for (const [name, value] of this.#endpoint.query) url.searchParams.set(name, value);
    const headers: Record<string, string> = {};
    for (const [name, value] of init.headers instanceof Headers ? init.headers : new Headers(init.headers))
      headers[name] = value;
    if (this.#endpoint.basicAuth) headers.authorization = this.#endpoint.basicAuth;
    return {
      origin: this.#origin,
      path: url.pathname + url.search,
      method: init.method ?? "GET",
      headers,
      body,
    };
  }

  async #explaining<Result>(send: () => Promise<Result>): Promise<Result> {
    try {
      return await send();
    } catch (error) {
      // Anthropic's SDK discards an error if it, or its cause, speaks of a timeout. Two deep, ours is safe.
      throw new Error("The request failed.", {
        cause: new Error("See the cause.", { cause: this.#explain(error) }),
      });
    }
  }

  #explain(error: unknown): ProviderError {
    if (error instanceof ProviderError) return error;
    const code = String((error as NodeJS.ErrnoException).code);
    if (code === "UND_ERR_RES_EXCEEDED_MAX_SIZE")
      return new ProviderError("request", "The reply is over the limit of 16 MiB.");
    const [host, cause] = [new URL(this.#origin).host, messageOf(error) || code];
    // A server that has answered before may be restarting. One that never has is the wrong address.
    if (!this.#reached && WRONG_ADDRESS.test(code)) {
      const message = `Cannot reach ${host} (${cause}). Check the base URL, the server and the network.`;
      return new ProviderError("fatal", message, undefined, { billed: false });
    }
    return new ProviderError("transient", `The connection to ${host} failed (${cause}).`, undefined, {
      billed: !NEVER_SENT.test(code),
    });
  }
}
