import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { hasRealData, hubFilesOf, realData, Scratch, SIMULATED_SET, startHubServer } from "@aab/testkit";
import { afterAll, expect, it, onTestFinished } from "vitest";
import { importDataset, labelProbabilities, openDataset, sampleDataset } from "../src/index.ts";
import { pullDataset } from "../src/remote/index.ts";

const scratch = new Scratch();
afterAll(scratch.remove);

const MANIFEST = "oid,fid,label,probability\nA,1,SN,0.9\nB,1,SN,0.5\nC,2,VS,0\nD,2,VS,\nE,2,,0.7\n";
const importCsv = (text, more) =>
  importDataset({ path: scratch.file("m.csv", text), out: scratch.path(), ...more });
const stored = ({ dir }) => openDataset(dir).alerts.map(({ probability }) => probability);
const NONE = Array(5).fill(undefined);

it("keeps the probability of each label, in a sample too", async () => {
  const { dataset } = await importCsv(MANIFEST);
  expect(stored(dataset)).toEqual([0.9, 0.5, 0, undefined, undefined]);
  expect(stored(await sampleDataset(dataset, { out: scratch.path(), seed: 1, count: 5 }))).toEqual(
    stored(dataset),
  );
  expect(labelProbabilities(dataset.alerts)).toEqual([
    { label: "SN", n: 2, min: 0.5, median: 0.7, max: 0.9 },
    { label: "VS", n: 1, min: 0, median: 0, max: 0 },
  ]);
});

it("leaves it out of the hashes, and of what a model sees", async () => {
  const { dataset } = await importCsv(MANIFEST);
  const without = (await importCsv(MANIFEST.replace("probability", "other"), { name: dataset.info.name }))
    .dataset;
  expect(dataset.info).toEqual(without.info);
  expect(dataset.view(dataset.alerts[0])).toEqual(without.view(without.alerts[0]));
  expect(readFileSync(join(without.dir, "alerts.jsonl"), "utf8")).not.toContain("probability");
});

it("drops it when labels come from another file, another column or an edit", async () => {
  const labels = scratch.file("l.csv", "oid,label\nA,SN\nB,AGN\n");
  expect(stored((await importCsv(MANIFEST, { labels })).dataset)).toEqual(NONE);

  const overruled = "oid,fid,class,probability,target_class\nA,1,SN,0.9,supernova\nB,1,SN,0.9,AGN\n";
  expect(stored((await importCsv(overruled)).dataset)).toEqual([0.9, undefined]);

  const { dataset } = await importCsv(MANIFEST);
  const file = join(dataset.dir, "alerts.jsonl");
  writeFileSync(file, readFileSync(file, "utf8").replace('"SN"', '"AGN"'));
  expect(stored(dataset)).toEqual(NONE);
});

it("reads decimal commas and percentages, and names any other value", async () => {
  const { dataset, skipped } = await importCsv(
    "oid;fid;label;probability\nA;1;SN;0,25\nB;1;SN;50%\nC;1;SN;87\nD;1;SN;high\n",
  );
  expect(stored(dataset)).toEqual([0.25, 0.5]);
  expect(skipped.map(({ problem }) => problem)).toEqual([
    expect.stringContaining('"87", which is not a number from 0 to 1'),
    expect.stringContaining('"high"'),
  ]);
});

it("keeps it in a pull", async () => {
  const files = hubFilesOf(SIMULATED_SET);
  const [path] = Object.keys(files);
  const manifest = files[path].toString().replaceAll("\n", ",0.75\n").replace("0.75\n", "probability\n");
  const hub = await startHubServer({ ...files, [path]: Buffer.from(manifest) });
  onTestFinished(hub.close);
  expect(stored(await pullDataset({ out: scratch.path(), hubUrl: hub.origin }))).toEqual(
    Array(50).fill(0.75),
  );
});

it.skipIf(!hasRealData)("gives the paper's Table 6 for the official manifest", async () => {
  const path = realData("benchmark/manifest_benchmark_final.csv");
  const { dataset } = await importDataset({ path, out: scratch.path() });
  expect(
    labelProbabilities(dataset.alerts).map(({ label, n, min, max, median }) =>
      [label, n, ...[min, max, median].map((value) => value.toFixed(6))].join(" "),
    ),
  ).toEqual([
    "SN 300 0.902436 0.953128 0.913197",
    "AGN 300 0.859521 0.898750 0.865981",
    "VS 300 0.945519 0.966328 0.949354",
    "asteroid 300 1.000000 1.000000 1.000000",
    "bogus 300 0.953738 0.977276 0.956961",
  ]);
});
