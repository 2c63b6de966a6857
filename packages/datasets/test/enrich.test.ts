import {
  appendFileSync,
  existsSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import {
  folderContents,
  hasRealData,
  realData,
  Scratch,
  SIMULATED_SET,
  startBrokerServer,
  startXmatchServer,
} from "@aab/testkit";
import { asJson, container, packet, rubinPacket } from "@aab/testkit/packets";
import { afterAll, describe, expect, it, onTestFinished } from "vitest";
import { enrichDataset } from "../src/enrich/index.ts";
import {
  evidenceSources,
  importDataset,
  labelDataset,
  openDataset,
  overview,
  renderDataset,
  sampleDataset,
} from "../src/index.ts";
import { fairDataset } from "../src/remote/index.ts";
import { readerOf } from "./evidence-set.ts";

const scratch = new Scratch();
afterAll(scratch.remove);

const T = 60000;
const released = new Date("2020-01-01");
const imported = async (path, more = {}) =>
  (await importDataset({ path, out: scratch.path(), ...more })).dataset;
const range = (count) => Array.from({ length: count }, (_, at) => at + 1);
/** Object N is at RA 150 + N/100. */
const manifest = (count) =>
  scratch.file(
    "manifest.csv",
    ["oid,ra,dec,magpsf,firstmjd", ...range(count).map((n) => `ZTF${n},${150 + n / 100},2,19,${T}`)].join(
      "\n",
    ),
  );
const detection = (day, more) => ({
  candid: "1",
  mjd: T + day,
  fid: 1,
  magpsf: 18.9,
  sigmapsf: 0.1,
  isdiffpos: 1,
  ...more,
});
const objects = (count) =>
  range(count).map((n) => ({ oid: `ZTF${n}`, verdicts: [], detections: [detection(0), detection(n)] }));
const at = (n, arcsec = 0) => ({ RAJ2000: 150 + n / 100, DEJ2000: 2 + arcsec / 3600 });
const VIZIER = {
  "I/355/gaiadr3": [
    {
      DR3Name: "Gaia DR3 4295806720",
      Source: 4295806720,
      ...at(1, 0.5),
      Plx: 2.5,
      e_Plx: 0.1,
      pmRA: -3,
      e_pmRA: 0.2,
      pmDE: 4,
      e_pmDE: 0.3,
      Gmag: 17,
      BPmag: 17.5,
      RPmag: "",
      "BP-RP": 1,
      VarFlag: "VARIABLE",
      PQSO: 0.99,
      Teff: 5000,
    },
  ],
  "II/328/allwise": [
    {
      AllWISE: "J1000+02",
      ...at(1, 1),
      W1mag: 14,
      e_W1mag: 0.03,
      W3mag: 12,
      e_W3mag: "",
      pmRA: 90,
      var: "99nn",
    },
  ],
  "B/vsx/vsx": [{ Name: "RR Lyr", ...at(1), Type: "RRAB", Period: 0.5 }],
  "J/A/1/typed": [{ ...at(1), Class: "QSO", z: 1.5, rmag: 19 }],
  "J/A/1/list": [{ ...at(1), Name: "3C 273" }],
  "II/246/out": [{ ...at(1), Jmag: 12 }],
};

async function services(known = []) {
  const [broker, xmatch] = [await startBrokerServer(known), await startXmatchServer(VIZIER)];
  onTestFinished(() => Promise.all([broker.close(), xmatch.close()]));
  const options = { apiUrl: broker.origin, xmatchUrl: xmatch.url, attempts: 2, waitStepMs: 1 };
  return { broker, xmatch, enrich: (dataset, more) => enrichDataset(dataset, { ...options, ...more }) };
}
const evidenceOf = ({ dir }, rules, oid = "ZTF1") => {
  const dataset = openDataset(dir);
  return readerOf(dataset, rules).of(dataset.alerts.find((alert) => alert.oid === oid));
};
const close = (value) => expect.closeTo(value, 6);

describe("by default", () => {
  it("freezes ALeRCE, Gaia DR3 and AllWISE once, and touches nothing else", async () => {
    const [{ broker, xmatch, enrich }, dataset] = [await services(objects(3)), await imported(manifest(3))];
    const before = folderContents(dataset.dir);
    const { sources, failures } = await enrich(dataset);
    expect([sources.map(({ name, found, lookedUp }) => [name, found, lookedUp]), failures]).toEqual([
      [
        ["ALeRCE", 3, 3],
        ["Gaia DR3", 1, 3],
        ["AllWISE", 1, 3],
      ],
      [],
    ]);
    expect(evidenceOf(dataset, { allow: ["types"] }).matches).toEqual([
      {
        catalogue: "Gaia DR3",
        distance: 0.5,
        values: {
          parallax_mas: 2.5,
          parallax_error_mas: 0.1,
          pm_ra_mas_yr: -3,
          pm_ra_error_mas_yr: 0.2,
          pm_dec_mas_yr: 4,
          pm_dec_error_mas_yr: 0.3,
          G: 17,
          BP: 17.5,
        },
      },
      { catalogue: "AllWISE", distance: 1, values: { W1: 14 } },
    ]);
    const after = folderContents(dataset.dir);
    expect(after).toMatchObject(before);
    expect(readdirSync(dataset.dir).sort()).toEqual(["alerts.jsonl", "dataset.json", "evidence"]);
    expect(xmatch.jobs[0].upload).not.toContain("ZTF");

    await enrich(dataset);
    expect([broker.urls.length, xmatch.jobs.length, folderContents(dataset.dir)]).toEqual([3, 2, after]);
  });

  it("asks only about the new alerts of a dataset that has grown in place", async () => {
    const [{ broker, xmatch, enrich }, dataset] = [await services(objects(3)), await imported(manifest(2))];
    await enrich(dataset);
    const grown = await imported(manifest(3), { out: dataset.dir });
    expect(overview(grown).evidence.map(({ lacking }) => lacking)).toEqual([1, 1, 1]);
    expect((await enrich(grown, { lightCurves: true })).failures.join()).toMatch(
      /Gaia DR3.*1 alert.*AllWISE/,
    );
    await enrich(grown);
    expect(broker.urls.slice(2).map(({ pathname }) => pathname)).toEqual(["/objects/ZTF3/lightcurve"]);
    expect(xmatch.jobs.at(-1).upload).toBe("ra,dec,my_id\n150.0300000,2.0000000,1\n");
    expect(readerOf(grown).census()).toMatchObject({ lightCurves: 3, matched: 1 });
  });

  it("gets light curves by ID where there are no positions, and says how to get the rest", async () => {
    const { enrich, xmatch } = await services(objects(1));
    const dataset = await imported(scratch.file("old.csv", `oid,magpsf,firstmjd\nZTF1,19,${T}`));
    const { sources, remarks, failures } = await enrich(dataset);
    expect([sources.length, failures, xmatch.jobs, remarks]).toEqual([
      1,
      [],
      [],
      [expect.stringMatching(/no position.*same folder/)],
    ]);
    await expect(enrich(dataset, { catalogues: ["allwise"] })).rejects.toThrow("no position");
    const again = await enrich(await imported(manifest(1), { out: dataset.dir }));
    expect(again.sources.map(({ lookedUp }) => lookedUp)).toEqual([0, 1, 1]);
  });

  it("refuses simulated alerts, and a second writer", async () => {
    const { enrich, broker } = await services(objects(1));
    await expect(enrich(openDataset(SIMULATED_SET))).rejects.toThrow("simulated");
    const dataset = await imported(manifest(1));
    const { promise: answer, resolve } = Promise.withResolvers();
    const asked = Promise.withResolvers();
    broker.intercept = () => asked.resolve() ?? answer;
    const running = enrich(dataset, { lightCurves: true });
    await asked.promise;
    await expect(enrich(dataset)).rejects.toThrow("Another aab process");
    resolve({ body: { detections: [], non_detections: [] } });
    expect((await running).failures).toEqual([]);
  });
});

describe("light curves", () => {
  const lightCurves = true;

  it("are signed microjanskys and limits, fetched once for all of an object's alerts", async () => {
    const detections = [
      detection(-1, { isdiffpos: -1, fid: 2 }),
      detection(1, { parent_candid: 2 ** 60 }),
      detection(3),
    ];
    const nonDetections = [
      { mjd: T - 2, fid: 3, diffmaglim: 21.4 },
      { mjd: T - 3, fid: 1, diffmaglim: -999 },
    ];
    const { enrich, broker } = await services([{ oid: "ZTF1", verdicts: [], detections, nonDetections }]);
    const dataset = await imported(
      scratch.file("a.avro", container([1, 2].map((n) => packet(n, { objectId: "ZTF1" })))),
    );
    await enrich(dataset, { lightCurves });
    expect(broker.urls).toHaveLength(1);
    const reader = readerOf(dataset, { horizon: 2 });
    for (const alert of dataset.alerts)
      expect(reader.of(alert).lightCurve).toEqual([
        { mjd: T - 2, band: "i", kind: "limit", limit: close(10) },
        { mjd: T - 1, band: "r", kind: "detection", flux: close(-100), error: close(9.2103404) },
        expect.objectContaining({ mjd: T }),
      ]);
    expect(evidenceOf(dataset, { horizon: 3 }).lightCurve).toHaveLength(5);
  });

  it("of Rubin are in UTC, by exact ID, and never a known asteroid's", async () => {
    const [oid, asteroid] = ["170028496585752657", 21164719644750924n];
    const epoch = { candid: oid, mjd: 61094.25, band: 5, psfFlux: 1000, psfFluxErr: 100 };
    const { enrich, broker } = await services([
      {
        oid,
        verdicts: [],
        detections: [epoch, { ...epoch, candid: "170028496585752658", mjd: 61096.25 }],
        forced: [{ mjd: 61090, band: 6, psfFlux: -250, psfFluxErr: 200 }],
      },
    ]);
    const packets = [
      rubinPacket(2),
      rubinPacket(3, { diaSource: { diaObjectId: 0n, ssObjectId: asteroid } }),
    ];
    const dataset = await imported(scratch.file("a.json", asJson(packets)));
    await enrich(dataset, { lightCurves });
    expect(broker.urls.map(({ searchParams }) => searchParams.get("oid"))).toEqual([oid, oid]);
    const detected = (mjd) => ({
      mjd: close(mjd - 37 / 86400),
      band: "y",
      kind: "detection",
      flux: 1,
      error: 0.1,
    });
    // The forced point is not in the packet, so it came with the later alert.
    expect(evidenceOf(dataset, { horizon: 1 }, oid).lightCurve).toEqual([detected(61094.25)]);
    expect(evidenceOf(dataset, { horizon: 3 }, oid).lightCurve).toEqual([
      { mjd: close(61090 - 37 / 86400), band: "u", kind: "forced", flux: -0.25, error: 0.2 },
      detected(61094.25),
      detected(61096.25),
    ]);
    expect(readerOf(dataset).census().lightCurves).toBe(2);
  });

  describe("of Rubin", () => {
    const oid = "170028496585752657";
    const epoch = (mjd, more) => ({ candid: oid, mjd, band: 1, psfFlux: 500, psfFluxErr: 100, ...more });
    const object = (forced) => ({ oid, verdicts: [], detections: [epoch(61094.25), epoch(61140)], forced });
    const nights = (count) => range(count).map((night) => epoch(61100 + night));
    const rubinSet = (packets = [rubinPacket(2)]) => imported(scratch.file("a.json", asJson(packets)));
    const forcedIn = (dataset) =>
      evidenceOf(dataset, { horizon: 60 }, oid).lightCurve.filter(({ kind }) => kind === "forced");

    it("have all their forced photometry, and no zero for a missing value", async () => {
      const gaps = [epoch(61130, { psfFlux: null, psfFluxErr: null }), epoch(61131, { psfFluxErr: null })];
      const [{ enrich }, dataset] = [await services([object([...nights(25), ...gaps])]), await rubinSet()];
      expect(await enrich(dataset, { lightCurves })).toMatchObject({ failures: [], remarks: [] });
      expect(forcedIn(dataset).map(({ flux, error }) => [flux, error])).toEqual([
        ...range(25).map(() => [0.5, 0.1]),
        [0.5, null],
      ]);
    });

    it("tell an object that the broker does not know from one with no points", async () => {
      const packets = range(12).map((n) =>
        rubinPacket(n, { diaSource: { diaObjectId: BigInt(oid) + BigInt(n - 1) } }),
      );
      const [wrong, right, dataset] = [
        await services(),
        await services([object([])]),
        await rubinSet(packets),
      ];
      expect(await wrong.enrich(dataset, { lightCurves })).toMatchObject({
        failures: [expect.stringContaining("knows none of the 12")],
        sources: [],
      });
      expect(await right.enrich(dataset, { lightCurves })).toMatchObject({
        failures: [],
        remarks: [expect.stringContaining("does not know 11 objects")],
      });
    });

    it("that were frozen cut short are named and left alone, until their file is deleted", async () => {
      const [{ enrich }, dataset] = [await services([object(nights(10))]), await rubinSet()];
      const [lines, list] = ["alerce.jsonl", "sources.json"].map((name) =>
        join(dataset.dir, "evidence", name),
      );
      await enrich(dataset, { lightCurves });
      expect((await enrich(dataset, { lightCurves })).failures).toEqual([]);

      writeFileSync(list, readFileSync(list, "utf8").replace(/,\s*"allForced": true/, ""));
      const [before, whole] = [readFileSync(lines, "utf8"), await services([object(nights(25))])];
      expect((await whole.enrich(dataset, { lightCurves })).failures).toEqual([
        expect.stringMatching(/1 alert .* only 10 forced points.*delete evidence.alerce.jsonl/),
      ]);
      expect(readFileSync(lines, "utf8")).toBe(before);

      // Nor is a draft from before taken up.
      renameSync(lines, `${lines}.partial`);
      expect((await whole.enrich(dataset, { lightCurves })).failures).toEqual([]);
      expect(forcedIn(dataset)).toHaveLength(25);
    });
  });

  it.each([
    ["a 502", { status: 502, body: "<html>" }],
    ["a gateway's 404", { status: 404, body: "404 page not found" }],
    ["a page with 200", { body: "<html>" }],
    ["an error with 200", { body: { message: "Internal error" } }],
    ["a cut connection", "drop"],
  ])("are not frozen through %s, and resume past a torn line", async (_, fault) => {
    const [{ broker, enrich }, dataset] = [await services(objects(3)), await imported(manifest(4))];
    broker.intercept = ({ pathname }) => (pathname.includes("ZTF3") ? fault : undefined);
    const { failures, sources } = await enrich(dataset, { concurrency: 1 });
    expect(failures).toEqual([expect.stringMatching(/ALeRCE is unfinished.*ZTF3.*same command/)]);
    expect(sources.map(({ name }) => name)).toEqual(["Gaia DR3", "AllWISE"]);

    appendFileSync(join(dataset.dir, "evidence/alerce.jsonl.partial"), '{"id":"ZTF3","lightCurve":[{"mj');
    [broker.intercept, broker.urls.length] = [undefined, 0];
    expect((await enrich(dataset)).failures).toEqual([]);
    expect(broker.urls.map(({ pathname }) => pathname.split("/")[2]).sort()).toEqual(["ZTF3", "ZTF4"]);
    expect(readFileSync(join(dataset.dir, "evidence/alerce.jsonl"), "utf8")).toMatch(
      /^(.*lightCurve.*\n){3}\{"id":"ZTF4"\}\n$/,
    );
    expect(readdirSync(join(dataset.dir, "evidence"))).toHaveLength(4);
  });

  it("are not frozen empty from an address that knows no object", async () => {
    const [right, wrong, dataset] = [
      await services(objects(1)),
      await services(),
      await imported(manifest(12)),
    ];
    expect((await wrong.enrich(dataset, { lightCurves })).failures).toEqual([
      expect.stringContaining("knows none of the 12"),
    ]);
    expect([existsSync(join(dataset.dir, "evidence")), wrong.broker.mostAtOnce <= 4]).toEqual([false, true]);
    await right.enrich(dataset, { lightCurves });
    const grown = await imported(manifest(24), { out: dataset.dir });
    expect((await wrong.enrich(grown, { lightCurves })).failures).toHaveLength(1);
    expect(await right.enrich(grown, { lightCurves })).toMatchObject({
      failures: [],
      sources: [{ found: 1, lacking: 0 }],
    });
  });
});

describe("xMatch", () => {
  it("gets one job at a time, and only the unfinished ones again", async () => {
    const [{ xmatch, enrich }, dataset] = [await services(), await imported(manifest(2001))];
    const catalogues = ["Gaia DR3", "vizier:II/328/allwise"];
    xmatch.intercept = (job) => (job > 1 ? { status: 403, body: "banned" } : undefined);
    expect((await enrich(dataset, { catalogues })).failures).toEqual([
      expect.stringContaining("403"),
      expect.stringContaining("AllWISE was not asked"),
    ]);
    xmatch.intercept = undefined;
    expect((await enrich(dataset, { catalogues })).failures).toEqual([]);
    expect(xmatch.jobs.map(({ upload }) => upload.trim().split("\n").length - 1)).toEqual([
      2000, 1, 1, 2000, 1,
    ]);
  });

  it.each([
    "",
    "<VOTABLE>ERROR</VOTABLE>",
    "angDist,ra,dec,my_id,Gmag\n0.1,150",
    "angDist,ra,dec,my_id\n0.1,150,2,7\n",
  ])("freezes nothing from the reply %j", async (body) => {
    const [{ xmatch, enrich }, dataset] = [await services(), await imported(manifest(1))];
    xmatch.intercept = () => ({ body });
    expect(await enrich(dataset, { catalogues: ["gaia-dr3"] })).toMatchObject({
      sources: [],
      failures: [expect.stringContaining("wrong body")],
    });
  });

  it.each([
    ["II/246/out", "VizieR II/246/out", false, { J: 12 }],
    ["B/vsx/vsx", "VSX", true, { type: "RRAB" }],
    ["J/A/1/typed", "VizieR J/A/1/typed", true, { r: 19, type: "QSO" }],
    ["J/A/1/list", "VizieR J/A/1/list", true, {}],
  ])("tells whether being in %s is a type", async (table, name, isOfTypes, values) => {
    const [{ enrich }, dataset] = [await services(), await imported(manifest(1))];
    expect((await enrich(dataset, { catalogues: [`vizier:${table}`], released })).sources).toMatchObject([
      { name, isOfTypes },
    ]);
    expect(evidenceOf(dataset).matches).toHaveLength(isOfTypes ? 0 : 1);
    expect(evidenceOf(dataset, { allow: ["types"] }).matches).toEqual([
      { catalogue: name, distance: 0, values },
    ]);
  });

  it("dates a growing catalogue from the last day on which it was asked", async () => {
    const [{ enrich }, dataset] = [await services(), await imported(manifest(1))];
    const catalogues = ["vizier:B/vsx/vsx"];
    expect((await enrich(dataset, { catalogues, released })).sources[0].earlier).toBe(0);
    expect((await enrich(dataset, { catalogues })).sources[0].earlier).toBe(0);
    const grown = await imported(manifest(2), { out: dataset.dir });
    expect((await enrich(grown, { catalogues })).sources[0].earlier).toBe(2);
  });

  it("needs a day of release, asks nothing without one, and never changes what is frozen", async () => {
    const [{ enrich, xmatch }, dataset] = [await services(), await imported(manifest(1))];
    const catalogues = ["vizier:II/246/out"];
    await expect(enrich(dataset, { catalogues: ["allwise", ...catalogues] })).rejects.toThrow("`released`");
    await expect(enrich(dataset, { catalogues: ["gaia-dr3"], released })).rejects.toThrow("Leave it out");
    await expect(
      enrich(dataset, { catalogues: [...catalogues, "vizier:B/vsx/vsx"], released }),
    ).rejects.toThrow("of its own");
    expect(xmatch.jobs).toEqual([]);
    // The alert is at the start of 25 February 2023.
    await enrich(dataset, { catalogues, released: new Date("2023-02-25") });
    expect(evidenceOf(dataset).matches).toEqual([]);
    expect((await enrich(dataset, { catalogues })).failures).toEqual([]);
    await expect(enrich(dataset, { catalogues, radius: 2 })).rejects.toThrow("already frozen within 5″");
    await expect(enrich(dataset, { catalogues, released })).rejects.toThrow("another day of release");
    rmSync(join(dataset.dir, "evidence", evidenceSources(dataset.dir)[0].file));
    await enrich(dataset, { catalogues, released: new Date("2023-02-24") });
    expect(evidenceOf(dataset).matches).toHaveLength(1);
  });
});

describe("a local table", () => {
  const frozen = async (content, words = "", more = { released }) => {
    const dataset = await imported(manifest(2));
    const result = await enrichDataset(dataset, {
      catalogues: [words + scratch.file("quasars.csv", content)],
      ...more,
    });
    return { dataset, ...result, matches: evidenceOf(dataset).matches };
  };

  it("gives only allowed measurements, nearest first, under a name that tells nothing", async () => {
    const { matches, dataset } = await frozen(
      [
        "name,ra,dec,z,period,prob_qso,b,parallax,pmra (arcsec/yr),phot_g_mean_mag,gmag,w1mpro,source_id",
        ...[4, 1, 3, 2, 6].map(
          (arcsec) => `3C 273,150.01,${2 + arcsec / 3600},0.16,5,0.9,12,-999,0.002,17.5,99.99,13,123`,
        ),
      ].join("\n"),
    );
    const values = { pm_ra_mas_yr: 2, G: 17.5, W1: 13 };
    expect(matches).toEqual([1, 2, 3].map((distance) => ({ catalogue: "Catalogue 1", distance, values })));
    const second = await enrichDataset(dataset, {
      catalogues: [scratch.file("quasars.csv", "ra;dec;Jmag\n150,01;2,0;12,345")],
      released,
    });
    expect(second.sources.map(({ name }) => name)).toEqual(["Catalogue 1", "Catalogue 2"]);
    expect(evidenceOf(dataset).matches[0].values).toEqual({ J: 12.345 });
  });

  it.each([
    ["ra,dec,Gmag,type\n150.01,2,17,", ""],
    ["ra,dec,redshift\n150.01,2,1.5", ""],
    ["ra,dec,Gmag\n150.01,2,17", "AGN="],
  ])("%j %s is of types", async (content, words) => {
    expect(await frozen(content, words)).toMatchObject({
      matches: [],
      sources: [{ found: 1, leaks: ["types"] }],
    });
  });

  it.each([
    ["Gmag,rmag,Rmag,Plx", '{"parallax_mas":14,"G":11,"R":13,"r":12}'],
    ["GMAG,RMAG,W1MAG,PLX", '{"parallax_mas":14,"G":11,"r":12,"W1":13}'],
    ["MAG_G,mag_V,gmag_err,Ksmag", '{"V":12,"g":11,"Ks":14}'],
    ["gmag,bpmag,z,H", '{"G":11,"BP":12,"H":14}'],
  ])("names the bands of %s, in one order", async (headings, values) => {
    const { matches } = await frozen(`ra,dec,${headings}\n150.01,2,11,12,13,14`);
    expect(JSON.stringify(matches[0].values)).toBe(values);
  });

  it("is not taken for another that begins alike", async () => {
    const content = "ra,dec,Plx\n150.01,2,3";
    const { dataset } = await frozen(content);
    const catalogues = [scratch.file("full.csv", content)];
    await expect(enrichDataset(dataset, { catalogues })).rejects.toThrow("already frozen from quasars.csv");
  });

  it("needs no date if it is a known one, and one that is always growing dates from today", async () => {
    expect((await frozen("DR3Name,ra,dec,Plx\nGaia DR3 1,150.01,2,3", "", {})).matches[0].catalogue).toBe(
      "Gaia DR3",
    );
    const { sources } = await frozen("Name,ra,dec,Type,Period\nRR Lyr,150.01,2,RRAB,0.5", "", {});
    expect(sources).toMatchObject([{ name: "VSX", isOfTypes: true, earlier: 2 }]);
    await expect(frozen("ra,dec,Plx\n150.01,2,3", "", {})).rejects.toThrow("`released`");
  });

  it.each([
    ["ra,dec,Gmag\n150.01,2,bright", 'row 2: the Gmag "bright" is not a number'],
    [`ra,dec,Gmag\n${150.01 / 15},2,17`, "may be in hours"],
  ])("%j freezes nothing", async (content, message) => {
    expect(await frozen(content)).toMatchObject({
      sources: [],
      failures: [expect.stringContaining(message)],
    });
  });
});

describe("a catalogue that made the labels", () => {
  const QUASARS = "ra,dec,Gmag\n150.01,2,17";
  const leaks = async (dataset, catalogue, more = { released }) =>
    (await (await services()).enrich(dataset, { catalogues: [catalogue], ...more })).sources.at(-1).leaks;
  const labelSource = "our own work";

  it("is known under another name, whatever the labels are said to be from", async () => {
    const tables = [`AGN=${scratch.file("a.csv", QUASARS)}`];
    const labelled = (
      await labelDataset(await imported(manifest(2)), { tables, labelSource, out: scratch.path() })
    ).dataset;
    for (const dataset of [
      labelled,
      await imported(manifest(2), { labels: tables, labelSource }),
      await imported(manifest(2), { labels: labelled.dir, labelSource }),
      await sampleDataset(labelled, { count: 1, seed: 1, out: scratch.path() }),
    ]) {
      expect(await leaks(dataset, scratch.file("renamed.tsv", QUASARS.replaceAll(",", "\t")))).toEqual([
        "label-sources",
      ]);
      expect(await leaks(dataset, scratch.file("data.csv", "ra,dec,Jmag\n150.01,2,12"))).toEqual([]);
    }
  });

  it("is known through xMatch too, and from a plain file's evidence", async () => {
    for (const content of [
      "Name,ra,dec,Type,Period\nRR Lyr,150.01,2,RRAB,0.5",
      "oid,label,evidence\nZTF1,VS,vsx:RRAB; Gaia DR3 4295806720",
    ]) {
      const dataset = await imported(manifest(2), { labels: scratch.file("a.csv", content), labelSource });
      expect(await leaks(dataset, "vizier:B/vsx/vsx")).toEqual(["label-sources", "types"]);
      expect(await leaks(dataset, "gaia-dr3", {})).toEqual([]);
    }
  });

  it("is known in a set drawn from the broker", async () => {
    const known = [1, 2].map((n) => {
      const record = packet(n);
      const { candid, ra, dec } = record.candidate;
      return {
        oid: record.objectId,
        ra,
        dec,
        verdicts: [],
        detections: [{ candid: String(candid), mjd: T, packet: container([record]) }],
      };
    });
    const { origin } = (await services(known)).broker;
    const tables = known.map(({ ra, dec }, at) => `ra_deg,dec,Gmag\n${ra},${dec},1${at}`);
    const labels = ["AGN", "VS"].map((name, at) => `${name}=${scratch.file(`${at}.csv`, tables[at])}`);
    const { dataset } = await fairDataset({ labels, apiUrl: origin, avroUrl: origin, out: scratch.path() });
    expect(await leaks(dataset, scratch.file("renamed.csv", tables[1]))).toEqual(["label-sources"]);
  });
});

it("goes with its alerts into a sample, a new drawing and a labelled copy", async () => {
  const dataset = await imported(scratch.file("a.avro", container(range(3).map((n) => packet(n)))));
  const { enrich } = await services(
    objects(3).map((object, at) => ({ ...object, oid: `ZTF99test${at + 1}` })),
  );
  await enrich(dataset);
  const rules = { horizon: 9 };
  const tables = [scratch.file("labels.csv", "oid,type\nZTF99test1,QSO")];
  const copies = [
    await sampleDataset(dataset, { count: 2, seed: 1, out: scratch.path() }),
    await renderDataset(dataset, { stretch: "zscale", scale: 1, out: scratch.path() }),
    (await labelDataset(dataset, { tables, out: scratch.path() })).dataset,
    (await labelDataset(dataset, { tables, out: dataset.dir })).dataset,
  ];
  for (const copy of copies) {
    expect(evidenceSources(copy.dir)).toEqual(evidenceSources(dataset.dir));
    expect(readerOf(copy, rules).census().withLaterPoints).toBe(copy.alerts.length);
    expect(readFileSync(join(copy.dir, "evidence/alerce.jsonl"), "utf8").match(/\n/g)).toHaveLength(
      copy.alerts.length,
    );
    for (const { oid } of copy.alerts)
      expect(evidenceOf(copy, rules, oid)).toEqual(evidenceOf(dataset, rules, oid));
  }
});

describe.skipIf(!hasRealData)("recorded replies", () => {
  const recorded = (...path) => readFileSync(realData(...path), "utf8");

  it("of ALeRCE, for ZTF", async () => {
    const [{ broker, enrich }, dataset] = [await services(), await imported(manifest(1))];
    const detections = recorded("alerce-http/ztf_v1_objects_ZTF18abcgqmz_detections.json");
    broker.intercept = () => ({ body: `{"detections":${detections},"non_detections":[]}` });
    await enrich(dataset, { lightCurves: true });
    expect(evidenceOf(dataset).lightCurve).toMatchObject([
      {
        mjd: close(58288.3778704),
        band: "g",
        flux: expect.closeTo(-112.65, 1),
        error: expect.closeTo(20.61, 1),
      },
      { kind: "detection", flux: expect.closeTo(-172.49, 1) },
    ]);
  });

  it("of ALeRCE, for Rubin", async () => {
    const [{ broker, enrich }, oid] = [await services(), 170587116732416143n];
    const body = recorded(`alerce-http/lightcurve_api_detections_survey_id_lsst_oid_${oid}.json`);
    broker.intercept = ({ pathname }) => ({ body: pathname.endsWith("detections") ? body : [] });
    const diaSource = { diaObjectId: oid, midpointMjdTai: 61217.41670499195, band: "i", psfFlux: -2615.273 };
    const dataset = await imported(scratch.file("a.json", asJson(rubinPacket(1, { diaSource }))));
    await enrich(dataset, { lightCurves: true });
    const curve = (horizon) => evidenceOf(dataset, { horizon }, String(oid)).lightCurve;
    expect(curve(0)).toMatchObject([{ band: "i", flux: close(-2.615273) }]);
    expect(curve(1).slice(1)).toMatchObject([{ band: "g", mjd: close(61217.42002519088 - 37 / 86400) }, {}]);
  });

  it("of xMatch, where a magnitude with no error is a limit", async () => {
    const [{ xmatch, enrich }, dataset] = [await services(), await imported(manifest(7))];
    xmatch.intercept = () => ({ body: recorded("catalogues/cds-xmatch-reply.csv") });
    expect((await enrich(dataset, { catalogues: ["vizier:II/246/out"], released })).sources).toMatchObject([
      { found: 6 },
    ]);
    expect(evidenceOf(dataset).matches.map(({ distance, values }) => [distance, values])).toEqual([
      [1.35, { J: 9.931, H: 8.822 }],
      [1.58, { K: 8.53 }],
      [3.7, { K: 9.445 }],
    ]);
  });
});
