// This file imports nothing: @aab/metrics inlines it.

export const ALERT_CLASSES = ["SN", "AGN", "VS", "asteroid", "bogus"] as const;
export type AlertClass = (typeof ALERT_CLASSES)[number];

/** Each class as it stands in a sentence. */
export const CLASS_PHRASES: Readonly<Record<AlertClass, string>> = {
  SN: "a supernova",
  AGN: "an AGN",
  VS: "a variable star",
  asteroid: "an asteroid",
  bogus: "an artifact",
};

/** The classes that stage 3 tells apart. */
export const ASTROPHYSICAL_CLASSES = ["SN", "AGN", "VS"] as const;
export type AstrophysicalClass = (typeof ASTROPHYSICAL_CLASSES)[number];

export const STAGE_LABELS = {
  stage1: ["real_object", "artifact"],
  stage2: ["astrophysical", "solar_system", "N/A"],
  stage3: ["supernova", "AGN", "variable_star", "N/A"],
} as const;
export type Stage = keyof typeof STAGE_LABELS;
export type Stages = { [S in Stage]: (typeof STAGE_LABELS)[S][number] };
/** The stages as a model gave them; null where it gave no known label. */
export type GivenStages = { [S in Stage]: Stages[S] | null };

export const CLASS_STAGES: Readonly<Record<AlertClass, Stages>> = {
  SN: { stage1: "real_object", stage2: "astrophysical", stage3: "supernova" },
  AGN: { stage1: "real_object", stage2: "astrophysical", stage3: "AGN" },
  VS: { stage1: "real_object", stage2: "astrophysical", stage3: "variable_star" },
  asteroid: { stage1: "real_object", stage2: "solar_system", stage3: "N/A" },
  bogus: { stage1: "artifact", stage2: "N/A", stage3: "N/A" },
};

/** What became of a request. `pending` means no reply: our failure, never the model's. */
export const OUTCOMES = ["ok", "invalid", "unparsable", "truncated", "refused", "pending"] as const;
export type Outcome = (typeof OUTCOMES)[number];

export const BANDS = ["u", "g", "r", "i", "z", "y"] as const;
export type Band = (typeof BANDS)[number];

/** The metadata that Part A restates; null where a value is absent or unreadable, or the survey has none. */
export interface PartA {
  filter_band: Band | null;
  subtraction_sign: "positive" | "negative" | null;
  magpsf: number | null;
  sigmapsf: number | null;
  ndethist: number | null;
  ncovhist: number | null;
}
export const PART_A_FIELDS = [
  "filter_band",
  "subtraction_sign",
  "magpsf",
  "sigmapsf",
  "ndethist",
  "ncovhist",
] as const satisfies readonly (keyof PartA)[];
export type PartAField = (typeof PART_A_FIELDS)[number];

export const RATIONALE_FIELDS = [
  "key_evidence",
  "leading_interpretation_and_support",
  "alternative_analysis",
] as const;
export type RationaleField = (typeof RATIONALE_FIELDS)[number];

export const RATIONALE_HEADINGS: Readonly<Record<RationaleField, string>> = {
  key_evidence: "Key evidence",
  leading_interpretation_and_support: "Leading interpretation",
  alternative_analysis: "Alternative analysis",
};

/** One value for each key, in the keys' order. */
export function recordOf<Key extends string, Value>(
  keys: readonly Key[],
  valueFor: (key: Key) => Value,
): Record<Key, Value> {
  const record = {} as Record<Key, Value>;
  for (const key of keys) record[key] = valueFor(key);
  return record;
}
