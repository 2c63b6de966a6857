import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { audit } from "@aab/baselines";
import { importDataset } from "@aab/datasets";
import { openDataset } from "@aab/datasets/folder";
import { execute, firstPass, secondPassStudy } from "@aab/experiments";
import { simulateDataset } from "@aab/simulate";
import { answerText, folderContents, hasRealData, realData, Scratch, SIMULATED_SET } from "@aab/testkit";
import { afterAll, expect, it } from "vitest";
import { buildReport } from "../src/index.ts";

const scratch = new Scratch();
afterAll(scratch.remove);

const connect = async () => ({
  complete: async () => ({ text: answerText("SN").replace(/,\s+"ncovhist": \d+/, "") }),
});
const ask = async (study) => (await execute(study, { out: scratch.path(), connect })).dir;

async function bothPasses(name, dataset) {
  const model = { api: "test", id: name, provider: null };
  const decoding = { maxTokens: 9, temperature: null, reasoning: null, server: null };
  const run = await ask(firstPass({ dataset, settings: { name, model, decoding }, toolVersion: "0" }));
  const { study } = secondPassStudy({ run, count: 5, toolVersion: "0" });
  return study ? [run, await ask(study)] : [run];
}

function siteOf(runs, more = {}) {
  const out = scratch.path();
  buildReport({ runs, out, ...more });
  const files = folderContents(out);
  const textOf = (pattern) =>
    Object.keys(files)
      .filter((path) => pattern.test(path))
      .map((path) => files[path])
      .join();
  return { files, textOf };
}

const rubin = await simulateDataset({ survey: "rubin", count: 15, seed: 1, out: scratch.path() });
const runs = await bothPasses("southern", rubin);

it("speaks only of Rubin when the runs are Rubin's", () => {
  const { files, textOf } = siteOf(runs, { audits: [audit(rubin)] });
  expect(
    textOf(/^(?!assets).*\.(html|csv|js)$/).match(/ZTF|ncovhist|17 packet|-999\b|\(published\)/g),
  ).toBeNull();
  expect(files["index.html"]).toMatch(
    /put Rubin alerts into.*All 15 simulated Rubin alerts.*13 packet fields/s,
  );
  const [{ oid, candid, ra }] = rubin.alerts;
  expect(textOf(/^alerts-.*index\.js$/)).toContain(`"oid":"${candid}"`);
  for (const shown of [oid, ra.toFixed(6), "templateFlux", '"page":null'])
    expect(textOf(/details-0/)).toContain(shown);
});

it("puts no Rubin run in a table or a chart with ZTF's runs or the paper's", async () => {
  const ztf = await bothPasses("northern", openDataset(SIMULATED_SET));
  // With its dataset gone, a run is taken at its word that the set was the official one.
  for (const dir of ztf) {
    const info = JSON.parse(folderContents(dir)["run.json"]);
    writeFileSync(
      join(dir, "run.json"),
      JSON.stringify({ ...info, dataset: { ...info.dataset, path: "gone", official: true } }),
    );
  }
  const { files } = siteOf([...runs, ...ztf]);
  const exported = Object.entries(files).filter(([path]) => /^data\/.+\/.+\.(csv|svg)$/.test(path));
  const naming = (pattern) => exported.filter(([, text]) => pattern.test(text)).map(([path]) => path);
  expect(naming(/southern/)).toContainEqual(expect.stringMatching(/^data\/suite-.*second-looks.csv/));
  expect(naming(/published/).some((path) => path.startsWith("data/paper-second-passes/"))).toBe(true);
  expect(naming(/southern/).filter((path) => naming(/northern|published/).includes(path))).toEqual([]);
});

it.skipIf(!hasRealData)("links a real object to a broker, unless it is an asteroid", async () => {
  const { dataset } = await importDataset({ path: realData("lsst/packets"), out: scratch.path() });
  const links = siteOf(await bothPasses("m", dataset))
    .textOf(/details-\d/)
    .match(/(?<=fink-portal\.org\/)\d+/g);
  expect(links.sort()).toEqual(
    dataset.alerts
      .map(({ oid }) => oid)
      .filter((oid) => !oid.startsWith("2"))
      .sort(),
  );
});
