// Every option of a run, with its bounds and its help. The config file and the CLI's flags are both made from these.
import { DEFAULT_TURNS, EVIDENCE_KINDS, LEAKS, priceSchema, REASONING_LEVELS, SERVERS } from "@aab/core";
import * as z from "zod";

/** What stands for an option's value on a command line. */
export const valueNames = z.registry<{ name: string }>();

function option<Schema extends z.ZodType>(name: string, schema: Schema, help: string): Schema {
  const described = schema.describe(help);
  valueNames.add(described, { name } as never);
  return described;
}

/** The same option, for a command in which it needs other help. */
export const reworded = <Schema extends z.ZodType>(schema: Schema, help: string): Schema =>
  option(valueNames.get(schema)?.name ?? "", schema, help);

const whole = (least: number, most = 1_000_000_000) => z.int().min(least).max(most);
const toggle = (help: string) => z.boolean().describe(help);

/** Stands for the official set wherever a dataset folder is asked for. */
export const OFFICIAL_WORD = "astroalertbench";
export const OFFICIAL_FOLDER = `datasets/${OFFICIAL_WORD}`;

/** `empty` is a reply with no word and no token, and `set-aside` one that a batch gave under another model's name. */
const ASK_AGAIN = ["empty", "unparsable", "invalid", "truncated", "refused", "set-aside"] as const;
export type AskAgain = (typeof ASK_AGAIN)[number];

export const DECODING_OPTIONS = {
  reasoning: option("level", z.enum(REASONING_LEVELS), "how much the model thinks"),
  maxTokens: option("n", whole(1, 1_000_000), "the cap on output, reasoning included"),
  temperature: option(
    "t",
    z.union([z.number().min(0).max(2), z.literal("none")]),
    "sampling temperature, or none to send none",
  ),
};

export const MODEL_OPTIONS = {
  modelId: option("id", z.string().min(1), "the name under which the server serves the model"),
  server: option(
    "kind",
    z.enum(SERVERS),
    "picks the thinking switch of an open-weight server (default: vllm, or by the address for OpenRouter and Tinker)",
  ),
  ...DECODING_OPTIONS,
};

/** These are for one model, so a suite takes them only in that model's entry. */
export const NAMING_OPTIONS = {
  name: option(
    "text",
    z
      .string()
      .trim()
      .regex(/^\P{Cc}{1,80}$/u, "give one line of 1 to 80 characters"),
    "what to call the run; each name has its own, so that one model can be measured on two hosts",
  ),
};

export const EVIDENCE_OPTIONS = {
  context: option(
    "kinds",
    z.array(z.enum(EVIDENCE_KINDS)),
    "show evidence in the prompt: lightcurve, catalogues, or both with a comma between",
  ),
  tools: toggle("let the model ask for the light curve, nearby sources and closer looks"),
  maxTurns: option(
    "n",
    whole(2, 20),
    `with tools, the most replies for one alert, its answer included (default: ${DEFAULT_TURNS})`,
  ),
  horizon: option(
    "days",
    z.number().min(0).max(10_000),
    "use light curves up to this long after the alert (default: 0)",
  ),
  allow: option(
    "leaks",
    z.array(z.enum(LEAKS)),
    `let in evidence that gives labels away, and mark the run: ${LEAKS.join(", ")}`,
  ),
};

export const QUESTION_OPTIONS = {
  limit: option("n", whole(1), "ask about this many alerts, taking the classes evenly"),
  prompt: option("file", z.string(), "your own system and user messages, as plain text"),
  confidence: toggle("also ask for P_correct, the chance that the class is right"),
  structured: toggle("constrain the reply to the answer's JSON Schema"),
  blind: toggle("hide the object ID, firstmjd and deltajd"),
  without: option(
    "part",
    z.enum(["image", "metadata"]),
    "leave out the image, or the metadata and the object ID",
  ),
  ...EVIDENCE_OPTIONS,
  shots: option("n", whole(1, 20), "show this many labelled examples of each class"),
  shotsFrom: option("dir", z.string(), "the dataset that the examples come from"),
  shotNotes: option("csv", z.string(), "notes on the examples: a table with the columns oid and note"),
  repeats: option("n", whole(1, 100), "ask about each alert this many times"),
};

/** Where a model is asked. */
export const PLACE_OPTIONS = {
  baseUrl: option("url", z.string(), "the server's address, as its SDK takes it"),
  sameModel: toggle("go on at another host or port, or with an edited provider: the model is the same"),
  keyVariable: option(
    "name",
    z.string().regex(/^[A-Z_][A-Z0-9_]*$/, "give a variable's name, such as MY_API_KEY, and not the key"),
    "the environment variable that holds the key, if not the usual one",
  ),
};

/** How fast it is asked, and for how much. */
export const PACE_OPTIONS = {
  maxCost: option(
    "dollars",
    z.number().min(0).max(1_000_000),
    "never let the total cost pass this, earlier replies included",
  ),
  batch: toggle("use the vendor's Batch API, at half price"),
  concurrency: option("n", whole(1, 1024), "the most requests at once on one key (default: 32)"),
  retries: option("n", whole(0, 100), "further attempts at a request that fails (default: 8)"),
  timeout: option(
    "seconds",
    z.number().positive().max(86_400),
    "give up on one attempt after this long (default: by the token cap)",
  ),
};

