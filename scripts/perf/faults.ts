import { FAULTS, type Scratch, startModelServer } from "@aab/testkit";
import { measureCli, show } from "./measure.ts";
import { largeDataset } from "./run.ts";

const LATENCY_MS = 200;

export default async function faults(scratch: Scratch): Promise<void> {
  const dataset = await largeDataset(scratch, 1500);
  const cases = [
    ["5% dropped connections", FAULTS.dropped(), null],
    ["5% 500s", FAULTS.errors(), null],
    ["a 30-second storm of 429s", FAULTS.storm(30), null],
    ["8 admitted of 32, at 200 ms", FAULTS.admits(8, LATENCY_MS), (Math.ceil(1500 / 8) * LATENCY_MS) / 1000],
  ] as const;
  for (const [name, intercept, idealSeconds] of cases) {
    const server = await startModelServer({ intercept });
    const { stdout, wallSeconds } = await measureCli(
      scratch,
      "run",
      "--dataset",
      dataset,
      "--model",
      "openai/gpt-5.4",
      "--base-url",
      server.baseUrl("openai"),
      "--json",
    );
    const ratio = idealSeconds ? `, ${(wallSeconds / idealSeconds).toFixed(2)}× the ideal` : "";
    show(
      name,
      `${JSON.parse(stdout).replies} replies of ${server.requests.length} requests in ${wallSeconds.toFixed(1)} s${ratio}`,
      idealSeconds ? "1.2×" : "",
    );
    await server.close();
  }
}
