import { execFile } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import * as sky from "@aab/sky";
import { MJD, madeUpLists, oidAt, RUBIN_IDS } from "@aab/testkit/made-up-lists";
import { beforeAll, expect, it } from "vitest";
import { workspace } from "../setup.ts";

const { madeUpList, madeUpTarget } = madeUpLists(sky);

const OUTSIDE = join(import.meta.dirname, "../../../../scripts/outside");
const NOTE = 'Bright, "blue"\nand 3″ from its host';
const known = [{ catalogue: "tns", name: "2025abc\x1b[2J\0", type: "SN Ia", arcsec: 0.4 }];
const UNKNOWN = { band: null, magnitude: null, magnitudeError: null, rise: null };
const LISTS = {
  real: madeUpList([
    madeUpTarget(1, { dec: -0.1234567, rise: -0.25, known }),
    madeUpTarget(2, { ...RUBIN_IDS, riseIsLimit: true }),
    madeUpTarget(3, { ...UNKNOWN, age: 0 }),
  ]),
  simulated: madeUpList([madeUpTarget(1)], { simulated: true }),
};

let stored;
const extrasAs = (kind, at) =>
  Object.fromEntries(Object.entries(stored.targets[at].extras).map(([key, extra]) => [key, extra[kind]]));

// The first run installs TOM Toolkit.
beforeAll(async () => {
  const { json, path } = workspace();
  const rows = [
    `${oidAt(1)},saved,"${NOTE.replaceAll('"', '""')}"`,
    `${RUBIN_IDS.oid},saved,`,
    `${oidAt(3)},saved,`,
  ];
  writeFileSync(path("choices.csv"), `oid,decision,note\n${rows.join("\n")}\n`);
  for (const [name, list] of Object.entries(LISTS)) {
    mkdirSync(path(name));
    writeFileSync(path(name, "shortlist.json"), JSON.stringify(list));
    const scanned = list.simulated ? [] : ["--scanned", "choices.csv"];
    await json("targets", name, ...scanned, "--format", "tom", "--out", `${name}.csv`);
  }
  mkdirSync(path("observatory"));
  const { stdout } = await promisify(execFile)(
    join(OUTSIDE, "python"),
    [
      join(OUTSIDE, "tom_import.py"),
      ...["observatory", "real.csv", "simulated.csv"].map((name) => path(name)),
    ],
    { env: { ...process.env, AAB_PYTHON_REQUIREMENTS: "tom-requirements" } },
  );
  stored = JSON.parse(stdout.trim().split("\n").at(-1));
}, 1_200_000);

it("TOM Toolkit takes every target, at its place", () => {
  expect(stored).toMatchObject({
    errors: [],
    targets: [
      { name: oidAt(1), type: "SIDEREAL", ra: 150, dec: -0.1234567, epoch: 2000 },
      { name: RUBIN_IDS.oid, ra: 160, dec: 2.21 },
      { name: oidAt(3) },
      { name: `SIMULATED-${oidAt(1)}` },
    ],
  });
});

it("stores true as true, and false as false", () => {
  expect(stored.targets.map((_, at) => extrasAs("boolean", at))).toMatchObject([
    { simulated: false, rise_is_limit: false },
    { simulated: false, rise_is_limit: true },
    { simulated: false },
    { simulated: true },
  ]);
});

it("stores measurements as numbers, none as a date, and an unknown one as no number", () => {
  expect([extrasAs("number", 0), extrasAs("number", 2)]).toMatchObject([
    { mjd: MJD, magnitude: 18.9, magnitude_error: 0.05, rise_per_day: -0.25, age_days: 2, detections: 2 },
    { magnitude: null, rise_per_day: null, age_days: 0 },
  ]);
  expect(stored.targets.flatMap((_, at) => Object.values(extrasAs("time", at)).filter(Boolean))).toEqual([]);
});

it("stores text as text", () => {
  expect(extrasAs("text", 0)).toMatchObject({
    band: "r",
    note: NOTE,
    known: "2025abc [2J  in tns (SN Ia, 0.4 arcsec away)",
  });
});
