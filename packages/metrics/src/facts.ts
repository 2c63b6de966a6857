import type { Proportion } from "./inference/proportion.ts";
import { share } from "./inference/sample.ts";
import { isCorrect, type ScoreRecord } from "./record.ts";
import { recordFault } from "./record-faults.ts";
import { checkEach, type Fault, isKeyed, type Keyed } from "./shape.ts";

const VERDICTS = ["right", "wrong", "unshown"] as const;

/** A value that a rationale quotes. `unshown` is one given for a field that the model was not shown. */
export interface CheckedClaim {
  field: string;
  verdict: (typeof VERDICTS)[number];
}

export interface FactRecord extends ScoreRecord {
  /** Null or absent if the reply has no rationale, or nothing to check it against. */
  claims?: readonly CheckedClaim[] | null;
}

/** Errors allow for clusters: a cluster's claims, in all its replies, count as one case. */
export interface FactScore {
  /** Replies whose rationale was read, with or without a claim. */
  replies: number;
  /** Of the claims that were checked, those that are wrong. */
  wrongClaims: Proportion;
  /** Of the replies with a checked claim, those with a wrong one. */
  wrongReplies: Proportion;
  /** Wrong claims, for each field that has a checked one. */
  fields: Record<string, Proportion>;
  /** Values given for fields that were not shown. They are in no other figure. */
  unshown: number;
  /** Over labelled replies with a checked claim. */
  accuracy: { withWrong: Proportion; withoutWrong: Proportion };
}

function factFault(record: Keyed): Fault | undefined {
  const { claims } = record;
  if (claims != null && !Array.isArray(claims)) return ["claims", "an array or null"];
  for (const [index, claim] of (claims ?? []).entries()) {
    if (!isKeyed(claim) || typeof claim.field !== "string") return [`claims.${index}.field`, "a string"];
    if (!VERDICTS.includes(claim.verdict as never)) return [`claims.${index}.verdict`, VERDICTS.join(", ")];
  }
  return recordFault(record);
}

const shareOf = (rows: readonly { cluster: string; isHit: boolean }[]) => share(rows, ({ isHit }) => isHit);

/**
 * How often rationales misquote what they were shown. Labels matter only to `accuracy`.
 * @example scoreFacts([{ label: "SN", predicted: "SN", claims: [{ field: "fwhm", verdict: "wrong" }] }]).wrongClaims.k // 1
 */
export function scoreFacts(records: readonly FactRecord[]): FactScore {
  checkEach(records, "Record", factFault);
  const read = records.filter(({ claims, outcome }) => claims != null && outcome !== "pending");
  const replies = read.map((record, index) => {
    const named = record.cluster ?? record.id;
    const cluster = named == null ? `reply ${index}` : `case ${named}`;
    const checked = (record.claims ?? [])
      .filter(({ verdict }) => verdict !== "unshown")
      .map(({ field, verdict }) => ({ cluster, field, isHit: verdict === "wrong" }));
    return { cluster, record, checked, isHit: checked.some(({ isHit }) => isHit) };
  });
  const claims = replies.flatMap(({ checked }) => checked);
  const quoting = replies.filter(({ checked }) => checked.length > 0);
  const accuracyIf = (hasWrong: boolean) =>
    shareOf(
      quoting
        .filter(({ record, isHit }) => record.label !== null && isHit === hasWrong)
        .map(({ cluster, record }) => ({ cluster, isHit: isCorrect(record) })),
    );
  const byField = [...Map.groupBy(claims, ({ field }) => field)].sort(([a], [b]) => (a < b ? -1 : 1));
  return {
    replies: read.length,
    wrongClaims: shareOf(claims),
    wrongReplies: shareOf(quoting),
    fields: Object.fromEntries(byField.map(([field, ofField]) => [field, shareOf(ofField)])),
    unshown: read.reduce((sum, record) => sum + (record.claims?.length ?? 0), 0) - claims.length,
    accuracy: { withWrong: accuracyIf(true), withoutWrong: accuracyIf(false) },
  };
}
