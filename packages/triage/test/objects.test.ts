import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { hasRealData, realData } from "@aab/testkit";
import { rubinPacket } from "@aab/testkit/packets";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { directionOf, ORDER_NAMES, shortlist, triage, why, whyInCatalogues } from "../src/index.ts";
import { changed, decisionsIn, fileOf, oids, PACKETS, packetFor, scratch } from "./night.ts";

async function run(packets, options = {}) {
  const [out, sources] = [
    options.out ?? scratch.path(),
    typeof packets[0] === "string" ? packets : [fileOf(packets)],
  ];
  return { out, ...(await triage({ sources, ...options, out })) };
}
const again = (dir, options) => shortlist({ dirs: [dir], out: scratch.path(), ...options });

const night = await run(PACKETS, { rank: "probability" });
const base = changed(packetFor(night.shortlist[0]), { ra: 180, dec: 30, magpsf: 18, sigmapsf: 0.05, fid: 2 });
const ARCSEC = 1 / 3600;
let serial = 0;

/** Another alert, so many days after the first. */
const alert = (days, fields = {}, objectId = "ZTF26first") =>
  changed(base, { candid: String(++serial), jd: base.candidate.jd + days, ...fields }, { objectId });
const [BOGUS, NEGATIVE, PASSING] = [{ drb: 0.45 }, { isdiffpos: "f" }, { ssdistnr: 1, ssmagnr: 18 }];
const ofRubin = (days, diaSource = {}) =>
  rubinPacket(++serial, {
    diaSource: {
      ra: 180,
      dec: 30,
      band: "r",
      midpointMjdTai: base.candidate.jd - 2400000.5 + days,
      ...diaSource,
    },
  });

