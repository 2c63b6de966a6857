import { cpSync, readdirSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import {
  CLASS_NAMES,
  cliJson,
  FAKE_KEYS,
  readLines,
  runCli,
  runWarmCli,
  Scratch,
  SIMULATED_SET,
  startCli,
  startModelServer,
} from "@aab/testkit";
import { afterAll, expect, onTestFinished } from "vitest";

export const scratch = new Scratch();
afterAll(scratch.remove);

const usualRun = process.env.AAB_TEST_WARM_CLI ? runWarmCli : runCli;

/** A working directory of its own, with made-up keys. Where the process is the point, pass `runCli` or use `start`. */
export function workspace(env = FAKE_KEYS, run = usualRun) {
  const cwd = scratch.dir();
  return {
    cwd,
    path: (...parts) => join(cwd, ...parts),
    aab: (...args) => run(args.flat(), { cwd, env }),
    json: (...args) => cliJson(args.flat(), { cwd, env }, run),
    start: (args, more = {}) => startCli(args, { cwd, env, ...more }),
    /** Saves waiting for the locks of a killed command to go stale. */
    ageLocks() {
      for (const entry of readdirSync(cwd, { recursive: true, withFileTypes: true }))
        if (entry.name === ".lock") utimesSync(join(entry.parentPath, entry.name), 1000, 1000);
    },
  };
}

export async function startServer(options) {
  const server = await startModelServer(options);
  onTestFinished(server.close);
  return server;
}

export const SPECS = {
  openai: "paper/gpt-5.4-high",
  anthropic: "paper/opus-4.7-think",
  google: "paper/gemini-2.5-flash",
  compatible: "paper/qwen3.5-4b-nothink",
};

export function runArgs(server, { api = "openai", dataset = SIMULATED_SET, out = "run" } = {}) {
  return [
    "run",
    "--dataset",
    dataset,
    "--model",
    SPECS[api],
    "--base-url",
    server.baseUrl(api),
    ...(out ? ["--out", out] : []),
  ];
}

/** A copy of a dataset in which every label is another one. */
export function relabelled(dataset = SIMULATED_SET) {
  const copy = scratch.path();
  cpSync(dataset, copy, { recursive: true });
  const alerts = readLines(join(copy, "alerts.jsonl")).map((alert) => ({
    ...alert,
    label: CLASS_NAMES[(CLASS_NAMES.indexOf(alert.label) + 1) % 5],
  }));
  writeFileSync(join(copy, "alerts.jsonl"), alerts.map((alert) => `${JSON.stringify(alert)}\n`).join(""));
  return copy;
}

export const bodiesOf = (server) => server.requests.map(({ incoming }) => incoming.body.toString()).sort();

export function expectCleanFailure({ status, stderr }, message) {
  expect(stderr).toMatch(message);
  expect(stderr).not.toMatch(/^\s+at /m);
  expect(status).toBe(1);
}
