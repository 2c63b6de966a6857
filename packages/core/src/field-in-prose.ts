import type { EvidenceKind } from "./evidence.ts";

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

/** How a rationale may speak of a field. With none of this, the field is still checked where its name is used. */
export interface FieldInProse {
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
