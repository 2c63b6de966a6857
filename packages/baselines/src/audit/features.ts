import type { Metadata } from "@aab/core";
import type { FieldSpec, Survey } from "@aab/surveys";

/** A field of words, as a tree reads it. */
export interface Scale {
  /** The place of an alert's word in their order. */
  placeOf(metadata: Metadata): number;
  /** Says that a value is one of the words from `first` to `last`. */
  describe(first: number, last?: number): string;
}

/** Null for a field of numbers. */
export function scaleOf({ name, words }: FieldSpec, survey: Survey): Scale | null {
  if (!words) return null;
  if (name === survey.partA.subtraction_sign) {
    return {
      placeOf: (metadata) =>
        ["negative", "positive"].indexOf(survey.partATruth(metadata).subtraction_sign ?? ""),
      describe: (first) => (first === 0 ? "the source faded" : "the source brightened"),
    };
  }
  return {
    placeOf: (metadata) => words.indexOf(String(metadata[name])),
    describe: (first, last = words.length - 1) => `${name} is ${words.slice(first, last + 1).join(" or ")}`,
  };
}

/** Each alert's fields as numbers. */
export function featuresOf(
  alerts: readonly { metadata: Metadata }[],
  fields: readonly FieldSpec[],
  survey: Survey,
): Record<string, number | null>[] {
  const readers = fields.map((field) => {
    const scale = scaleOf(field, survey);
    return (metadata: Metadata): [string, number | null] => {
      const value = metadata[field.name] ?? null;
      return [field.name, value === null ? null : (scale?.placeOf(metadata) ?? Number(value))];
    };
  });
  return alerts.map(({ metadata }) => Object.fromEntries(readers.map((read) => read(metadata))));
}
