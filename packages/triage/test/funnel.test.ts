import {
  appendFileSync,
  mkdirSync,
  readFileSync,
  renameSync,
  statSync,
  truncateSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { folderContents, hasRealData, realData, SIMULATED_SET } from "@aab/testkit";
import { asJson, container, packet, tarOf } from "@aab/testkit/packets";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { IdSet } from "../src/folder/id-set.ts";
import { shortlist, triage, why } from "../src/index.ts";
import { changed, decisionsIn, fileOf, folderOf, oids, PACKETS, packetFor, scratch } from "./night.ts";

async function run(sources, options = {}) {
  const out = options.out ?? scratch.path();
  return { out, ...(await triage({ sources: [sources].flat(), top: 6, ...options, out })) };
}
const whole = await run(fileOf(PACKETS));
const best = packetFor(whole.shortlist[0]);
const fates = (dir) =>
  decisionsIn(dir)
    .map(({ candid, stage, reason }) => [candid, stage, reason])
    .sort();

describe("a night", () => {
  it("gives each alert one fate, and counts them", () => {
    const decisions = decisionsIn(whole.out);
    const stages = Object.groupBy(decisions, ({ stage }) => stage);
    expect(decisions.map(({ candid }) => candid)).toEqual(PACKETS.map(({ candidate }) => candidate.candid));
    expect(whole.funnel).toEqual({
      read: 100,
      unreadable: 0,
      cut: stages.cut.length,
      scored: stages.scored.length + 6,
      asked: 0,
      listed: 6,
    });
    expect(whole.cuts.map(({ count }) => count)).toEqual(
      whole.cuts.map(({ name }) => stages.cut.filter(({ reason }) => reason.startsWith(`${name}: `)).length),
    );
    expect(oids(stages.listed).sort()).toEqual(oids(whole.shortlist).sort());
    expect(whole.shortlist.map((target) => packetFor(target).label)).toEqual(Array(6).fill("SN"));
    expect(whole.complete).toBe(true);
  });

  it("is the same in any order, with repeats, from any number of workers", async () => {
    const later = PACKETS.slice(0, 30).map((one, at) =>
      changed(
        PACKETS[at + 20],
        { candid: String(1000 + at), jd: one.candidate.jd + (at % 3) - 1 },
        { objectId: one.objectId },
      ),
    );
    const packets = [...PACKETS.slice(0, 45), ...later];
    const alone = await run(fileOf(packets));
    const shuffles = fc.shuffledSubarray([...packets, ...packets.slice(0, 25)], { minLength: 100 });
    await fc.assert(
      fc.asyncProperty(shuffles, fc.integer({ min: 1, max: 4 }), async (order, count) => {
        const dirs = [];
        for (let worker = 0; worker < count; worker++)
          dirs.push((await run(fileOf(order.filter((_, at) => at % count === worker)), { top: 1 })).out);
        const out = scratch.path();
        const merged = await shortlist({ dirs, out, top: 6 });
        expect([merged.shortlist, merged.funnel, merged.cuts]).toEqual([
          alone.shortlist,
          alone.funnel,
          alone.cuts,
        ]);
        expect(fates(out)).toEqual(fates(alone.out));
      }),
      { seed: 7, numRuns: 5 },
    );
  });

  it("ranks an object on its latest alert, and says so", async () => {
    const next = (candid, days, more) => changed(best, { candid, jd: best.candidate.jd + days, ...more });
    const risen = await run(fileOf([next("2", 1), best, next("1", -1)]));
    expect(risen.shortlist.map(({ candid }) => candid)).toEqual(["2"]);
    const faded = await run(fileOf([next("3", 2, { isdiffpos: "f" }), best]));
    expect(faded.shortlist).toEqual([]);
    expect(
      why(faded.out, [best.objectId.toLowerCase(), "3", "absent"]).map(({ alerts }) =>
        alerts.map(({ reason }) => reason),
      ),
    ).toEqual([
      ["left: a later alert was cut by negative", "negative: isdiffpos f"],
      ["negative: isdiffpos f"],
      [],
    ]);
  });

  it("never unpacks the stamps of an alert that is cut, and names those that it cannot use", async () => {
    const spoilt = { cutoutDifference: Buffer.from("no FITS"), cutoutTemplate: Buffer.from("no FITS") };
    const dir = folderOf([
      changed(best, { candid: "1", drb: 0.1 }, { ...spoilt, objectId: "a" }),
      changed(best, {}, spoilt),
      changed(best, { candid: "2", ra: null }),
    ]);
    writeFileSync(join(dir, "torn.avro"), container([packet(1)]).subarray(0, -40));
    const first = await run(dir);
    expect([first.funnel, first.complete]).toMatchObject([{ read: 1, cut: 1, unreadable: 3 }, false]);
    expect(first.unreadable.map(({ problem }) => problem).join()).toMatch(
      /no position.*not a FITS file.*cut off/,
    );
    expect(why(first.out, [best.candidate.candid])[0].alerts).toMatchObject([{ stage: "unreadable" }]);
    expect((await run(dir, first)).funnel.unreadable).toBe(3);

    writeFileSync(join(dir, "torn.avro"), container([packet(1)]));
    const mended = await run([dir, fileOf([best])], { out: first.out });
    expect(mended.funnel).toMatchObject({ read: 3, unreadable: 1 });
    expect(oids(mended.shortlist)).toContain(best.objectId);
  });

  it.each([0, 1e12])("names an alert dated JD %d, which does not hide its object", async (jd) => {
    const { funnel, shortlist, unreadable, span } = await run(
      fileOf([changed(best, { candid: "1", jd }), best]),
    );
    expect([funnel.unreadable, oids(shortlist), span.fromMjd]).toEqual([1, [best.objectId], span.toMjd]);
    expect(unreadable[0].problem).toMatch(/not in this century/);
  });

  it("names a stamp that only the page would have met", async () => {
    const spoilt = PACKETS.map((one) =>
      one === best ? changed(best, {}, { cutoutScience: Buffer.from("no FITS") }) : one,
    );
    const { out, funnel, shortlist } = await run(fileOf(spoilt), { top: 5 });
    expect([funnel.unreadable, oids(shortlist)]).toEqual([1, oids(whole.shortlist.slice(1))]);
    expect(why(out, [best.objectId])[0].alerts).toMatchObject([
      { reason: expect.stringMatching(/^unreadable.*science stamp/) },
    ]);
  });

  it("resumes after a stop, and after a kill in the middle of a line", async () => {
    const source = fileOf([
      ...PACKETS.slice(0, 50),
      { objectId: "ZTFx", candidate: {} },
      ...PACKETS.slice(50),
    ]);
    const stop = new AbortController();
    const stopped = await run(source, {
      signals: () => ({ stop: stop.signal }),
      onUnreadable: () => stop.abort(),
    });
    expect([stopped.funnel.read, stopped.complete]).toEqual([50, false]);
    expect(stopped.notices[0]).toMatch(/Not every alert has been read/);
    const log = join(stopped.out, "decisions.jsonl");
    truncateSync(log, statSync(log).size - 900);
    appendFileSync(join(stopped.out, "candidates.bin"), "half of a candidate");
    const resumed = await run(source, { out: stopped.out });
    expect([resumed.shortlist, fates(resumed.out)]).toEqual([whole.shortlist, fates(whole.out)]);
    expect(resumed.notices.join()).not.toMatch(/Not every/);
    const before = folderContents(resumed.out);
    await run(source, { out: stopped.out });
    expect(folderContents(resumed.out)).toEqual(before);
  });

  it("passes by a large file that it has read, unless that changes", async () => {
    const padding = ["notes.txt", Buffer.alloc(17 * 2 ** 20)];
    const members = (packets) => [...packets.map((one, at) => [`${at}.json`, asJson(one)]), padding];
    const tarball = scratch.file("night.tar.gz", gzipSync(await tarOf(members([best])), { level: 0 }));
    const met = [];
    const options = { out: scratch.path(), onRead: (count) => met.push(count) };
    await run(tarball, options);
    met.length = 0;
    expect([(await run(tarball, options)).funnel.read, met]).toEqual([1, [0]]);
    writeFileSync(tarball, gzipSync(await tarOf(members([best, PACKETS[50]])), { level: 0 }));
    expect((await run(tarball, options)).funnel.read).toBe(2);
  });

  it("keeps its own folders out of a source, and refuses what would mix or replace", async () => {
    const dir = folderOf([best]);
    const first = await run(dir, { out: join(dir, "monday") });
    expect((await run(dir, { out: join(dir, "tuesday") })).funnel).toEqual(first.funnel);
    await expect(run(dir, { out: first.out, config: { preset: "bts" } })).rejects.toThrow(
      /difference is in the cuts/,
    );
    await expect(run("simulated", { out: first.out })).rejects.toThrow(/simulated/);
    await expect(run([dir, SIMULATED_SET])).rejects.toThrow(/cannot share a list/);
    await expect(run(dir, { out: dir })).rejects.toThrow(/holds other files/);
    await expect(run(scratch.dir())).rejects.toThrow(/holds no packets/);
    await expect(shortlist({ dirs: [first.out, whole.out], out: first.out })).rejects.toThrow(
      /alerts of its own/,
    );
    const other = await run(dir, { config: { target: "AGN" } });
    await expect(shortlist({ dirs: [first.out, other.out], out: scratch.path() })).rejects.toThrow(
      /class that is sought/,
    );
  });

  it("ranks again in place, and merges a merge, a moved pair and a worker with nothing yet", async () => {
    const root = scratch.dir();
    const { out } = await run(fileOf(PACKETS), { out: join(root, "a"), top: 2 });
    expect((await shortlist({ dirs: [out], out, top: 6 })).shortlist).toEqual(whole.shortlist);
    mkdirSync(join(root, "idle"));
    await shortlist({ dirs: [out, join(root, "idle")], out: join(root, "merged"), top: 1 });
    const moved = scratch.path();
    renameSync(root, moved);
    const again = await shortlist({ dirs: [join(moved, "merged")], out: join(moved, "merged"), top: 6 });
    expect([again.shortlist, again.funnel]).toEqual([whole.shortlist, whole.funnel]);
    expect((await shortlist({ dirs: [join(moved, "idle")], out: scratch.path() })).funnel.read).toBe(0);
  });

  it("warns of a cut on a field that no alert has", async () => {
    const notices = [];
    const fieldCuts = ["fwhm", "fhwm"].map((field) => ({ field, over: 50 }));
    await run(fileOf([best]), { config: { fieldCuts }, onNotice: (notice) => notices.push(notice) });
    expect(notices).toEqual([expect.stringContaining('"fhwm"')]);
  });

  it("takes a dataset, and labels a simulated one", async () => {
    const { funnel, simulated } = await run(SIMULATED_SET);
    expect([funnel.read, funnel.listed, simulated]).toEqual([50, 6, true]);
  });
});

describe("the list's view", () => {
  const again = async (options) => {
    const out = scratch.path();
    return { out, ...(await shortlist({ dirs: [whole.out], out, top: 100, ...options })) };
  };

  it("leaves off what cannot be observed, only when asked to", async () => {
    const [all, seen] = [await again(), await again({ site: "cerro-pachon", night: "2026-12-31" })];
    const gone = all.shortlist.filter(({ oid }) => !oids(seen.shortlist).includes(oid));
    expect(all.shortlist.every(({ visibility }) => visibility === null)).toBe(true);
    expect(seen.shortlist.every(({ visibility, dec }) => visibility.bestAirmass <= 2 && dec < 30)).toBe(true);
    expect(seen.shortlist.length * gone.length).toBeGreaterThan(0);
    for (const { alerts } of why(seen.out, oids(gone)))
      expect(alerts[0].reason).toMatch(/^unobservable: .*2026-12-31/);
    expect((await again({ night: "2026-12-31" })).observing.site.name).toBe("Palomar");
  });

  it("marks what is known, by name or by place, and puts last what has a type", async () => {
    const [a, b, c] = whole.shortlist;
    const tns = scratch.file(
      "tns.csv",
      [
        "2027-01-01 00:00:00",
        "objid,name_prefix,name,ra,declination,redshift,typeid,type,discoverydate,internal_names",
        `1,SN,2026abc,${a.ra},${a.dec + 2 / 3600},,3,SN Ia,2026-12-20 01:00:00,`,
        `2,AT,2026abd,${b.ra},${b.dec},,,,2026-12-21 01:00:00,`,
        `3,AT,2026abe,${c.ra},${c.dec + 5 / 3600},,,,2026-12-21 01:00:00,`,
      ].join("\n"),
    );
    const mine = scratch.file("mine.csv", `name,ra,dec\nours,${a.ra},${a.dec}\n`);
    const { shortlist } = await again({ known: [tns, mine] });
    expect([shortlist.at(-1), ...shortlist.slice(0, 2)].map(({ known }) => known)).toMatchObject([
      [
        { catalogue: "TNS", name: "SN 2026abc", type: "SN Ia", arcsec: 2 },
        { catalogue: "mine.csv", name: "ours", type: null },
      ],
      [{ catalogue: "TNS", type: null }],
      [],
    ]);
  });

  it("hides what was scanned, and measures by the same file", async () => {
    const [a, b, c] = whole.shortlist;
    const rows = [
      [a, "saved"],
      [b, "rejected"],
      [c, "saved"],
    ].map(([{ oid, candid }, choice]) => `${oid},${candid},${choice},`);
    const choices = scratch.file("choices.csv", ["oid,candid,decision,label", ...rows].join("\n"));
    const hidden = await again({ scanned: [choices], top: 3 });
    expect(oids(hidden.shortlist)).toEqual(oids(whole.shortlist.slice(3)));
    expect(why(hidden.out, [b.oid])[0].alerts[0].reason).toBe("scanned: it has already been rejected");

    const { measures } = await again({ labels: [choices], scanned: [choices], top: 2 });
    expect(measures.lists[0]).toMatchObject({
      length: 2,
      completeness: { k: 1, n: 2 },
      purity: { k: 1, n: 2 },
    });
    const table = scratch.file("labels.csv", `oid,label\n${c.oid},AGN\n`);
    const both = await again({ labels: [table, choices], top: 3 });
    expect(both.measures.lists[0]).toMatchObject({ completeness: { k: 1, n: 1 }, purity: { k: 1, n: 3 } });
  });

  it("counts a cut that is given twice once", async () => {
    const cut = { field: "magpsf", over: 19 };
    const { cuts, funnel } = await run(fileOf(PACKETS), {
      config: { preset: "none", fieldCuts: [cut, cut] },
    });
    expect(cuts).toEqual([{ name: "magpsf over 19", rule: "magpsf over 19", count: funnel.cut }]);
  });

  it("measures each stage by objects", async () => {
    const rows = PACKETS.slice(0, 80).map(({ objectId, label }) => `${objectId},${label}`);
    const { measures, shortlist } = await again({
      labels: [scratch.file("labels.csv", ["oid,label", ...rows].join("\n"))],
    });
    const tallied = (packets) => {
      const labelled = packets.filter((one) => PACKETS.indexOf(one) < 80);
      const k = labelled.filter(({ label }) => label === "SN").length;
      return { objects: packets.length, completeness: { k, n: 8 }, purity: { k, n: labelled.length } };
    };
    const passed = decisionsIn(whole.out).filter(({ stage }) => stage !== "cut");
    expect(measures.stages).toMatchObject(
      [PACKETS, passed.map(packetFor), shortlist.map(packetFor)].map(tallied),
    );
    expect(measures.lists[0]).toMatchObject(tallied(shortlist.slice(0, 5).map(packetFor)));
    expect(measures.stages[0].scansPerTarget.value).toBe(10);
  });
});

it("a set of IDs agrees with a Set", () => {
  const [ours, set] = [new IdSet(), new Set()];
  for (let at = 0; at < 9000; at++) {
    const id =
      at % 2 ? String(2663470700115015009n + BigInt((at * 7) % 4001) * 2n ** 32n) : `ZTF${at % 3001}`;
    expect(ours.add(id)).toBe(!set.has(id));
    set.add(id);
  }
  expect([...set, "0", "other"].filter((id) => ours.has(id))).toEqual([...set]);
});

describe.skipIf(!hasRealData)("real alerts", () => {
  it("keep the catalogued supernovae, and list them", async () => {
    const labels = [realData("ztf-catalogued/labels.csv")];
    const { funnel, measures } = await run(realData("ztf-catalogued/packets"), { labels, top: 50 });
    expect(funnel).toMatchObject({ read: 598, unreadable: 0, listed: 50 });
    expect(measures.stages[1].completeness.n).toBe(55);
    expect(measures.stages[1].completeness.value).toBeGreaterThanOrEqual(0.95);
    expect(measures.lists.find(({ length }) => length === 50).purity.value).toBeGreaterThan(0.9);
  });

  it("are measured without the objects that the first stage was trained on, while any true target is left", async () => {
    const trained = readFileSync(realData("ztf-catalogued/labels.csv"), "utf8");
    const { out } = await run(realData("ztf-catalogued/packets"));
    const measured = async (text) =>
      (await shortlist({ dirs: [out], out, labels: [scratch.file("labels.csv", text)] })).measures;
    expect(await measured(trained)).toMatchObject({ trainedOn: 348, isHeldOut: false });
    const { isHeldOut, stages } = await measured(`${trained}ZTF23abiwmew,,SN,\n`);
    expect([isHeldOut, stages[0].purity.n]).toEqual([true, 1]);
  });

  it("list one object once, at its latest alert", async () => {
    const { shortlist } = await run(realData("ztf-catalogued/one-object"));
    expect(shortlist).toMatchObject([{ oid: "ZTF20abfcszi", candid: "1338380384115015005" }]);
  });

  it("of Rubin lose their asteroids, and are said to be unmeasured", async () => {
    const { out, funnel, firstStage } = await run(realData("lsst/packets"));
    const asteroids = readFileSync(realData("lsst/labels.csv"), "utf8").match(/\d+(?=,asteroid)/g);
    const cuts = new Map(decisionsIn(out).map(({ candid, cut }) => [candid, cut]));
    expect(new Set(asteroids.map((candid) => cuts.get(candid)))).toEqual(new Set(["asteroid"]));
    expect([funnel.read, firstStage]).toEqual([106, [expect.stringContaining("unmeasured")]]);
  });
});
