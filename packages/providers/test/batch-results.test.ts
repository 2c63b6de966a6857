import { FAKE_KEYS } from "@aab/testkit";
import { expect, it } from "vitest";
import { resultsIn } from "../src/adapters/batch-results.ts";
import { createProvider, resolveModel } from "../src/index.ts";
import { PROMPT, SPECS, startServer } from "./setup.ts";

it("results are split only at newlines, wherever the download's chunks end", async () => {
  const rows = [
    { key: "a", reply: { text: "one\u2028two\u2029 1.5″" } },
    { key: "b", reply: { text: "" } },
  ];
  const bytes = Buffer.from(rows.map((row) => JSON.stringify(row)).join("\r\n\n"));
  for (const chunks of [[bytes], [...bytes].map((byte) => Uint8Array.of(byte))]) {
    const response = new Response(ReadableStream.from(chunks));
    expect(await Array.fromAsync(resultsIn(response, (row) => row))).toEqual(rows);
  }
});

it.each(["CANCELLED", "EXPIRED", "FAILED"])(
  "a %s Gemini job owes every reply that it made",
  async (ending) => {
    const server = await startServer();
    Object.assign(server.batches, { geminiEnding: ending, fails: (index) => index === 0 });
    const settings = resolveModel({ model: SPECS.google });
    const provider = await createProvider({ ...settings, baseUrl: server.baseUrl("google"), env: FAKE_KEYS });
    const api = provider.batchApi();
    const jobId = await api.submit(
      "tag",
      ["a", "b", "c", "d"].map((key) => api.encode(key, PROMPT)),
    );
    expect([(await api.poll(jobId)).leastResults, provider.answeringHost]).toEqual([
      3,
      new URL(server.origin).host,
    ]);
  },
);
