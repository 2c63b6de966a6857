import {
  counted,
  DEFAULT_TURNS,
  EVIDENCE_KINDS,
  type EvidenceUse,
  kindsUsed,
  LEAKS,
  type Variant,
} from "@aab/core";
import type { Dataset } from "@aab/datasets/folder";
import type { Run, RunInfo } from "@aab/runner/folder";
import type { EVIDENCE_OPTIONS, RunSettings } from "../options.ts";
import { evidenceReaderFor } from "./asking.ts";

export type EvidenceOptions = Pick<RunSettings, keyof typeof EVIDENCE_OPTIONS>;

const ENRICH = 'Add some with "aab dataset enrich", or import the packets again into the same folder.';

/** The use of evidence that some options ask for, if any. */
export function evidenceAskedFor(
  { context = [], tools, maxTurns, horizon = 0, allow = [] }: EvidenceOptions,
  structured: boolean | undefined,
): Omit<EvidenceUse, "hash"> | undefined {
  if (maxTurns !== undefined && !tools)
    throw new Error("`maxTurns` limits a conversation, so it needs `tools`.");
  if (context.length === 0 && !tools) {
    if (horizon > 0 || allow.length > 0)
      throw new Error(
        "`horizon` and `allow` say which evidence a model may see, so they need `context` or `tools`.",
      );
    return undefined;
  }
  if (tools && structured)
    throw new Error(
      "`structured` constrains every reply to be the answer, so it cannot go with `tools`. Leave one out.",
    );
  const shape = {
    context: EVIDENCE_KINDS.filter((kind) => context.includes(kind)),
    ...(tools && { turns: maxTurns ?? DEFAULT_TURNS }),
  };
  // An option that can change nothing is dropped, since two names for one prompt would buy it twice.
  const [hasCurves, hasMatches] = EVIDENCE_KINDS.map((kind) => kindsUsed(shape).includes(kind));
  return {
    ...shape,
    horizon: hasCurves ? horizon : 0,
    allow: LEAKS.filter((leak) => hasMatches && allow.includes(leak)),
  };
}

/** How a run will use a dataset's evidence, and what the user should know of that. */
export function planEvidence(
  dataset: Dataset,
  use: Omit<EvidenceUse, "hash"> | undefined,
  { blind, without }: Variant,
): { evidence?: EvidenceUse; catalogues?: RunInfo["catalogues"]; remarks: string[] } {
  if (!use) return { remarks: [] };
  const [hasCurves, hasMatches] = EVIDENCE_KINDS.map((kind) => kindsUsed(use).includes(kind));
  const reader = evidenceReaderFor(dataset, use);
  const { hash, lightCurves, matched } = reader.census();
  if (lightCurves + matched === 0 && use.context.length > 0)
    throw new Error(
      `${dataset.dir} has no ${use.context.map((kind) => (kind === "lightcurve" ? "light curves" : "catalogue matches that a run may see")).join(" and no ")}. ${ENRICH}`,
    );

  const undated = hasCurves ? dataset.alerts.filter(({ mjd }) => mjd === undefined) : [];
  const showsLaterDates =
    !blind && without !== "metadata" && undated.some(({ metadata }) => Number(metadata.deltajd) > 0);
  const catalogues = reader.sources.flatMap((source) => {
    if (source.kind !== "catalogues") return [];
    const { name, from, fingerprint } = source;
    return { name, from, fingerprint, tooLateFor: reader.tooLateFor(source) };
  });
  const remarks = [
    hasCurves && lightCurves === 0 && `No alert has a light curve. ${ENRICH}`,
    hasMatches && matched === 0 && "No alert has a catalogue match that this run may see.",
    ...catalogues.map(
      ({ name, tooLateFor }) =>
        tooLateFor > 0 &&
        `${name} is left out for ${counted(tooLateFor, "alert")}, since it was released later.`,
    ),
    showsLaterDates &&
      "These alerts have no time of their own, so light curves are cut at firstmjd. Their deltajd may tell the future: to compare horizons, use `blind`.",
    ...reader.withheld.map(
      ({ name, leak }) =>
        `${name} is left out, since ${leak === "types" ? "being in it gives a type" : "it made the labels"}.`,
    ),
  ].filter((remark) => typeof remark === "string");
  const waited = use.horizon > 0 && {
    hashAtAlert: evidenceReaderFor(dataset, { ...use, horizon: 0 }).census().hash,
    sources: reader.sources.flatMap(({ kind, name }) => (kind === "lightcurve" ? name : [])),
  };
  const evidence: EvidenceUse = {
    ...use,
    ...(undated.length > 0 && { fromFirstDetection: true }),
    hash,
    ...(waited && { waited }),
  };
  return { evidence, ...(catalogues.length > 0 && { catalogues }), remarks };
}

/** Whether a dataset still has the evidence that a run was shown. */
export function hasEvidenceOf(dataset: Dataset, { info }: Pick<Run, "info">): boolean {
  const { evidence } = info.variant;
  return !evidence || evidenceReaderFor(dataset, evidence).census().hash === evidence.hash;
}
