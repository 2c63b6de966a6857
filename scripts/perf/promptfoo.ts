import { readFileSync } from "node:fs";
import type { Scratch } from "@aab/testkit";
import { SEALED } from "./measure.ts";

/** Has promptfoo send the same chat requests to the same fake server, with its cache, database and telemetry off. */
export function promptfooArguments(
  scratch: Scratch,
  baseUrl: string,
  bodiesFile: string,
): { args: string[]; env: Record<string, string> } {
  const bodies = readFileSync(bodiesFile, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  const user = [
    { type: "image_url", image_url: { url: "{{image}}" } },
    { type: "text", text: "{{text}}" },
  ];
  const prompt = scratch.file(
    "prompt.json",
    JSON.stringify([bodies[0].messages[0], { role: "user", content: user }]),
  );
  const config = {
    prompts: [`file://${prompt}`],
    providers: [{ id: `openai:chat:${bodies[0].model}`, config: { apiBaseUrl: baseUrl } }],
    tests: bodies.map(({ messages: [, { content }] }) => ({
      vars: { image: content[0].image_url.url, text: content[1].text },
    })),
  };
  const flags = ["--max-concurrency", "32", "--no-cache", "--no-table", "--no-write", "--no-progress-bar"];
  const off = ["TELEMETRY", "UPDATE", "SHARING", "REMOTE_GENERATION"].map((name) => [
    `PROMPTFOO_DISABLE_${name}`,
    "1",
  ]);
  return {
    args: ["eval", "--config", scratch.file("promptfooconfig.json", JSON.stringify(config)), ...flags],
    env: { ...Object.fromEntries(off), ...SEALED, PROMPTFOO_CONFIG_DIR: scratch.dir() },
  };
}
