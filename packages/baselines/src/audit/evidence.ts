import { EVIDENCE_KINDS, type Evidence, type EvidenceKind, LEAKS, type Leak } from "@aab/core";
import { lightCurveFeatures } from "@aab/surveys/light-curve";
import type { Audit } from "./format.ts";
import { matchFeatures } from "./match-features.ts";

export type Features = Record<string, number | null>;

/** As for a run. */
export interface EvidenceTerms {
  horizon?: number | undefined;
  allow?: readonly Leak[] | undefined;
}

/** Opens a dataset's evidence as a run does, cut at the horizon. */
export type EvidenceDoor<Alert> = (rules: {
  kinds: readonly EvidenceKind[];
  horizon: number;
  allow: readonly Leak[];
}) => { of(alert: Alert): Evidence; gap(): string | undefined };

interface EvidenceFeatures {
  /** Why the evidence cannot be used. */
  gap?: string;
  evidence?: Audit["evidence"];
  curves?: Features[];
  matches?: Features[];
}

/** Each alert's evidence as numbers. A kind that no alert has is left out. */
export function evidenceFeatures<Alert>(
  dataset: { evidence?: EvidenceDoor<Alert> },
  alerts: readonly Alert[],
  { horizon = 0, allow = [] }: EvidenceTerms,
): EvidenceFeatures {
  const terms = { horizon, allow: LEAKS.filter((leak) => allow.includes(leak)) };
  const reader = dataset.evidence?.({ kinds: EVIDENCE_KINDS, ...terms });
  const gap = reader?.gap();
  if (!reader || gap) return { gap };
  const rows = alerts.map((alert) => {
    const evidence = reader.of(alert);
    return {
      points: evidence.lightCurve.length,
      curve: lightCurveFeatures(evidence),
      matches: evidence.matches,
    };
  });
  const lightCurves = rows.filter(({ points }) => points > 0).length;
  const matched = rows.filter(({ matches }) => matches.length > 0).length;
  const isAskedFor = horizon > 0 || allow.length > 0;
  return {
    ...((lightCurves + matched > 0 || isAskedFor) && { evidence: { ...terms, lightCurves, matched } }),
    ...(lightCurves > 0 && { curves: rows.map(({ curve }) => curve) }),
    ...(matched > 0 && { matches: matchFeatures(rows.map(({ matches }) => matches)) }),
  };
}
