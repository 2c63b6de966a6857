import { buildDataset } from "../folder/builder.ts";
import type { Dataset } from "../folder/open.ts";
import { drawAlerts, type SampleSize } from "../folder/spread.ts";
import { provenance, withStamps } from "./copy.ts";

export interface SampleOptions extends SampleSize {
  out: string;
  name?: string | undefined;
  seed: number;
  /** No object of these datasets is drawn. */
  exclude?: readonly Dataset[] | undefined;
}

/** A seeded part of a dataset, with the classes even. */
export async function sampleDataset(
  dataset: Dataset,
  { out, name, seed, exclude = [], ...size }: SampleOptions,
): Promise<Dataset> {
  dataset.verify();
  const excluded = new Set(exclude.flatMap(({ alerts }) => alerts.map(({ oid }) => oid)));
  const drawn = drawAlerts(
    dataset.alerts.filter(({ oid }) => !excluded.has(oid)),
    size,
    seed,
    dataset.alerts,
  );
  return buildDataset(out, async (builder) => {
    for (const alert of drawn)
      await builder.add({ ...withStamps(dataset, alert), montage: dataset.montage(alert) ?? undefined });
    const { perClass, count } = size;
    const source = {
      kind: "sample",
      from: provenance(dataset),
      seed,
      perClass,
      count,
      excluding: exclude.map(({ info }) => info.name),
    };
    return { ...dataset.info, name, source, copiedFrom: dataset };
  });
}
