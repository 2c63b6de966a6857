import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { HOSTILE_TEXT, hasRealData, realData, SIMULATED_SET, writeMadeUpModels } from "@aab/testkit";
import { beforeAll, expect, it } from "vitest";
import { workspace } from "../setup.ts";
import { download, expectUsable, open } from "./setup.ts";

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

const tablesThatScroll = (page) =>
  page.$$eval(".scroll", (all) =>
    all.filter((one) => one.scrollWidth > one.clientWidth + 1).map((one) => one.parentNode.dataset.table),
  );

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
  await page.getByText("More charts and tables").click();
  for (const [next, ready] of [
    ["[data-table=leaderboard] a", "figure"],
    ["text=Browse its answers", "figure"],
    [".cards a", ".cards"],
    ["h1", ".replies"],
  ]) {
    await page.waitForSelector(ready);
    expect(await labelFaults(page)).toEqual([]);
    await expectUsable(page);
    if (width < 400) expect(await tablesThatScroll(page)).toEqual([]);
    await page.locator(next).first().click();
  }
});

it("fits the paper's tables on a phone", async () => {
  const page = await open(path("report/paper.html"), { viewport: { width: 375, height: 800 } });
  expect(await page.locator(".table").count()).toBeGreaterThan(10);
  expect([await tablesThatScroll(page), await labelFaults(page)]).toEqual([[], []]);
});

it("saves each kind of export from disk", async () => {
  const page = await open(path("report/index.html"));
  for (const [link, name] of [
    ["Leaderboard as CSV", "leaderboard.csv"],
    ["Leaderboard as Markdown", "leaderboard.md"],
    ["Leaderboard as LaTeX", "leaderboard.tex"],
    ["Accuracy as SVG", "accuracy.svg"],
  ]) {
    const text = readFileSync(path("report/data/leaderboard-1", name), "utf8");
    expect(await download(page.getByRole("link", { name: link, exact: true }))).toEqual({ name, text });
  }
});

const alertsPage = (report) =>
  `${report}/${readdirSync(report).find((name) => /^alerts-.*html$/.test(name))}`;

it.each([
  ["run", "run=run-gone"],
  ["alert", "alert=ZTF00gone"],
])("says that a linked %s is missing, and shows no other", async (what, hash) => {
  const page = await open(alertsPage(path("report")));
  await page.waitForSelector(".cards");
  await page.evaluate(`location.hash = "${hash}"`);
  expect(await page.getByRole("alert").textContent()).toContain(`This report has no ${what}`);
  expect(await page.locator(".cards, .replies").count()).toBe(0);
  await page.getByRole("link", { name: "See what it has" }).click();
  expect(await page.locator("output").textContent()).toBe("50 of 50");
});

it("comes back to the open alert's card and page, by keyboard", async () => {
  const page = await open(alertsPage(path("report")));
  const focused = () => page.evaluate("document.activeElement.textContent");
  await page.locator(".cards a").last().press("Enter");
  await expect.poll(focused).toBe("Back to the list");
  await page.getByRole("link", { name: "Next" }).press("Enter");

  await page.waitForSelector(".replies");
  await page.getByText("What the fields mean").click();
  expect(
    (await page.locator(".definitions dd").allTextContents()).filter((text) => text.length > 10),
  ).toHaveLength(19);
  const oid = await page.locator(".alert h2").textContent();
  await page.getByRole("link", { name: "Back to the list" }).press("Enter");
  await expect.poll(focused).toContain(oid);
  expect(await page.getByText("Page 2 of 2").count()).toBe(1);

  await page.keyboard.press("Enter");
  await page.waitForSelector(".replies");
  await page.evaluate("history.back()");
  await expect.poll(focused).toContain(oid);
});

it("takes the keyboard to the top of the list's next page, and leaves it in a filter", async () => {
  const page = await open(alertsPage(path("report")));
  const isOn = (selector) =>
    page.evaluate(`document.activeElement === document.querySelector("${selector}")`);
  for (const [name, place] of [
    ["Next", 2],
    ["Previous", 1],
    ["Next", 2],
  ]) {
    await page.getByRole("link", { name }).press("Enter");
    await page.getByText(`Page ${place} of 2`).waitFor();
    await expect.poll(() => isOn(".cards a")).toBe(true);
  }
  await page.locator("[name=find]").fill("s");
  await page.getByText("Page 1 of 2").waitFor();
  expect(await isOn("[name=find]")).toBe(true);
});

it("gives each confusion cell room for a finger", async () => {
  const page = await open(path("report/index.html"), { viewport: { width: 390, height: 800 } });
  await page.locator("[data-table=leaderboard] a").first().click();
  await page.waitForSelector("[data-table=confusion]");
  const sides = await page.$$eval("td.number a", (links) =>
    links.map((link) => Math.min(link.offsetWidth, link.offsetHeight)),
  );
  expect(sides.length).toBeGreaterThan(5);
  expect(Math.min(...sides)).toBeGreaterThanOrEqual(24);
});

