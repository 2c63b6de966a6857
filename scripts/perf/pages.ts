// Times the review page and the offline scanning page.
import { statSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Scratch } from "@aab/testkit";
import { launchChromium } from "@aab/testkit/chromium";
import { measureCli, median, show } from "./measure.ts";

export const NEXT_FRAME = "new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)))";

export default async function pages(scratch: Scratch): Promise<void> {
  const set = scratch.path();
  await measureCli(scratch, "dataset", "simulate", "--count", "1000", "--out", set);
  const cuts = scratch.file("cuts.json", '{ "preset": "none", "minProbability": 0 }');
  const browser = await launchChromium();
  const time = async (what: string, file: string, keys: readonly string[], rater?: string) => {
    const page = await browser.newPage();
    const opened = performance.now();
    await page.goto(pathToFileURL(file).href);
    await page.evaluate(NEXT_FRAME);
    const openMs = performance.now() - opened;
    if (rater) {
      await page.locator("input").first().fill(rater);
      await page.keyboard.press("Enter");
      await page.waitForSelector("h2");
    }
    const times: number[] = [];
    for (let round = 0; round < 11; round++) {
      const [before, started] = [await page.locator("body").innerText(), performance.now()];
      // The review page takes a quick repeat of one key for a slip.
      await page.keyboard.press(keys[round % keys.length] ?? "");
      await page.evaluate(NEXT_FRAME);
      times.push(performance.now() - started);
      if (before === (await page.locator("body").innerText())) throw new Error(`${what} ignored its keys.`);
    }
    const size = `${(statSync(file).size / 1e6).toFixed(1)} MB`;
    show(what, `${size}, opens in ${openMs.toFixed(0)} ms, ${median(times).toFixed(0)} ms for each answer`);
    await page.close();
  };
  try {
    for (const count of ["50", "500"]) {
      const [night, review] = [scratch.path(), scratch.path("review.html")];
      await measureCli(scratch, "triage", set, "--cuts", cuts, "--top", count, "--out", night);
      await time(`The scanning page, ${count} targets`, join(night, "index.html"), ["s", "r"]);
      await measureCli(scratch, "review", "export", "--dataset", set, "--count", count, "--out", review);
      await time(`The review page, ${count} alerts`, review, ["1", "2"], "made up");
    }
  } finally {
    await browser.close();
  }
}
