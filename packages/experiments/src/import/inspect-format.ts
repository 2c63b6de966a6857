// The parts of Inspect AI's log, version 2, that an import reads.
import * as z from "zod";

const count = z.int().nonnegative().nullish();
const idSchema = z.union([z.string(), z.number()]).transform(String);

const configSchema = z.object({
  max_tokens: z.int().positive().nullish(),
  temperature: z.number().nullish(),
  reasoning_effort: z.string().nullish(),
  reasoning_tokens: count,
  response_schema: z.unknown().optional(),
});
export type InspectConfig = z.infer<typeof configSchema>;

export const headerSchema = z.object({
  eval: z.object({
    model: z.string(),
    model_base_url: z.string().nullish(),
    model_generate_config: configSchema.default({}),
    dataset: z.object({ sample_ids: z.array(idSchema).nullish() }),
    config: z.object({ epochs: z.int().positive().max(1000).nullish() }),
  }),
  plan: z.object({ config: configSchema.default({}) }).optional(),
});

const partSchema = z.object({
  type: z.string(),
  text: z.string().optional(),
  image: z.string().optional(),
  reasoning: z.string().optional(),
  summary: z.string().nullish(),
  redacted: z.boolean().nullish(),
  refusal: z.boolean().nullish(),
});

const messageSchema = z.object({
  role: z.string(),
  content: z.union([
    z.string().transform((text) => [partSchema.parse({ type: "text", text })]),
    z.array(partSchema),
  ]),
});
export type InspectMessage = z.infer<typeof messageSchema>;

const outputSchema = z.object({
  model: z.string().nullish(),
  choices: z.array(z.object({ message: messageSchema, stop_reason: z.string().nullish() })).default([]),
  usage: z
    .object({
      /** It leaves out those that were read from a cache, or written to one. */
      input_tokens: count,
      input_tokens_cache_read: count,
      input_tokens_cache_write: count,
      output_tokens: count,
      reasoning_tokens: count,
      total_tokens: count,
      total_cost: z.number().nonnegative().nullish(),
    })
    .nullish(),
  /** In seconds. */
  time: z.number().nullish(),
  error: z.unknown().optional(),
});
export type InspectOutput = z.infer<typeof outputSchema>;

export const modelEventSchema = z.object({
  model: z.string(),
  input: z.array(messageSchema),
  /** Stretches of the sample's pool of messages, in place of `input`. */
  input_refs: z.array(z.tuple([z.int(), z.int()])).nullish(),
  tools: z.array(z.unknown()).default([]),
  config: configSchema,
  output: outputSchema,
  error: z.unknown().optional(),
});
export type ModelEvent = z.infer<typeof modelEventSchema>;

export const sampleSchema = z.object({
  id: idSchema,
  epoch: z.int().positive(),
  output: outputSchema,
  error: z.unknown().optional(),
  limit: z.unknown().optional(),
  completed_at: z.string().nullish(),
  metadata: z.looseObject({}).nullish(),
  events: z.array(z.looseObject({ event: z.string() })).default([]),
  events_data: z.object({ messages: z.array(messageSchema).default([]) }).nullish(),
  /** Long texts and images, which messages name as attachment://KEY. */
  attachments: z.record(z.string(), z.string()).default({}),
});
export type InspectSample = z.infer<typeof sampleSchema>;
