import { expect, it } from "vitest";
import { toCsv, toLatex, toMarkdown } from "../src/formats/index.ts";
import { fixed, pValueCell, shareCell, tabulate, toText } from "../src/index.ts";

const tableOf = (names, note) =>
  tabulate({ id: "t", title: "Runs", note }, names, [
    { heading: "Run", cell: (name) => name },
    { heading: "Accuracy", cell: () => shareCell({ k: 1, n: 3, value: 1 / 3, se: 0.25 }) },
  ]);

it("writes unrounded CSV, with the note on every row", () => {
  expect(toCsv(tableOf(["a"], "Simulated."))).toBe(
    "Run,Accuracy,Accuracy: se,Accuracy: k,Accuracy: n,Accuracy: 95% low,Accuracy: 95% high,Accuracy: unit,Note\na,0.3333333333333333,0.25,1,3,,,proportion,Simulated.\n",
  );
});

it.each(["=CMD()", "+1+1", "-2+3", "@SUM(A1)", " =1", "=1\n+2"])("keeps %j from being a formula", (text) => {
  expect(toCsv(tableOf([text])).split("\n")[1]).toMatch(/^"'/);
});

it("keeps text as text in LaTeX", () => {
  expect(toLatex(tableOf(["[50% & $x_1$ \\input{a} <b>"]))).toContain(
    "{[}50\\% \\& \\$x\\_1\\$ \\textbackslash{}input\\{a\\} \\textless{}b\\textgreater{}\\strut} & 33.33\\% $\\pm$ 25.00 \\\\",
  );
});

it.each([
  ["“it’s ‘so’”", "{``}it's {`}so'''"],
  ["a—b…", "a---b\\dots{}"],
  ["µ≥3°×Δ", "$\\mu$$\\geq$3$^\\circ$$\\times$$\\Delta$"],
  ["Łoś, Erdős", "\\L{}o\\'{s}, Erd\\H{o}s"],
  ["--common", "-{}-common"],
  ["星", "U+661F"],
])("prints %s in LaTeX", (text, latex) => expect(toLatex(tableOf([text]))).toContain(`\n${latex} & `));

it("refuses a row with no scope among rows that have one", () => {
  const rows = [{ scope: { source: "On some.", labels: "", caveats: [] } }, {}];
  expect(() => tabulate({ id: "t", title: "" }, rows, [])).toThrow("no scope");
});

it("keeps text as text in Markdown", () => {
  expect(toMarkdown(tableOf(["a|b\n<img> [x](y)"]))).toContain(
    "| a\\|b \\<img\\> \\[x\\](y) | 33.33% ± 25.00 |",
  );
});

it("sends a terminal no escape code", () => {
  expect(toText(tableOf(["\u001b[2Jx"]))).toBe("Runs\n  Run          Accuracy\n   [2Jx  33.33% ± 25.00");
});

it("rounds only for display, and shows an undefined figure as a dash", () => {
  expect([fixed(-0.0001, 2), fixed(-1.5, 1), fixed(null, 1), pValueCell(0.000061035).text]).toEqual([
    "0.00",
    "−1.5",
    "–",
    "6.1e-5",
  ]);
});

it("writes a whole table as Markdown and as LaTeX, with numbers to the right", () => {
  const table = tableOf(["a"], "Simulated.");
  expect(toMarkdown(table)).toBe(
    "**Runs**\n\n| Run | Accuracy |\n| --- | --: |\n| a | 33.33% ± 25.00 |\n\nSimulated.\n",
  );
  expect(toLatex(table).split("\n")).toEqual([
    "\\begin{table}",
    "\\centering",
    "\\caption{Runs}",
    "\\footnotesize\\setlength{\\tabcolsep}{4pt}",
    "\\begin{tabular}{lr}",
    "\\hline",
    "Run & Accuracy \\\\",
    "\\hline",
    "a & 33.33\\% $\\pm$ 25.00 \\\\",
    "\\hline",
    "\\end{tabular}",
    "\\par\\smallskip{\\footnotesize\\raggedright Simulated.\\par}",
    "\\end{table}",
    "",
  ]);
});

it("splits a LaTeX table that is too wide or too long, with every figure once and its row's name beside it", () => {
  const upTo = (length) => Array.from({ length }, (_, at) => at);
  const table = tabulate({ id: "t", title: "Big" }, upTo(60), [
    { heading: "Run", cell: (row) => `run${row}` },
    ...upTo(12).map((column) => ({
      heading: "X",
      cell: (row) => ({ text: `${row}.${column}00`, value: 0 }),
    })),
  ]);
  const latex = toLatex(table);
  expect(latex.match(/part \d of \d/g)).toEqual([1, 2, 3, 4].map((part) => `part ${part} of 4`));
  const figures = latex.match(/\d+\.\d+00/g);
  expect([figures.length, new Set(figures).size, latex.match(/^run59 & 59\./gm).length]).toEqual([
    720, 720, 2,
  ]);
});
