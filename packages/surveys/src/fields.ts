// The fields that a model sees, each declared once: its values, its definition and how prose speaks of it.
import { type FieldInProse, type Metadata, type Quantity, recordOf } from "@aab/core";
import * as z from "zod";
import { sixDigits } from "./six-digits.ts";

export interface FieldSpec {
  name: string;
  /** A count is shown whole, and a measure to six digits. */
  kind: "word" | "count" | "measure";
  /** As the system message gives it. Fields with the same definition share a line. */
  definition: string;
  /** For people, where the definition leans on the lines around it. */
  alone?: string;
  /** A word's values, in the order in which the audit ranks them. */
  words?: readonly string[];
  /** A blind run hides it. */
  isDate?: boolean;
  /** For the fact check, and for whatever needs a quantity under any name. */
  prose?: FieldInProse;
}

type Declared = Omit<FieldSpec, "name"> & { schema: z.ZodType };
type More = Pick<FieldSpec, "alone" | "isDate" | "prose">;

export const measure = (definition: string, more?: More) =>
  ({ kind: "measure", schema: z.number().nullable(), definition, ...more }) as const;

export const count = (definition: string, more?: More) =>
  ({ kind: "count", schema: z.int().nullable(), definition, ...more }) as const;

export const word = <const Words extends readonly string[]>(words: Words, definition: string) =>
  ({ kind: "word", schema: z.enum(words).nullable(), words, definition }) as const;

/** A survey's `fields` and `metadataSchema`, in the order given. */
export function declareFields<All extends Record<string, Declared>>(all: All) {
  const shape = recordOf(Object.keys(all), (name) => all[name]?.schema);
  return {
    fields: Object.entries(all).map(([name, { schema: _, ...spec }]): FieldSpec => ({ name, ...spec })),
    metadataSchema: z.object(shape as { [Name in keyof All]: All[Name]["schema"] }),
  };
}

export const OF_CURVE = { alsoIn: "lightcurve" } as const;
export const OF_POINT = { ...OF_CURVE, isOfEachPoint: true } as const;

/** What most surveys have a field for. */
export const USUAL = {
  firstDate: { isDate: true, prose: { quantity: "date", ...OF_CURVE } },
  magnitude: { prose: { quantity: "magnitude", unit: "mag", ...OF_POINT } },
  magnitudeError: {
    prose: {
      quantity: "magnitude error",
      unit: "mag",
      aliases: ["magnitude error", "magnitude uncertainty"],
      ...OF_POINT,
    },
  },
  detections: {
    prose: { quantity: "detections", aliases: ["detection count", "number of detections"], ...OF_CURVE },
  },
  span: { isDate: true, prose: { quantity: "span", unit: "days", ...OF_CURVE } },
} satisfies Record<string, More>;

export const fieldNames = ({ fields }: { fields: readonly FieldSpec[] }): string[] =>
  fields.map(({ name }) => name);

/** The number in the field that measures this, whatever the survey calls it. Null if it has none. */
export function quantityIn(
  metadata: Metadata,
  { fields }: { fields: readonly FieldSpec[] },
  quantity: Quantity,
): number | null {
  const value = metadata[fields.find(({ prose }) => prose?.quantity === quantity)?.name ?? ""];
  return typeof value === "number" ? value : null;
}

/** A field's value as a model sees it. */
export function formatField(metadata: Metadata, { name, kind }: FieldSpec): string {
  const value = metadata[name] ?? null;
  if (value === null) return "N/A";
  return typeof value === "number" && kind === "measure" ? sixDigits(value) : String(value);
}
