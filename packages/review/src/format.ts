import { shareSchema, surveyNameSchema } from "@aab/core";
import { readVersioned } from "@aab/files";
import type { GradeScore, PeopleScore } from "@aab/metrics";
import * as z from "zod";

export const REVIEW_FORMAT_VERSION = 1;

const figure = z.number().nullable();

const peopleSchema = z.object({
  alerts: z.int(),
  raters: z.array(z.object({ rater: z.string(), accuracy: shareSchema, dontKnow: shareSchema })),
  effective: shareSchema,
  selective: shareSchema,
  majority: shareSchema,
  majorityMacroF1: figure,
  noMajority: z.int(),
  dontKnow: shareSchema,
  agreement: z.object({ pairwise: figure, kappa: figure }),
}) satisfies z.ZodType<PeopleScore>;

const markSharesSchema = z.object({
  field: z.string(),
  characters: z.int(),
  correct: figure,
  partly: figure,
  flawed: figure,
  unmarked: figure,
});

const gradesSchema = z.object({
  rationales: z.int(),
  raters: z.int(),
  alpha: figure,
  alphaRationales: z.int(),
  correlation: z.object({ n: z.int(), r: figure, p: figure, clusters: z.int().optional() }),
  models: z.array(z.object({ model: z.string(), rationales: z.int(), humanMean: figure, selfScore: figure })),
  marks: z.array(markSharesSchema),
  marksByModel: z
    .array(z.object({ model: z.string(), readings: z.int(), ...markSharesSchema.shape }))
    .optional(),
}) satisfies z.ZodType<GradeScore>;

const reviewSchema = z.object({
  formatVersion: z.literal(REVIEW_FORMAT_VERSION),
  kind: z.literal("review"),
  dataset: z
    .object({
      name: z.string(),
      simulated: z.boolean(),
      inputsHash: z.string(),
      labelsHash: z.string(),
      /** ZTF, if absent. */
      survey: surveyNameSchema.optional(),
    })
    .nullable(),
  /** No person gave these answers. */
  synthetic: z.boolean(),
  /** A rater's other answers to the same question, votes on alerts without a label, and any grades that fit several runs. */
  leftOut: z.object({ repeats: z.int(), unlabelled: z.int(), ambiguous: z.int().optional() }),
  people: peopleSchema.nullable(),
  /** Each run on the alerts that people classified. */
  models: z.array(z.object({ name: z.string(), accuracy: shareSchema, macroF1: figure })),
  grades: gradesSchema.nullable(),
  /** Only where the models were not all graded on the same alerts. `shared` counts those on which they all were. */
  coverage: z
    .object({
      alerts: z.int(),
      shared: z.int(),
      models: z.array(z.object({ model: z.string(), unreadable: z.int().nullable(), sharedMean: figure })),
    })
    .optional(),
});
/** Raters appear under aliases only. */
export type Review = z.infer<typeof reviewSchema>;

export function readReview(path: string): Review {
  return readVersioned(path, REVIEW_FORMAT_VERSION, reviewSchema);
}
