import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { HOSTILE_TEXT, readLines, SIMULATED_SET, workspaceRoot, writeMadeUpModels } from "@aab/testkit";
import { beforeAll, describe, expect, it } from "vitest";
import { workspace } from "../setup.ts";
import { download, expectUsable, open } from "./setup.ts";

const KEYS = { SN: "1", AGN: "2", VS: "3", asteroid: "4", bogus: "5" };
const PHONE = { viewport: { width: 375, height: 600 } };
const labels = new Map(readLines(join(SIMULATED_SET, "alerts.jsonl")).map(({ oid, label }) => [oid, label]));

const { cwd, json, path } = workspace({});
const [MODELS, TWINS] = ["format-2-models", "format-1-review"].map((name) =>
  join(workspaceRoot, "fixtures", name),
);
let folders;
let runs;
beforeAll(async () => {
  writeMadeUpModels(cwd, SIMULATED_SET, 2, HOSTILE_TEXT);
  await json("bench", "--no-audit");
  folders = readdirSync(path("runs")).map((name) => `runs/${name}`);
  runs = folders.flatMap((folder) => ["--run", folder]);
  const exporting = ["review", "export", "--dataset", SIMULATED_SET];
  await json(exporting, "--per-class", "2", "--out", "classify.html");
  await json(exporting, "--count", "1", "--seed", "2", runs, "--out", "grade.html");
  // Its first two questions are of a run with context and a run with tools.
  const informed = ["1a094991ddb9", "caa1133838dd"].flatMap((run) => [
    "--run",
    join(MODELS, `runs/gpt-5.4-high-${run}`),
  ]);
  await json("review", "export", "--dataset", join(MODELS, "ztf"), informed, "--out", "evidence.html");
});

/** Sets the page's stopwatch forward and holds it there, so that no test depends on the machine's speed. */
const takeTime = (page) =>
  page.evaluate(() => {
    const later = performance.now() + 5000;
    performance.now = () => later;
  });

async function signIn(page, name = "A script") {
  await page.getByLabel("Your name").fill(name);
  await page.keyboard.press("Enter");
  await page.waitForSelector("h2");
  await takeTime(page);
  return page;
}

const begin = async (file, options) => signIn(await open(path(file), options));

async function anotherTab(page) {
  const tab = await page.context().newPage();
  await tab.goto(page.url());
  return tab;
}

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

async function answer(page, key, done) {
  await press(page, key);
  await page.waitForSelector(`output:has-text("${done} of")`);
  await takeTime(page);
}

const button = (page, name) => page.getByRole("button", { name });
const marked = (page) => page.locator(".rationale mark").allTextContents();
const shown = async (page) => ({
  question: Number.parseInt(await page.locator("h2").textContent(), 10),
  done: Number.parseInt(await page.locator("output").textContent(), 10),
});
const select = (page, start, end) =>
  page.$eval(
    "#alternative_analysis",
    (text, [from, to]) => getSelection().setBaseAndExtent(text.lastChild, from, text.lastChild, to),
    [start, end],
  );

async function save(page, file = "answers.json") {
  const { text } = await download(button(page, "Download answers"));
  writeFileSync(path(file), text);
  return JSON.parse(text);
}