describe("an object", () => {
  it("has every ID within 1.5″, and one light curve", async () => {
    const packets = [
      alert(0),
      alert(0, { dec: 30 + 0.4 * ARCSEC }, "ZTF18twin"),
      alert(1, { ra: 180 + 1.6 * ARCSEC }, "ZTF18later"),
      alert(0.5, { ...BOGUS, dec: 30 - ARCSEC }, "ZTF18cut"),
      alert(0.5, PASSING, "ZTF18passing"),
      alert(0, { dec: 30 + 2.1 * ARCSEC }, "ZTF18apart"),
    ];
    const { shortlist, out } = await run(packets);
    expect(shortlist.toSorted((a, b) => b.detections - a.detections)).toMatchObject([
      {
        oid: "ZTF26first",
        ids: ["ZTF26first", "ZTF18twin", "ZTF18later", "ZTF18cut"],
        candid: packets[2].candidate.candid,
        detections: 2,
      },
      { ids: ["ZTF18apart"] },
    ]);
    for (const { alerts, verdict } of why(out, ["ztf18TWIN", "ZTF18cut"]))
      expect([oids(alerts), verdict]).toEqual([
        expect.arrayContaining(["ZTF26first", "ZTF18later", "ZTF18cut"]),
        expect.stringMatching(/^listed/),
      ]);
  });

  it.each([
    [359.9999, 0.0001, 0],
    [0, 180, 89.9999],
  ])("is one across RA %d and %d at declination %d", async (ra, other, dec) => {
    const { shortlist } = await run([alert(0, { ra, dec }), alert(1, { ra: other, dec }, "ZTF26other")]);
    expect(shortlist).toHaveLength(1);
  });

  it("joins both surveys, and keeps the trees' probability", async () => {
    const [alone, both] = [
      await run([alert(0)]),
      await run([alert(0), ofRubin(1)], { config: { minProbability: 0 } }),
    ];
    expect(both.shortlist).toMatchObject([
      {
        survey: "rubin",
        oid: "ZTF26first",
        byRules: false,
        probability: alone.shortlist[0].probability,
        lightCurve: [{ survey: "ztf" }, { band: "r" }],
      },
    ]);
    expect(both.shortlist[0].ids).toHaveLength(2);
  });

  it.each([
    ["a bogus alert", [{}, BOGUS], "flagged"],
    ["a passing asteroid", [{}, PASSING, PASSING], "flagged"],
    ["a bad subtraction that is negative", [{}, { ...BOGUS, ...NEGATIVE }], "flagged"],
    ["an asteroid too faint to matter", [{}, { ssdistnr: 4, ssmagnr: 22.5 }], "listed"],
    ["a faint start", [BOGUS, BOGUS, {}], "listed"],
    ["a negative past", [NEGATIVE, {}], "listed"],
    ["turning negative", [{}, {}, NEGATIVE], "left"],
    ["turning negative, and then a bogus alert", [{}, {}, NEGATIVE, BOGUS], "left"],
    ["mostly bogus alerts", [{}, BOGUS, BOGUS], "left"],
    ["one good alert after many bogus", [BOGUS, BOGUS, BOGUS, {}], "left"],
  ])("after %s is %3$s", async (_, changes, fate) => {
    const { shortlist, out } = await run(changes.map((fields, day) => alert(day, fields)));
    const [target] = shortlist;
    expect(target ? (target.flags.includes("poor-last-alert") ? "flagged" : "listed") : "left").toBe(fate);
    expect(why(out, ["ZTF26first"])[0].verdict).toMatch(target ? /^listed/ : /^left: /);
  });

  it.each([
    ["a first detection under another ID", { young: true }, () => [ofRubin(1)], true],
    ["a faint band on a good night", { faint: true }, () => [alert(0.1, { fid: 1, magpsf: 20.1 })], true],
    ["a faint night", { faint: true }, () => [alert(1, { magpsf: 20.1 })], false],
    ["alerts that only rules find unlikely", {}, () => [1, 2, 3].map((day) => ofRubin(day)), true],
    ["bogus alerts in Rubin", {}, () => [1, 2, 3].map((day) => ofRubin(day, { reliability: 0.1 })), true],
  ])("that the trees find likely is weighed against %s", async (_, cuts, later, stays) => {
    const { shortlist } = await run([alert(0), ...later()], { config: { cuts } });
    expect(shortlist.map(({ flags }) => flags.includes("poor-last-alert"))).toEqual(stays ? [false] : []);
  });

  it("is the same, as is each order, from any order of alerts over any folders", async () => {
    const kinds = fc.constantFrom({}, {}, {}, BOGUS, NEGATIVE, PASSING);
    const some = fc.record({
      id: fc.nat(7),
      day: fc.nat(5),
      magpsf: fc.constantFrom(17, 18, 19),
      kind: kinds,
      folders: fc.array(fc.nat(2), { minLength: 1, maxLength: 2 }),
      turn: fc.nat(),
    });
    await fc.assert(
      fc.asyncProperty(fc.array(some, { minLength: 12, maxLength: 20 }), async (all) => {
        const made = all.map((one) => {
          // A chain of IDs 1.2″ apart, which breaks wherever one is missing.
          const place = { dec: 30 + 1.2 * ARCSEC * one.id };
          const packet =
            one.id % 4 === 3
              ? ofRubin(one.day, place)
              : alert(one.day, { ...place, magpsf: one.magpsf, ...one.kind }, `ZTF26x${one.id}`);
          return { ...one, packet };
        });
        const options = { config: { minProbability: 0.01 }, top: 1 };
        const whole = await run(
          made.map(({ packet }) => packet),
          options,
        );
        const dirs = [];
        for (const folder of new Set(made.flatMap(({ folders }) => folders))) {
          const its = made.filter(({ folders }) => folders.includes(folder)).sort((a, b) => a.turn - b.turn);
          dirs.push(
            (
              await run(
                its.map(({ packet }) => packet),
                options,
              )
            ).out,
          );
        }
        for (const rank of ORDER_NAMES) {
          const [one, many] = [
            await again(whole.out, { rank }),
            await shortlist({ dirs, out: scratch.path(), rank }),
          ];
          expect({ ...many, page: "" }).toEqual({ ...one, page: "" });
        }
      }),
      { seed: 11, numRuns: 6 },
    );
  });

  it("of Rubin that is seen twice comes before a single faint detection, in every order", async () => {
    const twice = [0, 2].map((day) => ofRubin(day, { diaObjectId: 7n }));
    const once = ofRubin(2, { dec: 31, psfFlux: 3000, psfFluxErr: 500 });
    const { out } = await run([once, ...twice], { config: { minProbability: 0 } });
    for (const rank of ORDER_NAMES)
      expect((await again(out, { rank })).shortlist).toMatchObject([{ oid: "7" }, {}]);
  });

  it("can be cut on its measurements and its flags", async () => {
    const packets = [
      alert(0),
      alert(2, { magpsf: 17 }),
      alert(0, { dec: 31 }, "ZTF26flat"),
      alert(2, { dec: 31 }, "ZTF26flat"),
      alert(3, { dec: 31, ...BOGUS }, "ZTF26flat"),
    ];
    for (const cut of [
      { field: "rise", under: 0.1 },
      { field: "peak", over: 17.5 },
      { field: "poor-last-alert", is: true },
    ]) {
      const { shortlist, notices, out } = await run(packets, { config: { fieldCuts: [cut] } });
      expect([oids(shortlist), notices]).toEqual([
        ["ZTF26first"],
        [expect.stringContaining(`left off by the cut "${cut.field}`)],
      ]);
      expect(why(out, ["ZTF26flat"])[0].verdict).toMatch(/^cut: /);
    }
    await expect(run(packets, { config: { fieldCuts: [{ field: "age", is: true }] } })).rejects.toThrow(
      /under or over/,
    );
  });
});

