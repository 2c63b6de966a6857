import type { Answer, SurveyName, Variant } from "@aab/core";
import { sha256 } from "@aab/files";
import type { ScoreRecord } from "@aab/metrics";
import { GRADED_FIELDS, type GradedField } from "./page-data.ts";

/** What a review needs of a run: each alert's first reply. */
export interface FirstAnswers {
  name: string;
  /** The model's own ID, which a name that the user chose may not show. */
  modelId?: string | undefined;
  identity: string;
  /** Tells it from other runs of the same identity, wherever it is moved. */
  source: string;
  variant: Variant;
  /** The template of its user message, where that is known. */
  user?: string | undefined;
  /** It was imported, under a protocol that we do not know. */
  mayHaveSeenMore?: boolean | undefined;
  /** What it recorded of its dataset. */
  dataset: { name: string; simulated: boolean; inputsHash: string; survey?: SurveyName | undefined };
  records: (ScoreRecord & { id: string; oid: string; answer: Answer | null })[];
}

export interface Rationale {
  /** Stands for the model while it is graded. It is worked out again from the run, so there is no key file to lose. */
  code: string;
  /** Its code in earlier releases' exports. Runs of one identity that give the same text share it. */
  olderCode: string;
  model: string;
  id: string;
  predicted: string | null;
  texts: Record<GradedField, string>;
  /** The mean of the model's own grades for the two texts. */
  selfScore: number | null;
}

/** It begins with a letter, so that no spreadsheet takes it for a number. */
const codeFor = (...parts: unknown[]) => `m${sha256(JSON.stringify(parts)).slice(0, 11)}`;

export function rationalesOf({ name, identity, source, records }: FirstAnswers): Rationale[] {
  return records.flatMap(({ id, answer }) => {
    if (!answer || GRADED_FIELDS.every((field) => !answer.rationale[field])) return [];
    const [leading, alternative] = GRADED_FIELDS.map((field) => answer.selfScores[field]);
    const texts = Object.fromEntries(
      GRADED_FIELDS.map((field) => [field, answer.rationale[field] ?? ""]),
    ) as Rationale["texts"];
    return {
      code: codeFor(source, id, texts),
      olderCode: codeFor(identity, id, texts),
      model: name,
      id,
      predicted: answer.predicted,
      texts,
      selfScore: leading == null || alternative == null ? null : (leading + alternative) / 2,
    };
  });
}

/** The rationales that each code may stand for. */
export function rationalesByCode(runs: readonly FirstAnswers[]): Map<string, Rationale[]> {
  const rationales = runs.flatMap(rationalesOf);
  return new Map([
    ...Map.groupBy(rationales, ({ olderCode }) => olderCode),
    ...Map.groupBy(rationales, ({ code }) => code),
  ]);
}

/** The alerts that a run replied to with nothing to grade. */
export function unreadableIn(run: FirstAnswers): Set<string> {
  const readable = new Set(rationalesOf(run).map(({ id }) => id));
  return new Set(
    run.records.flatMap(({ id, outcome }) => (outcome === "pending" || readable.has(id) ? [] : id)),
  );
}

/** Each alert of some runs, once. */
export const alertsOf = (runs: readonly FirstAnswers[]): FirstAnswers["records"] => [
  ...new Map(runs.flatMap(({ records }) => records).map((record) => [record.id, record])).values(),
];
