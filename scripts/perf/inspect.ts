import { execFile } from "node:child_process";
import { promisify } from "node:util";
import type { Scratch } from "@aab/testkit";
import { describeUse, type Measurement, measureCli, outside, SEALED, show } from "./measure.ts";
import { largeDataset, MODELS, quickServer } from "./run.ts";

const python = (env: Record<string, string>, ...args: string[]) =>
  promisify(execFile)(outside("python"), args, {
    env: { ...env, AAB_PYTHON_REQUIREMENTS: "inspect-requirements" },
  });

async function measurePeer(count: number, ...args: string[]): Promise<Measurement> {
  const { PATH = "", HOME = "", XDG_CACHE_HOME = "" } = process.env;
  const started = performance.now();
  const { stdout } = await python(
    { PATH, HOME, XDG_CACHE_HOME, ...SEALED },
    outside("inspect_peer.py"),
    ...args,
  );
  const { scored, ...used } = JSON.parse(stdout);
  if (scored !== count) throw new Error(`Inspect AI scored ${scored} of ${count}.`);
  return { ...used, wallSeconds: (performance.now() - started) / 1000 };
}

function compare(what: string, ours: Measurement, theirs: Measurement): void {
  show(what, describeUse(ours));
  const ratio = (theirs.wallSeconds / ours.wallSeconds).toFixed(1);
  show("  Inspect AI", `${describeUse(theirs)}; we are ${ratio}× as fast`, "2×");
}

export default async function inspect(scratch: Scratch): Promise<void> {
  // This installs and compiles it, which is not to be timed.
  await python(process.env as Record<string, string>, "-c", "import inspect_ai, openai");
  for (const count of [50, 1500]) {
    const server = await quickServer("compatible");
    const [run, logs] = [scratch.path(), scratch.dir()];
    const model = ["--model", `compatible/${MODELS.compatible}`, "--base-url", server.baseUrl];
    const ours = await measureCli(
      scratch,
      "run",
      "--dataset",
      await largeDataset(scratch, count),
      ...model,
      "--out",
      run,
    );
    const bodies = scratch.file("bodies.jsonl", server.state.bodies.join("\n"));
    compare(`A run of ${count} alerts`, ours, await measurePeer(count, "run", bodies, server.baseUrl, logs));
    await server.close();
    compare(
      "Scoring it again",
      await measureCli(scratch, "score", run),
      await measurePeer(count, "score", logs),
    );
  }
}
