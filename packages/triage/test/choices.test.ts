import { readLabels } from "@aab/catalogues";
import * as sky from "@aab/sky";
import { Scratch } from "@aab/testkit";
import { madeUpLists, oidAt, RUBIN_IDS } from "@aab/testkit/made-up-lists";
import fc from "fast-check";
import { afterAll, expect, test } from "vitest";
import { isChoicesFile, readChoices } from "../src/choices/read.ts";
import { choicesCsv, parseChoices } from "../src/choices/table.ts";

const { madeUpChoice, madeUpTarget } = madeUpLists(sky);

const scratch = new Scratch();
afterAll(scratch.remove);
const read = (...texts: string[]) => readChoices(texts.map((text) => scratch.file("choices.csv", text)));
const [first, rubin] = [madeUpTarget(1), madeUpTarget(2, { ...RUBIN_IDS, dec: -0.5 })];

test("a choice comes back as it was written, whatever its note", () => {
  const pieces = fc.constantFrom("=1+1", "-", "@a", 'a "b"', "it's", ",", ";", "\n", "#", " ", "é", "a");
  const notes = fc.array(pieces, { maxLength: 5 }).map((parts) => parts.join("").trim());
  const holds = fc.property(notes, (note) => {
    const choices = [
      madeUpChoice(first, { note }),
      madeUpChoice(rubin, { decision: "rejected", label: null }),
    ];
    expect(parseChoices("file", choicesCsv(choices))).toEqual(choices);
  });
  fc.assert(holds, { seed: 17, numRuns: 300 });
});

test("the latest decision wins in either order, and may be to take one back", () => {
  const at = (decidedAt: number, decision: "saved" | "rejected" | "undecided") =>
    choicesCsv([madeUpChoice(first, { decidedAt, decision })]);
  for (const files of [
    [at(1000, "saved"), at(2000, "rejected")],
    [at(2000, "rejected"), at(1000, "saved")],
  ])
    expect(read(...files)).toMatchObject([{ decision: "rejected" }]);
  expect(read(at(3000, "undecided"), at(1000, "saved"))).toEqual([]);
  expect(read(at(1000, "saved"), `oid,decision\n${first.oid.toLowerCase()},Reject\n`)).toMatchObject([
    { oid: first.oid, decision: "rejected", facts: { ra: first.ra } },
  ]);
});

test("a colleague's note takes back no decision", () => {
  const saved = choicesCsv([madeUpChoice(first)]);
  const noted = choicesCsv([
    madeUpChoice(first, { decision: "undecided", decidedAt: null, note: "near a star" }),
  ]);
  for (const files of [
    [saved, noted],
    [noted, saved],
  ])
    expect(read(...files)).toMatchObject([{ decision: "saved", note: "near a star" }]);
});

test.each([
  ["1.70033E+17", "1.7005E+17"],
  ["1,70033E+17", "1,7005E+17"],
  ["170032915988086000", "170050479238676000"],
  ["1.700329159880868e+17", "1.7005047923867654e+17"],
])("Rubin's IDs survive a spreadsheet that makes them %s", (oid, candid) => {
  const text = choicesCsv([madeUpChoice(rubin)]).replace(
    `${rubin.oid},${rubin.candid},`,
    `"${oid}","${candid}",`,
  );
  expect(read(text)).toMatchObject([{ oid: rubin.oid, candid: rubin.candid }]);
});

test("an ID that was typed over a neighbour's stands", () => {
  const text = choicesCsv([madeUpChoice(rubin)]).replace(`${rubin.oid},`, "170032915988086821,");
  expect(read(text)).toMatchObject([{ oid: "170032915988086821" }]);
});

test.each([
  ["oid,decision\n1.70033E+17,saved\n", /row 2: the ID 1.70033E\+17 has been rounded/],
  ["oid,decision\nZTF25a,maybe\n", /row 2: "maybe" is not a decision/],
  ["oid,decision,label\nZTF25a,saved,comet\n", /"comet" is not a class/],
  ["oid,decision\n,saved\n", /row 2 has no oid/],
  ["oid,decision\n../groups,saved\n", /not an object's ID/],
  ["oid,decision,ra,dec\nZTF25a,saved,1501200000,22\n", /no position in degrees/],
  ["oid,label\nZTF25a,SN\n", /needs a header row with these columns: decision/],
])("%j is refused", (text, message) => expect(() => read(text)).toThrow(message));

test("the file is a file of labels, in which only decisions count", () => {
  const choices = [
    madeUpChoice(first),
    madeUpChoice(rubin, { decision: "rejected", label: "bogus" }),
    madeUpChoice(madeUpTarget(3), { decision: "rejected", label: null }),
    madeUpChoice(madeUpTarget(4), { decision: "undecided", label: "AGN" }),
  ];
  const path = scratch.file("choices.csv", choicesCsv(choices));
  expect(readLabels(path).map(({ oid, label }) => [oid, label])).toEqual([
    [oidAt(1), "SN"],
    [rubin.oid, "bogus"],
    [oidAt(3), null],
    [oidAt(4), null],
  ]);
  expect(
    [path, scratch.file("labels.csv", "oid,label\na,SN\n"), scratch.dir(), scratch.path()].map(isChoicesFile),
  ).toEqual([true, false, false, false]);
});
