import { spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { serverProgram } from "./tools.ts";
import type { Weights } from "./weights.ts";

/** The user's own LLAMA_ARG_ variables come before these. */
const DEFAULTS = {
  LLAMA_ARG_CTX_SIZE: "32768",
  LLAMA_ARG_N_PARALLEL: "1",
  // Together these make a reply five times as fast on a CPU.
  LLAMA_ARG_FLASH_ATTN: "on",
  LLAMA_ARG_CACHE_TYPE_K: "q8_0",
  LLAMA_ARG_CACHE_TYPE_V: "q8_0",
  // No alert is asked twice, and the system message stays in the slot anyway.
  LLAMA_ARG_CACHE_RAM: "0",
};

/** Runs the server until standard input closes, which it does however this process ends, kill -9 included. */
const WATCHDOG =
  'exec 3<&0; "$@" & server=$!; (read -r _ <&3; kill -9 $server) >/dev/null 2>&1 & wait $server';

export interface LocalServer {
  baseUrl: string;
  /** Resolves with the end of its log, if it ends. */
  ended: Promise<string>;
  stop(): Promise<void>;
}

async function freePort(): Promise<number> {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return port;
}

export async function startServer(
  { id, model, projector }: Weights,
  key: string | undefined,
): Promise<LocalServer> {
  const [program, port] = [serverProgram(), await freePort()];
  const args = ["--host", "127.0.0.1", "--port", String(port), "--no-webui", "--alias", id, "--model", model];
  if (/smolvlm/i.test(id))
    args.push("--chat-template-file", join(import.meta.dirname, "smolvlm-with-tools.jinja"));
  // In a group of its own, so that Ctrl-C leaves it to finish the reply in hand.
  const child = spawn(
    "sh",
    ["-c", WATCHDOG, "sh", program, ...args, ...(projector ? ["--mmproj", projector] : [])],
    {
      detached: true,
      stdio: ["pipe", "ignore", "pipe"],
      env: { ...DEFAULTS, ...process.env, LLAMA_API_KEY: key },
    },
  );
  let log = "";
  child.stderr.on("data", (chunk) => {
    log = (log + chunk).slice(-1500);
  });
  const ended = once(child, "close").then(() => log);

  const origin = `http://127.0.0.1:${port}`;
  while (!(await fetch(`${origin}/health`).catch(() => null))?.ok) {
    if (child.exitCode !== null) throw new Error(`llama-server could not start. It said:\n${await ended}`);
    await sleep(100);
  }
  return {
    baseUrl: `${origin}/v1`,
    ended,
    async stop() {
      child.stdin.destroy();
      await ended;
    },
  };
}
