// What a release supplies may change: weights, rules, words and usual limits. A folder must outlive them all.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, it, onTestFinished } from "vitest";
import { GENERAL_CUTS } from "../src/cuts/general.ts";
import { screeningDifference, screeningSchema } from "../src/folder/screening.ts";
import { readTriageConfig, shortlist, triage } from "../src/index.ts";
import { Screen } from "../src/screen.ts";
import { fileOf, PACKETS, releasedNights, scratch } from "./night.ts";

/** Makes a folder look as if other weights or rules had scored it. */
function withOtherStage(dir, survey) {
  const path = join(dir, "triage.json");
  const info = JSON.parse(readFileSync(path, "utf8"));
  info.screening.firstStage[survey].id = "another";
  writeFileSync(path, JSON.stringify(info));
}

function changeCut(name, changes) {
  const before = { ...GENERAL_CUTS[name] };
  Object.assign(GENERAL_CUTS[name], changes);
  onTestFinished(() => void Object.assign(GENERAL_CUTS[name], before));
}

const NIGHTS = [
  ["plain", () => ({})],
  ["cut", (path) => ({ config: readTriageConfig(path("cuts.json")) })],
];

it.each(NIGHTS)(
  "%s resumes and merges under new weights, and says that it mixes them",
  async (name, optionsIn) => {
    const path = releasedNights();
    const [out, options] = [path(name), optionsIn(path)];
    const [early, late] = [[path("packets/early.jsonl.gz")], [path("packets/late.jsonl.gz")]];
    withOtherStage(out, "ztf");
    expect(await triage({ sources: early, out, ...options })).toMatchObject({ complete: true, notices: [] });
    await triage({ sources: late, out: path("new"), ...options });
    const mixed = {
      funnel: { read: 10 },
      notices: expect.arrayContaining([expect.stringMatching(/^ZTF's alerts were scored by 2 releases/)]),
    };
    expect(await shortlist({ dirs: [out, path("new")], out: path("both") })).toMatchObject(mixed);
    expect(await triage({ sources: late, out, ...options })).toMatchObject(mixed);
    expect(await shortlist({ dirs: [out], out })).toMatchObject(mixed);
  },
);

it("new rules for Rubin leave a ZTF folder as it was", async () => {
  const out = scratch.path();
  await triage({ sources: [fileOf(PACKETS.slice(0, 5))], out });
  withOtherStage(out, "rubin");
  const late = releasedNights()("packets/late.jsonl.gz");
  expect(await triage({ sources: [late], out })).toMatchObject({ funnel: { read: 9 }, notices: [] });
});

it.each(NIGHTS)(
  "%s resumes and merges after a cut is reworded and given another usual limit",
  async (name, optionsIn) => {
    const path = releasedNights();
    const [sources, options] = [[path("packets/late.jsonl.gz")], optionsIn(path)];
    await triage({ sources, out: path("before"), ...options });
    changeCut("star", { limits: { starScore: 0.8, arcsec: 1 }, rule: (limits) => JSON.stringify(limits) });
    await triage({ sources, out: path("after"), ...options });
    const dirs = [name, "before", "after"].map((dir) => path(dir));
    expect((await shortlist({ dirs, out: path("all") })).funnel.read).toBe(10);
    for (const out of dirs) expect((await triage({ sources, out, ...options })).complete).toBe(true);
  },
);

it.each([
  ["plain", { config: { cuts: { star: { arcsec: 2 } } } }, /the cuts/],
  ["plain", { config: { classMix: { SN: 1, AGN: 1 } } }, /class mix/],
  ["plain", { config: { minProbability: 0.5 } }, /minProbability/],
  ["plain", { classifier: "classifier.json" }, /classifier/],
  ["own", { config: { preset: "none" } }, /classifier/],
  ["own", { config: { preset: "none" }, classifier: "rubin-classifier.json" }, /classifier/],
  ["cut", { config: { preset: "bts" } }, /the cuts/],
])("%s still refuses what its user did not choose: %j", async (name, { config, classifier }, message) => {
  const path = releasedNights();
  const options = { config, classifier: classifier && path(classifier) };
  await expect(triage({ sources: [path("packets")], out: path(name), ...options })).rejects.toThrow(message);
});

it("any settings are read back from a folder's words", () => {
  const [score, size] = [
    fc.constantFrom(0, 1e-7, 0.2, 0.3, 0.5, 1),
    fc.constantFrom(0, 0.02, 1, 1.5, 30, 1e21),
  ];
  const some = (shape) => fc.record(shape, { requiredKeys: [], noNullPrototype: true });
  const cut = (limits) => fc.oneof(fc.boolean(), some(limits));
  const share = fc.integer({ min: 1, max: 8 });
  const configs = some({
    preset: fc.constantFrom("supernovae", "bts", "none"),
    cuts: some({
      negative: fc.boolean(),
      "real-bogus": cut({ drb: score, rb: score, rbWithoutDrb: score, reliability: score }),
      asteroid: cut({ arcsec: size }),
      star: cut({ starScore: score, arcsec: size }),
      "old-gaia-source": cut({ arcsec: size, magnitude: size, days: size }),
      faint: cut({ magnitude: size }),
      "galactic-plane": cut({ degrees: size }),
      young: cut({ days: size }),
      old: cut({ days: size }),
      "red-star": fc.boolean(),
    }),
    fieldCuts: fc.subarray([
      { field: "sgscore1", over: 0 },
      { field: "fwhm", under: -1.5, over: 5 },
      { field: "rb", under: 0.1 },
    ]),
    minProbability: score,
    classMix: fc.oneof(
      fc.constant({ SN: 2, VS: 2, AGN: 2 }),
      fc.record({ SN: share, asteroid: share, bogus: share }),
    ),
  });
  fc.assert(
    fc.property(configs, (config) => {
      const { screening } = new Screen(config, { simulated: false });
      const inWords = screeningSchema.parse({ ...screening, settings: undefined });
      expect(screeningDifference(inWords, screening)).toBeUndefined();
    }),
    { seed: 5, numRuns: 60 },
  );
});
