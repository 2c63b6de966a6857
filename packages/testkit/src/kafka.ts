import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { workspaceRoot } from "./real-data.ts";

const run = promisify(execFile);

/** The real broker, with its files in `dir`. Starting it again keeps its topics and its port. */
export async function startKafka(dir: string, version = process.env.AAB_KAFKA_VERSION ?? "") {
  const env = {
    ...process.env,
    AAB_KAFKA_DIR: dir,
    AAB_KAFKA_VERSION: version,
    AAB_KAFKA_PORT: String(20_000 + (process.pid % 2000) * 4),
  };
  const script = async (action: string) =>
    (await run(join(workspaceRoot, "scripts/kafka"), [action], { env })).stdout.trim();
  const host = await script("start");
  const at = (step: number) => `127.0.0.1:${Number(host.split(":")[1]) + step}`;
  return {
    host,
    scramHost: at(2),
    tlsHost: at(3),
    dir,
    start: () => script("start"),
    stop: () => script("stop"),
    /** Sends each file as one message, with another client than ours. */
    async kcat(topic: string, files: readonly string[], ...flags: string[]): Promise<void> {
      const spread = ["-X", "sticky.partitioning.linger.ms=0"];
      await run("kcat", ["-P", "-b", host, "-t", topic, ...spread, ...flags, ...files]);
    },
  };
}
