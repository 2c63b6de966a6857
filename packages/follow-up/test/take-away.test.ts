import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import * as sky from "@aab/sky";
import { parseTable } from "@aab/tables/cells";
import { Scratch } from "@aab/testkit";
import {
  alsoInRubin,
  CLASSIFIED,
  MJD,
  madeUpLists,
  oidAt,
  opinionOf,
  RUBIN_IDS,
} from "@aab/testkit/made-up-lists";
import { choicesCsv, factsOf } from "@aab/triage/choices";
import type { Target } from "@aab/triage/shortlist";
import fc from "fast-check";
import { afterAll, describe, expect, test } from "vitest";
import { sexagesimalOf } from "../src/coordinates.ts";
import { FORMAT_NAMES } from "../src/format-names.ts";
import { type FormatName, formatTargets, openTargets, saveTargets } from "../src/index.ts";
import { selectTargets } from "../src/taken.ts";

const { madeUpChoice, madeUpList, madeUpTarget } = madeUpLists(sky);

const scratch = new Scratch();
afterAll(scratch.remove);
const written = (format: FormatName, ...targets: Target[]) =>
  formatTargets(selectTargets(madeUpList(targets)), format);
const rowsOf = (text: string, ...names: string[]) =>
  parseTable(
    "file",
    text,
    Object.fromEntries(names.map((name) => [name, [name.toLowerCase()]])),
    names,
  ).rows.map(({ cells }) => Object.values(cells));

test.each([
  [150.12, -0.5, "10:00:28.80 -00:30:00.0"],
  [14.999999, 9.9999999, "01:00:00.00 +10:00:00.0"],
  [359.9999999, -89.9999999, "00:00:00.00 -90:00:00.0"],
  [0, -1e-9, "00:00:00.00 +00:00:00.0"],
])("%f, %f is %s", (ra, dec, text) => expect(sexagesimalOf({ ra, dec }).join(" ")).toBe(text));

test("sexagesimal positions read back to within their last digit", () => {
  const unitsIn = (text: string) =>
    (text.startsWith("-") ? -1 : 1) *
    text.split(":").reduce((sum, part, at) => sum + Math.abs(Number(part)) / 60 ** at, 0);
  const holds = fc.property(
    fc.integer({ min: 0, max: 359_999e4 }),
    fc.integer({ min: -9e8, max: 9e8 }),
    (east, north) => {
      const [ra, dec] = sexagesimalOf({ ra: east / 1e7, dec: north / 1e7 });
      expect(`${ra} ${dec}`).toMatch(/^[0-2]\d:[0-5]\d:[0-5]\d\.\d\d [+-]\d\d:[0-5]\d:[0-5]\d\.\d$/);
      expect(Math.abs(unitsIn(ra) * 3600 - (east / 1e7) * 240)).toBeLessThan(0.00501);
      expect(Math.abs(unitsIn(dec) - north / 1e7) * 3600).toBeLessThan(0.0501);
    },
  );
  fc.assert(holds, { seed: 17, numRuns: 500 });
});

