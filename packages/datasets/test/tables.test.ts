import { execFileSync } from "node:child_process";
import { mkdirSync, truncateSync, writeFileSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { Scratch } from "@aab/testkit";
import { afterAll, describe, expect, it } from "vitest";
import { readManifest } from "../src/import/manifest.ts";
import { openSource } from "../src/import/sources.ts";
import { importDataset } from "../src/index.ts";
import { openLabelSets, openLabels } from "../src/label/index.ts";

const scratch = new Scratch();
afterAll(scratch.remove);

// 01:19:13.44 -00:12:18.0, and 10:00:00.00 +31:30:00.0. MJD 60000 is 2023-02-25.
const A = {
  id: "a",
  oid: "ZTF23aaaaaaa",
  candid: "2663470700115015009",
  ra: 19.806,
  dec: -0.205,
  mjd: 60000,
};
const B = { id: "b", oid: "ZTF23aaaaaab", candid: "2663470700115015010", ra: 150, dec: 31.5, mjd: 60000 };

const file = (content) => scratch.file("table.csv", content);
const given = async (name) => (await openLabelSets([name]))[0]([A, B]);
const resultOf = ({ labels, labelKind }) => [Object.fromEntries(labels), labelKind];

describe("a manifest", () => {
  it("gives a manifest's positions and times, and names a rounded ID", async () => {
    const rows = async (text) => (await readManifest(file(text))).rows.map((row) => row.alert ?? row.problem);
    expect(
      await rows("oid,ra,dec,jd\nA,10:00:00,-00:30:00,2460000.5\nB,,,\n3.1E+17,,,\nC,#NAME?,1,"),
    ).toEqual([
      expect.objectContaining({ ra: 150, dec: -0.5, mjd: 60000 }),
      expect.not.objectContaining({ ra: expect.anything() }),
      expect.stringContaining("has been rounded"),
      expect.stringContaining("spreadsheet's error"),
    ]);
    const [alert] = await rows("oid;meanra;meandec;firstmjd\nA;150,125;2,5;60000,5");
    expect([alert.ra, alert.dec, alert.mjd]).toEqual([150.125, 2.5, undefined]);
  });

  it("is refused over 256 MiB, or when it is a workbook", async () => {
    const path = file("oid\n");
    truncateSync(path, 2 ** 28 + 1);
    await expect(readManifest(path)).rejects.toThrow("over the limit of 256 MiB");
    await expect(readManifest(file(Buffer.from("d0cf11e0", "hex")))).rejects.toThrow(
      "a spreadsheet's workbook",
    );
  });

  it.each(["2.40141e+18", "2401410123456780000"])(
    "names the rounding of %s as the cause of lost rows",
    async (candid) => {
      const rows = [19, 19, 18, 17].map((magnitude) => `A,${candid},${magnitude}`);
      const path = file(`oid,candid,magpsf\n${rows.join("\n")}\nB,${candid},19`);
      const { dataset, skipped, duplicates } = await importDataset({ path, out: scratch.path() });
      const problem = expect.stringContaining(`the candid ${candid} has been rounded`);
      expect([dataset.alerts.length, duplicates, skipped]).toMatchObject([2, 1, [{ problem }, { problem }]]);
    },
  );

  it("is found in a folder beside downloaded catalogues", async () => {
    const dir = scratch.path();
    mkdirSync(dir);
    writeFileSync(join(dir, "alerts.csv"), "oid,magpsf\nA,19\n");
    for (const name of ["gaia.vot", "tns.csv.zip", "A.fits"]) writeFileSync(join(dir, name), "");
    expect((await openSource({ path: dir })).labelSource).toBe("alerts.csv");
  });

  it.each(["binary.fits", "ascii.fits.gz", "binary2.vot"])("may be %s", async (name) => {
    const path = join(import.meta.dirname, "../../../fixtures/expected/tables", name);
    const { dataset } = await importDataset({ path, out: scratch.path() });
    expect(dataset.alerts[0]).toMatchObject({
      oid: A.oid,
      candid: A.candid,
      ra: 19.806,
      label: "SN",
      metadata: { magpsf: expect.closeTo(18.3, 5) },
    });
  });
});

describe("a known catalogue joined to a user's table", () => {
  const reply = `angDist,oid,ra,dec,target_class,main_id,ra,dec,main_type
0,${B.oid},150,31.5,AGN,x,150,31.5,RRLyrae
4,${A.oid},19.806,-0.205,AGN,y,19.806,-0.2061,QSO`;

  it("must say which column it means as labels", async () => {
    const path = file(reply);
    await expect(given(path)).rejects.toThrow(
      "both a column of classes, target_class, and the types of SIMBAD",
    );
    const found = await given(`catalogues=${path}`);
    expect(resultOf(found)).toEqual([{ b: "VS" }, "catalogues"]);
    expect(found.summary.remarks).toEqual([expect.stringContaining("target_class was not used")]);
    expect(resultOf(await given(`classifier=${path}`))).toEqual([{ a: "AGN", b: "AGN" }, "classifier"]);
  });
});

describe("a label file", () => {
  const withTypo = `oid,label\n${A.oid},SN\nZTF20zzzzzzz,AGM\n`;
  it.each([
    ["as it is", [withTypo]],
    ["gzipped", [gzipSync(withTypo)]],
    ["between spaces", [withTypo.replaceAll(",", " ")]],
    ["with a subtype", [withTypo.replace("SN", "SN Ia")]],
    ["with a date", [withTypo.replace("label", "label,peak_mjd").replace("SN", "SN,60000")]],
    ["beside a catalogue", [withTypo, "ra,dec,type\n150,31.5,QSO"]],
  ])("is refused for a typo, %s", async (_, contents) =>
    expect((await openLabels(contents.map(file)))([A, B])).rejects.toThrow('row 3: "AGM" is not a class'),
  );
});

it.each([`oid,label\n${B.oid},AGN`, gzipSync("ra,dec,type\n150,31.5,QSO")])(
  "a pipe gives labels as often as they are asked for",
  async (content) => {
    const pipe = scratch.path();
    execFileSync("mkfifo", [pipe]);
    const [labelsOf] = await Promise.all([openLabels([pipe]), writeFile(pipe, content)]);
    for (const alerts of [[A, B], [B]]) expect([...(await labelsOf(alerts)).labels]).toEqual([["b", "AGN"]]);
  },
);
