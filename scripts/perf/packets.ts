import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { renamedPackets, renamedRubinPackets } from "@aab/testkit/real-packets";

export const RUBIN_COUNT = 10_000;

export function writePackets(dir: string, count: number, first = 0): void {
  for (const { candid, bytes } of renamedPackets(count, first))
    writeFileSync(join(dir, `${candid}.avro`), bytes);
}

export function writeRubinPackets(dir: string, count: number): void {
  for (const { candid, bytes } of renamedRubinPackets(count))
    writeFileSync(join(dir, `${candid}.avro`), bytes);
}

export function packInto(tarball: string, dir: string): void {
  execFileSync("tar", ["--use-compress-program", "gzip -1", "-cf", tarball, "-C", dir, "."]);
}
