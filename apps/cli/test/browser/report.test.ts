import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { HOSTILE_TEXT, hasRealData, realData, SIMULATED_SET, writeMadeUpModels } from "@aab/testkit";
import { beforeAll, expect, it } from "vitest";
import { workspace } from "../setup.ts";
import { expectUsable, open } from "./setup.ts";

const { cwd, json, path } = workspace({});
beforeAll(async () => {
  writeMadeUpModels(cwd, SIMULATED_SET, 13, HOSTILE_TEXT);
  await json("bench");
});

/** Pairs of chart labels that overlap, and labels that leave their chart. */
function labelFaults(page) {
  return page.$$eval("figure svg", (charts) =>
    charts.flatMap((chart) => {
      const frame = chart.getBoundingClientRect();
      // Firefox pads a text's client rectangle, so its own box is taken, which there has 2 px to spare.
      const boxOf = (text) => {
        const { p1, p3 } = DOMQuad.fromRect(text.getBBox());
        const [from, to] = [p1, p3].map((corner) => corner.matrixTransform(text.getScreenCTM()));
        return new DOMQuad(from, from, to, to).getBounds();
      };
      const boxes = [...chart.querySelectorAll("text")].map((text) => ({
        words: text.textContent,
        box: boxOf(text),
      }));
      const overlap = (a, b) =>
        Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
        Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 0.3 * a.height;
      const clipped = boxes.filter(
        ({ box }) =>
          box.left < frame.left - 1 ||
          box.right > frame.right + 1 ||
          box.top < frame.top - 4 ||
          box.bottom > frame.bottom + 2,
      );
      const colliding = boxes.filter(({ box }, index) =>
        boxes.slice(0, index).some((other) => overlap(box, other.box)),
      );
      return [...clipped, ...colliding].map(
        ({ words }) => `${chart.querySelector("title").textContent}: ${words}`,
      );
    }),
  );
}

it("sorts the leaderboard by any column", async () => {
  const page = await open(path("report/index.html"));
  const table = page.locator("[data-table=leaderboard]");
  const costs = async () =>
    (await table.locator("tbody td:nth-child(7)").allTextContents()).map((text) => Number(text.slice(1)));
  const ascending = (await costs()).sort((a, b) => a - b);
  expect(await costs()).not.toEqual(ascending);
  await table.getByRole("button", { name: "Cost" }).click();
  expect(await costs()).toEqual(ascending);
  await table.getByRole("button", { name: "Cost" }).click();
  expect(await costs()).toEqual(ascending.toReversed());
});

it("leads from a confusion cell to its alerts, and to one alert with every model's text as text", async () => {
  const page = await open(path("report/index.html"));
  await page.locator("[data-table=leaderboard] a").first().click();
  const cell = page.locator("[data-table=confusion] tbody tr:nth-child(2) td:nth-child(3) a");
  const count = Number(await cell.textContent());
  await cell.click();
  expect(await page.locator("output").textContent()).toBe(`${count} of 50`);
  expect(await page.locator(".cards .right").allTextContents()).toEqual(Array(count).fill("✓ AGN"));

  await page.locator(".cards a").first().click();
  await page.waitForSelector(".replies");
  expect([
    await page.locator(".replies article").count(),
    await page.locator(".fields dt").count(),
    await page.locator("img").count(),
  ]).toEqual([13, 19, 1]);
  expect(await page.locator(".replies").textContent()).toContain(HOSTILE_TEXT);
  await expect
    .poll(() =>
      page.$eval("img", (image) => [image.naturalWidth, image.width, getComputedStyle(image).imageRendering]),
    )
    .toEqual([225, 675, "pixelated"]);
});

it("keeps a filter in the URL", async () => {
  const page = await open(path("report/index.html"));
  await page.getByRole("link", { name: "the confidently wrong answers" }).click();
  await page.locator("[name=run]").selectOption({ index: 12 });
  await page.locator("[name=class]").selectOption("bogus");
  const shown = await page.locator(".cards .verdict").allTextContents();
  expect(shown.length).toBeGreaterThan(0);
  for (const text of shown) expect(text).toMatch(/^✗ \w+, truly bogusself-score [45]/);
  await page.reload();
  await page.waitForSelector(".cards li");
  expect(await page.locator(".cards .verdict").allTextContents()).toEqual(shown);
});

it.each([
  ["desktop", "light", 1280],
  ["phone", "dark", 375],
])("is usable on a %s in %s colours", async (_, colorScheme, width) => {
  const page = await open(path("report/index.html"), { colorScheme, viewport: { width, height: 800 } });
  for (const [next, ready] of [
    ["[data-table=leaderboard] a", "figure"],
    ["text=Browse its answers", "figure"],
    [".cards a", ".cards"],
    ["h1", ".replies"],
  ]) {
    await page.waitForSelector(ready);
    expect(await labelFaults(page)).toEqual([]);
    await expectUsable(page);
    await page.locator(next).first().click();
  }
});

it("lists unlabelled alerts by class and then confidence", async () => {
  const triage = workspace({});
  cpSync(SIMULATED_SET, triage.path("set"), { recursive: true });
  writeFileSync(
    triage.path("set/alerts.jsonl"),
    readFileSync(triage.path("set/alerts.jsonl"), "utf8").replace(/"label":"\w+"/g, '"label":null'),
  );
  await triage.json("bench", "--dataset", "set");
  const page = await open(triage.path("report/index.html"));
  await page.getByRole("link", { name: "Triage" }).click();
  await page.waitForSelector(".cards li");
  const keys = (await page.locator(".cards .verdict").allTextContents()).map((text) => {
    const [name, score] = text.split("self-score ");
    return 10 * ["SN", "AGN", "VS", "asteroid", "bogus"].indexOf(name) - Number(score);
  });
  expect([keys.length, keys]).toEqual([48, keys.toSorted((a, b) => a - b)]);
});

it.skipIf(!hasRealData)(
  "shows the published runs and astronomers on the official set, marked as published",
  async () => {
    const official = workspace({});
    await official.json(
      "dataset",
      "import",
      realData("benchmark/manifest_benchmark_final.csv"),
      "--out",
      "set",
    );
    await official.json("import", realData("answers/gpt54_high.jsonl"), "--dataset", "set", "--out", "run");
    await official.json("report", "run");
    const page = await open(official.path("report/index.html"));
    expect(
      (await page.locator("#published tbody td:first-child").allTextContents()).filter((name) =>
        name.endsWith("(published)"),
      ),
    ).toHaveLength(13 + 4);
    await page.getByRole("link", { name: "The paper's figures" }).click();
    await page.waitForSelector("[data-figure=second-pass-flows]");
    expect([await page.locator("figure").count(), await labelFaults(page)]).toEqual([9, []]);
    await expectUsable(page);

    await page.getByRole("link", { name: "Alerts", exact: true }).click();
    await page.locator(".cards a").first().click();
    expect(await page.getByRole("link", { name: "See it at ALeRCE" }).getAttribute("href")).toMatch(
      /^https:\/\/alerce\.online\/object\/ZTF\d\d[a-z]{7}$/,
    );
  },
);
