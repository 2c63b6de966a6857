import * as z from "zod";
import { answerText } from "../answers.ts";
import { type Incoming, type Loopback, type Outgoing, serve } from "../loopback.ts";
import { FakeBatches } from "./batches.ts";
import { type Api, type Asked, REQUEST_SCHEMAS, routeOf } from "./requests.ts";
import { responseBody } from "./responses.ts";

export const FAKE_KEY = "made-up-key-0123456789abcdef";

export interface SeenRequest extends Asked {
  api: Api;
  incoming: Incoming;
  /** The last text part, and the object that it names. */
  text: string;
  oid: string | undefined;
  /** Counted from 0. */
  index: number;
  at: number;
}

export interface ModelServerOptions {
  /** The model's reply. */
  reply?(request: SeenRequest): string;
  /** Delays the reply, or sends something in its place. */
  intercept?(request: SeenRequest): Outgoing | undefined | Promise<Outgoing | undefined>;
}

export interface ModelServer extends Loopback {
  /** The well-formed requests, in order. */
  requests: SeenRequest[];
  /** Everything that arrived. */
  traffic: Incoming[];
  options: ModelServerOptions;
  batches: FakeBatches;
  baseUrl(api: Api): string;
}

export function errorResponse(
  status: number,
  message: string,
  more: object = {},
  headers: Record<string, string> = {},
): Outgoing {
  return { status, headers, body: { error: { message, ...more } } };
}

/** All four APIs on loopback. It refuses any request that the real one would, and any key but FAKE_KEY. */
export async function startModelServer(options: ModelServerOptions = {}): Promise<ModelServer> {
  const requests: SeenRequest[] = [];
  const traffic: Incoming[] = [];

  async function handle(incoming: Incoming): Promise<Outgoing> {
    traffic.push(incoming);
    const route = routeOf(incoming.url.pathname);
    const { authorization, "x-goog-api-key": googleKey } = incoming.headers;
    const key = googleKey ?? authorization?.replace("Bearer ", "");
    if (key !== FAKE_KEY && route?.api !== "compatible")
      return errorResponse(401, `Incorrect API key provided: ${key}`);
    if (!route || incoming.method !== "POST")
      return (await batches.handle(incoming)) ?? errorResponse(404, "No such route");
    if (route.api === "anthropic" && !incoming.headers["anthropic-version"])
      return errorResponse(400, "anthropic-version is required");

    const request = check(route.api, JSON.parse(incoming.body.toString()), incoming, route.model);
    if (typeof request === "string") return errorResponse(400, request);
    return (await server.options.intercept?.(request)) ?? { body: answer(request) };
  }

  function check(api: Api, body: unknown, incoming: Incoming, model?: string): SeenRequest | string {
    const asked = REQUEST_SCHEMAS[api].safeParse(body);
    if (!asked.success) return z.prettifyError(asked.error);
    const last = asked.data.parts.at(-1);
    if (!last || !("text" in last)) return "The text must come last";
    const oid = /^Object ID: (\S+)/m.exec(last.text)?.[1];
    const request = {
      ...asked.data,
      model: model ?? asked.data.model,
      api,
      incoming,
      text: last.text,
      oid,
      index: requests.length,
      at: Date.now(),
    };
    requests.push(request);
    return request;
  }

  const answer = (request: SeenRequest) =>
    responseBody(request.api, request.model, server.options.reply?.(request) ?? answerText("SN"));

  const batches = new FakeBatches((api, body, incoming, model) => {
    const request = check(api, body, incoming, model);
    if (typeof request === "string") throw new Error(request);
    return answer(request);
  });
  const loopback = await serve(handle);
  const baseUrl = (api: Api) =>
    api === "openai" || api === "compatible" ? `${loopback.origin}/v1` : loopback.origin;
  const server: ModelServer = { ...loopback, requests, traffic, options, batches, baseUrl };
  return server;
}
