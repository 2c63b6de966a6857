import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { sha256 } from "@aab/files";
import { PANEL_NAMES, readFits, readMontage, stretch } from "@aab/imaging";
import { alertFromPacket } from "@aab/surveys";
import { hasRealData, realData, Scratch } from "@aab/testkit";
import { asJson, container, packet, rubinPacket } from "@aab/testkit/packets";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { buildDataset, importDataset, openDataset, renderDataset, sampleDataset } from "../src/index.ts";

const scratch = new Scratch();
afterAll(scratch.remove);

function importFiles(files, out = scratch.path()) {
  const path = scratch.dir();
  for (const [name, bytes] of Object.entries(files)) writeFileSync(join(path, name), bytes);
  return importDataset({ path, out });
}

describe("packets", () => {
  it("keep their position, time and light curve, in a sample too", async () => {
    const { dataset } = await importFiles({ "a.avro": container([packet(2), packet(1)]) });
    const copy = await sampleDataset(dataset, { out: scratch.path(), count: 2, seed: 1 });
    for (const kept of [openDataset(dataset.dir), openDataset(copy.dir)]) {
      expect(kept.info.formatVersion).toBe(1);
      expect(kept.alerts[1]).toMatchObject({ candid: "2663470700115015011", ra: 12, dec: -5, mjd: 60000 });
      expect(kept.details(kept.alerts[1])).toMatchObject({
        lightCurve: [{ mjd: 60000, band: "r", kind: "detection" }],
        fields: { candid: "2663470700115015011" },
      });
    }
  });

  it.each([
    ["ZTF", packet, { tns: "SN Ia-CSM", cdsxmatch: "Seyfert_1" }],
    ["Rubin", rubinPacket, { xm: { tns_type: "SN Ia-CSM", tns_fullname: "SN 2025abc", tns_redshift: 0.03 } }],
  ])("of %s give the same files with a broker's matches as without", async (_, make, matches) => {
    const filesOf = async (record) => {
      const { dataset } = await importFiles({ "a.json": asJson(record) });
      const { name, source, ...info } = dataset.info;
      const files = readdirSync(dataset.dir, { recursive: true, withFileTypes: true })
        .filter((entry) => entry.isFile() && entry.name !== "dataset.json")
        .map((entry) => [entry.name, sha256(readFileSync(join(entry.parentPath, entry.name)))]);
      return { info, files };
    };
    expect(alertFromPacket(make(1, matches)).brokerMatches[0].type).toBe("SN Ia-CSM");
    expect(await filesOf(make(1, matches))).toEqual(await filesOf(make(1)));
  });

  it("of two surveys make two datasets, and Rubin's has a version that older releases refuse", async () => {
    const path = scratch.file("both.jsonl", [packet(1), rubinPacket(1)].map((one) => asJson(one)).join("\n"));
    await expect(importDataset({ path, out: scratch.path() })).rejects.toThrow("both ZTF and Rubin");
    const { dataset, otherSurveys } = await importDataset({ path, out: scratch.path(), survey: "rubin" });
    const opened = openDataset(dataset.dir);
    expect([opened.info.formatVersion, opened.survey.title, otherSurveys]).toEqual([2, "Rubin", 1]);
    expect(opened.view(opened.alerts[0]).oid).toBe("170046085932777530");
    const again = await renderDataset(opened, { out: scratch.path(), stretch: "percentile", scale: 1 });
    expect(again.info.inputsHash).toBe(opened.info.inputsHash);
  });

  it("give the same dataset when there are enough to draw on several threads", async () => {
    const packets = Array.from({ length: 300 }, (_, at) => packet(at + 1));
    const bad = packet(999, { cutoutScience: { stampData: Buffer.from("x") } });
    const twin = packet(280, { candidate: { magpsf: 15 } });
    const { dataset, skipped } = await importFiles({ "a.avro": container([...packets, bad, twin]) });
    expect(skipped.map(({ where }) => where.slice(-10))).toEqual(["record 301", "record 302"]);
    const oneByOne = await buildDataset(scratch.path(), async (builder) => {
      for (const one of packets) await builder.add({ ...alertFromPacket(one), label: null });
      return dataset.info;
    });
    expect(dataset.info.inputsHash).toBe(oneByOne.info.inputsHash);
  });

  const whole = container([packet(2)]);
  it.each([
    ["cut off", whole.subarray(0, -100)],
    ["no reference cutout", container([packet(2, { cutoutTemplate: null })])],
    [
      "science stamp: it is not a FITS file",
      container([packet(2, { cutoutScience: { stampData: Buffer.from("x") } })]),
    ],
    ["not usable", container([packet(2, { objectId: "../../escape" })])],
  ])("that are bad are named (%s), and the good ones kept", async (problem, bytes) => {
    const { dataset, skipped } = await importFiles({
      "a.avro": container([packet(1)]),
      "bad.avro": bytes,
      "c.avro": container([packet(3)]),
    });
    expect(dataset.alerts.map(({ oid }) => oid)).toEqual(["ZTF99test1", "ZTF99test3"]);
    expect(skipped).toEqual([
      { where: expect.stringContaining("bad.avro"), problem: expect.stringContaining(problem) },
    ]);
  });

  it("count once when they come twice, and macOS's twins are ignored", async () => {
    const result = await importFiles({ "a.avro": whole, "a copy.AVRO": whole, "._a.avro": "junk" });
    expect([result.dataset.alerts.length, result.duplicates, result.skipped]).toEqual([1, 1, []]);
  });

  it("leave no folder when none is good", async () => {
    const out = scratch.path();
    await expect(importFiles({ "a.avro": "junk" }, out)).rejects.toThrow("No alert");
    expect(existsSync(out)).toBe(false);
  });
});

describe.skipIf(!hasRealData)("the real packets", () => {
  let result;
  beforeAll(async () => {
    result = await importDataset({
      path: realData("ztf/packets"),
      labels: realData("ztf/labels.csv"),
      out: scratch.path(),
    });
  });

  it("all import, with their labels", () => {
    const { alerts } = openDataset(result.dataset.dir);
    expect([alerts.length, alerts.filter(({ label }) => label).length]).toEqual([170, 157]);
    expect([result.skipped, result.unmatchedLabels]).toEqual([[], []]);
  });

  it("give astropy's pixels in every panel, stretched and as placed in the montage", () => {
    const { dataset } = result;
    const expectations = Object.values(
      JSON.parse(readFileSync(realData("ztf/panels.expected.json"), "utf8")),
    );
    expect(expectations).toHaveLength(170);
    for (const expected of expectations) {
      const alert = dataset.alerts.find(
        ({ candid, oid }) => candid === expected.candid && oid === expected.oid,
      );
      const montage = readMontage(dataset.montage(alert));
      for (const name of PANEL_NAMES) {
        const panel = stretch(readFits(dataset.read(alert.stamps[name])));
        expect([panel.width, panel.height, sha256(panel.pixels)]).toEqual([
          expected[name].width,
          expected[name].height,
          expected[name].sha256,
        ]);
        expect(sha256(Uint8Array.from(montage[name].pixels.filter((grey) => !Number.isNaN(grey))))).toBe(
          expected[name].sha256,
        );
      }
    }
  });
});
