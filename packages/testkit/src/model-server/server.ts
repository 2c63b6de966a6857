import * as z from "zod";
import { answerText } from "../answers.ts";
import { type Incoming, type Loopback, type Outgoing, serve } from "../loopback.ts";
import { FakeBatches } from "./batches.ts";
import { type Api, type Asked, REQUEST_SCHEMAS, routeOf } from "./requests.ts";
import { responseBody } from "./responses.ts";
import { type FakeCall, type SeenTurn, ToolTurns } from "./tool-turns.ts";

export const FAKE_KEY = "made-up-key-0123456789abcdef";

export interface SeenRequest extends Asked {
  api: Api;
  incoming: Incoming;
  /** The last text part, and the object that it names. */
  text: string;
  oid: string | undefined;
  /** The tools offered, and the results of each earlier turn's calls. */
  tools: string[];
  turns: SeenTurn[];
  body: Record<string, unknown>;
  /** Counted from 0. */
  index: number;
}

export interface ModelServerOptions {
  /** The model's reply, or the tools that it calls. */
  reply?(request: SeenRequest): string | readonly FakeCall[];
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

/** All four APIs on loopback. It refuses any request that the real one would, and the vendors' three take no key but FAKE_KEY. */
export async function startModelServer(options: ModelServerOptions = {}): Promise<ModelServer> {
  const requests: SeenRequest[] = [];
  const traffic: Incoming[] = [];
  const toolTurns = new ToolTurns();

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

  function check(api: Api, given: unknown, incoming: Incoming, model?: string): SeenRequest | string {
    const body: Record<string, unknown> = Object(given);
    let conversation: ReturnType<ToolTurns["read"]>;
    try {
      conversation = toolTurns.read(api, model ?? String(body.model), body);
    } catch (error) {
      return String(error);
    }
    const { first, tools, turns } = conversation;
    const asked = REQUEST_SCHEMAS[api].safeParse(first);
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
      tools,
      turns,
      body,
      index: requests.length,
    };
    requests.push(request);
    return request;
  }

  function answer(request: SeenRequest): Record<string, unknown> {
    const { api, model, body } = request;
    const reply = server.options.reply?.(request) ?? answerText("SN");
    return typeof reply === "string"
      ? responseBody(api, model, reply)
      : toolTurns.respond(api, model, reply, body);
  }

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
