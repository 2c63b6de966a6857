import { readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { openLabels } from "@aab/datasets/label";
import * as sky from "@aab/sky";
import { openFile } from "@aab/tables";
import { Scratch } from "@aab/testkit";
import { madeUpLists, oidAt, RUBIN_IDS } from "@aab/testkit/made-up-lists";
import fc from "fast-check";
import { afterAll, describe, expect, test } from "vitest";
import { choiceSchema, nameOf } from "../src/choices/choice.ts";
import { factsOf } from "../src/choices/facts.ts";
import { ChoicesFile } from "../src/choices/file.ts";
import { Choices } from "../src/choices/merge.ts";
import { outcomeOf, outcomesOf } from "../src/choices/outcome.ts";
import { findChoices, readChoices, readEveryChoice } from "../src/choices/read.ts";
import { choicesCsv, parseChoices } from "../src/choices/table.ts";

const { madeUpChoice, madeUpTarget } = madeUpLists(sky);

const scratch = new Scratch();
afterAll(scratch.remove);
const read = (...texts: string[]) => readChoices(texts.map((text) => scratch.file("choices.csv", text)));
const [first, rubin] = [madeUpTarget(1), madeUpTarget(2, { ...RUBIN_IDS, dec: -0.5 })];

test("a choice comes back as it was written, whatever its note", async () => {
  const pieces = fc.constantFrom("=1+1", "-", "@a", 'a "b"', "it's", ",", ";", "\n", "#", " ", "é", "a");
  const marks = fc.constantFrom('"', "'", "=", "1", "\t", '"Ana"');
  const notes = fc.array(fc.oneof(pieces, marks), { maxLength: 5 }).map((parts) => parts.join(""));
  const holds = fc.property(notes, (note) => {
    const choices = [
      madeUpChoice(first, {
        note,
        who: nameOf(note) || "x",
        notedAt: 5,
        settles: true,
        night: "2025-03-13",
      }),
      madeUpChoice(rubin, { decision: "rejected", label: null }),
    ];
    expect(parseChoices("file", choicesCsv(choices))).toEqual(choices);
  });
  fc.assert(holds, { seed: 17, numRuns: 2000 });
});

test("a choice keeps the trend's error, a limit on the age and the type, after the released columns", () => {
  const known = [{ catalogue: "TNS", name: null, type: "-SN Ia, peculiar", arcsec: 0, classifies: true }];
  const facts = factsOf({ ...first, ageIsLimit: true, known }, { simulated: false });
  const text = choicesCsv([madeUpChoice(first, { facts })]);
  expect(text).toMatch(
    /^oid,.*,detections,simulated,exact_ids,rise_error,age_is_limit,classified_as,who,noted_at,settles,night\n/,
  );
  expect(parseChoices("file", text)).toMatchObject([
    { facts: { riseError: 0.05, ageIsLimit: true, classifiedAs: "-SN Ia, peculiar" } },
  ]);
  expect(parseChoices("file", "oid,decision,ra,dec,rise_per_day\na,saved,1,2,0.3\n")).toMatchObject([
    { facts: { rise: 0.3, riseError: null, ageIsLimit: false, classifiedAs: null } },
  ]);
});

test("the later of the choices on an object's IDs stands", () => {
  const choices = [
    madeUpChoice(rubin, { decision: "rejected", decidedAt: 2 }),
    madeUpChoice(first, { decidedAt: 1 }),
  ];
  expect(outcomesOf(choices)).toHaveLength(2);
  expect(outcomesOf(choices, [{ ids: [first.oid, rubin.oid] }])).toMatchObject([{ decision: "rejected" }]);
});

test("the latest decision wins in either order, and may be to take one back", async () => {
  const at = (decidedAt: number, decision: "saved" | "rejected" | "undecided") =>
    choicesCsv([madeUpChoice(first, { decidedAt, decision })]);
  for (const files of [
    [at(1000, "saved"), at(2000, "rejected")],
    [at(2000, "rejected"), at(1000, "saved")],
  ])
    expect(await read(...files)).toMatchObject([{ decision: "rejected" }]);
  expect(await read(at(3000, "undecided"), at(1000, "saved"))).toEqual([]);
  expect(await read(at(1000, "saved"), `oid,decision\n${first.oid.toLowerCase()},Reject\n`)).toMatchObject([
    { oid: first.oid, decision: "rejected", facts: { ra: first.ra } },
  ]);
});

test.each([
  "2025-03-13T18:00:00+02:00",
  "2025-03-13T18:00:00+0200",
  "2025-03-13 18:00+02",
  "2025-03-13 16:00",
])("%s is a time", (time) =>
  expect(parseChoices("file", `oid,decision,decided_at\na,saved,${time}\n`)).toMatchObject([
    { decidedAt: Date.UTC(2025, 2, 13, 16) },
  ]),
);

test("a colleague's note takes back no decision", async () => {
  const saved = choicesCsv([madeUpChoice(first)]);
  const noted = choicesCsv([
    madeUpChoice(first, { decision: "undecided", decidedAt: null, note: "near a star" }),
  ]);
  for (const files of [
    [saved, noted],
    [noted, saved],
  ])
    expect(await read(...files)).toMatchObject([{ decision: "saved", note: "near a star" }]);
});

test.each([
  ["1.70033E+17", "1.7005E+17"],
  ["1,70033E+17", "1,7005E+17"],
  ["170032915988086000", "170050479238676000"],
  ["1.700329159880868e+17", "1.7005047923867654e+17"],
])("Rubin's IDs survive a spreadsheet that makes them %s", async (oid, candid) => {
  const text = choicesCsv([madeUpChoice(rubin)]).replace(
    `${rubin.oid},${rubin.candid},`,
    `"${oid}","${candid}",`,
  );
  expect(await read(text)).toMatchObject([{ oid: rubin.oid, candid: rubin.candid }]);
});

test("an ID that was typed over a neighbour's stands", async () => {
  const text = choicesCsv([madeUpChoice(rubin)]).replace(`${rubin.oid},`, "170032915988086821,");
  expect(await read(text)).toMatchObject([{ oid: "170032915988086821" }]);
});

test.each([
  ["oid,decision\n1.70033E+17,saved\n", /row 2: the ID 1.70033E\+17 has been rounded/],
  ["oid,decision\nZTF25a,maybe\n", /row 2: "maybe" is not a decision/],
  ["oid,decision,label\nZTF25a,saved,comet\n", /"comet" is not a class/],
  ["oid,decision\n,saved\n", /row 2 has no oid/],
  ["oid,decision\n../groups,saved\n", /not an object's ID/],
  ["oid,decision,ra,dec\nZTF25a,saved,1501200000,22\n", /no position in degrees/],
  ["oid,label\nZTF25a,SN\n", /needs a header row with these columns: decision/],
])("%j is refused", async (text, message) => await expect(read(text)).rejects.toThrow(message));

test("the file is a file of labels, in which only decisions count", async () => {
  const choices = [
    madeUpChoice(first),
    madeUpChoice(rubin, { decision: "rejected", label: "bogus" }),
    madeUpChoice(madeUpTarget(3), { decision: "rejected", label: null }),
    madeUpChoice(madeUpTarget(4), { decision: "undecided", label: "AGN" }),
  ];
  const path = scratch.file("choices.csv", choicesCsv(choices));
  const oids = [oidAt(1), rubin.oid, oidAt(3), oidAt(4)];
  const alerts = choices.map(({ candid }, at) => ({ id: oids[at], oid: oids[at], candid }));
  const { labels } = await (await openLabels([path]))(alerts);
  expect(oids.map((oid) => labels.get(oid) ?? null)).toEqual(["SN", "bogus", null, null]);
  expect(await findChoices(await openFile(path))).toHaveLength(4);
  expect(await findChoices(await openFile(scratch.file("labels.csv", "oid,label\na,SN\n")))).toBeNull();
});

const by = (who, decision, decidedAt, more = {}) =>
  madeUpChoice(first, { who, decision, decidedAt, label: decision === "saved" ? "SN" : null, ...more });
const noted = (note, notedAt) => ({ note, notedAt });

test("one person's taking back leaves another's target and note", () => {
  const rows = [by("Ana", "saved", 1, noted("rising", 1)), by("Bo", "undecided", 9)];
  expect(outcomeOf(rows)).toMatchObject({ decision: "saved", note: "rising", disagreement: null });
});

test("where people disagree the target stays, with both notes, until somebody settles it", () => {
  const rows = [by("Ana", "saved", 1, noted("blue", 1)), by("Bo", "rejected", 2, noted("a star", 2))];
  const open = { decision: "saved", label: "SN", note: "Ana: blue; Bo: a star" };
  expect(outcomeOf(rows)).toMatchObject({ ...open, disagreement: "Ana saved it, and Bo rejected it" });
  const settled = [...rows, by("Cy", "rejected", 3, { settles: true })];
  expect(outcomeOf(settled)).toMatchObject({ decision: "rejected", note: open.note, disagreement: null });
  expect(outcomeOf([...settled, by("Ana", "saved", 4)]).disagreement).toBe(
    "Ana saved it, and Cy rejected it",
  );
});

test("an older file replaces no newer note, and a newer decision takes no note with it", async () => {
  const files = [
    by("Ana", "saved", 1, noted("old", 2)),
    by("Ana", "saved", 1, noted("new", 3)),
    by("Ana", "rejected", 4),
  ].map((row) => choicesCsv([row]));
  for (const order of [files, files.toReversed()])
    expect(await read(...order)).toMatchObject([{ decision: "rejected", note: "new" }]);
  expect(await read(...files, choicesCsv([by("Ana", "saved", 1, noted("", 5))]))).toMatchObject([
    { note: "" },
  ]);
});

test("released files name nobody, so every note in them is kept", async () => {
  const file = (note, time) => `oid,decision,note,decided_at\na,saved,${note},2025-03-0${time}\n`;
  expect(await read(file("near a star", 1), file("blue", 2), file("blue and rising", 3))).toMatchObject([
    { who: "", note: "blue and rising | near a star" },
  ]);
});

test("a row typed with no time corrects an earlier one in its file", async () => {
  const text =
    "oid,decision,who,decided_at\na,saved,Ana,2025-03-01\nb,saved,,\na,rejected,Ana,\nb,rejected,,\n";
  expect((await read(text)).map(({ decision }) => decision)).toEqual(["rejected", "rejected"]);
});

test("a removal leaves alone a choice that has changed since, so it can be sent twice", () => {
  const [old, loaded, later] = [1, 2, 3].map((time) => by("Ana", "saved", time));
  const undoing = { remove: [loaded], put: [old] };
  expect(new Choices([loaded]).apply(undoing).apply(undoing).all).toEqual([old]);
  expect(new Choices([later]).apply(undoing).all).toEqual([later]);
});

test("merging files in any order, any number of times, gives the same choices and keeps every note", () => {
  const time = fc.option(fc.integer({ min: 1, max: 3 }));
  const row = fc
    .record({
      target: fc.constantFrom(first, { ...first, mjd: first.mjd + 1 }, rubin),
      who: fc.constantFrom("", "Ana", "Bo"),
      decision: fc.constantFrom("saved", "rejected", "undecided"),
      label: fc.constantFrom(null, "SN", "AGN"),
      decidedAt: time,
      notedAt: time,
      settles: fc.boolean(),
      note: fc.constantFrom("", "blue", "blue, rising", "a star", "z | a", " z", "a star ", "a |", " "),
      hasFacts: fc.boolean(),
    })
    .map(({ target, hasFacts, ...more }) =>
      madeUpChoice(target, { ...more, ...(!hasFacts && { facts: null }) }),
    );
  const through = (rows) => parseChoices("file", choicesCsv(new Choices(rows).all));
  const sorted = (rows) =>
    new Choices(rows).all.sort((a, b) => `${a.oid} ${a.who}`.localeCompare(`${b.oid} ${b.who}`));
  const cases = fc.array(row, { minLength: 1, maxLength: 8 }).chain((rows) => {
    const each = rows.flatMap((one) => through([one]));
    return fc.tuple(
      fc.constant(each),
      fc.shuffledSubarray([...each, ...each], { minLength: 2 * each.length }),
      fc.nat(each.length),
    );
  });
  fc.assert(
    fc.property(cases, ([rows, shuffled, split]) => {
      // Some go through another person's file on the way.
      const relayed = [...through(shuffled.slice(0, split)), ...through(shuffled.slice(split))];
      for (const other of [shuffled, relayed]) {
        expect(sorted(other)).toEqual(sorted(rows));
        expect(outcomesOf(other)).toEqual(outcomesOf(rows));
      }
      for (const { oid, who, note, notedAt } of rows) {
        const isRewritten = rows.some((one) => one.oid === oid && one.who === who && one.notedAt > notedAt);
        const kept = outcomesOf(rows).find((one) => one.oid === oid).note;
        if (!isRewritten) for (const part of note.split("|")) expect(kept).toContain(part.trim());
      }
    }),
    { seed: 27, numRuns: 400 },
  );
});

test.each(["bright\n---\nask Bo", "bright\n---\n", "\nbright"])(
  "the first row's note may be %j",
  async (note) => {
    const text = choicesCsv([madeUpChoice(first, { note })]);
    for (const choices of [parseChoices("file", text), await read(text)])
      expect(choices.map((choice) => choice.note.trim())).toEqual([note.trim()]);
  },
);

test.each(['"Ana"', '="Ana"', "'007", "'=Ana", "A\u200fna"])("%j is one person in a file", async (typed) => {
  const row = by(nameOf(typed), "saved", 1);
  const stored = await readEveryChoice([scratch.file("choices.csv", choicesCsv([row]))]);
  expect(new Choices([row, ...stored]).all).toEqual([row]);
});

test.each([" z | a ", "red\r\nblue", "a\u200fb"])("the note %j merges with its own copies as one", (note) => {
  const rows = [note, note.trim()].map((text) => by("Ana", "saved", 1, noted(text, 1)));
  const [merged] = new Choices([...rows, ...parseChoices("file", choicesCsv(rows))]).all;
  expect(merged.note.trim().split(/\s+|\u200f/)).toEqual(note.trim().split(/\s+|\u200f/));
});

test("a time that no page could store is no time", () => {
  const text = "oid,decision,who,decided_at,noted_at\na,saved,Ana,1899-12-30,9999-12-31\n";
  expect(choiceSchema.parse(parseChoices("file", text)[0])).toMatchObject({ decidedAt: null, notedAt: null });
});

async function fileWith(choice) {
  const file = await ChoicesFile.open(`${scratch.path()}.csv`, () => {});
  await file.apply([{ put: [choice], remove: [] }]);
  const edit = (from, to) => {
    writeFileSync(file.path, readFileSync(file.path, "utf8").replace(from, to));
    return file.read();
  };
  return { file, edit };
}

test("an undone decision is not put back, where the note had been edited in the file", async () => {
  const { file, edit } = await fileWith(madeUpChoice(first, { who: "Ana", note: "blue", notedAt: 5 }));
  const [saved] = await edit("blue", "red");
  const rejected = { ...saved, decision: "rejected", decidedAt: saved.decidedAt + 100_000 };
  await file.apply([{ put: [rejected], remove: [] }]);
  await file.apply([{ put: [saved], remove: [rejected] }]);
  expect(await edit(/\n$/, "\n\n")).toMatchObject([{ decision: "saved", note: "red" }]);
});

test("a row that was taken back in the file, and then deleted, does not come back as saved", async () => {
  const { edit } = await fileWith(madeUpChoice(first, { who: "Ana" }));
  await edit("saved", "undecided");
  expect(await edit(/\n.*/, "")).toMatchObject([{ decision: "undecided" }]);
});

describe("an editor's older copy", () => {
  const [early, late, later] = [1, 2, 3].map((hours) => 1.8e12 + hours * 3.6e6 + 1234);
  const [saved, rejected] = [by("Ana", "saved", early), by("Ana", "rejected", late)];

  async function twoServers() {
    const [path, notices] = [`${scratch.path()}.csv`, []];
    const open = () => ChoicesFile.open(path, (notice) => notices.push(notice));
    const [one, two] = [await open(), await open()];
    const change = (server, put, remove = []) => server.apply([{ put, remove }]);
    /** What the file holds once each has looked. Nobody writes after that. */
    async function settled(...servers) {
      for (const server of servers) await server.read();
      const { mtimeMs } = statSync(path);
      for (const server of servers) await server.read();
      expect(statSync(path).mtimeMs).toBe(mtimeMs);
      return readEveryChoice([path]);
    }
    const save = (...rows) => writeFileSync(path, choicesCsv(rows));
    return { one, two, open, change, settled, save, path, notices };
  }

  test("restores no undone decision, however often it is saved and whichever server sees it", async () => {
    const { one, two, open, change, settled, save, notices } = await twoServers();
    await change(one, [saved]);
    await change(one, [rejected]);
    await change(one, [saved], [rejected]);
    for (const servers of [[one, two], [two, one], [await open()]]) {
      save(rejected);
      expect(await settled(...servers)).toEqual([saved]);
      expect(notices.splice(0)).toContainEqual(expect.stringMatching(`taken back.*${first.oid}`));
    }
  });

  test("keeps its edits, and loses the undone decision though its times were cut", async () => {
    const { one, change, settled, save } = await twoServers();
    await change(one, [rejected]);
    await change(one, [], [rejected]);
    save({ ...rejected, decidedAt: late - 1234, note: "typed" });
    expect(await settled(one)).toMatchObject([{ decision: "undecided", note: "typed" }]);
    for (const decidedAt of [null, later]) {
      save({ ...rejected, decidedAt });
      expect(await settled(one)).toMatchObject([{ decision: "rejected" }]);
    }
  });

  test("restores no row of a made-up name, and nor does the server that stored it", async () => {
    const { one, two, change, settled, save } = await twoServers();
    const old = by("scanner-0a1b", "saved", early, noted("bl", early));
    const last = { ...old, decision: "rejected", decidedAt: late, ...noted("blue", late) };
    const named = { ...last, who: "Ana" };
    await change(two, [old, last]);
    await change(one, [named], [last]);
    expect(await settled(two, one)).toEqual([named]);
    save(old);
    expect(await settled(two, one)).toEqual([named]);
  });

  test("restores no undone loading, but another server may load the same again", async () => {
    const { one, two, change, settled, save } = await twoServers();
    const loaded = by("", "saved", early, { note: "blue" });
    await change(one, [loaded]);
    await change(one, [], [loaded]);
    save(loaded);
    expect(await settled(one, two)).toEqual([]);
    await change(two, [loaded]);
    expect(await settled(one, two)).toEqual([loaded]);
  });

  test("is welcome in a file that was begun again", async () => {
    const { one, open, change, settled, save, path } = await twoServers();
    await change(one, [saved]);
    await change(one, [], [saved]);
    rmSync(path);
    const again = await open();
    save(saved);
    expect(await settled(again)).toEqual([saved]);
  });
});
