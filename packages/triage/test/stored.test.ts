import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { currentReasons, firstStageFor } from "@aab/classifier";
import { SIMULATED_SET } from "@aab/testkit";
import { describe, expect, it } from "vitest";
import { readTriageConfig, shortlist, triage } from "../src/index.ts";
import { decisionsIn, fileOf, PACKETS, releasedNights, scratch } from "./night.ts";

const stored = (name) => join(SIMULATED_SET, "../format-1-triage", name);

it("a stored night gives the same list, fates and paid opinions", async () => {
  const out = scratch.path();
  cpSync(stored("night"), out, { recursive: true });
  const { shortlist: targets, funnel, model } = JSON.parse(readFileSync(join(out, "shortlist.json"), "utf8"));
  expect(targets[0].opinion.class).toBe("SN");
  expect(await shortlist({ dirs: [out], out, top: 2, rank: "probability" })).toMatchObject({
    shortlist: targets.map(({ rise: _rise, riseIsLimit: _isLimit, age: _age, ...target }) => ({
      ...target,
      reasons: currentReasons(target.reasons),
    })),
    funnel,
    model,
  });
  expect(decisionsIn(out)).toMatchObject(
    decisionsIn(stored("night")).map((line) => ({
      ...line,
      reason: expect.stringContaining(line.reason.split(";")[0]),
    })),
  );
});

it("a stored classifier screens a night", async () => {
  const [sources, classifier] = [[fileOf(PACKETS.slice(0, 30))], stored("classifier.json")];
  const result = await triage({ sources, out: scratch.path(), classifier });
  expect([result.complete, result.firstStage[0]]).toEqual([true, expect.stringMatching(/simulated/i)]);
});

describe("version 2", () => {
  const path = (name) => join(SIMULATED_SET, "../format-2-triage", name);

  it("of a night keeps its objects, its doubtful alert and its watched one, and resumes", async () => {
    const out = scratch.path();
    cpSync(path("night"), out, { recursive: true });
    const before = JSON.parse(readFileSync(join(out, "shortlist.json"), "utf8"));
    expect(before).toMatchObject({
      shortlist: [
        { ids: ["SIMfirst", "SIMsecond"] },
        { flags: expect.arrayContaining(["possible-asteroid"]) },
      ],
      saved: [{ oid: "SIMsaved", change: "faded" }],
    });
    const essence = ({ funnel, saved, shortlist }) => ({
      funnel,
      saved: saved.map(({ oid, change }) => [oid, change]),
      shortlist: shortlist.map(({ ids, candid, probabilities, lightCurve, montage }) => ({
        ...{ ids, candid, probabilities, lightCurve, montage },
      })),
    });
    const options = { out, rank: "young", scanned: [path("choices.csv")] };
    expect(essence(await shortlist({ dirs: [out], ...options }))).toEqual(essence(before));
    const resumed = await triage({ sources: [path("packets.jsonl.gz")], ...options });
    expect([essence(resumed), resumed.complete]).toEqual([essence(before), true]);
    expect(readFileSync(join(out, "candidates.bin")).equals(readFileSync(path("night/candidates.bin")))).toBe(
      true,
    );
  });

  it("of a classifier keeps its further trees and its ID", () => {
    const stage = firstStageFor("ztf", { classifier: path("refined.json") });
    const [narrow, wide] = [2.5, 5].map(
      (fwhm) => stage.classify({ metadata: { magpsf: 15.5, fwhm } }, null).probabilities,
    );
    expect([narrow.SN, wide.AGN]).toEqual([expect.closeTo(0.999998, 6), expect.closeTo(0.983357, 6)]);
    expect(stage.weightsId).toBe("trees-83aaa623b17a4c07");
  });
});

describe("released nights", () => {
  const MODEL = { model: "paper/gpt-5.4-high" };
  const listIn = (dir) => JSON.parse(readFileSync(join(dir, "shortlist.json"), "utf8"));
  const essence = ({ funnel, cuts, shortlist }) => ({
    funnel,
    cuts: cuts.map(({ name, count }) => ({ name, count })),
    shortlist: shortlist.map(({ oid, candid, probabilities, reasons, opinion, lightCurve, montage }) => ({
      ...{ oid, candid, probabilities, lightCurve, montage },
      reasons: currentReasons(reasons),
      said: opinion?.class,
    })),
  });

  it.each(["plain", "cut", "own", "worker", "merged"])("%s lists as it did", async (name) => {
    const out = releasedNights()(name);
    const before = essence(listIn(out));
    expect(essence(await shortlist({ dirs: [out], out, rank: "probability" }))).toEqual(before);
  });

  it.each([
    ["plain", () => ({ asking: { ...MODEL, context: ["lightcurve"], ask: 2 } })],
    ["cut", (path) => ({ config: readTriageConfig(path("cuts.json")) })],
    ["own", (path) => ({ config: { preset: "none" }, classifier: path("classifier.json") })],
  ])(
    "%s resumes with no request, takes more alerts, and merges with a new folder",
    async (name, optionsIn) => {
      const path = releasedNights();
      const [out, { asking, ...options }] = [path(name), optionsIn(path)];
      const [early, late] = [[path("packets/early.jsonl.gz")], [path("packets/late.jsonl.gz")]];
      const before = essence(listIn(out));
      // With no key or address, any request would fail.
      const resumed = await triage({ sources: early, out, asking, rank: "probability", ...options });
      expect([essence(resumed), resumed.complete]).toEqual([before, true]);

      await triage({ sources: late, out: path("new"), ...options });
      const merged = await shortlist({ dirs: [releasedNights()(name), path("new")], out: path("both") });
      expect(merged.funnel.read).toBe(10);
      expect(essence(await triage({ sources: late, out, ...options }))).toEqual(essence(merged));
    },
  );

  it("a user's classifiers give what they gave", async () => {
    const path = releasedNights();
    const screened = async (name) => {
      const [out, sources] = [scratch.path(), [path("packets/early.jsonl.gz")]];
      return { out, ...(await triage({ sources, out, config: { preset: "none" }, classifier: path(name) })) };
    };
    const scores = (dir) =>
      decisionsIn(dir).flatMap(({ survey, probabilities }) => (survey === "ztf" ? probabilities : []));
    expect(scores((await screened("classifier.json")).out)).toEqual(scores(path("own")));
    expect((await screened("rubin-classifier.json")).firstStage[1]).toMatch(/^Rubin: Boosted trees/);
  });
});
