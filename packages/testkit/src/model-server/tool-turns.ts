// How each API carries tool calls, written from the vendors' contracts and not from our adapters.
import { hash } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import * as z from "zod";
import { type Api, PART_SCHEMAS, type Part } from "./requests.ts";
import { responseBody } from "./responses.ts";

export interface FakeCall {
  name: string;
  /** An object, or on the two APIs that pass text, JSON that may be malformed. */
  arguments?: object | string;
}

/** The results that came back for one turn of calls. */
export interface SeenTurn {
  texts: string[];
  images: Buffer[];
}

type Item = Record<string, unknown>;

const name = z.string().regex(/^[\w-]{1,64}$/);
const words = z.string().min(1);
const parameters = z.looseObject({
  type: z.literal("object"),
  properties: z.looseObject({}),
  required: z.array(words).optional(),
});
const described = { name, description: words };
const named = <Schema extends z.ZodType<{ name: string }>>(tool: Schema) =>
  z
    .array(tool)
    .min(1)
    .transform((tools) => tools.map((one) => one.name));

const TOOLS: Record<Api, z.ZodType<string[]>> = {
  // A tool is strict unless it says not, and then every argument must be required.
  openai: named(
    z.strictObject({ type: z.literal("function"), ...described, parameters, strict: z.literal(false) }),
  ),
  anthropic: named(z.strictObject({ ...described, input_schema: parameters })),
  google: z
    .tuple([
      z.strictObject({
        functionDeclarations: named(z.strictObject({ ...described, parametersJsonSchema: parameters })),
      }),
    ])
    .transform(([tool]) => tool.functionDeclarations),
  compatible: named(
    z
      .strictObject({ type: z.literal("function"), function: z.strictObject({ ...described, parameters }) })
      .transform((tool) => tool.function),
  ),
};

const asText = ({ arguments: given = {} }: FakeCall) =>
  typeof given === "string" ? given : JSON.stringify(given);
const asObject = ({ arguments: given = {} }: FakeCall) => (typeof given === "string" ? { given } : given);
const signatureOf = (id: string) => hash("sha256", id, "base64");

/** Remembers each turn of calls that it makes, and accepts it back only as it was. */
export class ToolTurns {
  readonly #made = new Map<string, { items: Item[]; ids: string[]; calls: readonly FakeCall[] }>();

  /** A response that calls tools, after reasoning that is signed. `request` is the body that it answers. */
  respond(api: Api, model: string, calls: readonly FakeCall[], request: Item): Item {
    const key = `t${this.#made.size}`;
    const ids = calls.map((_, at) => `call_${key}_${at}`);
    const signature = `${key}:${signatureOf(key)}`;
    const each = (itemOf: (call: FakeCall, id: string, at: number) => Item) =>
      calls.map((call, at) => itemOf(call, ids[at] as string, at));
    const body = responseBody(api, model, "");
    const remember = (...items: Item[]) => this.#made.set(key, { items, ids, calls }) && items;
    switch (api) {
      case "openai": {
        const content = request.include ? { encrypted_content: signature } : {};
        const output = remember(
          { type: "reasoning", id: `rs_${key}`, summary: [], ...content },
          ...each((call, id) => ({
            type: "function_call",
            id: `fc_${id}`,
            call_id: id,
            name: call.name,
            arguments: asText(call),
          })),
        );
        return { ...body, output };
      }
      case "anthropic": {
        const content = remember(
          { type: "thinking", thinking: "I should look.", signature },
          { type: "redacted_thinking", data: signature },
          ...each((call, id) => ({ type: "tool_use", id, name: call.name, input: asObject(call) })),
        );
        return {
          ...body,
          stop_reason: "tool_use",
          content: content.toSpliced(2, 0, { type: "text", text: "" }),
        };
      }
      case "google": {
        // Only the first of parallel calls is signed.
        const parts = remember(
          ...each((call, id, at) => ({
            functionCall: { id, name: call.name, args: asObject(call) },
            ...(at === 0 && { thoughtSignature: signature }),
          })),
        );
        return { ...body, candidates: [{ finishReason: "STOP", content: { role: "model", parts } }] };
      }
      case "compatible": {
        const tool_calls = each((call, id) => ({
          id,
          type: "function",
          function: { name: call.name, arguments: asText(call) },
          extra_content: { google: { thought_signature: signature } },
        }));
        const reasoning = {
          reasoning_content: "I should look.",
          reasoning_details: [{ type: "reasoning.encrypted", data: signature }],
        };
        const [message] = remember({ role: "assistant", content: "", tool_calls, ...reasoning });
        return { ...body, choices: [{ index: 0, finish_reason: "tool_calls", message }] };
      }
    }
  }

