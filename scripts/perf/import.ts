import { rmSync } from "node:fs";
import { hasRealData, realData, type Scratch } from "@aab/testkit";
import { type Measurement, measureCli, runPeer, show, timePeer } from "./measure.ts";
import { packInto, writePackets } from "./packets.ts";

function describe(
  count: number,
  { cpuSeconds, wallSeconds }: Pick<Measurement, "cpuSeconds" | "wallSeconds">,
): string {
  return `${((1000 * cpuSeconds) / count).toFixed(1)} ms CPU each, ${wallSeconds.toFixed(1)} s`;
}

async function timeImport(scratch: Scratch, what: string, path: string, count?: number): Promise<void> {
  const out = scratch.path();
  const used = await measureCli(scratch, "dataset", "import", path, "--out", out, "--json");
  const { alerts } = JSON.parse(used.stdout);
  if (count !== undefined && alerts !== count)
    throw new Error(`${alerts} of ${count} packets were imported.`);
  const target = count === undefined ? "" : "5 ms, flat memory";
  show(`${alerts} ${what}`, `${describe(alerts, used)}, ${used.peakMb.toFixed(0)} MB`, target);
  rmSync(out, { recursive: true });
}

function showPeer(scratch: Scratch, path: string, count: number): void {
  for (const [work, flags] of Object.entries({ "only reading": [], "the same work": ["--draw"] })) {
    const out = scratch.path();
    const { printed, wallSeconds } = timePeer("import_peer.py", path, out, ...flags);
    show(`  fastavro and astropy, ${work}`, describe(count, { ...JSON.parse(printed), wallSeconds }));
    rmSync(out, { recursive: true });
  }
}

export default async function importPackets(scratch: Scratch): Promise<void> {
  if (!hasRealData) return;
  // The first call installs the peer's libraries, which is not to be timed.
  runPeer("import_peer.py", scratch.dir(), scratch.path());
  await timeImport(scratch, "ZTF packets, all different", realData("ztf-catalogued"));
  await timeImport(scratch, "ZTF packets in Parquet", realData("field/fink-ztf.parquet"));
  await timeImport(scratch, "Rubin packets", realData("lsst/packets"));
  for (const count of [1500, 15_000]) {
    const [folder, tarball] = [scratch.dir(), scratch.path("night.tar.gz")];
    writePackets(folder, count);
    await timeImport(scratch, "ZTF packets in a folder", folder, count);
    showPeer(scratch, folder, count);
    packInto(tarball, folder);
    await timeImport(scratch, "ZTF packets in a tarball", tarball, count);
    if (count === 1500) showPeer(scratch, tarball, count);
    for (const used of [folder, tarball]) rmSync(used, { recursive: true, force: true });
  }
}
