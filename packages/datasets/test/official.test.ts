import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { writeFits } from "@aab/imaging";
import { hasRealData, hubFilesOf, realData, Scratch, SIMULATED_SET, startHubServer } from "@aab/testkit";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { importDataset, isOfficial, openDataset, renderDataset, sampleDataset } from "../src/index.ts";
import { PINNED_REVISION, pullDataset } from "../src/remote/pull.ts";

const scratch = new Scratch();
afterAll(scratch.remove);

async function pullFrom(files, out = scratch.path()) {
  const hub = await startHubServer(files);
  try {
    return { dataset: await pullDataset({ out, hubUrl: hub.origin }), resolved: hub.resolved };
  } finally {
    await hub.close();
  }
}

it("takes no other table for the manifest", async () => {
  const { "data/manifest_benchmark_final.csv": manifest, ...montages } = hubFilesOf(SIMULATED_SET);
  const tables = { "manifest.csv": manifest, "prices.csv": Buffer.from("a,b\n1,2\n") };
  await expect(pullFrom({ ...montages, ...tables })).rejects.toThrow("by that name or any other");
});

describe.skipIf(!hasRealData)("the official manifest", () => {
  const path = realData("benchmark/manifest_benchmark_final.csv");
  const [, png, otherPng] = Object.values(hubFilesOf(SIMULATED_SET));
  let bare;
  let montages;
  let pulled;
  let resolved;
  beforeAll(async () => {
    bare = (await importDataset({ path, out: scratch.path() })).dataset;
    montages = Object.fromEntries(
      bare.alerts.map(({ oid, label }) => [`stamps_llm_updated/${label}/${oid}/montage.png`, png]),
    );
    const tables = { "manifest.csv": Buffer.from("oid,fid\nA,1\n"), "tables/set.txt": readFileSync(path) };
    ({ dataset: pulled, resolved } = await pullFrom({ ...montages, ...tables }));
  });

  const sample = (dataset, count) => sampleDataset(dataset, { out: scratch.path(), seed: 1, count });
  const importWith = async (file, bytes) => {
    const images = scratch.dir();
    for (const { oid } of bare.alerts)
      for (const name of [file].flat()) writeFileSync(join(images, `${oid}${name}`), bytes);
    return (await importDataset({ path, images, out: scratch.path() })).dataset;
  };
  const copyOf = ({ dir }) => {
    const copy = scratch.path();
    cpSync(dir, copy, { recursive: true });
    return copy;
  };

  it("is official with no images, or with pulled ones", () => {
    expect([isOfficial(bare), isOfficial(openDataset(pulled.dir))]).toEqual([true, true]);
  });

  it("is found by its listed hash under any name, and no other table is fetched", () => {
    expect(resolved.filter((file) => !file.endsWith(".png"))).toEqual(["tables/set.txt"]);
  });

  it("is found by its content when it was also saved again", async () => {
    const saved = Buffer.from(readFileSync(path, "utf8").replaceAll("\n", "\r\n"));
    const nearly = Buffer.from(readFileSync(path, "utf8").replace("dev1,AGN,", "dev1,VS,"));
    const { dataset } = await pullFrom({ ...montages, "a.csv": nearly, "b.csv": saved });
    expect(isOfficial(dataset)).toBe(true);
  });

  it("stays official as a release that kept no probabilities pulled it", async () => {
    const dir = copyOf(pulled);
    const alerts = join(dir, "alerts.jsonl");
    writeFileSync(alerts, readFileSync(alerts, "utf8").replace(/"probability":[^,]+,/g, ""));
    const source = {
      kind: "hub",
      repo: "AnonymousUser16384/AstroAlertBench",
      revision: PINNED_REVISION,
      commit: PINNED_REVISION,
    };
    writeFileSync(join(dir, "dataset.json"), JSON.stringify({ ...pulled.info, source }));
    const again = await pullFrom({}, dir);
    expect([isOfficial(again.dataset), again.resolved]).toEqual([true, []]);
  });

  it("is not official with supplied montages, sampled or not, until a pull has verified them", async () => {
    const supplied = await importWith(".png", png);
    expect([isOfficial(supplied), isOfficial(await sample(supplied, 1500))]).toEqual([false, false]);
    const { dataset } = await pullFrom({ ...montages, "m.csv": readFileSync(path) }, supplied.dir);
    expect(isOfficial(dataset)).toBe(true);
  });

  it("is not official with montages drawn from stamps, or drawn again", async () => {
    // Plain stamps, since compressing noise would take most of the time.
    const pixels = Float64Array.from({ length: 63 * 63 }, (_, at) => Math.floor(at / 63));
    const stamp = writeFits({ width: 63, height: 63, pixels }, "test");
    const drawn = await importWith(["_science.fits", "_template.fits", "_difference.fits"], stamp);
    const again = await renderDataset(drawn, { out: scratch.path(), stretch: "percentile", scale: 1 });
    expect([again.alerts.length, isOfficial(drawn), isOfficial(again)]).toEqual([1500, false, false]);
  });

  it("is official in a sample only if nothing is left out", async () => {
    expect([isOfficial(await sample(pulled, 1500)), isOfficial(await sample(pulled, 1499))]).toEqual([
      true,
      false,
    ]);
  });

  it("is official in a copy until a montage is changed or lost", () => {
    const dir = copyOf(pulled);
    const montage = join(dir, pulled.alerts[700].montage);
    expect(isOfficial(openDataset(dir))).toBe(true);
    writeFileSync(montage, otherPng);
    expect(isOfficial(openDataset(dir))).toBe(false);
    rmSync(montage);
    expect(isOfficial(openDataset(dir))).toBe(false);
  });
});
