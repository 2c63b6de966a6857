import { MAX_JSON_DEPTH, MAX_REPLY_BYTES, messageOf, nestsTooDeep, ProviderError } from "@aab/core";
import { EnvHttpProxyAgent, request } from "undici";
import { type Endpoint, redact } from "../endpoint.ts";
import { failureOf } from "./failures.ts";

const WRONG_ADDRESS = /ECONNREFUSED|ENOTFOUND|ERR_SSL|CERT/;

/**
 * The `fetch` that every SDK is given. It has no time limit of its own (Node's ends a call after five
 * minutes of thinking), honours the proxy variables, follows no redirect, and rejects with a
 * `ProviderError` for any failure, so that one set of rules serves all four APIs.
 */
export function createFetch(endpoint: Endpoint): typeof fetch {
  const dispatcher = new EnvHttpProxyAgent({
    headersTimeout: 0,
    bodyTimeout: 0,
    maxResponseSize: MAX_REPLY_BYTES,
  });
  let reached = false;

  return async (input, init = {}) => {
    const url = new URL(String(input));
    for (const [name, value] of endpoint.query) url.searchParams.set(name, value);
    const headers = Object.fromEntries(new Headers(init.headers));
    if (endpoint.basicAuth) headers.authorization = endpoint.basicAuth;

    try {
      const response = await request(url, {
        dispatcher,
        method: init.method ?? "GET",
        headers,
        body: init.body as string,
        signal: init.signal,
      });
      reached = true;
      const body = await response.body.text();
      if (nestsTooDeep(body)) {
        throw new ProviderError(
          "request",
          `The reply nests JSON over the limit of ${MAX_JSON_DEPTH} levels.`,
        );
      }
      const failure = failureOf(response.statusCode, response.headers, body, endpoint);
      if (failure) throw failure;
      return new Response(body, { headers: { "content-type": "application/json" } });
    } catch (error) {
      if (error instanceof ProviderError) throw error;
      const code = String((error as NodeJS.ErrnoException).code);
      if (code === "UND_ERR_RES_EXCEEDED_MAX_SIZE")
        throw new ProviderError("request", "The reply is over the limit of 16 MiB.");
      const cause = redact(messageOf(error) || code, endpoint, 4);
      // A server that has answered before may be restarting. One that never has is the wrong address.
      throw !reached && WRONG_ADDRESS.test(code)
        ? new ProviderError(
            "fatal",
            `Cannot reach ${url.host} (${cause}). Check the base URL, the server and the network.`,
          )
        : new ProviderError("transient", `The connection to ${url.host} failed (${cause}).`);
    }
  };
}
