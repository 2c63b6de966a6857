// Every row and bar of a site, against what its run was asked to do.
import { readFileSync, writeFileSync } from "node:fs";
import {
  answerText,
  folderContents,
  gradesText,
  hasRealData,
  readLines,
  realData,
  SIMULATED_SET,
  startModelServer,
  writeMadeUpModels,
} from "@aab/testkit";
import { parseHTML } from "linkedom";
import Papa from "papaparse";
import { beforeAll, describe, expect, it } from "vitest";
import { SPECS, workspace } from "./setup.ts";

const { cwd, json, path } = workspace();

const SIMULATED = "alerts of simulated (SIMULATED";
const OFFICIAL = "alerts of official (the official set";
const NO_IMAGE = ["--dataset", "official", "--without", "image"];
/** Each run's name, its flags, and what must be said of it. No name is part of another. */
const RUNS = [
  ["Alfa", [], `On 50 ${SIMULATED}).`],
  ["Bravo", [], `On 50 ${SIMULATED}).`],
  ["Charlie", ["--limit", "20"], `On 20 of 50 ${SIMULATED}, a subset).`],
  ["Delta", ["--blind"], `On 50 ${SIMULATED}), with another protocol: blind.`],
  ...(hasRealData
    ? [
        [
          "Echo",
          [...NO_IMAGE, "--limit", "25"],
          `On 25 of 1500 ${OFFICIAL}, a subset), with another protocol: no image.`,
        ],
        ["Foxtrot", NO_IMAGE, `On 1500 ${OFFICIAL}), with another protocol: no image.`],
      ]
    : []),
];
const PASSES = [
  ["Alfa", "4", `On 4 of 50 ${SIMULATED}, a subset), with another protocol: second pass.`],
  ["Delta", "3", `On 3 of 50 ${SIMULATED}, a subset), with another protocol: blind, second pass.`],
];

let files;
beforeAll(async () => {
  writeMadeUpModels(cwd, SIMULATED_SET, 12);
  // A blind prompt has no ID to look up.
  const provider = readFileSync(path("made-up.mjs"), "utf8").replace("exec(text)[1]", "exec(text)?.[1]");
  writeFileSync(path("made-up.mjs"), provider);
  if (hasRealData)
    await json("dataset", "import", realData("benchmark/manifest_benchmark_final.csv"), "--out", "official");
  for (const [at, [name, flags]] of RUNS.entries())
    await json("run", "--model", `made-up/size-${at + 1}`, "--name", name, flags, "--out", name);
  for (const [name, count] of PASSES) await json("second-pass", name, "--count", count, "--out", `${name}-2`);
  await json("audit", SIMULATED_SET, "--out", "audit.json");

  writeFileSync(path("none.json"), "{}");
  const server = await startModelServer({ reply: () => gradesText(3) });
  const judge = [
    "--model",
    SPECS.anthropic,
    "--base-url",
    server.baseUrl("anthropic"),
    "--config",
    "none.json",
  ];
  for (const name of ["Alfa", "Charlie"]) await json("judge", name, judge, "--out", `${name}-judged`);
  await server.close();

  const dirs = [...RUNS.map(([name]) => name), ...PASSES.map(([name]) => `${name}-2`)];
  files = await siteOf(dirs, "Alfa-judged", "Charlie-judged", "--audit", "audit.json");
});

async function siteOf(...args) {
  await json("report", ...args, "--out", "report");
  const names = Object.keys(folderContents(path("report"))).filter((name) => !name.endsWith(".png"));
  return Object.fromEntries(names.map((name) => [name, readFileSync(path("report", name), "utf8")]));
}

const csvOf = (text) => Papa.parse(text.trim(), { header: true }).data;
const named = (pattern) => Object.keys(files).filter((name) => pattern.test(name));
const TABLES = /^data\/.+\/(?!predictions).+\.csv$/;

