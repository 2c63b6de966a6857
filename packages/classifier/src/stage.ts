import type { AlertClass, AlertDetails, Metadata, SurveyName } from "@aab/core";
import type { Stamp, Triplet } from "@aab/imaging";

export type Probabilities = Record<AlertClass, number>;

export interface StageAlert {
  metadata: Metadata;
  /** Absent where the alert did not come from a packet. */
  details?: AlertDetails | undefined;
  mjd?: number | undefined;
}

interface Classification {
  probabilities: Probabilities;
  /** Up to four clauses, the weightiest first. One that counts against the class begins with "against: ". */
  reasons(of: AlertClass): string[];
}

export const MOST_REASONS = 4;
export const against = (clause: string) => `against: ${clause}`;

/** Whether the stage with this `id` is rules or the bare class mix, whose figures are no probabilities. */
export const isByRules = (stageId: string) => /^(rules|mix)-/.test(stageId);

/** A classifier that needs no key and costs nothing. */
export interface FirstStage {
  /** Changes whenever its answers would. */
  id: string;
  /** Covers only the weights and the class mix, so it is the same in every release. Rules have none. */
  weightsId?: string;
  survey: SurveyName;
  /** For users: what it is, and the class mix that it assumes. */
  description: string;
  wasTrainedOn(oid: string): boolean;
  /** Throws if a panel that it reads cannot be unpacked. */
  classify(alert: StageAlert, panels: Triplet<Stamp> | null): Classification;
}
