// The process behind `runWarmCli`. It runs the built CLI's entry once for each message.
import { syncBuiltinESMExports } from "node:module";
import { setImmediate } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import v8 from "node:v8";
import type { Ended } from "./cli.ts";
import type { WarmCommand, WarmResult } from "./warm-cli.ts";

// The CLI trades time for memory with V8's flags, which here would slow every later command.
v8.setFlagsFromString = () => {};
syncBuiltinESMExports();

const EXITED = new Error("The command called process.exit.");
const exit = process.exit.bind(process);
let ended: Ended = { status: 0, stdout: "", stderr: "" };
let commands = 0;

for (const name of ["stdout", "stderr"] as const) {
  process[name].write = (chunk: string | Uint8Array, ...rest: unknown[]) => {
    if (ended.status === null) ended[name] += Buffer.from(chunk).toString();
    rest.find((argument) => typeof argument === "function")?.();
    return true;
  };
}
process.exit = (code) => {
  ended.status ??= Number(code ?? process.exitCode ?? 0);
  throw EXITED;
};

const running = () => process.getActiveResourcesInfo().length;

process.on("disconnect", () => exit());
process.on("message", async ({ argv, cwd, env }: WarmCommand) => {
  const runningBefore = running();
  for (const name of Object.keys(process.env)) delete process.env[name];
  for (const [name, value] of Object.entries(env)) if (value !== undefined) process.env[name] = value;
  process.chdir(cwd);
  process.argv = argv;
  process.exitCode = undefined;
  ended = { status: null, stdout: "", stderr: "" };
  try {
    // The query has the entry run again, while all that it imports stays loaded.
    await (await import(`${pathToFileURL(String(argv[1]))}?${++commands}`)).finished;
  } catch (error) {
    if (error !== EXITED) throw error;
  }
  for (const stream of [process.stdout, process.stderr]) stream.removeAllListeners("error");
  await setImmediate();
  process.send?.({ ...ended, isClean: running() <= runningBefore } satisfies WarmResult);
});
