import { expect, it } from "vitest";
import { resultsIn } from "../src/batches/shared.ts";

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
