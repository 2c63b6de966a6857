import type { EvidenceKind, FieldInProse } from "@aab/core";

/** A numeric field that a rationale may quote. */
export interface FactField extends FieldInProse {
  name: string;
  isCount?: boolean;
}

/** What is the same for every reply of a run. */
export interface FactSetting {
  fields: readonly FactField[];
  /** The number that stands for a missing measurement. */
  noMeasurement?: number | null;
  /** The evidence that could reach the model. */
  evidence?: readonly EvidenceKind[];
  /** The prompt held other alerts, as examples. */
  hasExamples?: boolean;
}

/** A field as it was printed, by its name. It is null if it was hidden, and undefined if that is not known. */
export type ShownValues = (field: string) => string | null | undefined;

export interface Claim {
  /** `text.slice(start, end)` is the number, with any "~" or "over" and any unit. Spans never overlap. */
  start: number;
  end: number;
  field: string;
  /** The text of the span. */
  quoted: string;
  /** As it was printed, or null if the field was hidden. */
  shown: string | null;
  /** `unshown` is a value given for a field that was hidden. It is neither right nor wrong. */
  verdict: "right" | "wrong" | "unshown";
}
