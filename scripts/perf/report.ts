import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { cliJson, type Scratch, writeMadeUpModels } from "@aab/testkit";
import { launchChromium } from "@aab/testkit/chromium";
import { measureCli, median, show } from "./measure.ts";
import { largeDataset } from "./run.ts";

// From a change of filter to the frame that shows its result.
const FILTER_ONCE = `new Promise((resolve) => {
  const select = document.querySelector("[name=class]"), started = performance.now();
  select.selectedIndex = (select.selectedIndex + 1) % 6;
  select.dispatchEvent(new Event("change"));
  requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - started)));
})`;

export default async function report(scratch: Scratch): Promise<void> {
  const [cwd, out] = [scratch.dir(), scratch.path()];
  writeMadeUpModels(
    cwd,
    await largeDataset(scratch, 1500),
    13,
    "A round residual lies 1.2 arcsec from a galaxy. ".repeat(5),
  );
  await cliJson(["bench", "--no-audit"], { cwd });
  const runs = readdirSync(join(cwd, "runs")).map((name) => join(cwd, "runs", name));
  const { wallSeconds, peakMb } = await measureCli(scratch, "report", ...runs, "--out", out);
  show("Building 13 runs of 1,500 alerts", `${wallSeconds.toFixed(1)} s, ${peakMb.toFixed(0)} MB`, "10 s");
  const bytes = ["index.html", "assets/site.js", "assets/site.css"].reduce(
    (sum, file) => sum + statSync(join(out, file)).size,
    0,
  );
  show("The first page, with its script and style", `${(bytes / 1000).toFixed(0)} kB`, "1 MB");

  const browser = await launchChromium();
  const page = await browser.newPage();
  await page.goto(
    pathToFileURL(join(out, readdirSync(out).find((name) => /^alerts-.*html$/.test(name)) ?? "")).href,
  );
  await page.waitForSelector(".cards");
  const times: number[] = [];
  for (let round = 0; round < 11; round++) times.push(await page.evaluate<number>(FILTER_ONCE));
  show("Changing a filter in Chromium", `${median(times).toFixed(0)} ms`, "instant");
  await browser.close();
}
