import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { answerText, CLASS_NAMES } from "@aab/testkit";
import { describe, expect, it } from "vitest";
import { importRun, leaderboards, loadRun, scoreRun } from "../src/index.ts";
import { dataset, labelOf, run, scratch } from "./setup.ts";

async function imported(content, { as = "net.csv", ...options } = {}) {
  const file = join(scratch.dir(), as);
  writeFileSync(file, content);
  const result = await importRun({ file, dataset, out: scratch.path(), toolVersion: "0", ...options });
  const loaded = loadRun(result.dir);
  return { ...result, loaded, score: scoreRun(loaded) };
}

const next = (name) => CLASS_NAMES[(CLASS_NAMES.indexOf(name) + 1) % 5];
/** Every fifth is wrong, and less sure. */
const ROWS = dataset.alerts.map(({ oid, label }, at) => ({
  oid,
  predicted: at % 5 ? label : next(label),
  probability: at % 5 ? 0.875 : 0.57,
}));
const table = (header, lineOf, rows = ROWS, end = "\n") => [header, ...rows.map(lineOf)].join(end) + end;
const plain = (rows) => table("oid,predicted,probability", (row) => Object.values(row).join(), rows);
const [a, b] = ROWS.map(({ oid }) => oid);

describe("a table of predictions", () => {
  it("is scored as a run of no language model, with its probabilities", async () => {
    const { score, protocol } = await imported(plain());
    expect(protocol).toBe("unknown");
    expect(score).toMatchObject({
      name: "net (imported)",
      isModel: false,
      all: { accuracy: { k: 40, n: 50 } },
    });
    expect(JSON.stringify(score)).toContain('"auroc":1');
  });

  const comma = (number) => String(number).replace(".", ",");
  const WORDS = { SN: "Supernova", VS: "variable star", AGN: "agn", asteroid: "ASTEROID", bogus: "Bogus" };
  const byClass = ({ predicted, probability }) =>
    CLASS_NAMES.map((name) => (name === predicted ? probability : (1 - probability) / 4));
  it.each([
    ["with a BOM and CRLF", `\ufeff${plain().replaceAll("\n", "\r\n")}`],
    ["as UTF-16, with tabs", Buffer.from(`\ufeff${plain().replaceAll(",", "\t")}`, "utf16le")],
    [
      "with semicolons and decimal commas",
      table("oid;predicted;probability", (row) => `${row.oid};${row.predicted};${comma(row.probability)}`),
    ],
    ["under a title, with empty rows", `Our network,,\n,,\n${plain()},,\n\n`],
    ["in another order", plain(ROWS.toReversed())],
    ["with each row twice", plain([...ROWS, ...ROWS])],
    [
      "by pandas, with its index",
      table(",oid,predicted,probability", (row, at) => [at, ...Object.values(row)].join()),
    ],
    [
      "in other words, with percentages",
      table(
        "Object ID,Predicted Class,Confidence",
        (row) => `${row.oid}, ${WORDS[row.predicted]} ,${(row.probability * 100).toFixed(1)}%`,
      ),
    ],
    [
      "as each class's probability",
      table(`oid,${CLASS_NAMES.map((name) => `p_${name}`)}`, (row) => [row.oid, ...byClass(row)].join()),
    ],
    [
      "beside a comment, a date and a clear error",
      table(
        "oid,predicted,probability,text,epoch,error",
        (row, at) => `${Object.values(row)},seen {twice},${60000 + at},0.0`,
      ),
    ],
    [
      "with a repeat that counts the rows",
      table("oid,predicted,probability,repeat", (row, at) => `${Object.values(row)},${at}`),
    ],
    ["gzipped", gzipSync(plain())],
    ["as JSON lines", ROWS.map((row) => JSON.stringify(row)).join("\n")],
    ["as a JSON list", JSON.stringify(ROWS, null, 2)],
  ])("is the same run when saved %s", async (_, content) => {
    const [clean, saved] = [await imported(plain()), await imported(content)];
    expect(saved.loaded.info.identity).toBe(clean.loaded.info.identity);
    expect(saved.score).toEqual(clean.score);
  });

  it("counts no class as wrong, and a failure as pending", async () => {
    const { score } = await imported(`oid,predicted,error\n${a},,\n${b},,timeout\n`);
    expect(score).toMatchObject({
      complete: false,
      outcomes: { pending: 1 },
      all: { accuracy: { k: 0, n: 1 } },
    });
  });

  it("takes repeats in any numbering", async () => {
    const { score } = await imported(
      `oid,repeat,predicted\n${a},1,${labelOf(a)}\n${a},2,${next(labelOf(a))}\n`,
    );
    expect(score).toMatchObject({ alerts: 1, complete: true, all: { accuracy: { k: 1, n: 2 } } });
  });

  it.each([
    ['"comet" is not a class', `oid,predicted\n${a},comet`],
    ['"87" is not a probability', `oid,predicted,probability\n${a},SN,87`],
    ["two different replies", `oid,predicted\n${a},SN\n${a},VS`],
    ["lacks ZTF00absent", "oid,predicted\nZTF00absent,SN"],
    ["no column p_VS", `oid,p_SN,p_AGN,p_varstar,p_asteroid,p_bogus\n${a},0.1,0.05,0.8,0.05,0`],
    ["both an answer and the error", `oid,predicted,error\n${a},SN,1`],
    ['the error "fine"', `oid,predicted,error\n${a},SN,fine`],
    ['the error "-1e-3"', `oid,text,error\n${a},{},-1e-3`],
    // It may as well be the truth.
    ["predicted", `oid,label\n${a},SN`],
  ])("says: %s", (message, content) => expect(imported(content)).rejects.toThrow(message));
});

