import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { sha256 } from "@aab/core/files";
import { PANEL_NAMES, readFits, readMontage, stretch } from "@aab/imaging";
import { hasRealData, realData, Scratch } from "@aab/testkit";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { importDataset, openDataset } from "../src/index.ts";
import { container, encodeLong, packet, schemaOf } from "./packets.ts";

const scratch = new Scratch();
afterAll(scratch.remove);

function importFiles(files, out = scratch.path()) {
  const path = scratch.dir();
  for (const [name, bytes] of Object.entries(files)) writeFileSync(join(path, name), bytes);
  return importDataset({ path, out });
}

describe("packets", () => {
  it.each(["null", "deflate", "snappy"])("keep their exact candid under the %s codec", async (codec) => {
    const { dataset } = await importFiles({ "a.avro": container([packet(1), packet(2)], { codec }) });
    expect(dataset.alerts.map(({ candid }) => candid)).toEqual([
      "2663470700115015010",
      "2663470700115015011",
    ]);
    expect(dataset.alerts[0].metadata).toMatchObject({
      fid: 2,
      magpsf: 19.5,
      fwhm: null,
      chinr: null,
      firstmjd: 60000,
      deltajd: 0,
    });
  });

  it.each([false, true])(
    "date from their earliest detection, not an upper limit or the future (nullable history: %s)",
    async (nullableHistory) => {
      const prv_candidates = [
        { jd: 2459980.5, magpsf: null },
        { jd: 2459995.5, magpsf: 20 },
        { jd: 2459990.5, magpsf: 20 },
        { jd: 2460009.5, magpsf: 20 },
        ...(nullableHistory ? [null] : []),
      ];
      const { dataset } = await importFiles({
        "a.avro": container([packet(1, { prv_candidates })], { schema: schemaOf({ nullableHistory }) }),
      });
      expect(dataset.alerts[0].metadata).toMatchObject({ firstmjd: 59990, deltajd: 10 });
    },
  );

  it("open with version 3's illegal null defaults", async () => {
    const declared = JSON.parse(
      JSON.stringify(schemaOf()).replaceAll('["float","null"]', '["float","null"],"default":null'),
    );
    expect(
      (await importFiles({ "a.avro": container([packet(1)], { declared }) })).dataset.alerts,
    ).toHaveLength(1);
  });

  const whole = container([packet(2)]);
  const header = container([]);
  const flipped = container([packet(2)], { codec: "snappy" });
  flipped[flipped.length - 18] ^= 1;
  it.each([
    ["cut off", whole.subarray(0, -100)],
    ["cut off", whole.subarray(0, 50)],
    ["holds no alert", header],
    ["empty", Buffer.alloc(0)],
    ["not an Avro packet", Buffer.from('{"message": "not found"}')],
    ["wrong checksum", flipped],
    ["no reference cutout", container([packet(2, { cutoutTemplate: null })])],
    [
      "science stamp: it is not a FITS file",
      container([packet(2, { cutoutScience: { stampData: Buffer.from("x") } })]),
    ],
    ["not usable", container([packet(2, { objectId: "../../escape" })])],
    ["limit of 64 MiB", Buffer.concat([header, encodeLong(1), encodeLong(2 ** 30), Buffer.alloc(40)])],
    ["damaged", container([encodeLong(2 ** 31)], { schema: { type: "array", items: "null" } })],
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
