import { ALERT_CLASSES, type AlertClass, recordOf } from "@aab/core";
import { contactSheet } from "@aab/imaging";
import type { DatasetInfo } from "../folder/format.ts";
import { isOfficial } from "../folder/official.ts";
import type { Dataset } from "../folder/open.ts";
import { seededOrder } from "../folder/spread.ts";

export interface Overview extends DatasetInfo {
  official: boolean;
  objects: number;
  classes: Record<AlertClass, number>;
  unlabelled: number;
  montages: number;
  stamps: number;
}

export function overview(dataset: Dataset): Overview {
  const count = (test: (alert: Dataset["alerts"][number]) => unknown) => dataset.alerts.filter(test).length;
  return {
    ...dataset.info,
    official: isOfficial(dataset),
    objects: new Set(dataset.alerts.map(({ oid }) => oid)).size,
    classes: recordOf(ALERT_CLASSES, (name) => count(({ label }) => label === name)),
    unlabelled: count(({ label }) => label === null),
    montages: count(({ montage }) => montage),
    stamps: count(({ stamps }) => stamps),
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