/** Every statement of a scope in a text. */
const sourcesIn = (text) => [
  ...new Set(text.match(/On (\d+ of )?\d+ alerts of [^.]+\.|(?<=and not measured here: )[^.]+/g)),
];

/** What must be said of a row with these words, in this file. Undefined if it names no run. */
function expectedOf(words, file) {
  if (words.includes("(published)")) {
    if (/astronomers|raters|same-alerts|people/.test(file))
      return "on the 15 alerts that its astronomers saw";
    if (/table-1[67]|flows/.test(file))
      return "on answers that each run doubted in the official set, with the authors' prompts";
    return `on all 1,500 alerts of the official set${file.includes("table-6") ? "" : ", with the authors' prompt"}`;
  }
  return (words.includes("second pass") ? PASSES : RUNS).find(([name]) => words.includes(name))?.[2];
}

/** The part of a note that is about the row with this letter, or all of it. */
function saidOf(note, words) {
  const letter = /\([a-z]\)(?=[ |]*$)/.exec(words)?.[0];
  return sourcesIn(letter ? (note.split(`${letter} `)[1] ?? "").split(/\([a-z]\) /)[0] : note);
}

/** Each row that names a run must have that run's scope and no other. It returns how many did. */
function expectScopes(rows) {
  const known = rows.filter(({ words, file }) => expectedOf(words, file));
  const faults = known.flatMap(({ words, file, note }) => {
    const said = saidOf(note, words);
    // A suite's cells are of several runs, so it names only the dataset, and they give their own counts.
    const isOfSuite = file.includes("suite-") && said.length === 0 && /On (simulated )?alerts of/.test(note);
    return isOfSuite || said.join() === expectedOf(words, file) ? [] : `${file}: ${words}: ${said}`;
  });
  expect(faults.slice(0, 10)).toEqual([]);
  return known.length;
}

const textsOf = (root, selector) => [...root.querySelectorAll(selector)].map((one) => one.textContent);
const chartOf = (svg) => {
  const { document } = parseHTML(svg);
  return { names: textsOf(document, "svg > g text"), note: textsOf(document, "svg > text").join(" ") };
};

it("gives each row of each CSV its own scope", () => {
  const rows = named(TABLES).flatMap((file) =>
    csvOf(files[file]).map(({ Note, Scope: _, ...row }) => ({
      file,
      note: Note,
      words: Object.values(row).join(" "),
    })),
  );
  expect(expectScopes(rows)).toBeGreaterThan(hasRealData ? 500 : 50);
  const unscoped = rows.filter(
    ({ file, note }) => !/suite-|audit-/.test(file) && sourcesIn(note).length !== 1,
  );
  expect(unscoped.slice(0, 5)).toEqual([]);
});

it("gives every figure on a run's page that run's scope, and a baseline no protocol", () => {
  for (const [name, , source] of RUNS) {
    const own = named(new RegExp(`^data/run-${name.toLowerCase()}(?!.*second).*/(?!predictions).*csv$`));
    expect([...new Set(own.flatMap((file) => sourcesIn(files[file])))]).toEqual([source]);
  }
  expect(named(/baselines.csv$/).map((file) => sourcesIn(files[file]))).toEqual([[RUNS[0][2]], [RUNS[0][2]]]);
});

it("leads from each row of each Markdown table to its scope", () => {
  const rows = named(/^data\/.*\.md$/).flatMap((file) => {
    const lines = files[file].replace(/\\(.)/g, "$1").trim().split("\n");
    return lines.filter((line) => line.startsWith("|")).map((words) => ({ file, words, note: lines.at(-1) }));
  });
  expect(expectScopes(rows)).toBeGreaterThan(hasRealData ? 500 : 50);
});