it("reads a folder of the authors' priors", async () => {
  const file = join(scratch.dir(), "priors");
  mkdirSync(file);
  for (const oid of [a, b]) {
    const first_pass = { oid, raw_text: answerText(labelOf(oid)), model: "gpt-5.4" };
    writeFileSync(join(file, `${oid}.json`), JSON.stringify({ oid, first_pass }, null, 2));
  }
  const { dir } = await importRun({ file, dataset, out: scratch.path(), toolVersion: "0" });
  expect(scoreRun(loadRun(dir))).toMatchObject({
    name: "gpt-5.4 (imported)",
    all: { accuracy: { k: 2, n: 2 } },
  });
});

it.each([0, 1])("counts repeat %i as pending where a file leaves it out", async (absent) => {
  const lines = ROWS.flatMap(({ oid }, at) =>
    [0, 1].flatMap((repeat) => (at < 20 && repeat === absent ? [] : `${oid},SN,${repeat}`)),
  );
  const [file, out] = [
    scratch.file("some.csv", ["oid,predicted,repeat", ...lines].join("\n")),
    scratch.path(),
  ];
  await importRun({ file, dataset, out, toolVersion: "0" });
  expect(scoreRun(loadRun(out))).toMatchObject({ complete: false, replies: 80, outcomes: { pending: 20 } });
});

it("reads every kind of file in a folder, and takes a new name", async () => {
  const [file, out] = [scratch.dir(), scratch.path()];
  writeFileSync(join(file, "one.csv"), plain(ROWS.slice(1)));
  writeFileSync(join(file, "other.jsonl"), JSON.stringify(ROWS[0]));
  for (const name of ["A", "B", undefined]) await importRun({ file, dataset, out, name, toolVersion: "0" });
  expect(scoreRun(loadRun(out))).toMatchObject({ name: "B", replies: 50 });
});

describe("a protocol", () => {
  const named = (name, protocol, more) => imported(plain(), { as: `${name}.csv`, name, protocol, ...more });

  it("ranks a run with those that declare the same, and an unknown one with none", async () => {
    const runs = await Promise.all([
      named("a", "Our CNNs"),
      named("b", " our  cnns"),
      named("c", "authors"),
      named("d", "Authors'"),
      named("e"),
      named("f", "unknown"),
      run(),
    ]);
    const boards = leaderboards(runs.map(({ loaded }) => loaded));
    expect(boards.map(({ entries }) => entries.map(({ score }) => score.name).join()).sort()).toEqual([
      "a,b",
      "c,d",
      "e",
      "f",
      "test/model",
    ]);
  });

  it.each(["ours", "Standard", " "])("cannot be declared as %j", (protocol) =>
    expect(named("a", protocol)).rejects.toThrow("recognised from the requests"),
  );

  it("stays through a second import, until another is declared", async () => {
    const out = scratch.path();
    const protocols = [];
    for (const protocol of [undefined, "authors", undefined, "mine", undefined]) {
      const { score } = await named("a", protocol, { out });
      protocols.push([score.protocol, JSON.parse(readFileSync(join(out, "run.json"))).formatVersion]);
    }
    // An earlier release would credit any import to the authors, so it must refuse the others.
    expect(protocols).toEqual([
      ["unknown", 3],
      ["authors", 1],
      ["authors", 1],
      ["mine", 3],
      ["mine", 3],
    ]);
  });
});
