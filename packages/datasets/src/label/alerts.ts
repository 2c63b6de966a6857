// A dataset's alerts, on their way to a cross-match and back.

import type { Labelling, Sighting } from "@aab/catalogues";
import { timeOf } from "../evidence/reader.ts";
import type { DatasetAlert } from "../folder/format.ts";

export function sightingOf(alert: DatasetAlert): Sighting {
  const { id, oid, candid, ra, dec } = alert;
  return { id, oid, candid, ra, dec, mjd: timeOf(alert) || undefined };
}

/** An alert with these labels in place of its own. A probability was of the old label, so it goes. */
export function withLabel(alert: DatasetAlert, { labels, evidence }: Labelling): DatasetAlert {
  return {
    ...alert,
    label: labels.get(alert.id) ?? null,
    probability: undefined,
    labelEvidence: evidence.get(alert.id),
  };
}
