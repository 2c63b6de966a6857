import { formatField, METADATA_FIELDS } from "@aab/core";
import { type DatasetAlert, type DatasetInfo, hashByAlert } from "./format.ts";

export const OFFICIAL_NAME = "astroalertbench";
export const ALERCE_LABELS = "model-labelled by ALeRCE's stamp classifier";

const OFFICIAL_SIZE = 1500;
/** `contentHash` of the authors' manifest_benchmark_final.csv. */
const OFFICIAL_HASH = "692c3dd7592a6ba5bf947c3521b8e9fd270a8434274ef9cb79746f0e10c55d5d";

/** Each object with its label and its fields as a model sees them, so that saving the CSV again changes nothing. */
export function contentHash(alerts: readonly DatasetAlert[]): string {
  return hashByAlert(
    alerts.map(({ oid, label, metadata }) => [
      oid,
      [label, ...METADATA_FIELDS.map((field) => formatField(metadata, field))].join(),
    ]),
  );
}

/** Whether these are the paper's 1,500 alerts, however they arrived. Montages that we drew make another set. */
export function isOfficial({
  info,
  alerts,
}: {
  info: DatasetInfo;
  alerts: readonly DatasetAlert[];
}): boolean {
  return (
    alerts.length === OFFICIAL_SIZE &&
    info.render === null &&
    !info.simulated &&
    contentHash(alerts) === OFFICIAL_HASH
  );
}
