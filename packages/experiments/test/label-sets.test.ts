import { labelDataset } from "@aab/datasets";
import { answerText } from "@aab/testkit";
import { expect, it } from "vitest";
import { loadRuns, scoreRun } from "../src/index.ts";
import { dataset, run, scratch } from "./setup.ts";

const ofClass = (name) => dataset.alerts.filter(({ label }) => label === name).map(({ oid }) => oid);
const [supernovae, stars] = [ofClass("SN"), ofClass("VS")];
// It agrees with the simulator on the first and the last.
const types = scratch.file(
  "types.csv",
  `name,type\n${supernovae[0]},SN Ia\n${stars[0]},SN II\n${stars[1]},SN Ic\n${stars[2]},RRab\n${stars[3]},TDE`,
);
const scored = async (dir, options) => scoreRun((await loadRuns([dir], options))[0]);

it("says what kind of label a score rests on", async () => {
  const { dir, score } = await run();
  expect([score.dataset.labelKind, score.labelComparison]).toEqual(["simulation", null]);
  expect((await scored(dir, { labels: types })).dataset.labelKind).toBe("not stated");
  expect((await scored(dir, { labels: types, labelKind: "people" })).dataset.labelKind).toBe("people");
});

it("shows one run against both, from a table or from a labelled copy", async () => {
  const { dir } = await run(() => answerText("SN"));
  const copy = await labelDataset(dataset, { tables: [`spectra=${types}`], out: scratch.path() });
  for (const labels of [`spectra=${types}`, copy.dataset.dir]) {
    const { all, labelComparison } = await scored(dir, { labels });
    expect(all.accuracy).toMatchObject({ k: 3, n: 4 });
    expect(labelComparison).toMatchObject({
      sets: [
        { labelKind: "spectra", labelled: 4, accuracy: { k: 3, n: 4 } },
        { labelKind: "simulation", accuracy: { k: supernovae.length, n: dataset.alerts.length } },
      ],
      pairs: [
        {
          sets: [0, 1],
          agreement: { k: 2, n: 4 },
          accuracy: [
            { k: 3, n: 4 },
            { k: 1, n: 4 },
          ],
        },
      ],
    });
  }
});

it("keeps each plain file a set of its own", async () => {
  const plain = (label) => scratch.file(`${label}.csv`, `oid,label\n${stars[0]},${label}`);
  const { labelComparison } = await scored((await run()).dir, { labels: [plain("SN"), plain("AGN")] });
  expect(
    labelComparison.sets.map(({ labelSource, accuracy }) => [labelSource, accuracy.k]).slice(0, 2),
  ).toEqual([
    ["SN.csv", 1],
    ["AGN.csv", 0],
  ]);
  expect(labelComparison.pairs).toHaveLength(3);
});
