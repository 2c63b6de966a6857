// scripts/run bench:local: `aab bench` on a small open model, behind llama.cpp on loopback.
import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { constants, tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { messageOf } from "@aab/core";
import type { Config } from "@aab/experiments/options";
import { readConfig } from "@aab/experiments/suite";
import { writeJson } from "@aab/files";
import { PAPER_CONFIGURATIONS } from "@aab/providers";
import { startServer } from "./local-model/server.ts";
import { DEFAULT_MODELS, type Weights, weightsFor } from "./local-model/weights.ts";

const CLI = join(import.meta.dirname, "../apps/cli/dist/index.js");
const KEY_VARIABLE = "AAB_LOCAL_KEY";
/** Of the simulated alerts, so that a first try takes a few minutes. */
const TRIAL_ALERTS = 15;

const HELP = `scripts/run bench:local takes the flags of aab bench, below. These differ:

  --model <name>    OWNER/NAME[:QUANT] on Hugging Face, a .gguf file, or one of the paper's open models
                    (default: the first that the hub serves of ${DEFAULT_MODELS.join(", ")})
  --judge local     the served model also grades the rationales; a vendor's model may be named instead
  --no-structured   leave the reply free; by default it is constrained to the answer's schema
  --serve           only start the server, print its address, and wait for Ctrl-C
`;

const args = process.argv.slice(2).flatMap((arg) => /^(--[\w-]+)=(.*)$/s.exec(arg)?.slice(1) ?? arg);
const has = (flag: string) => args.includes(flag);

/** Takes a flag out of `args`, and returns its values. */
function take(flag: string): string[] {
  const values: string[] = [];
  while (has(flag)) values.push(args.splice(args.indexOf(flag), 2)[1] ?? "");
  return values;
}

const statusFor = (signal: NodeJS.Signals) => 128 + constants.signals[signal];
/** Until the benchmark starts, there is nothing to wait for. */
let onSignal = (signal: NodeJS.Signals): unknown => process.exit(statusFor(signal));
let interruptedBy: NodeJS.Signals | undefined;

async function aabBench(flags: readonly string[], key?: string): Promise<number> {
  const child = spawn(process.execPath, [CLI, "bench", ...flags], {
    stdio: "inherit",
    env: { ...process.env, [KEY_VARIABLE]: key },
  });
  onSignal = (signal) => child.kill(signal);
  const [status] = await once(child, "close");
  return interruptedBy ? statusFor(interruptedBy) : (status ?? 1);
}

/** A judge's spec for aab bench. The served model may be called "local", or as --model called it. */
function judgeFor(given: string, served: string, typed: string | undefined): string {
  if (["local", served, typed].includes(given)) return served;
  // It would be sent to the local server, which would answer as the served model.
  const api = given.startsWith("paper/")
    ? PAPER_CONFIGURATIONS.get(given.slice("paper/".length))?.api
    : given.split("/")[0];
  if (api === "compatible")
    throw new Error(
      `The judge ${given} is not the served model. Use --judge local, or in the config give it its own "baseUrl".`,
    );
  return given;
}

/** The user's config over our defaults, so that flags come before both. */
function writeConfig({ id }: Weights, isPapers: boolean, judgeSpec: (given: string) => string): string {
  const given = take("--config").at(-1) ?? (existsSync("aab.config.json") ? "aab.config.json" : undefined);
  const { models: _others, ...own } = readConfig(given && resolve(given));
  const judges = (has("--judge") ? take("--judge") : [own.judge ?? []].flat()).map((judge) => {
    if (typeof judge === "string") return judgeSpec(judge);
    return judge.baseUrl || judge.provider ? judge : { ...judge, model: judgeSpec(judge.model) };
  });
  const config: Config = {
    concurrency: 1,
    server: "llamacpp",
    // A schema would leave no way to call a tool.
    structured: !has("--tools") && !own.tools,
    reasoning: isPapers ? undefined : "none",
    limit: has("--dataset") || own.dataset ? undefined : TRIAL_ALERTS,
    ...own,
    conditions: own.conditions?.map((condition) =>
      condition.tools ? { structured: false, ...condition } : condition,
    ),
    batch: false,
    judge: judges,
    prices: { ...own.prices, [id]: { input: 0, output: 0 } },
  };
  const dir = mkdtempSync(join(tmpdir(), "aab-"));
  process.once("exit", () => rmSync(dir, { recursive: true }));
  writeJson(join(dir, "aab.config.json"), config);
  return join(dir, "aab.config.json");
}

function benchFlags(weights: Weights, paperSpec: string | undefined, typed: string | undefined): string[] {
  const served = paperSpec ?? `compatible/${weights.id}`;
  const config = writeConfig(weights, paperSpec !== undefined, (given) => judgeFor(given, served, typed));
  return [
    ...["--model", served, ...(paperSpec ? ["--model-id", weights.id] : [])],
    ...(weights.projector ? [] : ["--without", "image"]),
    ...["--config", config, ...args],
  ];
}

async function main(): Promise<number> {
  if (has("--help") || has("-h")) {
    console.log(HELP);
    return aabBench(["--help"]);
  }
  const misplaced = ["--base-url", "--key-variable", "--provider", "--model-id", "--batch"].find(has);
  if (misplaced)
    throw new Error(`${misplaced} is for another server than the local one. Use scripts/run bench.`);
  const { baselines = [], models: [spec, another] = [] } = Object.groupBy(take("--model"), (name) =>
    name.startsWith("baseline/") ? "baselines" : "models",
  );
  if (another !== undefined)
    throw new Error("One model is served at a time. Give one --model, and baselines.");
  args.push(...baselines.flatMap((name) => ["--model", name]));
  const paper = spec?.startsWith("paper/")
    ? PAPER_CONFIGURATIONS.get(spec.slice("paper/".length))
    : undefined;
  if (spec?.startsWith("paper/") && paper?.api !== "compatible")
    throw new Error(`${spec} is none of the paper's open models. "aab models" lists them, as compatible/….`);

  const weights = await weightsFor(paper?.id ?? spec?.replace(/^compatible\//, ""));
  const seesImages = weights.projector !== undefined && args[args.indexOf("--without") + 1] !== "image";
  console.error(`The model is ${weights.id}. It ${seesImages ? "sees" : "does not see"} the images.`);
  const flags = benchFlags(weights, paper && spec, spec);
  if (has("--dry-run")) return aabBench(flags);

  // A key of its own keeps the user's AAB_API_KEY out of it.
  const key = has("--serve") ? undefined : randomUUID();
  const server = await startServer(weights, key);
  try {
    if (!has("--serve")) {
      // Each start has a new port, and the same weights.
      const finished = aabBench(
        [...flags, "--base-url", server.baseUrl, "--same-model", "--key-variable", KEY_VARIABLE],
        key,
      );
      const log = await Promise.race([server.ended, finished.then(() => null)]);
      if (log === null) return await finished;
      // The run would otherwise wait half an hour for the server to come back.
      onSignal("SIGTERM");
      await finished;
    } else console.log(server.baseUrl);
    throw new Error(`llama-server stopped. It said:\n${await server.ended}`);
  } finally {
    await server.stop();
  }
}

for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) {
  process.on(signal, () => {
    interruptedBy ??= signal;
    onSignal(signal);
  });
}
process.exit(
  await main().catch((error) => {
    console.error(`aab: ${messageOf(error)}`);
    return 1;
  }),
);
