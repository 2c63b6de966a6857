import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import {
  folderContents,
  hasRealData,
  realData,
  Scratch,
  SIMULATED_SET,
  startBrokerServer,
} from "@aab/testkit";
import { container, packet } from "@aab/testkit/packets";
import { afterAll, describe, expect, it, onTestFinished } from "vitest";
import { importDataset, isOfficial, labelDataset, labelKindOf, openDataset } from "../src/index.ts";
import { fairDataset } from "../src/remote/index.ts";

const scratch = new Scratch();
afterAll(scratch.remove);

const table = (content) => scratch.file("table.csv", content);
const imported = async (path, more = {}) =>
  (await importDataset({ path, out: scratch.path(), ...more })).dataset;
const labelled = (dataset, tables, out = scratch.path()) => labelDataset(dataset, { tables, out });
const labelsOf = ({ alerts }) => alerts.map(({ label }) => label);
const MANIFEST = "oid,ra,dec,magpsf\nA,150,2,19\nB,151,2,19";

describe("a labelled copy", () => {
  it("has the same inputs, and keeps its evidence from a model", async () => {
    const original = openDataset(SIMULATED_SET);
    const [first] = original.alerts;
    const { dataset } = await labelled(original, [`people=${table(`oid,type\n${first.oid},Blazar`)}`]);
    const copy = openDataset(dataset.dir);
    copy.verify();
    expect(copy.info).toMatchObject({
      inputsHash: original.info.inputsHash,
      labelKind: "people",
      simulated: true,
    });
    expect(copy.alerts[0]).toMatchObject({
      label: "AGN",
      labelEvidence: [{ table: "table.csv", row: 2, type: "Blazar" }],
    });
    expect(copy.view(copy.alerts[0])).toEqual(original.view(first));
  });

  it("may add to a folder's labels, and never change or lose one", async () => {
    const dataset = await imported(table(MANIFEST));
    const [quasar, star] = [table("ra,dec,type\n150,2,QSO"), table("ra,dec,type\n151,2,CV")];
    await labelled(dataset, [quasar], dataset.dir);
    const before = folderContents(dataset.dir);
    for (const other of [star, table("ra,dec,type\n150,2,CV")])
      await expect(labelled(openDataset(dataset.dir), [other], dataset.dir)).rejects.toThrow(
        "changed or lost",
      );
    expect(folderContents(dataset.dir)).toEqual(before);
    expect(labelsOf((await labelled(openDataset(dataset.dir), [quasar, star], dataset.dir)).dataset)).toEqual(
      ["AGN", "VS"],
    );
  });

  it("takes a firstmjd of -999 for no date, and not for one long before a supernova", async () => {
    const dataset = await imported(table("oid,firstmjd\nA,-999\nB,\nC,59000\nD,60010"));
    const rows = [..."ABCD"].map((oid) => `${oid},SN Ia,2023-03-12`);
    const copy = await labelled(dataset, [table(["oid,type,peak_date", ...rows].join("\n"))]);
    expect(labelsOf(copy.dataset)).toEqual(["SN", "SN", null, "SN"]);
  });

  it("is not made when nothing is labelled", async () => {
    await expect(
      labelled(await imported(table(MANIFEST)), [table("ra,dec,type\n150,2,TDE")]),
    ).rejects.toThrow(/No label matches.*"TDE"/);
  });
});

describe("import", () => {
  it("takes catalogues as labels, and still refuses a slip in a plain file", async () => {
    const labels = [table("ra,dec,otype\n150,2,QSO"), `VS,spectra=${table("ra,dec\n151,2")}`];
    const dataset = await imported(table(MANIFEST), { labels });
    expect([labelsOf(dataset), dataset.info.labelKind]).toEqual([["AGN", "VS"], "spectra and catalogues"]);
    await expect(imported(table(MANIFEST), { labels: table("oid,label\nA,SN\nB,SM") })).rejects.toThrow(
      '"SM" is not a class',
    );
  });

  it("says that a dataset cannot be mixed with tables", async () => {
    const labels = [SIMULATED_SET, table("ra,dec,otype\n150,2,QSO")];
    await expect(imported(table(MANIFEST), { labels })).rejects.toThrow("is a dataset, not a table");
  });

  it("matches by position a file of classes whose names are not the alerts'", async () => {
    const dataset = await imported(table(MANIFEST), { labels: table("object,ra,dec,class\n3C 1,151,2,AGN") });
    expect(labelsOf(dataset)).toEqual([null, "AGN"]);
  });

  it("states the labels' kind, until they are edited", async () => {
    const { dir, info } = await imported(table(MANIFEST), {
      labels: table("oid,label\nA,SN"),
      labelKind: "people",
    });
    expect(labelKindOf(info)).toBe("people");
    const path = join(dir, "alerts.jsonl");
    writeFileSync(path, readFileSync(path, "utf8").replace('"SN"', '"VS"'));
    expect(labelKindOf(openDataset(dir).info)).toBeUndefined();
  });
});

