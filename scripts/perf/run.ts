import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { stripTypeScriptTypes } from "node:module";
import { setTimeout as sleep } from "node:timers/promises";
import {
  type Api,
  answerText,
  FAKE_KEY,
  responseBody,
  type Scratch,
  serve,
  writeLargeManifest,
} from "@aab/testkit";
import { type Measurement, measureCli, measureNode, median, show } from "./measure.ts";
import { promptfooArguments } from "./promptfoo.ts";

export const MODELS: Record<Api, string> = {
  openai: "gpt-5.4",
  anthropic: "claude-opus-4-7",
  google: "gemini-2.5-flash",
  compatible: "open-model",
};
// As long as a real reply, about 2,500 characters.
const REPLY = answerText("SN", { evidence: "A round residual lies near a galaxy. ".repeat(50) });
const ROUNDS = 7;

export async function largeDataset(scratch: Scratch, count: number): Promise<string> {
  const dataset = scratch.path();
  await measureCli(scratch, "dataset", "import", writeLargeManifest(scratch.dir(), count), "--out", dataset);
  return dataset;
}

/** It checks nothing, so that it leaves the CPUs to what is being measured. */
export async function quickServer(api: Api) {
  const state = { latencyMs: 0, path: "", bodies: [] as Buffer[] };
  // Inspect AI refuses a reply without the total.
  const body = JSON.stringify(responseBody(api, MODELS[api], REPLY)).replace(
    '"prompt_tokens":',
    '"total_tokens":3500,$&',
  );
  const server = await serve(async (incoming) => {
    state.path = incoming.url.pathname;
    if (state.bodies.length < 1500) state.bodies.push(incoming.body);
    if (state.latencyMs > 0) await sleep(state.latencyMs);
    return { body };
  });
  return {
    ...server,
    state,
    baseUrl: api === "openai" || api === "compatible" ? `${server.origin}/v1` : server.origin,
  };
}

const against = (ours: Measurement[], floor: Measurement[], key: "cpuSeconds" | "wallSeconds") => {
  const [a, b] = [ours, floor].map((runs) => median(runs.map((run) => run[key]))) as [number, number];
  return `${a.toFixed(2)} s / ${b.toFixed(2)} s = ${(a / b).toFixed(2)}×`;
};

export default async function run(scratch: Scratch): Promise<void> {
  const dataset = await largeDataset(scratch, 1500);
  // Stripped beforehand, so that the floor does not pay for loading TypeScript.
  const floorScript = scratch.file(
    "floor.mjs",
    stripTypeScriptTypes(readFileSync(new URL("floor.ts", import.meta.url), "utf8")),
  );

  for (const api of Object.keys(MODELS) as Api[]) {
    const server = await quickServer(api);
    const ours = (set = dataset, out = scratch.path()) =>
      measureCli(
        scratch,
        "run",
        "--dataset",
        set,
        "--model",
        `${api}/${MODELS[api]}`,
        "--base-url",
        server.baseUrl,
        "--concurrency",
        "32",
        "--out",
        out,
      );
    const firstRun = scratch.path();
    await ours(dataset, firstRun);
    const bodies = scratch.file("bodies.jsonl", server.state.bodies.join("\n"));
    const floor = () =>
      measureNode(scratch, [floorScript, server.origin + server.state.path, bodies, FAKE_KEY]);

    const [ourRuns, floorRuns]: [Measurement[], Measurement[]] = [[], []];
    for (let round = 0; round < ROUNDS; round++) {
      ourRuns.push(await ours());
      floorRuns.push(await floor());
    }
    show(`${api}: CPU of 1,500 requests, ours / floor`, against(ourRuns, floorRuns, "cpuSeconds"), "1.25×");
    if (api === "compatible") await besidePromptfoo(scratch, server.baseUrl, bodies, floorRuns);

    if (api === "openai") {
      const large = await ours(await largeDataset(scratch, 15_000));
      const times = large.wallSeconds / median(ourRuns.map(({ wallSeconds }) => wallSeconds));
      show(
        "15,000 alerts: time against 1,500, and peak memory",
        `${times.toFixed(1)}×, ${large.peakMb.toFixed(0)} MB`,
        "11×, 200 MB",
      );
      const scores: number[] = [];
      for (let round = 0; round < ROUNDS; round++)
        scores.push((await measureCli(scratch, "score", firstRun)).wallSeconds);
      show("aab score of 1,500 replies", `${median(scores).toFixed(2)} s`, "0.4 s");
    }
    server.state.latencyMs = 200;
    show(
      `${api}: wall time at 200 ms latency, ours / floor`,
      against([await ours()], [await floor()], "wallSeconds"),
      "1.05×",
    );
    await server.close();
  }
}

async function besidePromptfoo(
  scratch: Scratch,
  baseUrl: string,
  bodies: string,
  floorRuns: Measurement[],
): Promise<void> {
  const program = execFileSync("sh", ["-c", "command -v promptfoo || true"], { encoding: "utf8" }).trim();
  if (!program) return show("promptfoo", "not on PATH, so not measured");
  const { args, env } = promptfooArguments(scratch, baseUrl, bodies);
  show(
    "promptfoo: CPU of the same requests / floor",
    against([await measureNode(scratch, [program, ...args], env)], floorRuns, "cpuSeconds"),
  );
}
