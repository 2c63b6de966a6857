import { readFileSync } from "node:fs";
import { STANDARD_VARIANT } from "@aab/core";
import { simulateDataset } from "@aab/simulate";
import { folderContents, Scratch } from "@aab/testkit";
import { afterAll, expect, it } from "vitest";
import { exportPage, exportZooniverse, scoreReview, select } from "../src/index.ts";

const scratch = new Scratch();
afterAll(scratch.remove);

const dataset = await simulateDataset({ survey: "rubin", count: 5, seed: 1, out: scratch.path() });
const scoreRows = (rows, options = { dataset }) =>
  scoreReview({ files: [scratch.file("a.csv", `rater,object,answer\n${rows.join("\n")}\n`)], ...options });

it("gives reviewers Rubin's fields and briefing, and no object ID in any text or file name", async () => {
  const [page, folder, selection] = [
    scratch.path("r.html"),
    scratch.path(),
    await select(dataset, { seed: 1 }),
  ];
  exportPage(selection, page);
  exportZooniverse(selection, folder);
  expect(readFileSync(page, "utf8")).toContain('"survey":"Rubin"');
  for (const sent of [readFileSync(page, "utf8"), JSON.stringify(folderContents(folder))]) {
    expect(sent).not.toMatch(/\bZTF alerts|ncovhist/);
    expect(sent).toContain("North is up");
    expect(sent).toContain("templateFlux");
    for (const { oid, candid } of dataset.alerts)
      expect([sent.includes(oid), sent.includes(candid)]).toEqual([false, true]);
  }
});

it("scores answers that name an alert as it was shown, with the dataset or only a run", async () => {
  const rows = dataset.alerts.map(({ candid, label }) => `a,${candid},${label}`);
  expect(await scoreRows(rows)).toMatchObject({
    dataset: { survey: "rubin" },
    people: { effective: { k: 5, n: 5 } },
  });
  const records = dataset.alerts.map(({ id, oid, label }) => ({
    id,
    oid,
    label,
    predicted: "SN",
    answer: null,
  }));
  expect(
    await scoreRows(rows, {
      runs: [{ name: "r", variant: STANDARD_VARIANT, dataset: dataset.info, records }],
    }),
  ).toEqual({
    ...(await scoreRows(rows)),
    models: [expect.objectContaining({ name: "r" })],
  });
});

it.each(["1.70112E+17", "170112044531449000"])("says that a spreadsheet has spoilt the ID %s", async (id) => {
  await expect(scoreRows([`a,${id},SN`])).rejects.toThrow("has lost digits");
});
