import { pathToFileURL } from "node:url";
import { launchChromium } from "@aab/testkit/chromium";
import axe from "axe-core";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";

let browser;
beforeAll(async () => {
  browser = await launchChromium();
});
afterAll(() => browser?.close());

/** Opens a file from disk. The test fails on any console error, dialog or request that leaves the disk. */
export async function open(file, options = {}) {
  const context = await browser.newContext(options);
  const faults = [];
  context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  context.on("weberror", (error) => faults.push(String(error.error())));
  context.on("dialog", (dialog) => faults.push(dialog.message()) && dialog.dismiss());
  context.on("request", (request) => !/^(file|data|blob):/.test(request.url()) && faults.push(request.url()));
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  const page = await context.newPage();
  await page.goto(pathToFileURL(file).href);
  return page;
}

/** No serious axe-core finding, and nothing wider than the window. */
export async function expectUsable(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate("axe.run({ preload: false })");
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  expect(serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
  expect(await page.evaluate("document.documentElement.scrollWidth - innerWidth")).toBeLessThanOrEqual(0);
}