  /** Takes the tools and the later turns out of a request, and throws what the vendor would say of a fault in them. */
  read(api: Api, model: string, request: Item): { first: Item; tools: string[]; turns: SeenTurn[] } {
    const { tools: offered, include, ...rest } = request;
    const [list, opening] = (
      {
        openai: ["input", 2],
        anthropic: ["messages", 1],
        google: ["contents", 1],
        compatible: ["messages", 2],
      } as const
    )[api];
    const all = z.array(z.looseObject({})).catch([]).parse(rest[list]);
    const later = all.slice(opening);
    if (include !== undefined && (api !== "openai" || /^gpt-4/.test(model)))
      throw new Error("Encrypted content is not supported with this model");
    if (offered === undefined && later.length > 0)
      throw new Error("Tool results need the tools to be defined");
    const tools = offered === undefined ? [] : TOOLS[api].parse(offered);
    const turns: SeenTurn[] = [];
    while (later.length > 0) turns.push(this.#readTurn(api, model, later));
    return { first: { ...rest, [list]: all.slice(0, opening) }, tools, turns };
  }

  #readTurn(api: Api, model: string, later: Item[]): SeenTurn {
    const made = this.#made.get(/call_(t\d+)_/.exec(JSON.stringify(later))?.[1] ?? "");
    if (!made) throw new Error("A turn holds no call that the model made");
    const { items, ids, calls } = made;
    const expectBack = (found: unknown, expected: unknown) => {
      if (!isDeepStrictEqual(found, expected))
        throw new Error("The model's turn, or its signature, was not sent back as it was");
    };
    const forEachCall = <Result>(
      found: unknown[],
      schemaFor: (id: string, call: FakeCall) => z.ZodType<Result>,
    ) => {
      if (found.length !== ids.length) throw new Error("Each call needs one result, straight after it");
      return ids.map((id, at) => schemaFor(id, calls[at] as FakeCall).parse(found[at]));
    };
    const userParts = (key: string) =>
      z.array(z.looseObject({})).parse(z.looseObject({ role: z.literal("user") }).parse(later.shift())[key]);
    const someParts = z.array(PART_SCHEMAS[api]).min(1);
    const textOrParts = z.union([words.transform((text) => [{ text }]), someParts]);

    switch (api) {
      case "openai": {
        // With `store: false`, an item that has only an ID cannot be found, and a call's ID names its reasoning.
        const expected = items[0]?.encrypted_content
          ? items
          : items.slice(1).map(({ id: _id, ...item }) => item);
        expectBack(later.splice(0, expected.length), expected);
        return seen(
          forEachCall(later.splice(0, ids.length), (id) =>
            z
              .strictObject({
                type: z.literal("function_call_output"),
                call_id: z.literal(id),
                output: textOrParts,
              })
              .transform(({ output }) => output),
          ),
        );
      }
      case "anthropic":
        expectBack(later.shift(), { role: "assistant", content: items });
        return seen(
          forEachCall(userParts("content"), (id) =>
            z
              .strictObject({
                type: z.literal("tool_result"),
                tool_use_id: z.literal(id),
                content: textOrParts,
                is_error: z.boolean().optional(),
              })
              .transform(({ content }) => content),
          ),
        );
      case "google": {
        expectBack(later.shift(), { role: "model", parts: items });
        const { results = [], others = [] } = Object.groupBy(userParts("parts"), (part) =>
          part.functionResponse ? "results" : "others",
        );
        const parts = /gemini-2/.test(model)
          ? z.undefined("Multimodal function responses are not supported for this model")
          : someParts;
        const answered = forEachCall(results, (id, call) =>
          z
            .strictObject({
              functionResponse: z.strictObject({
                id: z.literal(id),
                name: z.literal(call.name),
                response: z.record(z.string(), words),
                parts: parts.optional(),
              }),
            })
            .transform(({ functionResponse: { response, parts = [] } }) => [
              { text: Object.values(response).join() },
              ...parts,
            ]),
        );
        return seen(answered, z.array(PART_SCHEMAS.google).parse(others));
      }
      case "compatible": {
        const [found, expected] = [later.shift(), items[0]];
        // A chat template parses the arguments, so malformed ones must have been replaced.
        const withoutArguments = (message: unknown) =>
          JSON.parse(JSON.stringify(message, (key, value) => (key === "arguments" ? undefined : value)));
        JSON.stringify(found, (key, value) => (key === "arguments" ? JSON.parse(value) : value));
        expectBack(withoutArguments(found), withoutArguments(expected));
        const answered = forEachCall(later.splice(0, ids.length), (id) =>
          z
            .strictObject({ role: z.literal("tool"), tool_call_id: z.literal(id), content: words })
            .transform(({ content }) => [{ text: content }]),
        );
        return seen(answered, later[0]?.role === "user" ? someParts.parse(userParts("content")) : []);
      }
    }
  }
}

function seen(results: readonly Part[][], after: readonly Part[] = []): SeenTurn {
  return {
    texts: results.map((parts) => parts.flatMap((part) => ("text" in part ? part.text : [])).join("\n\n")),
    images: [...results.flat(), ...after].flatMap((part) => ("image" in part ? [part.image] : [])),
  };
}
