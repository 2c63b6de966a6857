import { execFileSync } from "node:child_process";
import { rmSync } from "node:fs";
import { hasRealData, realData, type Scratch } from "@aab/testkit";
import { measureCli, runPeer, show } from "./measure.ts";
import { packInto, writePackets } from "./packets.ts";

/** Holds this process and its children to one core while a job runs. */
async function onOneCore<Result>(job: () => Promise<Result>): Promise<Result> {
  const taskset = (...args: string[]) =>
    execFileSync("taskset", ["-pc", ...args, String(process.pid)], { encoding: "utf8" });
  const cores = String(taskset().split(": ")[1]).trim();
  taskset(String(Number.parseInt(cores, 10)));
  try {
    return await job();
  } finally {
    taskset(cores);
  }
}

/** So that neither side pays for the disk, or for the writing of the input. */
const warm = (source: string) =>
  execFileSync("sh", ["-c", 'sync; find "$0" -type f -exec cat {} +', source], { stdio: "ignore" });

async function compare(scratch: Scratch, what: string, source: string, count: number): Promise<void> {
  const out = scratch.path();
  warm(source);
  const ours = await measureCli(scratch, "triage", source, "--out", out, "--json");
  const { funnel } = JSON.parse(ours.stdout);
  warm(source);
  const started = performance.now();
  const peer = JSON.parse(runPeer("triage_peer.py", source, scratch.path()));
  const peerSeconds = (performance.now() - started) / 1000;
  if (funnel.read !== count || funnel.cut !== peer.cut || funnel.scored !== peer.scored)
    throw new Error(
      `Of ${count} alerts, we have ${JSON.stringify(funnel)} and the peer ${JSON.stringify(peer)}.`,
    );
  const rate = (seconds: number) => `${(count / seconds).toFixed(0)} a second`;
  show(
    `${count} ${what}, ${funnel.scored} scored`,
    `${rate(ours.wallSeconds)} (${rate(ours.cpuSeconds)} of CPU), ${ours.peakMb.toFixed(0)} MB`,
    count < 10_000 ? "" : "1,500, 300 MB",
  );
  show(
    "  fastavro and astropy",
    `${rate(peerSeconds)}; we are ${(peerSeconds / ours.wallSeconds).toFixed(1)}× as fast`,
    count < 10_000 ? "" : "3×",
  );
  const again = await measureCli(scratch, "shortlist", out, "--out", out);
  show("  aab shortlist", `${again.wallSeconds.toFixed(1)} s, ${again.peakMb.toFixed(0)} MB`);
  rmSync(out, { recursive: true });
}

export default async function triage(scratch: Scratch): Promise<void> {
  if (!hasRealData) return;
  // The first call installs the peer's libraries, which is not to be timed.
  runPeer("triage_peer.py", scratch.dir(), scratch.path());
  await onOneCore(() => compare(scratch, "different packets", realData("ztf-catalogued/packets"), 598));
  for (const count of [10_000, 100_000]) {
    const [folder, tarball] = [scratch.dir(), scratch.path("night.tar.gz")];
    writePackets(folder, count);
    packInto(tarball, folder);
    await onOneCore(() => compare(scratch, "packets in a folder", folder, count));
    rmSync(folder, { recursive: true });
    await onOneCore(() => compare(scratch, "packets in a tarball", tarball, count));
    rmSync(tarball);
  }
}