it("has the same scopes in LaTeX, with a row's letter in every part of a split table", () => {
  for (const file of named(TABLES)) {
    const latex = files[file.replace(/csv$/, "tex")].replaceAll("\\allowbreak{}", "");
    expect(sourcesIn(latex), file).toEqual(sourcesIn(files[file]));
    if (csvOf(files[file])[0].Scope)
      expect(latex.match(/& Scope \\\\/g), file).toHaveLength(latex.match(/begin\{tabular/g).length);
  }
});

it("leads from each bar and point of each SVG to its scope", () => {
  const rows = named(/\.svg$/).flatMap((file) => {
    const { names, note } = chartOf(files[file]);
    return names.map((words) => ({ file, words, note }));
  });
  expect(expectScopes(rows)).toBeGreaterThan(hasRealData ? 150 : 40);
});

it("says on each page whose a row is, wherever its section's heading would mislead", () => {
  const rows = named(/\.html$/).flatMap((page) =>
    [...parseHTML(files[page]).document.querySelectorAll(".table, figure")].flatMap((shown) => {
      const file = shown.querySelector("a[download]").getAttribute("href");
      const [note] = textsOf(shown, ".scopes");
      const all = textsOf(shown, "tbody tr, svg text");
      if (note) return all.map((words) => ({ file, words, note }));
      // With no note, its rows have one scope, and a published one is under a heading that says so.
      const scopes = new Set(all.flatMap((words) => expectedOf(words, file) ?? []));
      if (!file.includes("suite-")) expect(scopes.size, file).toBeLessThan(2);
      if (all.join().includes("(published)")) expect(file).toMatch(/^data\/published\//);
      return [];
    }),
  );
  expect(expectScopes(rows)).toBeGreaterThan(hasRealData ? 250 : 4);
});

it("draws each ranking under the chance of its own alerts", () => {
  for (const file of named(/(leaderboard|paper)-\d+\/accuracy\.svg$/)) {
    const { names, note } = chartOf(files[file]);
    const [, , source] = RUNS.find(([name]) => names.some((words) => words.startsWith(name)));
    const chance = names.find((words) => words.startsWith("Chance"));
    expect(saidOf(note, chance), file).toEqual([source.replace(/, with another.*/, ".")]);
  }
});

describe.skipIf(!hasRealData)("the paper's rows", () => {
  const charted = (site) =>
    Object.keys(site).filter(
      (file) => /^data\/(?!published).*svg$/.test(file) && site[file].includes("(published)"),
    );

  it("are in no chart with a subset or a variant", () => {
    expect(named(/\.svg$/).length).toBeGreaterThan(60);
    expect(charted(files)).toEqual([]);
  });

  it("are ranked with a run of their alerts and protocol, under their own chance", async () => {
    const rows = readLines(path("official/alerts.jsonl")).map(({ oid }) =>
      JSON.stringify({ oid, model: "Golf", raw_text: answerText("SN") }),
    );
    writeFileSync(path("golf.jsonl"), rows.join("\n"));
    await json("import", "golf.jsonl", "--dataset", "official", "--protocol", "authors", "--out", "Golf");
    const site = await siteOf("Golf");
    expect(charted(site).filter((file) => file.endsWith("accuracy.svg"))).toHaveLength(2);
    const { names } = chartOf(site["data/paper-1/accuracy.svg"]);
    expect(names.filter((words) => /^\d+\.\d%$/.test(words)).at(-1)).toBe("20.0%");
  });
});

it("gives each set of labels its own row's scope", async () => {
  const three = readLines(`${SIMULATED_SET}/alerts.jsonl`).slice(0, 3);
  writeFileSync(path("types.csv"), `oid,type\n${three.map(({ oid }) => `${oid},SN Ia`).join("\n")}`);
  const site = await siteOf("Alfa", "--labels", "spectra=types.csv");
  const notes = csvOf(site["data/leaderboard-1/label-sets.csv"]).map(({ Note }) => Note);
  expect(notes.map((note) => /on the (\d+) with a label.*?Labels: ([^;]+)/.exec(note).slice(1))).toEqual([
    ["3", "from spectra"],
    ["50", "simulated"],
  ]);
  expect(notes[1]).not.toMatch(/spectra|there are 3/);
});
