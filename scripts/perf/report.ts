import { readdirSync, renameSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { cliJson, type Scratch, writeMadeUpModels } from "@aab/testkit";
import { launchChromium } from "@aab/testkit/chromium";
import { type Measurement, measureCli, median, show } from "./measure.ts";
import { largeDataset } from "./run.ts";

// From a change of filter to the frame that shows its result.
const FILTER_ONCE = `new Promise((resolve) => {
  const select = document.querySelector("[name=class]"), started = performance.now();
  select.selectedIndex = (select.selectedIndex + 1) % 6;
  select.dispatchEvent(new Event("change"));
  requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - started)));
})`;

/** Where servers put a model's reasoning. */
const REASONING_PLACES = {
  "beside the text": "{ reasoning }",
  "in the text": '{ text: "<think>" + reasoning + "</think>" + reply.text }',
};

const used = ({ cpuSeconds, peakMb }: Measurement) =>
  `${cpuSeconds.toFixed(1)} s of CPU, ${peakMb.toFixed(0)} MB`;

async function benchIn(cwd: string): Promise<string[]> {
  await cliJson(["bench", "--no-audit"], { cwd });
  return readdirSync(join(cwd, "runs")).map((name) => join(cwd, "runs", name));
}

/** Adds 30 to 100 kB to each made-up reply. Signs outside Latin-1 double a string's size in memory, so it has some. */
function addReasoning(cwd: string, fields: string): void {
  renameSync(join(cwd, "made-up.mjs"), join(cwd, "brief.mjs"));
  const provider = `
    import * as brief from "./brief.mjs";
    let replies = 0;
    export const createProvider = (settings) => ({
      async complete(prompt) {
        const reply = await brief.createProvider(settings).complete(prompt);
        const reasoning = "The residual is ≈ 1.2″ away, so let me check. ".repeat(600 + ((37 * replies++) % 1400));
        return { ...reply, ...${fields} };
      },
    });`;
  writeFileSync(join(cwd, "made-up.mjs"), provider);
}

async function longReasoning(scratch: Scratch, dataset: string): Promise<void> {
  for (const [place, fields] of Object.entries(REASONING_PLACES)) {
    const cwd = scratch.dir();
    writeMadeUpModels(cwd, dataset, 2);
    addReasoning(cwd, fields);
    const runs = await benchIn(cwd);
    const commands = {
      report: [...runs, "--out", scratch.path()],
      score: runs.slice(0, 1),
      compare: runs,
      export: [...runs, "--out", join(cwd, "replies.csv")],
    };
    for (const [command, args] of Object.entries(commands))
      show(
        `aab ${command}, with long reasoning ${place}`,
        used(await measureCli(scratch, command, ...args)),
        "400 MB",
      );
  }
}

export default async function report(scratch: Scratch): Promise<void> {
  const dataset = await largeDataset(scratch, 1500);
  await longReasoning(scratch, dataset);

  const [cwd, out] = [scratch.dir(), scratch.path()];
  writeMadeUpModels(cwd, dataset, 13, "A round residual lies 1.2 arcsec from a galaxy. ".repeat(5));
  const built = await measureCli(scratch, "report", ...(await benchIn(cwd)), "--out", out);
  show("Building 13 runs of 1,500 alerts", used(built), "10 s");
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
