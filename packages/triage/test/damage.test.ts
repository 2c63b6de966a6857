import { copyFileSync, readFileSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { asJson, rubinPacket, tarOf } from "@aab/testkit/packets";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { shortlist, triage, why } from "../src/index.ts";
import { decisionsIn, fileOf, oids, PACKETS, releasedNights, scratch } from "./night.ts";

const packets = PACKETS.slice(0, 45);
// Large enough to be remembered, and passed by.
const members = [
  ...packets.map((one, at) => [`${at}.json`, asJson(one)]),
  ["notes.txt", Buffer.alloc(17 * 2 ** 20)],
];
const tarball = scratch.file("night.tar.gz", gzipSync(await tarOf(members), { level: 0 }));

const read = async (out = scratch.path(), sources = [tarball]) => ({
  out,
  ...(await triage({ sources, out })),
});
const listAgain = (out) => shortlist({ dirs: [out], out });
const essence = ({ shortlist, funnel, cuts, notices, complete }) => ({
  shortlist,
  funnel,
  cuts,
  notices,
  complete,
});
const whole = await read();
const [best] = whole.shortlist;
const cutAlert = decisionsIn(whole.out).find(({ stage }) => stage === "cut");

function editLine(dir, { candid }, change) {
  const path = join(dir, "decisions.jsonl");
  writeFileSync(path, readFileSync(path, "utf8").replace(new RegExp(`^.*"${candid}".*\\n`, "m"), change));
}

/** Changes some bytes of a candidate's stored copy, starting at a share of its length. */
function spoil(dir, { candid }, share, count = 50) {
  const [start, length] = decisionsIn(dir).find((line) => line.candid === candid).kept;
  const path = join(dir, "candidates.bin");
  const [bytes, from] = [readFileSync(path), start + Math.floor(share * (length - count))];
  for (let at = from; at < from + count; at++) bytes[at] ^= 1;
  writeFileSync(path, bytes);
}

const HARMS = [
  ["deleted", () => ""],
  ["cut short", (line) => `${line.slice(0, 30)}\n`],
  ["run into the next", (line) => line.trim()],
  ["given a wrong value", (line) => line.replace(/"ra":[\d.]+/, '"ra":"x"')],
  ["changed in a digit of its ID", (line) => line.replace('"candid":"', '"candid":"1')],
  ["changed in a digit of its position", (line) => line.replace(/"ra":\d+/, '"ra":0')],
  ["changed in its verdict", (line) => line.replace(/"SN":0\.\d/, '"SN":0.0').replace('"cut":"', '"cut":"a')],
];

describe("a line of decisions.jsonl", () => {
  it.each(HARMS)("that is %s costs no candidate", async (_, harm) => {
    const { out } = await read();
    editLine(out, best, harm);
    expect(why(out, [best.oid])[0].alerts).toHaveLength(1);
    expect((await listAgain(out)).shortlist).toEqual(whole.shortlist);
    expect(essence(await read(out))).toEqual(essence(whole));
  });

  it.each(HARMS)("that is %s is missed until its source is read again", async (_, harm) => {
    const { out } = await read();
    editLine(out, cutAlert, harm);
    for (const _time of [1, 2])
      expect(await listAgain(out)).toMatchObject({
        complete: false,
        notices: [expect.stringMatching(/^decisions.jsonl in [^/]+ has lost \d decision[^/]+$/)],
      });
    const other = await read(out, [fileOf([packets[0]])]);
    expect(other.notices).toEqual([
      expect.stringContaining("Not every alert has been read from night.tar.gz,"),
    ]);
    expect(essence(await read(out))).toEqual(essence(whole));
  });

  it("is missed though a killed command has added as many", async () => {
    const { out } = await read();
    const before = scratch.path();
    copyFileSync(join(out, "triage.json"), before);
    await read(out, [fileOf([PACKETS[50]])]);
    copyFileSync(before, join(out, "triage.json"));
    editLine(out, cutAlert, "");
    expect((await read(out)).funnel.read).toBe(46);
  });

  it("is kept beside the log, if it cannot be read", async () => {
    const { out } = await read();
    editLine(out, cutAlert, "my note\n");
    await listAgain(out);
    expect(readFileSync(join(out, "decisions.jsonl.damaged"), "utf8")).toContain("my note");
  });

  it("may all be gone", async () => {
    const { out } = await read();
    rmSync(join(out, "decisions.jsonl"));
    expect((await listAgain(out)).shortlist).toEqual(whole.shortlist);
    await expect(triage({ sources: [tarball], out, config: { preset: "bts" } })).rejects.toThrow(
      /screened otherwise/,
    );
    expect(essence(await read(out))).toEqual(essence(whole));
  });
});

describe("damage to candidates.bin", () => {
  it("names its alert, leaves the rest listed, and is mended from the packets, wherever it falls", async () => {
    const { out } = await read();
    const damages = fc.tuple(fc.constantFrom(0, 0.01, 0.03, 0.3, 0.7, 1), fc.constantFrom(1, 50));
    await fc.assert(
      fc.asyncProperty(damages, async ([share, count]) => {
        spoil(out, best, share, count);
        const rest = await listAgain(out);
        expect([oids(rest.shortlist), rest.complete]).toEqual([oids(whole.shortlist.slice(1)), false]);
        expect(rest.notices).toEqual([expect.stringContaining(`${best.oid} (alert ${best.candid})`)]);
        expect(why(out, [best.oid])[0].alerts).toMatchObject([{ reason: expect.stringMatching(/^damaged/) }]);
        expect(essence(await read(out))).toEqual(essence(whole));
        expect(essence(await listAgain(out))).toEqual(essence(whole));
      }),
      { seed: 3, numRuns: 8 },
    );
    expect(decisionsIn(out)).toHaveLength(45);
  });

  it("is found in the pixels of a Rubin stamp, which has no checksum of its own", async () => {
    const options = {
      sources: [fileOf([rubinPacket(1)])],
      out: scratch.path(),
      config: { minProbability: 0 },
    };
    const [target] = (await triage(options)).shortlist;
    spoil(options.out, target, 0.5);
    expect((await listAgain(options.out)).damaged).toMatchObject([{ candid: target.candid }]);
  });

  it("loses nothing more, if the file was only being copied", async () => {
    const { out } = await read();
    const path = join(out, "candidates.bin");
    const bytes = readFileSync(path);
    truncateSync(path, 100);
    expect((await listAgain(out)).damaged).toHaveLength(decisionsIn(out).filter(({ kept }) => kept).length);
    writeFileSync(path, bytes);
    expect(essence(await listAgain(out))).toEqual(essence(whole));
  });

  it("is no loss in a merge that has another copy", async () => {
    const dirs = [(await read()).out, (await read()).out];
    spoil(dirs[0], whole.shortlist[0], 0.5);
    spoil(dirs[1], whole.shortlist[1], 0.5);
    expect(essence(await shortlist({ dirs, out: scratch.path() }))).toEqual(essence(whole));
  });
});

it.each([
  ["a damaged head", (dir, target) => spoil(dir, target, 0.001)],
  ["a damaged stamp", (dir, target) => spoil(dir, target, 0.5)],
  ["a deleted line", (dir, target) => editLine(dir, target, "")],
])("a released folder with %s names the alert, and is mended", async (_, harm) => {
  const path = releasedNights();
  const out = path("plain");
  const before = await shortlist({ dirs: [out], out: scratch.path() });
  harm(out, before.shortlist[0]);
  const rest = await listAgain(out);
  expect([rest.damaged, rest.funnel.listed]).toMatchObject([[{ candid: before.shortlist[0].candid }], 1]);
  expect(essence(await read(out, [path("packets/early.jsonl.gz")]))).toEqual({
    ...essence(before),
    cuts: before.cuts.map((cut) => ({ ...cut, rule: expect.any(String) })),
    notices: [expect.stringContaining("2 releases of the first stage")],
  });
});

it("a released folder goes on missing a line that could not be read, until it is mended", async () => {
  const path = releasedNights();
  const out = path("plain");
  const itsCutAlert = decisionsIn(out).find(({ stage }) => stage === "cut");
  editLine(out, itsCutAlert, "{\n");
  for (const _time of [1, 2]) expect((await listAgain(out)).complete).toBe(false);
  await read(out, [path("packets/early.jsonl.gz")]);
  expect((await listAgain(out)).complete).toBe(true);
});

it("a damaged line of unreadable.jsonl blocks nothing, and its packet is named again", async () => {
  const sources = [tarball, scratch.file("bad.avro", "no packet")];
  const { out, unreadable } = await read(scratch.path(), sources);
  writeFileSync(join(out, "unreadable.jsonl"), "{\n{\n");
  expect((await listAgain(out)).shortlist).toEqual(whole.shortlist);
  expect([unreadable.length, (await read(out, sources)).unreadable]).toEqual([1, unreadable]);
});

it("a folder that was emptied of all but its hidden files takes a new night", async () => {
  const out = scratch.dir();
  writeFileSync(join(out, ".shortlist.csv.aab"), "");
  expect(essence(await read(out))).toEqual(essence(whole));
});
