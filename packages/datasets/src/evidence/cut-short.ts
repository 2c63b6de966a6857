import { join } from "node:path";
import { counted, type FluxPoint } from "@aab/core";
import { EVIDENCE_FOLDER, evidenceLines, evidenceSources } from "./format.ts";
import type { Subject } from "./subject.ts";

/** How many points ALeRCE gives of one Rubin object's forced photometry, unless it is asked for all. */
const BROKERS_LIMIT = 10;

const isSuspect = (curve: readonly FluxPoint[]) =>
  curve.filter(({ kind }) => kind === "forced").length === BROKERS_LIMIT ||
  curve.some((point) => point.kind !== "limit" && (point.flux === 0 || point.error === 0));

/** Says which light curves were frozen cut short, or with zeros for missing values, if any. They stay, since runs were shown them. */
export function curvesCutShort({ dir, alerts, survey }: Subject): string | undefined {
  if (survey.name !== "rubin") return undefined;
  const source = evidenceSources(dir).find(
    (one) => one.kind === "lightcurve" && one.name === "ALeRCE" && !one.allForced,
  );
  if (!source) return undefined;
  const lines = evidenceLines(dir, source);
  const { length } = alerts.filter(({ id }) => isSuspect(lines.of(id)?.lightCurve ?? []));
  if (length === 0) return undefined;
  return `The light curves of ${counted(length, "alert")} in ${dir} were frozen with only ${BROKERS_LIMIT} forced points, or with 0 for a missing value. Keep that folder for the runs that began on it. For whole curves, copy it, delete ${join(EVIDENCE_FOLDER, source.file)} in the copy, and run "aab dataset enrich" on the copy.`;
}
