import type { Answer } from "@aab/core";
import { sha256 } from "@aab/files";
import type { ScoreRecord } from "@aab/metrics";
import { GRADED_FIELDS, type GradedField } from "./page-data.ts";

/** What a review needs of a run: each alert's first reply. */
export interface FirstAnswers {
  name: string;
  /** The model's own ID, which a name that the user chose may not show. */
  modelId?: string | undefined;
  identity: string;
  records: (ScoreRecord & { id: string; oid: string; answer: Answer | null })[];
}

export interface Rationale {
  /** Stands for the model while it is graded. It is worked out again from the run, so there is no key file to lose. */
  code: string;
  model: string;
  id: string;
  predicted: string | null;
  texts: Record<GradedField, string>;
  /** The mean of the model's own grades for the two texts. */
  selfScore: number | null;
}

export function rationalesOf({ name, identity, records }: FirstAnswers): Rationale[] {
  return records.flatMap(({ id, answer }) => {
    if (!answer || GRADED_FIELDS.every((field) => !answer.rationale[field])) return [];
    const [leading, alternative] = GRADED_FIELDS.map((field) => answer.selfScores[field]);
    const texts = Object.fromEntries(
      GRADED_FIELDS.map((field) => [field, answer.rationale[field] ?? ""]),
    ) as Rationale["texts"];
    return {
      // It begins with a letter, so that no spreadsheet takes it for a number.
      code: `m${sha256(JSON.stringify([identity, id, texts])).slice(0, 11)}`,
      model: name,
      id,
      predicted: answer.predicted,
      texts,
      selfScore: leading == null || alternative == null ? null : (leading + alternative) / 2,
    };
  });
}