it.skipIf(!hasRealData)("checks 34 of the official labels, as astropy does", async () => {
  const official = await imported(realData("benchmark/manifest_benchmark_final.csv"));
  const tables = ["bts.csv", "gcvs.parquet", "3hsp.csv"].map((name) => realData("catalogues", name));
  const { dataset, labelling, earlierLabels } = await labelled(official, tables);
  expect([isOfficial(official), isOfficial(dataset), official.info.labelKind]).toEqual([
    true,
    false,
    "classifier",
  ]);
  expect(labelling).toMatchObject({
    tables: [
      { found: { byId: 37 }, typed: { byId: 29, byPosition: 1 }, labelled: 27 },
      { labelled: 6 },
      { labelled: 1 },
    ],
    unlabelled: { mistimed: 3, untyped: 8 },
  });
  expect(earlierLabels).toEqual({ checked: 34, agree: 34 });
  expect(dataset.alerts.map(({ classifierLabel }) => classifierLabel)).toEqual(labelsOf(official));
});

describe("a fair set", () => {
  let serial = 0;
  function object(name, night, ra, verdict = "bogus") {
    const [oid, mjd] = [`ZTF23${name}`, night + 0.25];
    const record = packet(++serial, { objectId: oid, candidate: { jd: mjd + 2400000.5 } });
    const detections = [{ candid: String(record.candidate.candid), mjd, packet: container([record]) }];
    return { oid, ra, dec: 0, verdicts: verdict ? [{ class: verdict, probability: 0.9 }] : [], detections };
  }
  const lost = object("agnlost", 60001, 104);
  lost.detections[0].packet = undefined;
  const objects = [
    object("sna", 60000, 50, "SN"),
    object("snb", 60001, 51, null),
    object("snalone", 60002, 52),
    object("snearly", 60003, 53),
    object("agna", 60000, 100),
    object("agnalater", 60002, 100.0002),
    object("agnb", 60001, 101, "AGN"),
    object("agnalone", 60003, 102),
    object("agncontested", 60002, 103),
    lost,
  ];
  const supernovae = table(
    "ZTFID,peakt,type\nZTF23sna,2010,SN Ia\nZTF23snb,2010,SN II\nZTF23snalone,2010,SN Ia\nZTF23snearly,2200,SN Ia\nZTF23absent,2010,SN Ia",
  );
  const quasars = table(
    "ra,dec,otype\n100,0,QSO\n101,0,QSO\n102,0,QSO\n103,0,QSO\n103,0,No*\n104,0,QSO\n105,0,QSO",
  );

  async function build(options = {}) {
    const server = await startBrokerServer(objects);
    onTestFinished(server.close);
    const addresses = { apiUrl: server.origin, avroUrl: server.origin };
    return fairDataset({
      out: scratch.path(),
      labels: [supernovae, quasars],
      waitStepMs: 1,
      ...addresses,
      ...options,
    });
  }

  it("has first detections from shared nights, with the tables' labels and the broker's", async () => {
    const { dataset, skipped } = await build();
    expect(
      dataset.alerts.map(({ oid, label, classifierLabel, mjd, labelEvidence }) => [
        oid,
        label,
        classifierLabel,
        mjd,
        labelEvidence[0].by,
      ]),
    ).toEqual([
      ["ZTF23agna", "AGN", "bogus", 60000.25, "position"],
      ["ZTF23agnb", "AGN", "AGN", 60001.25, "position"],
      ["ZTF23sna", "SN", "SN", 60000.25, "id"],
      ["ZTF23snb", "SN", undefined, 60001.25, "id"],
    ]);
    expect(dataset.info.labelKind).toBe("spectra and catalogues");
    expect(skipped).toContainEqual({
      where: "ZTF23agncontested",
      problem: expect.stringContaining("conflict"),
    });
  });

  it("follows the window and the width of a night", async () => {
    expect((await build({ since: 60001 })).dataset.alerts.map(({ oid }) => oid)).toEqual([
      "ZTF23agnb",
      "ZTF23snb",
    ]);
    expect((await build({ matchDays: 10 })).dataset.alerts).toHaveLength(6);
  });

  it("says what is short", async () => {
    await expect(build({ perClass: 3 })).rejects.toThrow(/Only 2 usable alerts .* 3 of 5 SN/);
    await expect(build({ labels: [supernovae] })).rejects.toThrow("only SN");
  });
});
