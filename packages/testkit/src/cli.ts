import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { FAKE_KEY } from "./model-server/server.ts";
import { workspaceRoot } from "./real-data.ts";

export const CLI_PATH = join(workspaceRoot, "apps/cli/dist/index.js");
export const SIMULATED_SET = join(workspaceRoot, "fixtures/simulated");
export const FAKE_KEYS = { OPENAI_API_KEY: FAKE_KEY, ANTHROPIC_API_KEY: FAKE_KEY, GEMINI_API_KEY: FAKE_KEY };

export interface Ended {
  status: number | null;
  stdout: string;
  stderr: string;
}

export interface CliOptions {
  cwd: string;
  env?: Record<string, string>;
  /** A command to run the CLI under, such as a shell that sets a limit first. */
  under?: string[];
}

/** Starts the built CLI. It inherits no variable but PATH, so a real key cannot reach a test. */
export function startCli(
  args: readonly string[],
  { cwd, env, under = [] }: CliOptions,
): { child: ChildProcess; ended: Promise<Ended> } {
  const [program = "", ...rest] = [...under, process.execPath, CLI_PATH, ...args];
  const child = spawn(program, rest, { cwd, env: { PATH: process.env.PATH, ...env } });
  const ended = Promise.all([once(child, "close"), text(child.stdout), text(child.stderr)]);
  return { child, ended: ended.then(([[status], stdout, stderr]) => ({ status, stdout, stderr })) };
}

export function runCli(args: readonly string[], options: CliOptions): Promise<Ended> {
  return startCli(args, options).ended;
}

/** The JSON that a command prints. It must succeed. */
export async function cliJson(args: readonly string[], options: CliOptions, run = runCli): Promise<unknown> {
  const { status, stdout, stderr } = await run([...args, "--json"], options);
  if (status !== 0) throw new Error(`aab ${args.join(" ")} exited with ${status}:\n${stderr}`);
  return JSON.parse(stdout);
}

export async function until(condition: () => boolean): Promise<void> {
  for (let tries = 0; !condition(); tries++) {
    if (tries > 6000) throw new Error(`Still waiting for ${condition}`);
    await sleep(10);
  }
}
