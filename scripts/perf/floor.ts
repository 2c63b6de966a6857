// The least that any Node harness must do: post each body, 32 at a time, and read the reply.
import { readFileSync } from "node:fs";

const [url = "", file = "", key] = process.argv.slice(2);
const bodies = readFileSync(file, "utf8").trim().split("\n").values();
const headers = {
  "content-type": "application/json",
  authorization: `Bearer ${key}`,
  "anthropic-version": "1",
};

async function work(): Promise<void> {
  for (const body of bodies) {
    const response = await fetch(url, { method: "POST", headers, body });
    if (!response.ok) throw new Error(await response.text());
    await response.json();
  }
}
await Promise.all(Array.from({ length: 32 }, work));
