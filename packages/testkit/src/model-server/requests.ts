// What each API accepts, written from the vendors' contracts and not from our adapters.
import * as z from "zod";

export type Api = "openai" | "anthropic" | "google" | "compatible";
export type Part = { image: Buffer } | { text: string };

export interface Asked {
  model: string;
  system: string;
  parts: Part[];
}

const png = z
  .base64()
  .transform((data) => ({ image: Buffer.from(data, "base64") }))
  .refine(({ image }) => image.toString("latin1", 1, 4) === "PNG", "not a PNG");
const pngUrl = z
  .string()
  .startsWith("data:image/png;base64,")
  .transform((url) => url.slice(22))
  .pipe(png);
const words = z.string().min(1);
const cap = z.int().positive();
const temperature = z.number().min(0).max(2).optional();
const effort = z.enum(["none", "minimal", "low", "medium", "high", "xhigh", "max"]);
const cacheMark = z.strictObject({ type: z.literal("ephemeral") }).optional();
const jsonSchema = z.looseObject({ type: z.literal("object"), additionalProperties: z.literal(false) });
const namedSchema = { name: z.string().regex(/^[\w-]{1,64}$/), strict: z.boolean(), schema: jsonSchema };
const systemMessage = z.strictObject({ role: z.literal("system"), content: words });
const userMessage = (part: z.ZodType<Part>) =>
  z.strictObject({ role: z.literal("user"), content: z.array(part).min(1) });

export const PART_SCHEMAS: Record<Api, z.ZodType<Part>> = {
  openai: z.union([
    z
      .strictObject({ type: z.literal("input_image"), image_url: pngUrl, detail: z.literal("auto") })
      .transform((part) => part.image_url),
    z.strictObject({ type: z.literal("input_text"), text: words }),
  ]),
  anthropic: z.union([
    z
      .strictObject({
        type: z.literal("image"),
        source: z.strictObject({
          type: z.literal("base64"),
          media_type: z.literal("image/png"),
          data: png,
        }),
      })
      .transform((part) => part.source.data),
    z.strictObject({ type: z.literal("text"), text: words, cache_control: cacheMark }),
  ]),
  google: z.union([
    z
      .strictObject({ inlineData: z.strictObject({ mimeType: z.literal("image/png"), data: png }) })
      .transform((part) => part.inlineData.data),
    z.strictObject({ text: words }),
  ]),
  compatible: z.union([
    z
      .strictObject({
        type: z.literal("image_url"),
        image_url: z.strictObject({ url: pngUrl, detail: z.literal("auto").optional() }),
      })
      .transform((part) => part.image_url.url),
    z.strictObject({ type: z.literal("text"), text: words }),
  ]),
};

const responses = z
  .strictObject({
    model: words,
    input: z.tuple([systemMessage, userMessage(PART_SCHEMAS.openai)]),
    max_output_tokens: cap,
    temperature,
    reasoning: z.strictObject({ effort }).optional(),
    text: z
      .strictObject({ format: z.strictObject({ type: z.literal("json_schema"), ...namedSchema }) })
      .optional(),
    store: z.boolean().optional(),
    prompt_cache_key: words.max(64).optional(),
  })
  .refine(
    (body) => body.temperature === undefined || (body.reasoning?.effort ?? "none") === "none",
    "temperature with reasoning",
  )
  .transform(({ model, input }) => ({ model, system: input[0].content, parts: input[1].content }));

const messages = z
  .strictObject({
    model: words,
    max_tokens: cap,
    system: z.tuple([z.strictObject({ type: z.literal("text"), text: words, cache_control: cacheMark })]),
    messages: z.tuple([userMessage(PART_SCHEMAS.anthropic)]),
    thinking: z
      .union([
        z.strictObject({ type: z.enum(["disabled", "between_tools"]) }),
        z.strictObject({ type: z.literal("enabled"), budget_tokens: z.int().min(1024) }),
        z.strictObject({ type: z.literal("adaptive"), display: z.literal("summarized").optional() }),
      ])
      .optional(),
    output_config: z
      .strictObject({
        effort: effort.exclude(["none", "minimal"]).optional(),
        format: z.strictObject({ type: z.literal("json_schema"), schema: jsonSchema }).optional(),
      })
      .optional(),
  })
  .transform((body) => ({ model: body.model, system: body.system[0].text, parts: body.messages[0].content }));

const generateContent = z
  .strictObject({
    systemInstruction: z.strictObject({
      role: z.string().optional(),
      parts: z.tuple([z.strictObject({ text: words })]),
    }),
    contents: z.tuple([
      z.strictObject({
        role: z.literal("user"),
        parts: z.array(PART_SCHEMAS.google),
      }),
    ]),
    generationConfig: z.strictObject({
      maxOutputTokens: cap,
      temperature,
      responseMimeType: z.literal("application/json").optional(),
      responseJsonSchema: jsonSchema.optional(),
      thinkingConfig: z
        .strictObject({
          thinkingBudget: z.int().min(-1).optional(),
          thinkingLevel: z.enum(["MINIMAL", "LOW", "MEDIUM", "HIGH", "XHIGH"]).optional(),
          includeThoughts: z.boolean().optional(),
        })
        .optional(),
    }),
  })
  .transform((body) => ({
    model: "",
    system: body.systemInstruction.parts[0].text,
    parts: body.contents[0].parts,
  }));

const chat = z
  .strictObject({
    model: words,
    messages: z.tuple([systemMessage, userMessage(PART_SCHEMAS.compatible)]),
    max_tokens: cap.optional(),
    max_completion_tokens: cap.optional(),
    temperature,
    response_format: z
      .strictObject({ type: z.literal("json_schema"), json_schema: z.strictObject(namedSchema) })
      .optional(),
    provider: z.strictObject({ require_parameters: z.boolean() }).optional(),
    chat_template_kwargs: z.partialRecord(z.enum(["enable_thinking", "thinking"]), z.boolean()).optional(),
    reasoning_effort: effort.optional(),
    reasoning: z.strictObject({ enabled: z.boolean().optional(), effort: effort.optional() }).optional(),
  })
  .transform((body) => ({
    model: body.model,
    system: body.messages[0].content,
    parts: body.messages[1].content,
  }));

export const REQUEST_SCHEMAS: Record<Api, z.ZodType<Asked>> = {
  openai: responses,
  anthropic: messages,
  google: generateContent,
  compatible: chat,
};

export function routeOf(path: string): { api: Api; model?: string } | null {
  const model = /^\/v1beta\/models\/([^/]+):generateContent$/.exec(path)?.[1];
  if (model) return { api: "google", model };
  const api = (
    { "/v1/responses": "openai", "/v1/messages": "anthropic", "/v1/chat/completions": "compatible" } as const
  )[path];
  return api ? { api } : null;
}