describe("what is known", () => {
  const tns = scratch.file(
    "tns.csv",
    `name_prefix,name,ra,declination,redshift,type,internal_names\nSN,2026abc,180,30,0.1,SN Ia,\nAT,2026abd,180,31,,,\nAT,2026abe,180,32,,,\n`,
  );
  const packets = [
    alert(0),
    alert(0, { dec: 31, magpsf: 19 }, "ZTF26reported"),
    alert(0, { dec: 32, ...BOGUS }, "ZTF26cut"),
  ];

  it("puts a classified object last, even if it would have led, and gives its absolute magnitude", async () => {
    const { out } = await run(packets);
    expect(oids((await again(out, { top: 1 })).shortlist)).toEqual(["ZTF26first"]);
    expect((await again(out, { known: [tns] })).shortlist).toMatchObject([
      { oid: "ZTF26reported", redshift: null },
      {
        standing: expect.stringMatching(/^already classified as SN Ia/),
        redshift: 0.1,
        absoluteMagnitude: expect.closeTo(-20.315, 2),
      },
    ]);
  });

  it("lets an object be asked for by its name, though it was cut", async () => {
    const { out } = await run(packets, { known: [tns] });
    const explanations = await whyInCatalogues(out, ["sn2026abc", "2026abd", "AT 2026abe", "2026zzz"]);
    expect(explanations.map(({ alerts }) => oids(alerts))).toEqual([
      ["ZTF26first"],
      ["ZTF26reported"],
      ["ZTF26cut"],
      [],
    ]);
  });
});

