import { execFileSync } from "node:child_process";
import { rmSync } from "node:fs";
import { hasRealData, realData, type Scratch } from "@aab/testkit";
import { describeUse, measureCli, runPeer, show, timePeer } from "./measure.ts";
import { packInto, RUBIN_COUNT, writePackets, writeRubinPackets } from "./packets.ts";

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

interface Input {
  what: string;
  source: string;
  count: number;
}

/** `model` is for the peer that classifies, which reads only folders. */
async function compare(scratch: Scratch, { what, source, count }: Input, model?: string): Promise<void> {
  const triageOnce = async () => {
    const out = scratch.path();
    warm(source);
    const used = await measureCli(scratch, "triage", source, "--out", out, "--json");
    rmSync(out, { recursive: true });
    return used;
  };
  const [alone, ours] = [await onOneCore(triageOnce), await triageOnce()];
  const { funnel } = JSON.parse(ours.stdout);
  if (funnel.read !== count) throw new Error(`${funnel.read} of ${count} alerts were read.`);
  const rate = (seconds: number) => (count / seconds).toFixed(0);
  show(
    `${count} ${what}, ${funnel.scored} scored`,
    `${rate(ours.wallSeconds)} a second; ${describeUse(ours)}`,
  );
  show("  on one core", `${rate(alone.cpuSeconds)} a CPU second; ${describeUse(alone)}`);

  const beside = (name: string, target: string, script: string, ...args: string[]) => {
    warm(source);
    const { printed, wallSeconds } = timePeer(script, ...args);
    const { cut, scored, cpuSeconds } = JSON.parse(printed);
    if (funnel.cut !== cut || funnel.scored !== scored)
      throw new Error(`We have ${JSON.stringify(funnel)}, and ${script} has ${printed}`);
    const [inCpu, byClock] = [cpuSeconds / alone.cpuSeconds, wallSeconds / ours.wallSeconds];
    show(
      `  ${name}`,
      `${rate(wallSeconds)} a second; we are ${inCpu.toFixed(1)}× in CPU, ${byClock.toFixed(1)}× by the clock`,
      target,
    );
  };
  beside(
    "the cuts alone in Python",
    count < 10_000 ? "ahead" : "3× and 5×",
    "triage_peer.py",
    source,
    scratch.path(),
  );
  if (!model) return;
  const out = scratch.dir();
  beside("the whole job in Python", "2×", "triage_full_peer.py", model, source, out);
  rmSync(out, { recursive: true });
}

export default async function triage(scratch: Scratch): Promise<void> {
  if (!hasRealData) return;
  // This also installs and compiles the peers' libraries, which is not to be timed.
  const model = scratch.path();
  runPeer("triage_full_peer.py", model);
  await compare(
    scratch,
    { what: "different ZTF packets", source: realData("ztf-catalogued/packets"), count: 598 },
    model,
  );
  for (const count of [10_000, 100_000]) {
    const folder = scratch.dir();
    writePackets(folder, count);
    await compare(scratch, { what: "ZTF packets in a folder", source: folder, count }, model);
    if (count === 10_000) {
      const tarball = scratch.path("night.tar.gz");
      packInto(tarball, folder);
      await compare(scratch, { what: "ZTF packets in a tarball", source: tarball, count });
      rmSync(tarball);
    }
    rmSync(folder, { recursive: true });
  }
  const folder = scratch.dir();
  writeRubinPackets(folder, RUBIN_COUNT);
  await compare(scratch, { what: "Rubin packets in a folder", source: folder, count: RUBIN_COUNT }, model);
  rmSync(folder, { recursive: true });
}
