import {
  alertClassSchema,
  decodingSchema,
  labelKindSchema,
  type ModelSettings,
  modelSchema,
  partASchema,
  promptTextSchema,
  replySchema,
  surveyNameSchema,
  variantSchema,
} from "@aab/core";
import { sha256 } from "@aab/files";
import * as z from "zod";

/** The newest version. A run is stored under the oldest that can express it. */
export const RUN_FORMAT_VERSION = 3;
export const INFO_FILE = "run.json";
export const PLAN_FILE = "plan.jsonl";
export const REPLIES_FILE = "replies.jsonl";
/** Every request that may cost money, noted before it is sent. */
export const ATTEMPTS_FILE = "attempts.jsonl";
export const BATCHES_FILE = "batches.jsonl";
/** Disk space held for the replies in flight, should the disk fill. */
export const SPARE_FILE = "replies.spare";
/** Paid replies that are not this model's answers. They are kept, and never scored. */
export const SET_ASIDE_FILE = "set-aside.jsonl";

// Strict throughout: a key that was dropped here would give two different runs one identity.
const identitySchema = z.strictObject({
  model: modelSchema,
  decoding: decodingSchema,
  variant: variantSchema,
  /** The system message and the user text's template; null when they are not known. */
  prompt: promptTextSchema.nullable(),
  inputsHash: z.string(),
  /** The run that a second pass or a control follows, or the file that was imported, by a hash of its content. */
  sourceHash: z.string().nullable(),
});
/** What makes two runs the same run. */
export type RunIdentity = z.infer<typeof identitySchema> & Pick<ModelSettings, "unsent">;

export const runInfoSchema = z.object({
  formatVersion: z.int().min(1).max(RUN_FORMAT_VERSION),
  name: z.string(),
  /** The user's name for the run, with which `name` begins; the model as it was given; and whether the run began without. */
  named: z.object({ as: z.string(), spec: z.string(), later: z.literal(true).optional() }).optional(),
  identity: z.string(),
  origin: z.enum(["run", "import"]),
  /** Of an import: `ours`, `unknown`, or what its importer declared. Left out, it is the authors'. */
  protocol: z.string().optional(),
  ...identitySchema.shape,
  /** A task may take several calls, so its first reply need not be its last. */
  manySteps: z.literal(true).optional(),
  /** Other names under which the user accepts the server's replies. */
  adopted: z.array(z.string()).optional(),
  standsFor: z.string().optional(),
  unsent: z.strictObject({ temperature: z.number() }).optional(),
  dataset: z.object({
    /** Relative to the run folder. */
    path: z.string(),
    name: z.string(),
    alerts: z.int(),
    simulated: z.boolean(),
    official: z.boolean(),
    labelSource: z.string().nullable(),
    labelKind: labelKindSchema.optional(),
    /** ZTF, if absent. */
    survey: surveyNameSchema.optional(),
  }),
  /** The frozen catalogues that the model could see, each with the number of alerts that were older than it and could not. */
  catalogues: z
    .array(
      z.object({
        name: z.string(),
        from: z.string(),
        fingerprint: z.string().optional(),
        tooLateFor: z.int(),
      }),
    )
    .optional(),
  /** The few-shot examples, in the order shown. */
  examples: z
    .array(z.object({ id: z.string(), label: alertClassSchema, note: z.string().nullable() }))
    .default([]),
  parent: z.object({ path: z.string(), identity: z.string() }).nullable(),
  /** The host that was asked, when the user named one. It is a record, and is never connected to. */
  host: z.string().nullable(),
  /** Of a custom provider: a hash of each of its files, and each package's version. It is outside the identity, since an edit may leave the answers as they were. */
  providerCode: z.record(z.string(), z.string()).optional(),
  toolVersion: z.string(),
  createdAt: z.string(),
});
export type RunInfo = z.infer<typeof runInfoSchema>;

export const planEntrySchema = z.object({
  id: z.string(),
  oid: z.string(),
  candid: z.string().nullable(),
  label: alertClassSchema.nullable(),
  /** The right answer to Part A; null when no metadata was shown. */
  truth: partASchema.nullable(),
  repeats: z.int().min(1).max(1000),
  /** In a second pass or a control: the first answer's JSON, and what that reply used. */
  first: z.object({ answer: z.string(), outputTokens: z.int().nullable() }).optional(),
});
export type PlanEntry = z.infer<typeof planEntrySchema>;

const taskSchema = z.object({
  id: z.string(),
  /** Counted from 0. */
  repeat: z.int().nonnegative(),
});
/** One repeat of one alert. */
export type Task = z.infer<typeof taskSchema>;