describe("a saved object", () => {
  const mjd = base.candidate.jd - 2400000.5;
  const saved = (more = "") => [
    scratch.file(
      "choices.csv",
      `oid,decision,ra,dec,mjd,band,magnitude,magnitude_error,classified_as\nZTF26first,saved,180,30,${mjd},r,18,0.05,${more}\n`,
    ),
  ];

  it.each([
    [{ magpsf: 17.5 }, "brightened", "brightened by 0.50 mag, to r = 17.50"],
    [{ magpsf: 20.5 }, "faded", "faded by 2.50 mag, to r = 20.50"],
    [{ magpsf: 18.1 }, null, "no clear change, at r = 18.10"],
    [NEGATIVE, "faded", "faded below its reference"],
    [{ ...BOGUS, magpsf: 15 }, null, "no good new alert"],
  ])("is kept with %o, under any ID, and its change is told", async (fields, change, news) => {
    const options = { scanned: saved(), config: { cuts: { faint: true } } };
    const next = await run([alert(1, fields, "ZTF27renamed")], options);
    expect([next.shortlist, next.saved]).toEqual([
      [],
      [{ oid: "ZTF26first", change, classifiedAs: null, news }],
    ]);
    expect(decisionsIn(next.out)).toMatchObject([{ kept: expect.any(Array) }]);
  });

  it("has its change told, though a noisier band came after", async () => {
    const noisy = (days, magpsf) => alert(days, { fid: 1, magpsf, sigmapsf: 0.2 });
    const packets = [noisy(-0.1, 19), alert(0), alert(1, { magpsf: 17.6 }), noisy(1.1, 18.8)];
    expect((await run(packets, { scanned: saved() })).saved).toMatchObject([
      { news: "brightened by 0.40 mag, to r = 17.60" },
    ]);
  });

  it("is mended by its packets, though it is no longer watched", async () => {
    const packets = [alert(1, NEGATIVE)];
    const { out, funnel } = await run(packets, { scanned: saved() });
    const path = join(out, "candidates.bin");
    writeFileSync(path, readFileSync(path).fill(0, 5000, 5100));
    expect((await again(out)).complete).toBe(false);
    await run(packets, { out });
    expect(await again(out)).toMatchObject({ complete: true, funnel });
  });

  it("takes no light from its bogus alerts", async () => {
    const packets = [
      alert(0),
      alert(1, { ...BOGUS, magpsf: 14.5 }),
      alert(1.01, { ...BOGUS, magpsf: 14.5 }),
      alert(2),
    ];
    expect((await run(packets, { scanned: saved() })).watched).toMatchObject([
      { peak: { magnitude: expect.closeTo(18) }, detections: 2 },
    ]);
  });

  it("is listed again once its saving is taken back, under any of its IDs", async () => {
    const rows = "oid,decision,decided_at\nZTF18twin,undecided,2027-01-02\nZTF26first,saved,2027-01-01\n";
    const next = await run([alert(0), alert(1, {}, "ZTF18twin")], {
      scanned: [scratch.file("choices.csv", rows)],
    });
    expect([oids(next.shortlist), next.saved]).toEqual([["ZTF26first"], []]);
  });

  it("gains the alerts that were cut before it was saved, and they still count once", async () => {
    const packets = [alert(1, NEGATIVE)];
    const { out, funnel } = await run(packets);
    expect(await run(packets, { out, scanned: saved() })).toMatchObject({
      funnel,
      saved: [{ change: "faded" }],
    });
    expect(await again(out, { scanned: saved() })).toMatchObject({ funnel, saved: [{ change: "faded" }] });
    expect((await again(out)).shortlist).toEqual([]);
  });

  it("is said to have been classified, with no alert, unless it was so already", async () => {
    const known = [
      scratch.file(
        "tns.csv",
        "name_prefix,name,ra,declination,type,internal_names\nSN,2026abc,180,30,SN II,\n",
      ),
    ];
    const { out } = await run([alert(1, { dec: 40 }, "ZTF26other")]);
    expect((await again(out, { known, scanned: saved() })).saved).toMatchObject([
      { classifiedAs: "SN II", news: "classified as SN II; no new alert" },
    ]);
    expect((await again(out, { known, scanned: saved("SN II") })).saved).toMatchObject([
      { classifiedAs: null },
    ]);
  });
});

