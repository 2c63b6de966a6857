// A dataset's alerts, on their way to a cross-match and back.

import type { Labelling, Sighting } from "@aab/catalogues";
import type { DatasetAlert } from "../folder/format.ts";

/** A manifest may not say when its alerts were. Their objects' first detections are the nearest that it has. */
export function sightingOf({
  id,
  oid,
  candid,
  ra,
  dec,
  mjd,
  metadata: { firstmjd },
}: DatasetAlert): Sighting {
  return { id, oid, candid, ra, dec, mjd: mjd ?? (typeof firstmjd === "number" ? firstmjd : undefined) };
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
