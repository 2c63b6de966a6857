import type { EvidenceUse, Variant } from "@aab/core";
import type { RunInfo } from "@aab/runner/folder";
import type { Survey } from "@aab/surveys";
import type { RunSettings } from "../options.ts";
import type { Study } from "./study.ts";
import type { Trained } from "./unseen.ts";

/** Which of a source's alerts are asked about, and how often. */
export interface Selection extends Pick<RunSettings, "limit" | "repeats"> {
  /** Where the model is a classifier. A dataset leaves out the objects that it was trained on. */
  trained?: Trained | undefined;
}

/** Where a first pass's alerts come from: a dataset, a night's packets, or anything else. */
export interface AlertSource extends Pick<RunInfo, "inputsHash" | "dataset"> {
  survey: Survey;
  /** No example is of one of their objects. */
  alerts: readonly { oid: string }[];
  /** Its alerts as a variant shows them, with that use of evidence. It refuses what it cannot show. */
  open(
    variant: Variant,
    use: Omit<EvidenceUse, "hash"> | undefined,
    selection: Selection,
  ): Pick<Study, "extend" | "view" | "remarks" | "mustRead"> &
    Pick<Variant, "evidence"> &
    Pick<RunInfo, "catalogues">;
}
