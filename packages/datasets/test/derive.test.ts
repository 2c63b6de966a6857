import { readMontage } from "@aab/imaging";
import { Scratch, SIMULATED_SET } from "@aab/testkit";
import { afterAll, expect, it } from "vitest";
import {
  datasetSheet,
  importDataset,
  openDataset,
  overview,
  renderDataset,
  sampleDataset,
} from "../src/index.ts";

const scratch = new Scratch();
afterAll(scratch.remove);

const source = openDataset(SIMULATED_SET);
const sample = (options) => sampleDataset(source, { out: scratch.path(), seed: 1, ...options });
const render = (dataset, stretch, scale) => renderDataset(dataset, { out: scratch.path(), stretch, scale });
const oids = ({ alerts }) => alerts.map(({ oid }) => oid);

it("samples by class and by seed, and stays simulated", async () => {
  const drawn = await sample({ perClass: 2 });
  expect(overview(drawn)).toMatchObject({
    simulated: true,
    classes: { SN: 2, AGN: 2, VS: 2, asteroid: 2, bogus: 2 },
    stamps: 10,
    render: source.info.render,
  });
  expect(oids(await sample({ count: 10 }))).toEqual(oids(drawn));
  expect(oids(await sample({ perClass: 2, seed: 2 }))).not.toEqual(oids(drawn));
});

it("leaves out another set's objects, and says when too few are left", async () => {
  const first = await sample({ perClass: 6 });
  expect(new Set([...oids(first), ...oids(await sample({ perClass: 4, exclude: [first] }))]).size).toBe(50);
  await expect(sample({ perClass: 5, exclude: [first] })).rejects.toThrow("only 4 SN");
});

it("draws the same set again in the same style, and a different one in any other", async () => {
  const few = await sample({ perClass: 1 });
  const drawn = [
    await render(few, "percentile", 1),
    await render(few, "percentile", 3),
    await render(few, "zscale", 1),
    await render(few, "asinh", 1),
  ];
  const panels = drawn.map((dataset) => readMontage(dataset.montage(dataset.alerts[0])));
  expect(panels[0]).toEqual(readMontage(few.montage(few.alerts[0])));
  expect(panels[1]).toEqual(panels[0]);
  expect(new Set(drawn.map(({ info }) => info.inputsHash)).size).toBe(4);
  expect(drawn[1].info).toMatchObject({ simulated: true, render: { scale: 3 } });
  await expect(renderDataset(few, { out: few.dir, stretch: "asinh", scale: 1 })).rejects.toThrow(
    "already holds a dataset",
  );
});

it("has neither a sheet nor a rendering without images", async () => {
  const { dataset } = await importDataset({
    path: scratch.file("m.csv", "oid,fid\nA,1"),
    out: scratch.path(),
  });
  expect(await datasetSheet(dataset, 5)).toBeNull();
  await expect(render(dataset, "asinh", 1)).rejects.toThrow("no FITS stamps");
});