it("goes from export, through classifying and grading, into the report", async () => {
  // Seven right, then three "don't know", with the page closed and opened again half way.
  let page = await begin("classify.html");
  await expectUsable(page);
  for (let done = 1; done <= 10; done++) {
    const [place, oid] = (await page.locator("h2").textContent()).split(". ");
    expect(Number(place)).toBe(done);
    await answer(page, done <= 7 ? KEYS[labels.get(oid)] : "0", done);
    if (done !== 5) continue;
    const closing = page;
    page = await signIn(await anotherTab(closing));
    await closing.close();
  }
  await save(page, "votes.json");

  page = await begin("grade.html");
  await select(page, 2, 8);
  await page.keyboard.press("f");
  await page.waitForSelector(".rationale mark");
  await select(page, 1, 12);
  await page.getByRole("button", { name: "Correct" }).click();
  await page.reload();
  await signIn(page);
  expect(await marked(page)).toEqual(["failed", "subtraction"]);
  await expectUsable(page);
  await answer(page, "2", 1);
  await answer(page, "5", 2);
  await save(page, "grades.json");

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

describe("who is there", () => {
  it("is asked at every opening, and each rater keeps their own answers", async () => {
    const page = await signIn(await open(path("classify.html")), "Rater One");
    await answer(page, "1", 1);
    await page.reload();
    expect([await page.getByLabel("Your name").inputValue(), await page.locator("h2").count()]).toEqual([
      "",
      0,
    ]);
    await signIn(page, "Rater Two");
    expect(await shown(page)).toEqual({ question: 1, done: 0 });
    await answer(page, "5", 1);
    expect(await save(page)).toMatchObject({ rater: "Rater Two", answers: [{ answer: "Bogus" }] });

    await button(page, "Not Rater Two?").click();
    await signIn(page, " rater  ONE");
    expect(await page.locator(".news").textContent()).toContain("Welcome back");
    expect((await save(page)).answers).toMatchObject([{ answer: "Supernova" }]);
  });

  it("is two raters if two browsers give one name, and one if one browser downloads twice", async () => {
    const names = [];
    for (const keys of ["12", "3"]) {
      const page = await signIn(await open(path("classify.html")), "Sam");
      for (const key of keys) {
        await answer(page, key, 1);
        const { name, text } = await download(button(page, "Download answers"));
        writeFileSync(path(`sam-${names.push(name)}.json`), text);
        await page.reload();
        await signIn(page, "Sam");
        await press(page, "ArrowLeft");
      }
    }
    expect(names.map((name) => name === names[0])).toEqual([true, true, false]);
    expect(await json("review", "score", "sam-1.json", "sam-2.json", "sam-3.json", runs)).toMatchObject({
      people: { raters: [{ accuracy: { n: 1 } }, { accuracy: { n: 1 } }] },
      leftOut: { repeats: 1 },
    });
  });

  it("cannot be a blank", async () => {
    const page = await open(path("classify.html"));
    await page.getByLabel("Your name").fill("  ");
    await press(page, "Enter");
    expect([await page.locator("input:invalid").count(), await page.locator("h2").count()]).toEqual([1, 0]);
  });
});

describe("an unseen question is not answered", () => {
  it("by a double click, however slow, or a double tap", async () => {
    const page = await begin("classify.html");
    await button(page, "AGN").dblclick();
    expect(await shown(page)).toEqual({ question: 2, done: 1 });
    await button(page, "AGN").click();
    await button(page, "Next").click();
    await takeTime(page);
    await button(page, "AGN").dispatchEvent("click", { detail: 2 });
    expect(await shown(page)).toEqual({ question: 2, done: 1 });
    await button(page, "Bogus").click();
    expect(await shown(page)).toEqual({ question: 3, done: 2 });
  });

  it("by a click that follows a move at once", async () => {
    const page = await begin("classify.html");
    await button(page, "Next").click();
    await button(page, "AGN").click();
    expect(await shown(page)).toEqual({ question: 2, done: 0 });
  });

  it("by a key pressed twice, or Enter twice on a button", async () => {
    const page = await begin("classify.html");
    await press(page, "3", "3");
    expect(await shown(page)).toEqual({ question: 2, done: 1 });
    await button(page, "AGN").focus();
    await press(page, "Enter", "Enter");
    expect(await shown(page)).toEqual({ question: 3, done: 2 });
  });
});

describe("no work is lost", () => {
  it("that a released page left in the browser", async () => {
    const left = { id: "SIMjjpzmzkhcxp_923343278111615664", answer: "AGN", at: "2026-10-01T20:00:00.000Z" };
    const page = await open(path("classify.html"));
    await page.evaluate(
      (text) => localStorage.setItem("aab ef3108ce 0 a script", text),
      JSON.stringify(left),
    );
    await page.reload();
    await signIn(page);
    expect(await shown(page)).toEqual({ question: 2, done: 1 });
    expect((await save(page)).answers).toEqual([left]);
  });

  it("that a released page for grading left in the browser", async () => {
    const run = ["--run", join(TWINS, "one")];
    await json("review", "export", "--dataset", SIMULATED_SET, run, "--out", "again.html");
    const page = await open(path("again.html"));
    const stored = JSON.parse(readFileSync(join(TWINS, "browser.json")));
    await page.evaluate((left) => void Object.assign(localStorage, left), stored);
    await page.reload();
    await signIn(page, "Sam");
    expect(await shown(page)).toEqual({ question: 1, done: 3 });
    await answer(page, "0", 3);
    await save(page);
    expect(
      (await json("review", "score", "answers.json", join(TWINS, "answers-1.json"), run)).grades,
    ).toMatchObject({
      raters: 1,
      models: [{ rationales: 3, humanMean: expect.closeTo(7 / 3) }],
      marks: [{ correct: 269 / 871 }, {}],
    });
  });

  it.each([
    ["hears of", false],
    ["misses", true],
  ])("when a second tab %s the first one's changes", async (_, isDeaf) => {
    const first = await begin("grade.html");
    const second = await anotherTab(first);
    if (isDeaf)
      await second.evaluate(() => addEventListener("storage", (event) => event.stopImmediatePropagation()));
    await signIn(second);
    await first.bringToFront();
    await select(first, 2, 8);
    await press(first, "f");
    await answer(first, "4", 1);

    await second.bringToFront();
    await second.waitForFunction(() => JSON.stringify({ ...localStorage }).includes("grade"));
    await expect.poll(() => marked(second)).toEqual(isDeaf ? [] : ["failed"]);
    await press(second, "j", "c");
    const [given] = (await save(second)).answers;
    expect(given).toMatchObject({ grade: 4, marks: [{ mark: "correct" }, { mark: "flawed" }] });
  });

  it("when marks have no grade", async () => {
    const page = await begin("grade.html");
    await select(page, 2, 8);
    await press(page, "f");
    await save(page);
    const { grades } = await json(
      "review",
      "score",
      "answers.json",
      runs,
      "--synthetic",
      "--out",
      "marks.json",
    );
    expect([grades.rationales, grades.marksByModel[1].flawed]).toEqual([0, 6 / 46]);
    await json("report", folders, "--review", "marks.json", "--out", "marks");
    expect(readFileSync(path("marks/index.html"), "utf8")).toContain("13.04%");
  });

  it("when a correction is in a second download", async () => {
    const page = await begin("classify.html");
    const oid = (await page.locator("h2").textContent()).split(". ")[1];
    await answer(page, "0", 1);
    await save(page, "before.json");
    // The computer's clock is put back in between.
    await page.evaluate("void (Date.now = () => 0)");
    await press(page, "ArrowLeft", KEYS[labels.get(oid)]);
    await save(page, "after.json");
    const { people } = await json("review", "score", "after.json", "before.json", runs);
    expect(people.effective).toMatchObject({ k: 1, n: 1 });
  });

  it("when storage is full, or one saved answer is damaged", async () => {
    const page = await begin("classify.html");
    await answer(page, "1", 1);
    await answer(page, "2", 2);
    await page.evaluate(() => {
      localStorage.setItem(Object.keys(localStorage).sort()[0], '{"answer":7}');
      Storage.prototype.setItem = () => {
        throw new Error("full");
      };
    });
    await press(page, "3");
    expect(await page.locator(".notice").textContent()).toContain("not saving");
    expect((await save(page)).answers.map(({ answer }) => answer)).toEqual(["AGN", "Variable star"]);
  });
});

it.each(["classify.html", "grade.html"])(
  "%s gives the models' definitions, before and during the questions",
  async (file) => {
    const { system } = JSON.parse(readFileSync(path(folders[0], "run.json"))).prompt;
    const lines = system
      .slice(system.indexOf("# Task"), system.indexOf("# Your answer"))
      .split("\n")
      .filter((line) => /^[^#]/.test(line))
      .map((line) => line.replace(/^(-|\d\.) /, ""));
    expect(lines.length).toBeGreaterThan(30);
    const page = await open(path(file));
    const missing = async () => {
      const text = await page.locator("main").innerText();
      return lines.filter((line) => !text.includes(line));
    };
    expect(await missing()).toEqual([]);
    await signIn(page);
    expect(await missing()).toEqual([]);
  },
);

it.each([
  ["upright", PHONE],
  ["on its side", { viewport: { width: 700, height: 420 } }],
])("opens the next alert in view on a phone held %s", async (_, options) => {
  const page = await begin("classify.html", options);
  for (const name of ["Bogus", "Next", "Previous"]) {
    await button(page, name).click();
    const inView = await page.$$eval("h2, img", (parts) =>
      parts
        .map((part) => part.getBoundingClientRect())
        .map(({ top, bottom }) => top > -1 && bottom <= innerHeight),
    );
    expect(inView).toEqual([true, true]);
    await takeTime(page);
  }
  expect(await shown(page)).toEqual({ question: 2, done: 1 });
});

it.each([
  ["a short window", { viewport: { width: 1000, height: 300 } }],
  ["a phone", { viewport: { width: 390, height: 420 } }],
])("keeps its notices, and at the end the download, in view in %s", async (_, options) => {
  const isInView = (locator) =>
    locator.evaluate(
      (part) => part.getBoundingClientRect().top > -1 && part.getBoundingClientRect().bottom <= innerHeight,
    );
  const page = await begin("grade.html", options);
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new Error("full");
    };
  });
  await answer(page, "1", 1);
  expect(await isInView(page.getByText("not saving"))).toBe(true);
  await answer(page, "1", 2);
  expect([
    await isInView(page.getByText("All done")),
    await isInView(button(page, "Download answers")),
  ]).toEqual([true, true]);
});

it("shows a grader the evidence of the run whose text it is", async () => {
  const page = await begin("evidence.html");
  const seen = [];
  for (let done = 1; done <= 2; done++) {
    seen.push({
      headings: (await page.locator(".further h3").allTextContents()).join(),
      tables: (await page.locator(".further pre").allTextContents()).join(),
      drawn: await page.$$eval(".further img", (images) =>
        Promise.all(images.map((image) => image.decode().then(() => image.naturalWidth > 0))),
      ),
    });
    await answer(page, "3", done);
  }
  const tables = expect.stringContaining("0 | r | detection");
  expect(seen.sort((a, b) => a.drawn.length - b.drawn.length)).toEqual([
    { headings: "The model was also given", tables, drawn: [true] },
    {
      headings: expect.stringMatching(/asked for light_curve.*asked for look_at_stamp/),
      tables,
      drawn: [true, true],
    },
  ]);
});

it("gives the grader of a blind run no ID or date, even in its source", async () => {
  await json(
    "run",
    "--dataset",
    SIMULATED_SET,
    "--model",
    "baseline/rules",
    "--blind",
    "--limit",
    "1",
    "--out",
    "blind",
  );
  await json("review", "export", "--dataset", SIMULATED_SET, "--run", "blind", "--out", "blind.html");
  const page = await begin("blind.html");
  const [{ oid }] = readLines(path("blind/plan.jsonl"));
  expect(readFileSync(path("blind.html"), "utf8")).not.toContain(oid);
  const fields = await page.locator("dt").allTextContents();
  expect([fields.includes("magpsf"), fields.includes("firstmjd")]).toEqual([true, false]);
  await answer(page, "4", 1);
  await save(page);
  expect((await json("review", "score", "answers.json", "--run", "blind")).grades.models).toMatchObject([
    { humanMean: 4 },
  ]);
});

it("leads back to a skipped question", async () => {
  const page = await begin("classify.html");
  await answer(page, "1", 1);
  await press(page, "ArrowRight");
  for (let done = 2; done <= 9; done++) await answer(page, "1", done);
  expect(await shown(page)).toEqual({ question: 2, done: 9 });

  await page.getByText("All questions (1 not answered)").click();
  expect(await button(page, "not answered").allTextContents()).toEqual(["2"]);
  await button(page, "Question 7,").click();
  expect(await shown(page)).toEqual({ question: 7, done: 9 });
  await press(page, "n");
  expect(await shown(page)).toEqual({ question: 2, done: 9 });
});

it("marks sentences and words with the keyboard alone", async () => {
  const page = await begin("grade.html");
  const sentence = await page.locator("#leading_interpretation_and_support").textContent();
  await press(page, "c");
  expect(await page.getByText("Select some text first.").count()).toBe(1);
  await press(page, "j", "c", "j", "w", "w", "e", "f");
  expect(await marked(page)).toEqual([sentence, "failed subtraction"]);

  await press(page, "k", "k", "Shift+ArrowRight");
  await button(page, "Unmark").focus();
  await press(page, "Enter");
  expect([await marked(page), await shown(page)]).toEqual([["failed subtraction"], { question: 1, done: 0 }]);
});

it.each([
  ["classify.html", "desktop", {}],
  ["grade.html", "desktop", {}],
  ["evidence.html", "dark phone", { ...PHONE, colorScheme: "dark" }],
  ["classify.html", "dark phone", { ...PHONE, colorScheme: "dark" }],
  ["grade.html", "dark phone", { ...PHONE, colorScheme: "dark" }],
])("%s is usable on a %s", async (file, _, options) => {
  const page = await open(path(file), options);
  expect(await page.evaluate("matchMedia('(prefers-color-scheme: dark)').matches")).toBe(
    "colorScheme" in options,
  );
  await expectUsable(page);
  await signIn(page, "A".repeat(80));
  await answer(page, "1", 1);
  await press(page, "j", "p", "j");
  await page.getByText("All questions").click();
  await expectUsable(page);
});
