import { ALERT_CLASSES, recordOf } from "@aab/core";
import { contactSheet } from "@aab/imaging";
import { frozenSources } from "../evidence/summary.ts";
import { labelKindOf } from "../folder/label-kind.ts";
import { isOfficial } from "../folder/official.ts";
import type { Dataset } from "../folder/open.ts";
import { seededOrder } from "../folder/spread.ts";

export function overview(dataset: Dataset) {
  const objects = new Set<string>();
  const counts = { classes: recordOf(ALERT_CLASSES, () => 0), unlabelled: 0, montages: 0, stamps: 0 };
  dataset.eachAlert(({ oid, label, montage, stamps }) => {
    objects.add(oid);
    if (label === null) counts.unlabelled++;
    else counts.classes[label]++;
    if (montage) counts.montages++;
    if (stamps) counts.stamps++;
  });
  const labelKind = labelKindOf(dataset.info);
  const evidence = frozenSources(dataset);
  return {
    ...dataset.info,
    labelKind,
    official: isOfficial(dataset),
    objects: objects.size,
    ...counts,
    // Absent where nothing has been frozen.
    ...(evidence.length > 0 && { evidence }),
  };
}

/** A PNG of a few montages of each class; null when the dataset has no images. */
export async function datasetSheet(dataset: Dataset, perClass: number): Promise<Uint8Array | null> {
  const shuffled = seededOrder(
    dataset.alerts.filter(({ montage }) => montage !== null),
    "sheet",
  );
  const tiles = [...ALERT_CLASSES, null]
    .flatMap((name) => shuffled.filter(({ label }) => label === name).slice(0, perClass))
    .map((alert) => ({
      png: dataset.read(alert.montage ?? ""),
      caption: `${alert.oid}  ${alert.label ?? "no label"}`,
    }));
  const { name, simulated } = dataset.info;
  return tiles.length === 0
    ? null
    : contactSheet(
        `${name}${simulated ? " (simulated)" : ""}: ${tiles.length} of ${dataset.alerts.length} alerts`,
        tiles,
      );
}
