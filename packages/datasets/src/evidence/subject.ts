// What evidence needs of a dataset. An alert's label is no part of it.
import type { AlertDetails, LabelEvidence, Metadata } from "@aab/core";
import type { Survey } from "@aab/surveys";

export interface SubjectAlert {
  id: string;
  oid: string;
  mjd?: number | undefined;
  ra?: number | undefined;
  dec?: number | undefined;
  metadata: Metadata;
  labelEvidence?: readonly Pick<LabelEvidence, "table">[] | undefined;
}

export interface Subject {
  dir: string;
  survey: Survey;
  info: { labelSource: string | null; labelTables?: readonly string[] | undefined };
  alerts: readonly SubjectAlert[];
  details(alert: SubjectAlert): AlertDetails | undefined;
}
