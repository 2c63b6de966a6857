import { readdirSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { hasRealData, type Scratch, startKafka } from "@aab/testkit";
import { describeUse, measureCli, runPeer, show } from "./measure.ts";
import { RUBIN_COUNT, writePackets, writeRubinPackets } from "./packets.ts";

const AT_ONCE = 10_000;

const bytesIn = (dir: string) =>
  readdirSync(dir).reduce((sum, name) => sum + statSync(join(dir, name)).size, 0);

export default async function stream(scratch: Scratch): Promise<void> {
  if (!hasRealData) return;
  const kafka = await startKafka(scratch.dir());
  const filled = new Set<string>();
  const fill = async (topic: string, write: (dir: string) => void) => {
    const dir = scratch.dir();
    write(dir);
    const used = await measureCli(scratch, "replay", dir, "--to", `kafka://${kafka.host}/${topic}`);
    if (!filled.has(topic)) show(`aab replay of ${AT_ONCE} packets to ${topic}`, describeUse(used));
    filled.add(topic);
    const bytes = bytesIn(dir);
    rmSync(dir, { recursive: true });
    return bytes;
  };
  const work = async (what: string, topics: string, count: number, bytesEach: number) => {
    const out = scratch.path();
    const flags = ["--group", `group-${topics}`, "--out", out, "--until-idle", "1", "--json"];
    const used = await measureCli(scratch, "triage", `kafka://${kafka.host}/${topics}`, ...flags);
    const { funnel } = JSON.parse(used.stdout);
    if (funnel.read !== count) throw new Error(`${funnel.read} of ${count} alerts were read.`);
    const sizes = `${(bytesEach / 1000).toFixed(0)} kB in and ${(bytesIn(out) / count / 1000).toFixed(1)} kB kept`;
    show(
      `${count} ${what}, ${funnel.scored} scored`,
      `${(count / used.cpuSeconds).toFixed(0)} a CPU second, ${used.peakMb.toFixed(0)} MB, ${sizes}`,
      what === "ZTF messages" ? "memory flat within 10%" : "900",
    );
    rmSync(out, { recursive: true });
    return { ...used, funnel };
  };
  const besidePeer = async (what: string, topic: string, count: number, bytesEach: number) => {
    const ours = await work(what, topic, count, bytesEach);
    const peer = JSON.parse(runPeer("stream_peer.py", kafka.host, topic, String(count), scratch.path()));
    if (peer.scored !== ours.funnel.scored) throw new Error(`The peer scored ${peer.scored}.`);
    const ratio = (peer.cpuSeconds / ours.cpuSeconds).toFixed(1);
    show(
      "  the cuts alone in Python",
      `${(count / peer.cpuSeconds).toFixed(0)} a CPU second; we are ${ratio}× as fast`,
      "2×",
    );
  };

  try {
    let bytes = 0;
    for (let first = 0; first < 200_000; first += AT_ONCE)
      bytes += await fill(first < 20_000 ? "ztf-early" : "ztf-late", (dir) =>
        writePackets(dir, AT_ONCE, first),
      );
    await besidePeer("ZTF messages", "ztf-early", 20_000, bytes / 200_000);
    await work("ZTF messages", "ztf-*", 200_000, bytes / 200_000);
    const rubinBytes = await fill("rubin", (dir) => writeRubinPackets(dir, RUBIN_COUNT));
    await besidePeer("Rubin messages", "rubin", RUBIN_COUNT, rubinBytes / RUBIN_COUNT);
  } finally {
    await kafka.stop();
  }
}
