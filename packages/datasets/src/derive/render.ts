import { counted } from "@aab/core";
import type { RenderStyle } from "@aab/imaging";
import { type BuildOptions, buildDataset } from "../folder/builder.ts";
import type { Dataset } from "../folder/open.ts";
import { addEvery } from "../import/add-all.ts";
import { provenance, withStamps } from "./copy.ts";

/** The same alerts with their montages drawn again from the stamps. Other pixels make it another dataset. */
export async function renderDataset(
  dataset: Dataset,
  { out, name, stretch, scale, onProgress }: BuildOptions & RenderStyle,
): Promise<Dataset> {
  const without = dataset.alerts.filter(({ stamps }) => stamps === null).length;
  if (without > 0) {
    throw new Error(
      `${dataset.dir} has no FITS stamps for ${counted(without, "alert")}, so they cannot be drawn again. Use a dataset made from packets or FITS files.`,
    );
  }
  return buildDataset(out, async (builder) => {
    builder.style = { stretch, scale };
    const { alerts } = dataset;
    const copies = alerts.values().map((alert) => withStamps(dataset, alert));
    await addEvery(builder, copies, (done) => onProgress?.(done, alerts.length));
    return {
      ...dataset.info,
      name,
      source: { kind: "render", from: provenance(dataset) },
      copiedFrom: dataset,
    };
  });
}
