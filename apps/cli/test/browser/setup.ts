import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { launchChromium } from "@aab/testkit/chromium";
import { launchFirefox } from "@aab/testkit/firefox";
import axe from "axe-core";
import { afterAll, expect, inject, onTestFinished } from "vitest";

const isFirefox = inject("browser") === "firefox";
const downloadsPath = mkdtempSync(join(tmpdir(), "aab-downloads-"));
const browsers = new Map();
afterAll(async () => {
  for (const browser of browsers.values()) await (await browser).close();
  rmSync(downloadsPath, { recursive: true, force: true });
});

/** Each colour scheme needs a Firefox of its own. */
function browserFor({ colorScheme = "light" }) {
  const key = isFirefox ? colorScheme : "any";
  if (!browsers.has(key))
    browsers.set(key, isFirefox ? launchFirefox({ colorScheme, downloadsPath }) : launchChromium());
  return browsers.get(key);
}

/**
 * Opens a file from disk, or a loopback address, in a browser with nothing stored. The test fails on any dialog, any
 * request that goes elsewhere, and any console error but those that match `expectedErrors`.
 */
export async function open(place, { expectedErrors, ...options } = {}) {
  const context = await (await browserFor(options)).newContext(options);
  const isServed = place.startsWith("http://127.0.0.1:");
  const isOwn = (url) => /^(file|data|blob):/.test(url) || (isServed && url.startsWith(place));
  const faults = [];
  const report = (fault) => expectedErrors?.test(fault) || faults.push(fault);
  context.on("console", (message) => message.type() === "error" && report(message.text()));
  context.on("weberror", (error) => report(String(error.error())));
  context.on("dialog", (dialog) =>
    dialog.type() === "beforeunload"
      ? dialog.accept().catch(() => {})
      : faults.push(dialog.message()) && dialog.dismiss(),
  );
  context.on("request", (request) => isOwn(request.url()) || report(request.url()));
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  const page = await context.newPage();
  await page.goto(isServed ? place : pathToFileURL(place).href);
  return page;
}

/** Clicks a link or button, and gives the `name` and `text` of the file that the browser saved. */
export async function download(locator) {
  if (!isFirefox) {
    const [saved] = await Promise.all([locator.page().waitForEvent("download"), locator.click()]);
    return { name: saved.suggestedFilename(), text: readFileSync(await saved.path(), "utf8") };
  }
  // Playwright gets no download event from stock Firefox, so the folder is watched.
  const pathOf = (name) => join(downloadsPath, name);
  const saved = () => readdirSync(downloadsPath);
  for (const name of saved()) rmSync(pathOf(name));
  await locator.click();
  await expect
    .poll(() => saved().map((name) => !name.endsWith(".part") && statSync(pathOf(name)).size > 0))
    .toEqual([true]);
  const [name] = saved();
  return { name, text: readFileSync(pathOf(name), "utf8") };
}

/** No serious axe-core finding, and nothing wider than the window. */
export async function expectUsable(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate("axe.run({ preload: false })");
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  expect(serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
  expect(await page.evaluate("document.documentElement.scrollWidth - innerWidth")).toBeLessThanOrEqual(0);
}
