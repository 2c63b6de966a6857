import { appendFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { randomBelow, seededRandom } from "@aab/metrics";
import type { Scratch } from "@aab/testkit";
import { measureCli, runPeer, show } from "./measure.ts";

const ALERTS = 1500;
const BLOCK = 10_000;

const generator = seededRandom(1);
const random = () => randomBelow(generator, 2 ** 32) / 2 ** 32;
const place = () =>
  `${(360 * random()).toFixed(6)},${((Math.asin(2 * random() - 1) * 180) / Math.PI).toFixed(6)}`;

/** Made-up rows shaped like VSX's, spread over the sky. The first of each block lies on an alert. */
function writeTable(path: string, rows: number, places: readonly string[]): void {
  appendFileSync(path, "Name,RAJ2000,DEJ2000,Type,max,min,Period\n");
  for (let block = 0; block < rows / BLOCK; block++) {
    const row = (_: unknown, at: number) =>
      `Star ${block}-${at},${at === 0 ? places[block] : place()},EW,15.21,15.84,0.3512\n`;
    appendFileSync(path, Array.from({ length: BLOCK }, row).join(""));
  }
}

export default async function label(scratch: Scratch): Promise<void> {
  const places = Array.from({ length: ALERTS }, place);
  const manifest = `oid,ra,dec,magpsf\n${places.map((where, at) => `A${at},${where},19`).join("\n")}`;
  const dataset = scratch.path();
  await measureCli(scratch, "dataset", "import", scratch.file("manifest.csv", manifest), "--out", dataset);
  const figures = (found: unknown, cpuSeconds: number, peakMb: number) =>
    `${cpuSeconds.toFixed(1)} s CPU, ${peakMb.toFixed(0)} MB, ${found} labelled`;

  for (const rows of [500_000, 5_000_000]) {
    const table = scratch.path("vsx.csv");
    writeTable(table, rows, places);
    const ours = await measureCli(
      scratch,
      "dataset",
      "label",
      dataset,
      table,
      "--out",
      scratch.path(),
      "--json",
    );
    const { labelled } = JSON.parse(ours.stdout).labelling;
    show(
      `${ALERTS} alerts against ${rows} rows`,
      figures(labelled, ours.cpuSeconds, ours.peakMb),
      "flat memory",
    );

    const printed = runPeer("label_peer.py", join(dataset, "alerts.jsonl"), table);
    const [found, cpuSeconds = 0, peakMb = 0] = printed.split(" ").map(Number);
    show("  the same with pandas and astropy", figures(found, cpuSeconds, peakMb));
    rmSync(table);
  }
}
