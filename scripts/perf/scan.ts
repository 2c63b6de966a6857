// The served scanning page, with more candidates than anyone would scan.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { CLI_PATH, hasRealData, realData, type Scratch } from "@aab/testkit";
import { launchChromium } from "@aab/testkit/chromium";
import { triage } from "@aab/triage";
import { copyOf, elsewhere, glancesIn, screenInto } from "./copies.ts";
import { measureCli, median, show } from "./measure.ts";
import { NEXT_FRAME } from "./pages.ts";

const COUNT = 5000;
/** By the page's own clock, from the key to the end of the frame that shows its result. */
const TIME_NEXT_KEY = `void (answered = new Promise((resolve) => addEventListener("keydown", ({ timeStamp }) =>
  requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - timeStamp))), { once: true })))`;

async function timed(job: () => Promise<unknown>): Promise<number> {
  const began = performance.now();
  await job();
  return performance.now() - began;
}

export default async function scan(scratch: Scratch): Promise<void> {
  if (!hasRealData) return;
  const [source, night] = [realData("ztf-catalogued/packets"), scratch.path()];
  const { shortlist } = await triage({ sources: [source], out: scratch.path(), top: 500 });
  const likely = new Set(shortlist.map(({ candid }) => candid));
  const glances = (await glancesIn(source)).filter(({ candid }) => likely.has(candid));
  await screenInto(night, COUNT, (at) =>
    copyOf(glances[at % glances.length] as (typeof glances)[number], elsewhere(at, COUNT)),
  );

  const began = performance.now();
  const server = spawn(
    process.execPath,
    [CLI_PATH, "scan", night, "--port", "0", "--site", "palomar", "--max-airmass", "40"],
    { stdio: ["ignore", "pipe", "ignore"] },
  );
  const url = String((await once(server.stdout, "data"))[0]).trim();
  show(`aab scan, ${COUNT} candidates`, `ready in ${((performance.now() - began) / 1000).toFixed(1)} s`);
  const browser = await launchChromium();
  try {
    // The page's policy forbids the text that waitForFunction evaluates.
    const page = await browser.newPage({ bypassCSP: true });
    // A browser is busy for a moment after it starts, as a person's is not.
    await page.waitForTimeout(2000);
    const opens: number[] = [];
    for (let round = 0; round < 5; round++) {
      await page.goto("about:blank");
      opens.push(
        await timed(async () => {
          await page.goto(url, { waitUntil: "commit" });
          await page.waitForFunction("document.querySelector('.card .stamps img')?.naturalWidth > 0");
        }),
      );
    }
    show(
      "  opens, to the first stamps",
      `${median(opens).toFixed(0)} ms, and ${opens[0]?.toFixed(0)} ms the first time`,
      "1,000 ms",
    );
    for (const [what, keys] of Object.entries({ "moves on": "j", decides: "sr" })) {
      const [times, stored] = [[] as number[], [] as number[]];
      for (let round = 0; round < 41; round++) {
        const oid = await page.locator(".card .oid").innerText();
        await page.evaluate(TIME_NEXT_KEY);
        await page.keyboard.press(keys[round % keys.length] ?? "");
        times.push(await page.evaluate<number>("answered"));
        if (oid === (await page.locator(".card .oid").innerText()))
          throw new Error("The page ignored a key.");
        const isStored = () =>
          keys === "j" || readFileSync(join(night, "choices.csv"), "utf8").includes(`${oid},`);
        stored.push(
          await timed(async () => {
            while (!isStored()) await page.waitForTimeout(2);
          }),
        );
        await page.waitForTimeout(100);
      }
      const more = keys === "j" ? "" : `; on disk ${Math.max(...stored).toFixed(0)} ms later at most`;
      show(
        `  a key that ${what}`,
        `${median(times).toFixed(0)} ms, at worst ${Math.max(...times).toFixed(0)}${more}`,
        "50 ms",
      );
    }
    const peakKb = Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${server.pid}/status`, "utf8"))?.[1]);
    show("  the server's memory", `${(peakKb / 1024).toFixed(0)} MB`);

    const { wallSeconds, peakMb } = await measureCli(
      scratch,
      "shortlist",
      night,
      "--out",
      night,
      "--top",
      String(COUNT),
    );
    const file = join(night, "index.html");
    const openMs = await timed(() => page.goto(`file://${file}`).then(() => page.evaluate(NEXT_FRAME)));
    show(
      "The offline page of them all",
      `${(statSync(file).size / 1e6).toFixed(0)} MB, opens in ${openMs.toFixed(0)} ms; made in ${wallSeconds.toFixed(0)} s and ${peakMb.toFixed(0)} MB`,
    );
  } finally {
    server.kill();
    await browser.close();
  }
}
