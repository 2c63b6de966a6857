import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { HOSTILE_TEXT, readLines, SIMULATED_SET, writeMadeUpModels } from "@aab/testkit";
import { expect, it } from "vitest";
import { workspace } from "../setup.ts";
import { download, expectUsable, open } from "./setup.ts";

const KEYS = { SN: "1", AGN: "2", VS: "3", asteroid: "4", bogus: "5" };
const labels = new Map(readLines(join(SIMULATED_SET, "alerts.jsonl")).map(({ oid, label }) => [oid, label]));

async function begin(file) {
  const page = await open(file);
  await expectUsable(page);
  await page.getByLabel("Your name").fill("A script");
  await page.keyboard.press("Enter");
  await page.waitForSelector("h2");
  return page;
}

async function answer(page, key, done) {
  await page.keyboard.press(key);
  await page.waitForSelector(`output:has-text("${done} of")`);
}

async function save(page, file) {
  writeFileSync(file, (await download(page.getByRole("button", { name: "Download answers" }))).text);
}

it("goes from export, through classifying and grading, into the report", async () => {
  const { cwd, json, path } = workspace({});
  writeMadeUpModels(cwd, SIMULATED_SET, 2, HOSTILE_TEXT);
  await json("bench", "--no-audit");
  const folders = readdirSync(path("runs")).map((name) => `runs/${name}`);
  const runs = folders.flatMap((folder) => ["--run", folder]);
  await json("review", "export", "--dataset", SIMULATED_SET, "--per-class", "2", "--out", "classify.html");
  await json(
    "review",
    "export",
    "--dataset",
    SIMULATED_SET,
    "--count",
    "1",
    "--seed",
    "2",
    runs,
    "--out",
    "grade.html",
  );

  // Seven right, then three "don't know", with the page closed and opened again half way.
  let page = await begin(path("classify.html"));
  await expectUsable(page);
  for (let done = 1; done <= 10; done++) {
    const [place, oid] = (await page.locator("h2").textContent()).split(". ");
    expect(Number(place)).toBe(done);
    await answer(page, done <= 7 ? KEYS[labels.get(oid)] : "0", done);
    if (done !== 5) continue;
    const [url, context] = [page.url(), page.context()];
    await page.close();
    page = await context.newPage();
    await page.goto(url);
  }
  await save(page, path("votes.json"));

  page = await begin(path("grade.html"));
  const select = (start, end) =>
    page.$eval(
      "#alternative_analysis",
      (text, [from, to]) => getSelection().setBaseAndExtent(text.lastChild, from, text.lastChild, to),
      [start, end],
    );
  await select(2, 8);
  await page.keyboard.press("f");
  await page.waitForSelector(".rationale mark");
  await select(1, 12);
  await page.getByRole("button", { name: "Correct" }).click();
  await page.reload();
  expect(await page.locator(".rationale mark").allTextContents()).toEqual(["failed", "subtraction"]);
  await expectUsable(page);
  await answer(page, "2", 1);
  await answer(page, "5", 2);
  await save(page, path("grades.json"));

  const review = await json(
    "review",
    "score",
    "votes.json",
    "grades.json",
    "votes.json",
    runs,
    "--synthetic",
    "--out",
    "review.json",
  );
  expect(review).toMatchObject({
    people: { effective: { k: 7, n: 10 }, selective: { k: 7, n: 7 } },
    grades: { rationales: 2, models: [{ humanMean: 5 }, { humanMean: 2 }] },
  });
  expect(review.grades.marks[1]).toMatchObject({ characters: 92, flawed: 6 / 92, correct: 11 / 92 });

  await json("report", folders, "--review", "review.json");
  const report = await open(path("report/index.html"));
  const section = await report.locator("#review-1").textContent();
  expect(section).toMatch(
    /Synthetic review.*No person gave them.*all votes70\.00%.*made-up\/size-1.*Mean grade.*11\.96%/s,
  );
  expect(section).not.toMatch(/A script|People and/);
});
