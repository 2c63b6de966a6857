import { appendFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { randomBelow, seededRandom } from "@aab/metrics";
import type { Scratch } from "@aab/testkit";
import { type Measurement, measureCli, median, show, timePeer } from "./measure.ts";

const ALERTS = 1500;
const ROUNDS = 5;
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
  for (const rows of [500_000, 5_000_000]) {
    const table = scratch.path("vsx.csv");
    writeTable(table, rows, places);
    const rounds: { ours: Measurement; peer: ReturnType<typeof timePeer> }[] = [];
    for (let round = 0; round < ROUNDS; round++)
      rounds.push({
        ours: await measureCli(
          scratch,
          "dataset",
          "label",
          dataset,
          table,
          "--out",
          scratch.path(),
          "--json",
        ),
        peer: timePeer("label_peer.py", join(dataset, "alerts.jsonl"), table),
      });
    const { ours, peer } = rounds.at(-1) as (typeof rounds)[number];
    const [found, peerMb = 0] = peer.printed.split(" ").map(Number);
    if (JSON.parse(ours.stdout).labelling.labelled !== found) throw new Error(`The peer labelled ${found}.`);
    const secondsOf = (side: "ours" | "peer") => median(rounds.map((round) => round[side].wallSeconds));
    show(
      `${ALERTS} alerts against ${rows} rows`,
      `${secondsOf("ours").toFixed(1)} s, ${ours.peakMb.toFixed(0)} MB`,
    );
    show(
      "  pandas and astropy",
      `${secondsOf("peer").toFixed(1)} s, ${peerMb.toFixed(0)} MB; we are ${(secondsOf("peer") / secondsOf("ours")).toFixed(1)}× as fast`,
      "2×",
    );
    rmSync(table);
  }
}
