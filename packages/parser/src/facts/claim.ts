import type { EvidenceKind } from "@aab/core";

/** What a field measures, in terms that fit any survey. It lets prose such as "12 detections" be checked. */
export type Quantity =
  | "detections"
  | "visits"
  | "span"
  | "date"
  | "magnitude"
  | "magnitude error"
  | "flux"
  | "score"
  | "neighbour distance"
  | "neighbour magnitude"
  | "neighbours"
  /** No field, but a magnitude that a model could work out from one. Quoting it is no claim. */
  | "derived magnitude";

export type Unit = "arcsec" | "pixels" | "days" | "mag" | "nJy";

/** A numeric field that a rationale may quote. */
export interface FactField {
  name: string;
  isCount?: boolean;
  quantity?: Quantity;
  unit?: Unit;
  /** Other words for it, such as "star score". */
  aliases?: readonly string[];
  /** The band of a neighbour's magnitude. */
  band?: string;
  /** What prose calls the catalogue that a neighbour is from. */
  catalogue?: readonly string[];
  /** The evidence that holds other values of its kind. With that shown, only the field's own name is sure to mean it. */
  alsoIn?: EvidenceKind;
  /** Each point of a light curve has one, so with a curve shown, even its name may mean another point's. */
  isOfEachPoint?: boolean;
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