it("shows the same run at an address from the Alerts tab, after a rebuild puts another first", async () => {
  const { cwd, json, path } = workspace({});
  writeMadeUpModels(cwd, SIMULATED_SET, 13);
  for (const size of [1, 7]) await json("run", "--model", `made-up/size-${size}`, "--out", `run${size}`);
  await json("report", "run1");
  const page = await open(path("report/index.html"));
  await page.getByRole("link", { name: "Alerts", exact: true }).click();
  expect(await page.locator(".cards a").first().getAttribute("href")).toContain("run=run-made-up-size-1");
  await json("report", "run1", "run7");
  await page.reload();
  expect(await page.locator("[name=run] option").first().textContent()).toContain("size-7");
  expect(await page.locator("[name=run]").inputValue()).toContain("size-1");
});

it("leads from a count of wrong claims to the claim, and keeps long names whole and apart", async () => {
  const { cwd, json, path } = workspace({});
  writeMadeUpModels(cwd, SIMULATED_SET, 4, "Here ndethist=1. ");
  const names = ["one", "two"].map((word) => `${"a-long-name-".repeat(3)}${word}${"-and-more".repeat(4)}`);
  for (const [at, name] of names.entries())
    await json("run", "--model", `made-up/size-${at + 1}`, "--name", name, "--out", `run${at}`);
  await json("report", "run0", "run1");
  const page = await open(path("report/index.html"), { viewport: { width: 390, height: 800 } });
  await page.getByText("More charts and tables").click();
  expect(await page.locator("[data-figure=accuracy] text").allTextContents()).toEqual(
    expect.arrayContaining(names),
  );
  expect(await labelFaults(page)).toEqual([]);

  const link = page.locator("[data-table=facts] td.number a").first();
  const count = Number.parseInt(await link.textContent(), 10);
  await link.click();
  expect(await page.locator("output").textContent()).toBe(`${count} of 50`);
  expect(await page.locator("[name=misquotes]").inputValue()).toBe("any field");
  await page.locator(".cards a").first().click();
  await page.waitForSelector(".replies");
  expect(await page.locator(".replies article").first().textContent()).toMatch(
    /ndethist=1 \[ndethist was \d+\]/,
  );
});

it("loads an alert's details again after a failure, and tells repeats apart", async () => {
  const twice = workspace({});
  await twice.json("bench", "--limit", "5", "--repeats", "2");
  const details = alertsPage(twice.path("report")).replace(".html", "/details-0.js");
  const whole = readFileSync(details);
  writeFileSync(details, "");
  const page = await open(alertsPage(twice.path("report")));
  await page.waitForSelector(".cards");
  expect(new Set(await page.locator(".cards li").allTextContents()).size).toBe(10);
  await page.locator(".cards a").first().click();
  expect(await page.getByRole("alert").textContent()).toContain("missing or damaged");
  writeFileSync(details, whole);
  await page.getByRole("button", { name: "Try again" }).click();
  await page.waitForSelector(".replies");
  expect(await page.locator(".replies article").count()).toBe(2);
});

it("points to aab triage for unlabelled alerts, and still shows their replies", async () => {
  const { aab, path } = workspace({});
  cpSync(SIMULATED_SET, path("set"), { recursive: true });
  writeFileSync(
    path("set/alerts.jsonl"),
    readFileSync(path("set/alerts.jsonl"), "utf8").replace(/"label":"\w+"/g, '"label":null'),
  );
  expect((await aab("bench", "--dataset", "set")).stdout).toContain("aab triage set --out night");
  const page = await open(path("report/index.html"));
  expect(await page.locator("main").textContent()).toContain("aab triage DATASET --out night");
  await page.getByRole("link", { name: "Browse the alerts" }).click();
  await page.waitForSelector(".cards li");
  expect(await page.locator(".cards li").count()).toBe(48);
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
    await page.getByRole("link", { name: "All of its tables" }).click();
    await page.waitForSelector("[data-figure=second-pass-flows]");
    expect([await page.locator("figure").count(), await labelFaults(page)]).toEqual([11, []]);
    await expectUsable(page);

    await page.getByRole("link", { name: "Alerts", exact: true }).click();
    await page.locator(".cards a").first().click();
    expect(await page.getByRole("link", { name: "See it at ALeRCE" }).getAttribute("href")).toMatch(
      /^https:\/\/alerce\.online\/object\/ZTF\d\d[a-z]{7}$/,
    );
  },
);

it.skipIf(!hasRealData)(
  "ranks a subset apart from the paper's rows, and says whose each row is",
  async () => {
    const { json, path } = workspace({});
    await json("dataset", "import", realData("benchmark/manifest_benchmark_final.csv"), "--out", "set");
    await json(
      "run",
      "--dataset",
      "set",
      "--model",
      "baseline/rules",
      "--without",
      "image",
      "--limit",
      "25",
      "--out",
      "run",
    );
    await json("report", "run");
    const page = await open(path("report/paper.html"), { viewport: { width: 390, height: 800 } });
    expect(await page.locator("[data-figure=accuracy] svg").textContent()).not.toContain("published");
    const table = page.locator("[data-table=table-1]");
    expect(await table.locator("td:last-child").allTextContents()).toEqual(["(a)", ...Array(13).fill("(b)")]);
    expect(await table.locator(".scopes").textContent()).toMatch(
      /^\(a\) On 25 of 1500.*\(b\) Published in Chen/,
    );
    expect([await tablesThatScroll(page), await labelFaults(page)]).toEqual([[], []]);
  },
);
