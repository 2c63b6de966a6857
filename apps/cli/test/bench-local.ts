import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { workspaceRoot } from "@aab/testkit";

export function startBenchLocal(args, { cwd, env }) {
  const script = join(workspaceRoot, "scripts/bench-local.ts");
  const child = spawn(process.execPath, ["--no-warnings", script, ...args], { cwd, env, detached: true });
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"]) {
    child[name].on("data", (chunk) => {
      output[name] += chunk;
    });
  }
  return { child, output, ended: once(child, "close").then(([status]) => ({ status, ...output })) };
}

export const isListening = (host) =>
  fetch(`http://${host}/health`).then(
    () => true,
    () => false,
  );
