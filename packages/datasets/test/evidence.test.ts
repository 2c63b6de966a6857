import { readFileSync, renameSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { ALERT_CLASSES } from "@aab/core";
import { hasRealData, realData, Scratch } from "@aab/testkit";
import fc from "fast-check";
import { afterAll, describe, expect, it } from "vitest";
import { cutLightCurve } from "../src/evidence/cut.ts";
import { importDataset } from "../src/index.ts";
import { evidenceSet, readerOf } from "./evidence-set.ts";

const scratch = new Scratch();
afterAll(scratch.remove);

const T = 60000;
const seen = (day, flux = 10, band = "g") => ({ mjd: T + day, band, kind: "detection", flux, error: 1 });
const forced = (day) => ({ ...seen(day, 2), kind: "forced" });
const limit = (day) => ({ mjd: T + day, band: "g", kind: "limit", limit: 5 });
const setOf = (...parts) => evidenceSet(scratch.dir(), ...parts);
const first = (dataset, rules) => readerOf(dataset, rules).of(dataset.alerts[0]);

describe("the cut", () => {
  it("keeps the alert's own moment and the horizon's, and nothing later", () => {
    const points = [seen(3.001), seen(3), seen(0.000005), limit(-2)];
    expect(cutLightCurve(points, T, T)).toEqual([limit(-2), seen(0.000005)]);
    expect(cutLightCurve(points, T, T + 3)).toEqual([limit(-2), seen(0.000005), seen(3)]);
  });

  it("gives an exposure one point: a detection, else a forced flux, else a limit, and the first of its kind", () => {
    const points = [limit(-2), forced(-2), limit(-1), seen(-1.00002, 7), seen(-1, 8), seen(-1, 9, "r")];
    expect(cutLightCurve(points, T, T)).toEqual([forced(-2), seen(-1.00002, 7), seen(-1, 9, "r")]);
  });

  it("drops what only a detection after the horizon could have published", () => {
    const points = [seen(0), limit(1), seen(2), limit(3), forced(4), seen(9)];
    const recovered = [seen(-1), seen(1.5), seen(4.5)];
    const days = (horizon) => cutLightCurve(points, T, T + horizon, recovered).map(({ mjd }) => mjd - T);
    expect([days(1.9), days(5), days(9)]).toEqual([
      [-1, 0],
      [-1, 0, 1, 1.5, 2],
      [-1, 0, 1, 1.5, 2, 3, 4, 4.5, 9],
    ]);
  });
});

describe("nothing after the horizon, and no label", () => {
  const pointsIn = (days) =>
    fc.array(
      fc
        .tuple(
          days,
          fc.constantFrom(seen, forced, limit),
          fc.constantFrom("g", "r"),
          fc.integer({ min: -99, max: 99 }),
        )
        .map(([day, make, band, flux]) => ({ ...make(day, flux), band })),
      { maxLength: 6 },
    );
  // In days from the horizon, with many at it or within an exposure of it.
  const before = fc.oneof(fc.integer({ min: -40, max: 0 }), fc.constantFrom(0, -0.00005));
  const after = fc.oneof(fc.integer({ min: 1, max: 40 }), fc.constantFrom(0.00003, 0.001));
  const places = (days) =>
    fc.record(
      Object.fromEntries(
        ["own", "earlier", "between", "frozen", "recovered"].map((key) => [key, pointsIn(days)]),
      ),
    );
  const future = fc.record({
    points: places(after),
    // A packet sent after the horizon, whose history is from both sides of it.
    later: fc.option(
      fc.record({
        day: after,
        lightCurve: pointsIn(fc.oneof(before, after)),
        ra: fc.constantFrom(10, 10.0005, 11),
      }),
    ),
    labels: fc.array(fc.constantFrom(null, ...ALERT_CLASSES), { minLength: 3, maxLength: 3 }),
    comesFirst: fc.boolean(),
  });

  function build(horizon, past, { points, later, labels, comesFirst }) {
    const curve = (key) => (comesFirst ? [...points[key], ...past[key]] : [...past[key], ...points[key]]);
    const alerts = [
      { id: "own", mjd: T - horizon, lightCurve: curve("own"), fields: { distpsnr1: 1, sgmag1: 20 } },
      { id: "earlier", mjd: T - horizon - 5, lightCurve: curve("earlier") },
      { id: "between", mjd: T - horizon / 2, lightCurve: curve("between") },
    ].map((alert, at) => ({ ...alert, label: labels[at], probability: at / 3 }));
    if (later) alerts.push({ id: "later", mjd: T + later.day, ...later });
    const line = { lightCurve: curve("frozen"), recovered: curve("recovered") };
    return { alerts, frozen: { kind: "lightcurve", lines: { own: line } } };
  }
  const cases = [fc.constantFrom(0, 1, 30), places(before), future, future];

  it("changes what an alert's evidence is, or its hash", () => {
    const dirs = [scratch.dir(), scratch.dir()];
    let withPoints = 0;
    fc.assert(
      fc.property(...cases, (horizon, past, ...futures) => {
        const [a, b] = futures.map((one, at) => {
          const { alerts, frozen } = build(horizon, past, one);
          const evidence = first(evidenceSet(dirs[at], alerts, [frozen]), { horizon });
          // The hash covers every alert, so those that could rightly see further are left out.
          const { hash } = readerOf(
            evidenceSet(
              dirs[at],
              alerts.slice(0, 2).map((alert) => ({ ...alert, mjd: T - horizon })),
              [{ ...frozen, lines: { ...frozen.lines, earlier: {} } }],
            ),
            { horizon },
          ).census();
          return { json: JSON.stringify(evidence), hash, points: evidence.lightCurve.length };
        });
        expect(a).toEqual(b);
        if (a.points > 0) withPoints++;
      }),
      { seed: 16, numRuns: 60 },
    );
    expect(withPoints).toBeGreaterThan(40);
  });

  it("while a point before it changes the hash, wherever it is", () => {
    const hashWith = ({ own = 1, other = 1, frozen = 1 }) => {
      const alerts = [
        { id: "a", mjd: T, lightCurve: [seen(0, own)] },
        { id: "b", mjd: T - 5, lightCurve: [seen(-5, other)] },
      ];
      const source = { kind: "lightcurve", lines: { a: { lightCurve: [seen(2, frozen)] }, b: {} } };
      return readerOf(setOf(alerts, [source]), { horizon: 2 }).census().hash;
    };
    expect(new Set([{}, {}, { own: 2 }, { other: 2 }, { frozen: 2 }].map(hashWith)).size).toBe(4);
  });
});

describe("an alert's time", () => {
  const source = {
    kind: "lightcurve",
    lines: { a: { lightCurve: [limit(-1), seen(0), seen(7), seen(400)] } },
  };

  it("is firstmjd where a manifest gives none, whatever deltajd says", () => {
    const dataset = setOf([{ id: "a", metadata: { firstmjd: T, deltajd: 400 } }], [source]);
    expect(first(dataset)).toMatchObject({ alertMjd: T, lightCurve: [limit(-1), seen(0)] });
    expect(first(dataset, { horizon: 7 }).lightCurve).toEqual([limit(-1), seen(0), seen(7)]);
  });

  it.each([null, -999])("is unknown with firstmjd %s, so nothing dated is shown", (firstmjd) => {
    const matches = { lines: { a: { matches: [{ distance: 1, values: { G: 15 } }] } } };
    const dataset = setOf([{ id: "a", metadata: { firstmjd } }], [source, matches]);
    expect(first(dataset, { horizon: 10_000 })).toMatchObject({ lightCurve: [], matches: [] });
  });
});

it("takes history from an object's earlier packets, but not from those elsewhere on the sky", () => {
  const dataset = setOf([
    { id: "a", mjd: T, lightCurve: [seen(0)] },
    { id: "b", mjd: T - 1, lightCurve: [limit(-30), seen(-2), seen(-1)] },
    { id: "c", mjd: T - 2, lightCurve: [limit(-31), limit(-30), seen(-2)] },
    { id: "moved", mjd: T - 3, ra: 10.01, lightCurve: [seen(-3)] },
    { id: "other", oid: "B", mjd: T - 4, lightCurve: [seen(-4)] },
  ]);
  expect(first(dataset).lightCurve).toEqual([limit(-31), limit(-30), seen(-2), seen(-1), seen(0)]);
});

describe("a leak", () => {
  const catalogue = (name, distance, more, types) => ({
    name,
    lines: { a: { matches: [{ distance, values: { G: 15 }, types }] } },
    ...more,
  });
  const dataset = setOf(
    [{ id: "a", mjd: T, fields: { ssdistnr: 0.4, ssmagnr: 19, rb: 0.9 } }],
    [
      catalogue("Old", 1),
      catalogue("Later", 2, { releasedMjd: T + 1 }),
      catalogue("Typed", 3, { isOfTypes: true }, { type: "RRAB" }),
      catalogue("Labeller", 4, { from: "mine.csv" }),
      catalogue("Typed labeller", 5, { from: "mine.csv", isOfTypes: true }),
    ],
    { labelSource: "mine.csv" },
  );
  const shown = (allow) => first(dataset, { allow, horizon: 30 }).matches.map(({ catalogue }) => catalogue);

  it.each([
    [[], ["Old"]],
    [["asteroids"], ["Known asteroids", "Old"]],
    [["real-bogus"], ["Real/bogus scores, where 1 is real", "Old"]],
    [["later-catalogues"], ["Old", "Later"]],
    [["types"], ["Old", "Typed"]],
    [["label-sources"], ["Old", "Labeller"]],
    [
      ["types", "label-sources"],
      ["Old", "Typed", "Labeller", "Typed labeller"],
    ],
  ])("stays out unless allowed: %j", (allow, names) => expect(shown(allow)).toEqual(names));

  it("is named, and a type shows only when allowed", () => {
    expect(readerOf(dataset).withheld.map(({ leak }) => leak)).toEqual([
      "types",
      "label-sources",
      "label-sources",
    ]);
    expect(first(dataset, { allow: ["types"] }).matches[1].values).toEqual({ G: 15, type: "RRAB" });
    expect(first(dataset, { kinds: ["lightcurve"], allow: ["types"] }).matches).toEqual([]);
  });

  it.each([
    ["a.csv", "Catalogue 1", "a.csv", true],
    ["GCVS (A.CSV), b.csv, edited afterwards", "Catalogue 1", "a.csv", true],
    ["my quasars.csv", "Catalogue 1", "my quasars.csv", true],
    ["Quasars from Gaia DR3.", "Gaia DR3", "host", true],
    ["gaia_dr3_qso.csv", "Gaia DR3", "host", true],
    ["from vizier:J/ApJS/1/t2", "VizieR J/ApJS/1/t2", "host", true],
    ["data.csv", "Catalogue 1", "a.csv", false],
    ["my-a.csv and a.csv.old", "Catalogue 1", "a.csv", false],
    ["model-labelled by ALeRCE's stamp classifier", "Catalogue 1", "stamp", false],
    ["Our catalogue 12", "Catalogue 1", "x.csv", false],
    ["btsbot", "the Bright Transient Survey", "x.csv", false],
  ])("of labels from %j, by %s (%s): %s", (labelSource, name, from, isLeak) => {
    const set = setOf([{ id: "a", mjd: T }], [catalogue(name, 1, { from })], { labelSource });
    expect(readerOf(set).withheld).toEqual(isLeak ? [{ name, leak: "label-sources" }] : []);
  });
});

it("refuses evidence that some alerts lack", () => {
  const dataset = setOf(
    [
      { id: "a", mjd: T },
      { id: "b", mjd: T },
    ],
    [{ lines: { a: {} } }],
  );
  expect(() => readerOf(dataset).census()).toThrow(/nothing from Catalogue 1 for 1 alert \(b\).*enrich/);
});

it.each(["evidence", "evidence/sources.json", "evidence/0.jsonl", "details.jsonl"])(
  "refuses a link at %s",
  (path) => {
    const dataset = setOf([{ id: "a", mjd: T }], [{ lines: { a: {} } }]);
    const outside = scratch.path();
    renameSync(join(dataset.dir, path), outside);
    symlinkSync(outside, join(dataset.dir, path));
    expect(() => first(dataset)).toThrow(`${path} is a link`);
  },
);

describe.skipIf(!hasRealData)("on real alerts", () => {
  const imported = async (...path) =>
    (await importDataset({ path: realData(...path), out: scratch.path() })).dataset;

  it("each of one object's alerts has the earlier packets' history, and no later one's", async () => {
    const dataset = await imported("ztf-catalogued/one-object");
    const alerts = dataset.alerts.toSorted((a, b) => a.mjd - b.mjd);
    const exposures = (points) => new Set(points.map(({ mjd, band }) => `${mjd.toFixed(4)} ${band}`));
    const reader = readerOf(dataset);
    expect(alerts).toHaveLength(21);
    for (const [at, alert] of alerts.entries()) {
      const sent = alerts.slice(0, at + 1).flatMap((one) => dataset.details(one).lightCurve);
      const { lightCurve } = reader.of(alert);
      expect(exposures(lightCurve)).toEqual(exposures(sent));
      expect([lightCurve.length, lightCurve.at(-1).mjd]).toEqual([exposures(sent).size, alert.mjd]);
    }
    const last = alerts.at(-1);
    expect(reader.of(last).lightCurve.length).toBeGreaterThan(dataset.details(last).lightCurve.length);
  });

  it("the official manifest is cut at firstmjd, but for the one alert that is older than that", async () => {
    const manifest = "benchmark/manifest_benchmark_final.csv";
    const { alerts } = await imported(manifest);
    const [header, ...rows] = readFileSync(realData(manifest), "utf8")
      .trim()
      .split("\n")
      .map((line) => line.split(","));
    const times = (name) => new Map(rows.map((row) => [row[0], Number(row[header.indexOf(name)])]));
    const [firsts, lasts] = [times("firstmjd"), times("lastmjd")];
    const curveOf = (oid) => [firsts, lasts].map((mjds) => ({ ...seen(0), mjd: mjds.get(oid) }));
    const lines = Object.fromEntries(alerts.map(({ id, oid }) => [id, { lightCurve: curveOf(oid) }]));
    const reader = readerOf(setOf(alerts, [{ kind: "lightcurve", lines }]));
    expect(alerts.map((alert) => reader.of(alert).lightCurve)).toEqual(
      alerts.map(({ oid }) => (oid === "ZTF20abhdhaa" ? [] : curveOf(oid).slice(0, 1))),
    );
    expect(reader.census()).toMatchObject({ lightCurves: 1499, withLaterPoints: 0 });
  });
});