/** None of these is part of a run's identity, but for the provider's name. */
export const SENDING_OPTIONS = {
  ...PLACE_OPTIONS,
  provider: option("module", z.string(), "your own package or file, in place of the built-in providers"),
  ...PACE_OPTIONS,
};

/** These are for one command, and have no place in a config. */
export const REPAIR_OPTIONS = {
  askAgain: option(
    "outcomes",
    z.array(z.enum(ASK_AGAIN)),
    `ask again where replies are ${ASK_AGAIN.join(", ")}; the old ones are kept, and the run is marked`,
  ),
  adopt: toggle("take the replies that named another model as this model's; the run is marked"),
};

export const SECOND_PASS_OPTIONS = {
  count: option(
    "n",
    z.union([whole(1), z.literal("all")]),
    "how many alerts to draw, or all (default: 35, or the size of its control or second pass)",
  ),
  seed: option("n", whole(0), "the same seed gives the same draw (default: 1)"),
  control: toggle("ask the same alerts again with the first pass's prompt, and no first answer"),
};

export const JUDGE_OPTIONS = {
  limit: option("n", whole(1), "grade the rationales of this many alerts, drawn without regard to class"),
  structured: toggle("constrain the reply to the grades' JSON Schema"),
  without: option(
    "part",
    z.enum(["image"]),
    "show the judge no image, though the author saw one; it is marked",
  ),
};

const { prompt, shotsFrom, context, tools, maxTurns, structured } = QUESTION_OPTIONS;
// Triage's list is wanted tonight, and a batch may take a day.
const { batch: _, ...SENDING_NOW } = SENDING_OPTIONS;

/** The keys of these groups of options. */
export const keysOf = <Groups extends object[]>(...groups: Groups) =>
  groups.flatMap((group) => Object.keys(group)) as {
    [At in keyof Groups]: keyof Groups[At] & string;
  }[number][];

/** The keys of a config that each step takes. A key that is in no list is refused, so a new one cannot be dropped. */
export const TAKES = {
  run: keysOf(NAMING_OPTIONS, MODEL_OPTIONS, QUESTION_OPTIONS, SENDING_OPTIONS),
  "second-pass": keysOf({ prompt, shotsFrom }, SECOND_PASS_OPTIONS, SENDING_OPTIONS),
  judge: keysOf(NAMING_OPTIONS, MODEL_OPTIONS, JUDGE_OPTIONS, SENDING_OPTIONS),
  triage: keysOf(MODEL_OPTIONS, { context, tools, maxTurns, structured }, SENDING_NOW),
  import: [],
};
export type Step = keyof typeof TAKES;

const settingsSchema = z
  .strictObject({ ...NAMING_OPTIONS, ...MODEL_OPTIONS, ...QUESTION_OPTIONS, ...SENDING_OPTIONS })
  .partial();
export const runSettingsSchema = settingsSchema.extend(z.object(REPAIR_OPTIONS).partial().shape);
export type RunSettings = z.infer<typeof runSettingsSchema>;

const secondPassSchema = z.strictObject(SECOND_PASS_OPTIONS).partial();
export type SecondPassSettings = z.infer<typeof secondPassSchema>;

const judgeSchema = z.union([
  z.string(),
  z
    .strictObject({ ...NAMING_OPTIONS, ...MODEL_OPTIONS, ...JUDGE_OPTIONS, ...SENDING_OPTIONS })
    .omit({ maxCost: true })
    .partial()
    .extend({ model: z.string() }),
]);

// An address, a key or a name belongs to one model. Shared, it would send one vendor's key to another.
const ONE_MODELS = { name: true, baseUrl: true, modelId: true, keyVariable: true } as const;

const suiteShape = z
  .object({
    conditions: z
      .array(
        z
          .strictObject({ ...MODEL_OPTIONS, ...QUESTION_OPTIONS })
          .omit({ modelId: true })
          .partial(),
      )
      .min(1)
      .describe("Each model runs once under each of these sets of options. {} is the standard protocol."),
    secondPass: z
      .union([z.boolean(), secondPassSchema])
      .describe("Follow each finished run with a second pass, and with control: true its control too."),
  })
  .partial().shape;

export const modelEntrySchema = settingsSchema.omit({ maxCost: true }).extend({
  ...suiteShape,
  model: z.string(),
  judged: z.boolean().optional().describe("With false, the suite's judges leave this model's runs alone."),
});

export type ModelConfig = z.infer<typeof modelEntrySchema>;

export const configSchema = settingsSchema
  .omit(ONE_MODELS)
  .extend({
    ...suiteShape,
    $schema: z.string(),
    dataset: z.string().describe(`A dataset folder, or ${OFFICIAL_WORD} for the official set.`),
    models: z.array(z.union([z.string(), modelEntrySchema])).min(1),
    judge: z
      .union([judgeSchema, z.array(judgeSchema)])
      .describe(
        "A model that grades the rationales of each finished run, or several. One of the suite's own models keeps its address and key.",
      ),
    runs: z.string().describe("The folder that holds the run folders."),
    report: z.string().describe("The report's folder."),
    prices: z
      .record(z.string(), priceSchema)
      .describe("US dollars for a million tokens, by model spec or ID."),
  })
  .partial();
/** A suite, as aab.config.json states one. */
export type Config = z.infer<typeof configSchema>;
