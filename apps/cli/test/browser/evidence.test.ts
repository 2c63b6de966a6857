import { globSync, mkdirSync, writeFileSync } from "node:fs";
import { answerText, FAKE_KEYS, gradesText, HOSTILE_TEXT, readLines, startModelServer } from "@aab/testkit";
import { beforeAll, expect, it } from "vitest";
import { workspace } from "../setup.ts";
import { expectUsable, open } from "./setup.ts";

const { json, path } = workspace(FAKE_KEYS);
const CALLS = [
  { name: "light_curve" },
  { name: "look_at_stamp", arguments: { stamp: "science" } },
  { name: "nearby_sources", arguments: { radius_arcsec: HOSTILE_TEXT.trim() } },
];

beforeAll(async () => {
  const server = await startModelServer({
    reply({ api, tools, turns }) {
      if (api === "anthropic") return gradesText(2);
      if (tools.length > 0 && turns.length === 0) return CALLS;
      return answerText("SN", { evidence: `${HOSTILE_TEXT}Here ncovhist is 987654.` });
    },
  });
  const entry = (api, model) => ({ model, baseUrl: server.baseUrl(api) });
  const context = ["lightcurve"];
  const config = {
    models: [entry("openai", "paper/gpt-5.4-high")],
    conditions: [{}, { context }, { context, horizon: 5 }, { tools: true }],
    judge: entry("anthropic", "paper/opus-4.7-think"),
  };
  writeFileSync(path("aab.config.json"), JSON.stringify(config));
  await json("dataset", "simulate", "--count", "5", "--out", "curves");
  // A horizon needs curves that reach it.
  const lines = readLines(path("curves/details.jsonl")).map(({ id, lightCurve }) =>
    JSON.stringify({ id, lightCurve }),
  );
  const source = {
    kind: "lightcurve",
    name: "A broker",
    file: "all.jsonl",
    from: "here",
    frozenAt: new Date(),
  };
  mkdirSync(path("curves/evidence"));
  writeFileSync(path("curves/evidence/all.jsonl"), lines.join("\n"));
  writeFileSync(
    path("curves/evidence/sources.json"),
    JSON.stringify({ formatVersion: 1, sources: [source] }),
  );
  await json("bench", "--dataset", "curves").finally(server.close);
});

it.each([1280, 390])("shows what the evidence gained, %i pixels wide", async (width) => {
  const page = await open(path("report/index.html"), { viewport: { width, height: 900 } });
  const rowsOf = (table) => page.locator(`[data-table=${table}] tbody tr`).count();
  expect(await Promise.all(["changes", "days-waited", "tools"].map(rowsOf))).toEqual([4, 2, 5]);
  // Each condition is set against the standard run, and waiting also against the light curve alone.
  const bases = await page.locator("[data-table=changes] tbody tr > :nth-child(2)").allTextContents();
  expect(bases.filter((name) => name.includes("[light curve]"))).toHaveLength(1);
  await expectUsable(page);
});

it.each([1280, 390])(
  "shows an alert's light curve, conversation, wrong values and grades, %i pixels wide",
  async (width) => {
    const page = await open(globSync(path("report/alerts-*.html"))[0], { viewport: { width, height: 900 } });
    await page.locator("#browser a:has(img)").first().click();
    const reply = page.locator("article", { hasText: "Turn 1" });
    await reply.waitFor();
    for (const call of await reply.locator(".conversation summary", { hasText: "Called" }).all())
      await call.click();
    const colours = (canvas) =>
      new Set(
        new Uint32Array(canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.buffer),
      ).size;
    for (const canvas of [page.locator(".curve canvas"), reply.locator("canvas")])
      await expect.poll(() => canvas.evaluate(colours)).toBeGreaterThan(20);
    expect(await reply.locator("img.close-up").evaluate((image) => image.naturalWidth)).toBe(252);
    expect(await reply.locator("mark").allTextContents()).toEqual(["987654"]);
    expect(await reply.textContent()).toMatch(
      /Error: The arguments are wrong.*\[ncovhist was \d+\].*gave 2, 2, 2/s,
    );
    await expectUsable(page);
  },
);