describe("a starlist", () => {
  const targets = [
    madeUpTarget(1, { ra: 150.12, dec: -0.5 }),
    madeUpTarget(2, { ...RUBIN_IDS, magnitude: null }),
  ];

  test("for Keck has its position from column 17", () =>
    expect(written("keck", ...targets).split("\n")).toEqual([
      "# ZTF25aaaaaab, r = 18.90 at MJD 60747.25",
      "ZTF25aaaaaab    10 00 28.80 -00 30 00.0 2000.0 vmag=18.9",
      "# 170032915988086813",
      "x32915988086813 10 40 00.00 +02 12 36.0 2000.0",
      "",
    ]));

  test("for Palomar has room for Rubin's ID", () =>
    expect(written("palomar", ...targets).split("\n")).toEqual([
      "ZTF25aaaaaab        10 00 28.80  -00 30 00.0  2000.0  ! ZTF25aaaaaab, r = 18.90 at MJD 60747.25",
      "170032915988086813  10 40 00.00  +02 12 36.0  2000.0  ! 170032915988086813",
      "",
    ]));

  test("keeps shortened names distinct", () => {
    const alike = [
      "170032915988086813",
      "313832915988086813",
      "170032915988086814",
      "170132915988086813",
    ].map((oid, at) => madeUpTarget(at + 1, { oid }));
    expect(written("keck", ...alike).match(/^[^#\s]+/gm)).toEqual([
      "x32915988086813",
      "x915988086813_2",
      "x32915988086814",
      "x915988086813_3",
    ]);
  });
});

test("TOM Toolkit's file has its four columns first, and no accidental alias or group", () => {
  const text = written("tom", madeUpTarget(1, { dec: -2.5 }));
  expect(text).toMatch(/^name,type,ra,dec,.*\nZTF25aaaaaab,SIDEREAL,150.0000000,-2.5000000,/);
  expect(text.split("\n")[0]).not.toMatch(/,(name|groups)/);
});

test.each(["csv", "tom"] as const)("in %s, a note or a catalogue's name is no formula", (format) => {
  const target = madeUpTarget(1, { known: [{ catalogue: "TNS", name: "@SUM(A1)", type: null, arcsec: 1 }] });
  const text = formatTargets(
    selectTargets(madeUpList([target]), [madeUpChoice(target, { note: "=1+1" })]),
    format,
  );
  expect(rowsOf(text, "known", "note")).toEqual([
    ["'@SUM(A1) in TNS (not classified, 1.0 arcsec away)", "'=1+1"],
  ]);
});

test("a request quotes the data, and nothing from either model", () => {
  const target = madeUpTarget(1, { ra: 150.12, riseIsLimit: true });
  const text = written("requests", target);
  for (const fact of [
    "10:00:28.80 +02:12:36.0",
    "r = 18.90 ± 0.05",
    "rising at least 0.25 mag/day",
    "2025-03-13 06:00 UTC",
    "g > 21.40 on 2025-03-09 06:00 UTC",
    "best airmass 1.17",
    "6.7 h above 30°, 25° from the Moon",
  ])
    expect(text).toContain(fact);
  const probabilities = { SN: 0.1, AGN: 0.9, VS: 0, asteroid: 0, bogus: 0 };
  expect(
    written("requests", {
      ...target,
      rank: 9,
      probability: 0.1,
      probabilities,
      reasons: ["another"],
      opinion: opinionOf("It is at 12.3 mag."),
    }),
  ).toBe(text);
});

test.each(FORMAT_NAMES)("in %s, a simulated target says so", (format) => {
  const text = formatTargets(selectTargets(madeUpList([madeUpTarget(1)], { simulated: true })), format);
  if (format === "csv") expect(rowsOf(text, "simulated")).toEqual([["true"]]);
  else expect(text).toMatch(format === "requests" ? /^Subject: SIMULATED/ : /^SIM(ULATED-)?ZTF25aaaaaab/m);
});

test("saved targets that have left the list are still taken, or named", async () => {
  const dir = scratch.dir();
  writeFileSync(
    join(dir, "shortlist.json"),
    JSON.stringify(
      madeUpList(
        [1, 2, 3].map((rank) => madeUpTarget(rank)),
        { disputed: [{ ...madeUpTarget(4), rank: null }] },
      ),
    ),
  );
  const choices = [
    madeUpChoice(madeUpTarget(5), { listMjd: MJD - 1 }),
    ...[4, 3, 1].map((rank) => madeUpChoice(madeUpTarget(rank))),
    madeUpChoice(madeUpTarget(2), { decision: "rejected" }),
    madeUpChoice(madeUpTarget(6), { facts: null }),
  ];
  const scanned = [scratch.file("choices.csv", choicesCsv(choices))];
  const { targets, unplaced } = await openTargets(dir, { scanned });
  expect([targets.map(({ oid }) => oid), unplaced]).toEqual([[1, 3, 4, 5].map(oidAt), [oidAt(6)]]);
  expect(targets[3]).toMatchObject({
    listed: null,
    ra: 190,
    magnitude: 18.9,
    visibility: madeUpTarget(5).visibility,
  });
  expect((await openTargets(dir, { scanned, newOnly: true })).targets).toHaveLength(3);
  await expect(openTargets(scratch.dir())).rejects.toThrow("has no shortlist.json");
});

test.each(FORMAT_NAMES)("a file in %s replaces none that may hold someone's work", (format) => {
  const [one, two] = [1, 2].map((rank) => selectTargets(madeUpList([madeUpTarget(rank)])));
  expect(() => saveTargets(scratch.file("mine", "oid,decision\n"), one, format)).toThrow("exists");
  const path = scratch.path();
  saveTargets(path, two, format);
  saveTargets(path, one, format);
  appendFileSync(path, "an offset star\n");
  expect(() => saveTargets(path, two, format)).toThrow("has been changed");
  expect(readFileSync(path, "utf8")).toContain(oidAt(1));
});

test.each(FORMAT_NAMES)("outside text starts no line or escape code in %s", (format) => {
  const text = "a\x1b[2J\x9b\u202e\u2028\r\nSubject: b";
  const known = [{ catalogue: text, name: text, type: text, arcsec: 1 }];
  const isTable = format === "csv" || format === "tom";
  const write = (oid: string, note: string, changes = {}) => {
    const target = madeUpTarget(1, { oid, ...changes });
    return formatTargets(selectTargets(madeUpList([target]), [madeUpChoice(target, { note })]), format);
  };
  // A table keeps a line break, inside a cell's quotes.
  const own = isTable ? text.replace("\r\n", "") : text;
  const hostile = write(`#${own}`, own, { known });
  expect(hostile).not.toMatch(/[^\P{Cc}\n]|\u202e|\u2028/u);
  const plain = write("a", "b", { known: [{ ...known[0], catalogue: "c", name: "d", type: "e" }] });
  const startsOf = (all: string) => all.split("\n").map((line) => line.startsWith("#") && !isTable);
  expect(startsOf(hostile)).toEqual(startsOf(plain));
});

test("a TOM file leaves false empty, since TOM Toolkit takes any text for true", () => {
  const list = madeUpList([madeUpTarget(1), madeUpTarget(2, { riseIsLimit: true })]);
  const text = formatTargets(selectTargets(list), "tom");
  expect([text.includes("false"), text.match(/true/g)]).toEqual([false, ["true"]]);
});

test.each([
  [{ rise: -0.048, riseError: 0.008 }, "fading 0.048 ± 0.008 mag/day", "fading"],
  [{ rise: 0.25, riseError: 0.05 }, "rising 0.25 ± 0.05 mag/day", "rising"],
  [{ rise: 0.11, riseError: 0.09 }, "no clear trend (0.11 ± 0.09 mag/day)", ""],
  [{ rise: -0.028, riseError: 0.012 }, "no clear trend (0.028 ± 0.012 mag/day)", ""],
  [{ rise: 0.11, riseError: null }, "no clear trend", ""],
  [{ rise: 0.3, riseError: null, riseIsLimit: true }, "rising at least 0.30 mag/day", "rising"],
  [{ rise: -0.3, riseError: null, riseIsLimit: true }, "no clear trend", ""],
])("a trend of %j reads as %s", (changes, text, cell) => {
  const target = madeUpTarget(1, changes);
  expect(/^Trend: +(.*)$/m.exec(written("requests", target))?.[1]).toBe(text);
  expect(rowsOf(written("csv", target), "trend")).toEqual([[cell]]);
});

test("a request and a table give the object's measurements", () => {
  const target = madeUpTarget(1, {
    ...{ ageIsLimit: true, lastLimit: null, colour: -0.21, colourError: 0.07 },
    ...{ redshift: 0.0312, absoluteMagnitude: -16.8, flags: ["hostless", "seen-once"] },
  });
  const text = written("requests", target).replace(/: +/g, ": ");
  for (const line of [
    "Peak so far: r = 18.90 on 2025-03-13 06:00 UTC",
    "Age at the alert: at least 2.0 days",
    "g − r: −0.21 ± 0.07",
    "Host offset: 3.7 arcsec",
    "Redshift: 0.0312, peak M = −16.8",
    "Cautions: no host seen; seen only once",
  ])
    expect(text).toContain(`\n${line}\n`);
  // Though its light curve has one.
  expect(text).not.toContain("Limit");
  const cells = {
    age_is_limit: "true",
    peak_magnitude: "18.900",
    g_minus_r: "-0.210",
    absolute_magnitude: "-16.80",
    flags: "hostless seen-once",
    order: "bright",
  };
  expect(rowsOf(written("csv", target), ...Object.keys(cells))).toEqual([Object.values(cells)]);
});

test("rules of thumb leave the probabilities empty", () => {
  const text = written("csv", madeUpTarget(1, { byRules: true }), madeUpTarget(2));
  expect(rowsOf(text, "probability", "p_SN", "p_bogus", "by_rules")).toEqual([
    ["", "", "", "true"],
    ["0.8750", "0.8750", "0.0000", "false"],
  ]);
});

describe("a classified object", () => {
  const classified = madeUpTarget(1, { known: [CLASSIFIED] });
  const draftOf = (list, choice) => formatTargets(selectTargets(list, [choice]), "requests");

  test("has no draft on a list that nobody has scanned, as a reported one and one in a typed host do", () => {
    const others = [null, "Seyfert 2"].map((type, at) =>
      madeUpTarget(at + 2, { known: [{ catalogue: "c", name: "n", type, arcsec: 1 }] }),
    );
    const text = written("requests", classified, ...others);
    expect(text.match(/(?<=classification spectrum of )\w+/g)).toEqual([oidAt(2), oidAt(3)]);
    expect(text).toMatch(/already classified, so they have no draft.*\n {2}ZTF25aaaaaab \(SN Ia\)\n$/);
    expect(written("keck", classified)).toContain(", classified as SN Ia\n");
  });

  test("that was saved is asked a follow-up spectrum of, wherever its type comes from", () => {
    const knowing = madeUpChoice(classified, { facts: factsOf(classified, { simulated: false }) });
    const saved = [{ oid: classified.oid, change: null, classifiedAs: "SN Ia", news: "" }];
    const drafts = [
      draftOf(madeUpList([classified]), knowing),
      draftOf(madeUpList([madeUpTarget(1)]), knowing),
      draftOf(madeUpList([]), knowing),
      draftOf(madeUpList([classified]), madeUpChoice(classified)),
      draftOf(madeUpList([], { saved }), madeUpChoice(classified)),
    ];
    for (const text of drafts)
      expect(text.match(/We request.*/g)).toEqual([
        "We request a follow-up spectrum of ZTF25aaaaaab, which is already classified as SN Ia.",
      ]);
    expect(drafts.map((text) => text.includes("saved before its type was known"))).toEqual([
      false,
      false,
      false,
      true,
      true,
    ]);
  });
});

describe("an object with two IDs", () => {
  const both = alsoInRubin(madeUpTarget(1));
  const inRubin = madeUpTarget(1, { ...RUBIN_IDS, dec: both.dec + 1 / 3600 });
  const namesOf = async (listed: Target[], ...choices) => {
    const dir = scratch.dir();
    writeFileSync(join(dir, "shortlist.json"), JSON.stringify(madeUpList(listed)));
    const selection = await openTargets(dir, { scanned: [scratch.file("choices.csv", choicesCsv(choices))] });
    return formatTargets(selection, "palomar").match(/^\w+/gm) ?? [];
  };

  test.each([
    ["on the list", [both]],
    ["known only from the choices", []],
  ])("%s is one target, and the later choice on either ID stands", async (_, listed) => {
    const saved = madeUpChoice(inRubin, { decidedAt: 2000 });
    const other = (decision: string, decidedAt: number) => madeUpChoice(both, { decision, decidedAt });
    expect(await namesOf(listed, saved, other("saved", 3000))).toEqual([both.oid]);
    expect(await namesOf(listed, saved, other("rejected", 1000))).toEqual([(listed[0] ?? inRubin).oid]);
    for (const decision of ["rejected", "undecided"])
      expect(await namesOf(listed, other(decision, 3000), saved)).toEqual([]);
  });

  test("is not its neighbour 2 arcsec away", async () => {
    const neighbour = madeUpTarget(2, { ra: both.ra, dec: both.dec + 2 / 3600 });
    expect(await namesOf([], madeUpChoice(both), madeUpChoice(neighbour))).toHaveLength(2);
  });

  test("has each ID's link", () => {
    const urls = both.ids.map((id) => `https://broker.example/${id}`);
    expect(written("requests", both).match(/https:.*/g)).toEqual(urls);
    expect(rowsOf(written("csv", both), "link", "other_ids")).toEqual([[urls[0], RUBIN_IDS.oid]]);
  });
});

test.each(FORMAT_NAMES)(
  "%s says that people disagree until it is settled, and has each one's note",
  (format) => {
    const target = madeUpTarget(1);
    const textWith = (settles: boolean) =>
      formatTargets(
        selectTargets(madeUpList([target]), [
          madeUpChoice(target, {
            who: "Bo",
            decision: "rejected",
            label: null,
            note: "a star",
            decidedAt: 1000,
          }),
          madeUpChoice(target, { who: "Ana", note: "rising", settles }),
        ]),
        format,
      );
    expect(textWith(false)).toContain("Ana saved it, and Bo rejected it");
    expect(textWith(false)).toContain("Ana: rising; Bo: a star");
    expect(textWith(true)).not.toContain("rejected it");
  },
);
