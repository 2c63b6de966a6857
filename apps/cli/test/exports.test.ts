import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import {
  folderContents,
  HOSTILE_TEXT,
  hasRealData,
  REAL_RUNS,
  readLines,
  realData,
  SIMULATED_SET,
  writeMadeUpModels,
} from "@aab/testkit";
import { parseHTML } from "linkedom";
import Papa from "papaparse";
import { beforeAll, describe, expect, it } from "vitest";
import { workspace } from "./setup.ts";

const { cwd, json, path } = workspace({});
let files;
const pageOf = (name) => parseHTML(files[name]).document;
const csvOf = (name) => Papa.parse(files[name].trim(), { header: true }).data;
const headingsOf = (name) => [...pageOf(name).querySelectorAll("h3")].map(({ textContent }) => textContent);

beforeAll(async () => {
  writeMadeUpModels(cwd, SIMULATED_SET, 4, HOSTILE_TEXT);
  const { runs } = await json("bench", "--control", "--no-audit");
  const dirs = runs.map(({ dir }) => dir);
  await json("run", "--dataset", SIMULATED_SET, "--model", "baseline/rules", "--out", "rules");
  await json("audit", SIMULATED_SET, "--out", "audit.json");
  if (hasRealData) {
    await json("dataset", "import", realData("benchmark/manifest_benchmark_final.csv"), "--out", "official");
    for (const name of REAL_RUNS)
      await json("import", realData("answers", `${name}.jsonl`), "--dataset", "official", "--out", name);
  }
  const alerts = readLines(`${SIMULATED_SET}/alerts.jsonl`).slice(0, 9);
  const firsts = runs.filter(({ secondPass }) => !secondPass);
  const rows = (cellsOf) =>
    [0, 1, 2]
      .flatMap((rater) =>
        alerts.map((alert, index) => `r${rater},${alert.oid},${cellsOf(alert, rater + index)}`),
      )
      .join("\n");
  writeFileSync(
    path("votes.csv"),
    `rater,object,answer\n${rows(({ label }, turn) => (turn % 3 ? label : "bogus"))}`,
  );
  const graded = [0, 1, 2].map((model) =>
    rows((_, turn) => `model-${model},${(turn + model) % 4},${3 + model / 2}`),
  );
  writeFileSync(path("grades.csv"), `rater,object,model,grade,self_score\n${graded.join("\n")}`);
  await json(
    "review",
    "score",
    "votes.csv",
    "grades.csv",
    "--dataset",
    SIMULATED_SET,
    firsts.flatMap(({ dir }) => ["--run", dir]),
    "--synthetic",
    "--out",
    "review.json",
  );
  await json(
    "report",
    dirs,
    "rules",
    hasRealData ? REAL_RUNS : [],
    "--audit",
    "audit.json",
    "--review",
    "review.json",
  );
  const names = Object.keys(folderContents(path("report")));
  files = Object.fromEntries(names.map((name) => [name, readFileSync(path("report", name), "utf8")]));
});

/** What a reader takes from a cell: each number, in the unit shown beside it, and half of its last digit. */
function numbersIn(text) {
  const seconds = { min: 60, h: 3600 }[/ (min|h)$/.exec(text)?.[1]] ?? 1;
  return [...text.replaceAll(",", "").matchAll(/(−?)(\d+(?:\.(\d+))?)(e-\d+)?/g)].map(
    ([, minus, digits, decimals = "", power = ""]) => ({
      value: (minus ? -1 : 1) * Number(digits + power) * seconds,
      slack: Number(`0.5001${power}`) * 10 ** -decimals.length * seconds,
    }),
  );
}

