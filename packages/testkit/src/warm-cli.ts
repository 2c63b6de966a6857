import { type ChildProcess, fork } from "node:child_process";
import { join } from "node:path";
import { CLI_PATH, type CliOptions, type Ended } from "./cli.ts";

export interface WarmCommand {
  argv: string[];
  cwd: string;
  env: Record<string, string | undefined>;
}

export interface WarmResult extends Ended {
  /** Whether the command left nothing running that could disturb the next. */
  isClean: boolean;
}

const idle: ChildProcess[] = [];

function startHost(): ChildProcess {
  const host = fork(join(import.meta.dirname, "warm-cli-host.ts"), {
    env: {},
    execArgv: [
      "--no-flush-bytecode",
      "--single-threaded-gc",
      "--min-semi-space-size=32",
      "--initial-old-space-size=512",
    ],
    stdio: ["ignore", "ignore", "inherit", "ipc"],
  });
  host.unref();
  return host;
}

/**
 * As `runCli`, but in a process that has run other commands, so that the CLI is already loaded and compiled.
 * Signals, limits, pipes and exiting need `startCli`.
 */
export async function runWarmCli(
  args: readonly string[],
  { cwd, env }: Omit<CliOptions, "under">,
): Promise<Ended> {
  const host = idle.pop() ?? startHost();
  const { promise, resolve, reject } = Promise.withResolvers<WarmResult>();
  const onExit = (status: number | null) =>
    reject(new Error(`aab ${args.join(" ")} ended its process with ${status} before it had finished.`));
  host.once("message", resolve).once("exit", onExit).channel?.ref();
  host.send({
    argv: [process.execPath, CLI_PATH, ...args.map(String)],
    cwd,
    env: { PATH: process.env.PATH, ...env },
  } satisfies WarmCommand);
  const { isClean, ...ended } = await promise;
  host.off("exit", onExit).channel?.unref();
  if (isClean) idle.push(host);
  else host.disconnect();
  return ended;
}
