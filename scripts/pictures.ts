// Draws the manual's pictures again, from simulated alerts: node scripts/pictures.ts
import { copyFileSync, globSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { cliJson, Scratch, workspaceRoot } from "@aab/testkit";
import { launchChromium } from "@aab/testkit/chromium";

const scratch = new Scratch();
const cwd = scratch.dir();
const picture = (name: string) => join(workspaceRoot, "docs/pictures", name);

for (const command of [
  "bench",
  "triage simulated --out night --site palomar --night 2026-12-31",
  "dataset simulate --count 1 --seed 6 --out one",
])
  await cliJson(command.split(" "), { cwd });
for (const montage of globSync(join(cwd, "one/montages/*.png")))
  copyFileSync(montage, picture("montage.png"));

const browser = await launchChromium();
const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
for (const [folder, name] of Object.entries({ report: "report.png", night: "scanning.png" })) {
  await page.goto(pathToFileURL(join(cwd, folder, "index.html")).href);
  await page.screenshot({ path: picture(name) });
}
await browser.close();
await scratch.remove();
