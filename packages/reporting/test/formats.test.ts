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