/** The column of the CSV that holds each of those numbers. */
function keysOf(text) {
  if (/\(.* to /.test(text)) return ["", "95% low", "95% high"];
  if (text.includes(" to ")) return ["low", "high"];
  if (text.includes("% (")) return ["", "change in points"];
  return ["", text.includes("±") ? "se" : text.includes(" of ") ? "of" : "worst"];
}

it("exports every cell of every page as the page shows it", () => {
  let checked = 0;
  for (const name of Object.keys(files).filter((file) => file.endsWith(".html"))) {
    for (const table of pageOf(name).querySelectorAll(".table")) {
      const base = table.querySelector("a[download]").getAttribute("href").slice(0, -4);
      const headings = [...table.querySelectorAll("th")].map(({ textContent }) => textContent);
      const [csv, markdown] = [
        csvOf(`${base}.csv`),
        files[`${base}.md`]
          .split("\n")
          .filter((line) => line.startsWith("|"))
          .slice(2),
      ];
      const rows = [...table.querySelectorAll("tbody tr")].map((row) => [...row.children]);
      expect([csv.length, markdown.length], base).toEqual([rows.length, rows.length]);
      for (const [index, cells] of rows.entries()) {
        expect(markdown[index].replace(/\\(.)/g, "$1"), base).toBe(
          `| ${cells.map(({ textContent }) => textContent).join(" | ")} |`,
        );
        for (const [column, cell] of cells.entries()) {
          const [heading, text] = [headings[column], cell.textContent];
          const part = (key) => csv[index][key ? `${heading}: ${key}` : heading] ?? "";
          const where = `${base}: ${heading}: ${text}`;
          if (!cell.hasAttribute("data-value")) {
            if (part() !== text) expect([text, part()], where).toEqual(["–", ""]);
            continue;
          }
          const keys = keysOf(text);
          expect(part("unit") === "proportion", where).toBe(text.includes("%"));
          for (const [place, { value, slack }] of numbersIn(text).entries()) {
            const isPercent = text.includes("%") && keys[place] !== "change in points";
            const exported = Number.parseFloat(part(keys[place])) * (isPercent ? 100 : 1);
            if (!(Math.abs(exported - value) <= slack)) expect.fail(`${where} was exported as ${exported}`);
            checked++;
          }
        }
      }
    }
  }
  // The real runs bring pages of their own.
  expect(checked).toBeGreaterThan(hasRealData ? 5000 : 4000);
});

it("gives a gain and its standard error in one unit", () => {
  const rows = Object.keys(files)
    .filter((name) => name.endsWith("/thinking.csv"))
    .flatMap(csvOf);
  expect(rows.length).toBeGreaterThan(1);
  for (const row of rows) {
    expect([row["Gain: unit"], row["SE: unit"]]).toEqual(["points", "points"]);
    expect(Number(row.Gain)).toBeCloseTo(100 * (row.Thinking - row["Not thinking"]), 9);
    expect(row.Gain / row.SE).toBeCloseTo(Number(row.z), 9);
  }
});

it("makes the paper's tables and figures from a user's runs", () => {
  const numbers = (kind) =>
    [
      ...new Set(
        headingsOf("paper.html").flatMap((text) => new RegExp(`^${kind} (\\d+)\\.`).exec(text)?.[1] ?? []),
      ),
    ].map(Number);
  expect(numbers("Table")).toEqual(
    expect.arrayContaining([1, 5, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19]),
  );
  expect(numbers("Figure")).toEqual(expect.arrayContaining([4, 5, 6, 7, 8, 9, 10, 13, 20, 21, 24, 25]));
  expect(
    csvOf("data/paper-second-passes/table-16.csv").filter(({ Run }) => !Run.includes("published")),
  ).toHaveLength(8);
});

it("marks the rules as no model wherever they show, and leaves them out of the models' fit", () => {
  const withRules = Object.keys(files).filter(
    (name) => /^data\/.*\/(?!predictions).*\.(csv|svg)$/.test(name) && files[name].includes("baseline/rules"),
  );
  expect(withRules.length).toBeGreaterThan(30);
  expect(
    withRules.filter(
      (name) => !files[name].replace(/<\/text><text[^>]*>/g, " ").includes("tuned on the official set"),
    ),
  ).toEqual([]);
  const fits = [...pageOf("index.html").querySelectorAll("[data-figure=accuracy-by-self-score] svg")];
  expect(
    fits.map(({ textContent }) => [textContent.includes("made-up"), textContent.includes("rules")]),
  ).toEqual([[true, false]]);
});

const hasLatex = !spawnSync("pdflatex", ["-version"]).error;

it.skipIf(!hasLatex)("fits every LaTeX table on a page of an article", () => {
  const tables = Object.keys(files).filter((name) => name.endsWith(".tex"));
  writeFileSync(
    path("all.tex"),
    `\\documentclass{article}\\begin{document}\n${tables.map((name) => `\\input{report/${name}}\\clearpage`).join("\n")}\n\\end{document}`,
  );
  const { status, error } = spawnSync("pdflatex", ["-draftmode", "-interaction=batchmode", "all.tex"], {
    cwd,
  });
  expect(error).toBeUndefined();
  expect([
    status,
    readFileSync(path("all.log"), "latin1").match(/^(!|Overfull|.*Float too large).*/gm),
  ]).toEqual([0, null]);
  expect(tables.length).toBeGreaterThan(150);
});

describe.skipIf(!hasRealData)("beside the published values", () => {
  it("cites the paper in every file that holds one of its figures", () => {
    const quoting = Object.keys(files).filter(
      (name) => name.startsWith("data/") && files[name].includes("(published)"),
    );
    expect(quoting.length).toBeGreaterThan(100);
    expect(quoting.filter((name) => !/Chen,/.test(files[name]))).toEqual([]);
  });

  it("shows Table 10 as it was printed, and says that Table 9 disagrees", () => {
    const row = csvOf("data/published/published-class-leaders.csv").find(({ Class }) => Class === "VS");
    expect(row.Best).not.toContain("Qwen3.5-4B");
    expect(row.Note).toContain("does not follow from the paper's own Table 9");
  });

  it("gives each table the n that its figures are over", () => {
    const nOf = (table, column = "n") => csvOf(`data/published/table-${table}.csv`).map((row) => row[column]);
    expect([nOf(1, "n read").at(-1), nOf(11)[0], nOf(11).at(-1), nOf(8)[0]]).toEqual(["317", "900", "", ""]);
  });

  it("has Table 6 from the imported manifest, over the run's alerts", () => {
    const rows = csvOf(Object.keys(files).find((name) => /paper-\d+\/table-6\.csv/.test(name))).filter(
      ({ Class }) => !Class.includes("published"),
    );
    expect(rows.reduce((sum, { n }) => sum + Number(n), 0)).toBe(35);
  });
});
