import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { SIMULATED_SET } from "./cli.ts";
import { hubFilesOf } from "./hub-files.ts";

/** Fills a folder with a manifest and montages of any length, by giving the simulated alerts new IDs. */
export function writeLargeManifest(dir: string, count: number): string {
  const [manifest, ...montages] = Object.values(hubFilesOf(SIMULATED_SET));
  const [header, ...rows] = String(manifest).trim().split("\n");
  const lines = Array.from({ length: count }, (_, index) => {
    writeFileSync(join(dir, `SIM${index}.png`), montages[index % rows.length] ?? "");
    return rows[index % rows.length]?.replace(/^\w+/, `SIM${index}`);
  });
  writeFileSync(join(dir, "manifest.csv"), [header, ...lines].join("\n"));
  return dir;
}