/** The step is counted from 0, and left out there. */
export const callSchema = taskSchema.extend({ step: z.int().nonnegative().optional() });
/** One request of a task. */
export type Call = z.infer<typeof callSchema>;

export const storedReplySchema = z.object({
  ...callSchema.shape,
  ...replySchema.shape,
  latencyMs: z.number().nullable(),
  receivedAt: z.string().nullable(),
  /** The host that answered, with its port, where the provider names one. */
  host: z.string().optional(),
  /** The attempt that it settles. */
  attempt: z.int().optional(),
  /** Its request's key, if it came from a batch. */
  batchKey: z.string().optional(),
});
export type StoredReply = z.infer<typeof storedReplySchema>;

/** With neither `failure` nor `askedAgain`, it is a whole reply that named another model. */
export const setAsideSchema = storedReplySchema.extend({
  failure: z.string().optional(),
  /** Its cost is the server's own figure, and so holds for whichever model gave it. */
  costStated: z.literal(true).optional(),
  /** The outcome for which the user had it asked again. */
  askedAgain: z.string().optional(),
});
export type SetAsideReply = z.infer<typeof setAsideSchema>;

/** An attempt as it begins, what one cost that left no reply, or the end of a task of many steps. */
export const attemptSchema = z.union([
  z.object({ attempt: z.int(), worstUsd: z.number().nonnegative().nullable() }),
  z.object({ attempt: z.int(), costUsd: z.number().nonnegative() }),
  z.object({ finished: taskSchema }),
]);

export function taskKey({ id, repeat }: Task): string {
  return `${repeat}:${id}`;
}

/** A task's first call has the task's own key. */
export function callKey(call: Call): string {
  return call.step ? `${call.step}/${taskKey(call)}` : taskKey(call);
}

export function tasksOf(plan: readonly Pick<PlanEntry, "id" | "repeats">[]): Task[] {
  const tasks = plan.flatMap(({ id, repeats }) =>
    Array.from({ length: repeats }, (_, repeat) => ({ id, repeat })),
  );
  return tasks.sort((a, b) => a.repeat - b.repeat);
}

/** A release that knows only an earlier version would drop these keys, and so misread the run. */
export function formatVersionFor(
  run: RunIdentity & Pick<RunInfo, "manySteps" | "adopted" | "dataset" | "protocol">,
): number {
  const { model, variant, unsent, manySteps, adopted, dataset } = run;
  if (run.protocol !== undefined) return 3;
  return model.version ||
    variant.structured ||
    variant.evidence ||
    variant.pass === "judge" ||
    unsent ||
    manySteps ||
    adopted ||
    dataset.survey
    ? 2
    : 1;
}

/** Parsing fixes the order of the keys. */
function identityParts(run: RunIdentity): z.output<typeof identitySchema> {
  const { model, decoding, unsent, variant, prompt, inputsHash, sourceHash } = run;
  return identitySchema.parse({
    model,
    decoding: { ...decoding, ...unsent },
    variant,
    prompt,
    inputsHash,
    sourceHash,
  });
}

export function identityOf(run: RunIdentity): string {
  return sha256(JSON.stringify(identityParts(run))).slice(0, 12);
}

/** A part of a run's identity. `evidence` is a dataset's evidence that has changed, under the same variant. */
export type IdentityPart = keyof typeof identitySchema.shape | "evidence";

/** The parts in which two runs differ. */
export function differences(a: RunIdentity, b: RunIdentity): IdentityPart[] {
  const [first, second] = [identityParts(a), identityParts(b)];
  const askedOf = ({ variant }: typeof first) =>
    JSON.stringify({
      ...variant,
      evidence: variant.evidence && { ...variant.evidence, hash: "", waited: undefined },
    });
  return identitySchema
    .keyof()
    .options.filter((key) => JSON.stringify(first[key]) !== JSON.stringify(second[key]))
    .map((key) => (key === "variant" && askedOf(first) === askedOf(second) ? "evidence" : key));
}

/** `<model>-<identity>`. It uses nothing but the identity, so two spellings of one model share a folder. */
export function defaultFolderName(run: RunIdentity): string {
  const model = run.model.id.slice(run.model.id.lastIndexOf("/") + 1);
  const slug = [model, run.decoding.reasoning]
    .filter(Boolean)
    .join("-")
    .toLowerCase()
    .replace(/[^a-z0-9.]+/g, "-");
  return `${slug.replace(/^[.-]+/, "").slice(0, 60) || "model"}-${identityOf(run)}`;
}
