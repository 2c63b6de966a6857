import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { CLI_PATH, FAKE_KEYS, type Scratch } from "@aab/testkit";

export interface Measurement {
  wallSeconds: number;
  cpuSeconds: number;
  peakMb: number;
  stdout: string;
}

// Reports what the whole process used. On Linux, maxRSS would include the memory of the process that started it.
const USAGE_HOOK = `process.on("exit", () => {
  const fs = require("fs"), usage = process.resourceUsage();
  if (process.platform === "linux") usage.maxRSS = Number(/VmHWM:\\s*(\\d+)/.exec(fs.readFileSync("/proc/self/status", "utf8"))[1]);
  fs.writeFileSync(__filename + ".json", JSON.stringify(usage));
});`;

export async function measureNode(
  scratch: Scratch,
  args: string[],
  env: Record<string, string> = {},
): Promise<Measurement> {
  const hook = scratch.file("usage.cjs", USAGE_HOOK);
  const started = performance.now();
  const child = spawn(process.execPath, ["--require", hook, ...args], {
    cwd: scratch.dir(),
    env: { PATH: process.env.PATH, ...FAKE_KEYS, ...env },
  });
  const [[status], stdout, stderr] = await Promise.all([
    once(child, "close"),
    text(child.stdout),
    text(child.stderr),
  ]);
  const wallSeconds = (performance.now() - started) / 1000;
  if (status !== 0) throw new Error(`${args.join(" ")} exited with ${status}:\n${stderr.slice(-2000)}`);
  const usage: NodeJS.ResourceUsage = JSON.parse(readFileSync(`${hook}.json`, "utf8"));
  return {
    wallSeconds,
    cpuSeconds: (usage.userCPUTime + usage.systemCPUTime) / 1e6,
    peakMb: usage.maxRSS / 1024,
    stdout,
  };
}

export function measureCli(scratch: Scratch, ...args: string[]): Promise<Measurement> {
  return measureNode(scratch, [CLI_PATH, ...args]);
}

export const outside = (name: string) => join(import.meta.dirname, "../outside", name);

/** Sends whatever a peer would fetch or report, other than to a fake server, to a closed local port. */
export const SEALED = { HTTPS_PROXY: "http://127.0.0.1:1", NO_PROXY: "127.0.0.1", NODE_USE_ENV_PROXY: "1" };

export const describeUse = ({ wallSeconds, cpuSeconds, peakMb }: Measurement) =>
  `${wallSeconds.toFixed(2)} s, ${cpuSeconds.toFixed(2)} s of CPU, ${peakMb.toFixed(0)} MB`;

/** Runs one of the Python scripts in scripts/outside, and returns what it printed. */
export function runPeer(script: string, ...args: string[]): string {
  return execFileSync(outside("python"), ["-W", "ignore", outside(script), ...args], { encoding: "utf8" });
}

/** The same, with how long it took by the clock. */
export function timePeer(script: string, ...args: string[]): { printed: string; wallSeconds: number } {
  const started = performance.now();
  const printed = runPeer(script, ...args);
  return { printed, wallSeconds: (performance.now() - started) / 1000 };
}

/** Times a command line, and shows the result. Words are split at spaces, so a path must have none. */
export const timer =
  (scratch: Scratch) =>
  async (what: string, words: string, target = "") =>
    show(`  ${what}`, describeUse(await measureCli(scratch, ...words.split(" "))), target);

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? Number.NaN;
}

/** The median of three timings, in seconds. */
export function secondsFor(job: () => unknown): number {
  return median(
    [1, 2, 3].map(() => {
      const started = performance.now();
      job();
      return (performance.now() - started) / 1000;
    }),
  );
}

export function show(what: string, figure: string, target = ""): void {
  console.log(`${what.padEnd(58)} ${figure}${target && `  (target: ${target})`}`);
}