describe.skipIf(!hasRealData)("real alerts", async () => {
  const real = (...paths) => paths.map((path) => realData(path));
  const { out } = hasRealData
    ? await run(real("ztf-catalogued/packets", "ztf-catalogued/one-object", "nights"), { top: 1 })
    : {};
  const inOrder = async (rank, more) => (await again(out, { rank, top: 24, ...more })).shortlist;

  it("survive a poor last alert, and two IDs", async () => {
    const { shortlist } = await run(real("field/poor-last-alert", "field/two-ids"));
    expect(
      Object.fromEntries(shortlist.map(({ ids, flags }) => [ids, flags.includes("poor-last-alert")])),
    ).toEqual({
      ZTF23abhwhho: true,
      ZTF23abjfpng: false,
      "ZTF23abkixfb,ZTF18aazzzzz": false,
    });
  });

  it("have true trends and ages", async () => {
    const targets = new Map((await inOrder("bright", { top: 200 })).map((target) => [target.oid, target]));
    const fading = targets.get("ZTF23abclpxs");
    expect([fading.rise, fading.riseError, directionOf(fading)]).toEqual([
      expect.closeTo(-0.048, 2),
      expect.closeTo(0.008, 2),
      "fading",
    ]);
    expect(targets.get("ZTF21acptaer").age).toBeCloseTo(2.9, 1);
    expect(targets.get("ZTF20acdglxa").flags).toContain("variable-for-years");
    expect(targets.get("ZTF26aaebysu").rank).toBeGreaterThan(50);
    expect(targets.get("ZTF25abxvhmk").standing).toMatch(/^already classified as TDE/);
    for (const { reasons } of targets.values())
      expect(reasons.join()).not.toMatch(/\d detections|rising|fading/);
  });

  it("are not cut as old for a blip years ago", async () => {
    const { shortlist } = await run(real("nights/long-lived.parquet"), {
      config: { cuts: { old: { days: 10 } } },
    });
    expect(oids(shortlist)).toContain("ZTF21acptaer");
    expect(Math.max(...shortlist.map(({ age }) => age))).toBeLessThan(10);
  });

  it("come in each order as it says", async () => {
    const peaks = (await inOrder("bright")).flatMap(({ flags, peak }) =>
      flags.length > 0 ? [] : peak.magnitude,
    );
    expect(peaks).toEqual(peaks.toSorted((a, b) => a - b));
    expect((await inOrder("nuclear"))[0]).toMatchObject({
      oid: "ZTF20abfcszi",
      standing: expect.stringContaining("still blue"),
    });
    const rates = (await inOrder("fast")).flatMap(({ flags, rise }) =>
      flags.length > 0 ? [] : Math.abs(rise),
    );
    expect(rates).toEqual(rates.toSorted((a, b) => b - a));
    const young = await inOrder("young", { top: 60 });
    const keys = young.slice(0, 8).map(({ age, probability }) => Math.round(age) - probability / 2);
    expect(keys).toEqual(keys.toSorted((a, b) => a - b));
    const doubtful = young.filter(({ probability }) => probability < 0.2);
    expect(doubtful.length).toBeGreaterThan(5);
    for (const { standing } of doubtful) expect(standing).toContain("asteroid");
    expect((await inOrder("probability", { top: 200 })).every(({ probability }) => probability >= 0.2)).toBe(
      true,
    );
  });

  it("are measured in every order", async () => {
    const { measures } = await again(out, { labels: real("ztf-catalogued/labels.csv"), top: 24 });
    const found = (order) => measures.orders[order].find(({ length }) => length === 24).completeness.k;
    expect([Object.keys(measures.orders), measures.lists]).toEqual([ORDER_NAMES, measures.orders.bright]);
    expect(found("bright")).toBeGreaterThan(Math.max(19, found("young")));
  });

  it("of Rubin leave out a glint, and put what was seen twice first", async () => {
    const { shortlist, out } = await run(real("lsst/packets"), { config: { minProbability: 0.05 } });
    const once = shortlist.flatMap(({ flags }) =>
      flags.includes("erratic") ? [] : flags.includes("seen-once"),
    );
    expect([once, shortlist.every(({ byRules }) => byRules)]).toEqual([once.toSorted(), true]);
    expect([new Set(once).size, shortlist[0].oid]).toEqual([2, "170046091723538510"]);
    expect(
      decisionsIn(out)
        .map(({ reason }) => reason)
        .join(),
    ).not.toContain("%");
    expect(why((await run(real("field/glint.avro"))).out, ["170112052965671004"])[0].verdict).toBe(
      "cut by real-bogus: glint_trail",
    );
  });
});
