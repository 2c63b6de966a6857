import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { hasRealData, realData, type Scratch } from "@aab/testkit";
import { measureCli, show } from "./measure.ts";

/** The real packets that are not compressed, as the nightly archive's are not, each time under a new object ID. */
function writePackets(dir: string, count: number): void {
  const packets = readdirSync(realData("ztf/packets"))
    .map((name) => ({ oid: name.slice(0, 12), bytes: readFileSync(realData("ztf/packets", name)) }))
    .filter(({ bytes }) => !bytes.includes("\u000csnappy"));
  for (let index = 0; index < count; index++) {
    const { oid, bytes } = packets[index % packets.length] as (typeof packets)[number];
    const copy = Buffer.from(bytes);
    copy.write(`ZTF${String(index).padStart(9, "0")}`, copy.indexOf(oid));
    writeFileSync(join(dir, `${index}.avro`), copy);
  }
}

export default async function importPackets(scratch: Scratch): Promise<void> {
  if (!hasRealData) return;
  for (const count of [1500, 15_000]) {
    const [folder, tarball] = [scratch.dir(), scratch.path("night.tar.gz")];
    writePackets(folder, count);
    execFileSync("tar", ["--use-compress-program", "gzip -1", "-cf", tarball, "-C", folder, "."]);
    for (const [kind, path] of Object.entries({ folder, tarball })) {
      const out = scratch.path();
      const { cpuSeconds, wallSeconds, peakMb } = await measureCli(
        scratch,
        "dataset",
        "import",
        path,
        "--out",
        out,
      );
      show(
        `${count} packets from a ${kind}`,
        `${((1000 * cpuSeconds) / count).toFixed(1)} ms CPU each, ${wallSeconds.toFixed(1)} s, ${peakMb.toFixed(0)} MB`,
        "4 ms, flat memory",
      );
      for (const used of [out, path]) rmSync(used, { recursive: true });
    }
  }
}
