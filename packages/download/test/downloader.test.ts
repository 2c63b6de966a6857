import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Scratch, serve } from "@aab/testkit";
import { afterAll, expect, it, onTestFinished } from "vitest";
import { Downloader } from "../src/index.ts";

const scratch = new Scratch();
afterAll(scratch.remove);

async function setUp(responses, options) {
  const times = [];
  const server = await serve(() => responses[Math.min(times.push(Date.now()), responses.length) - 1]);
  const downloader = new Downloader({ waitStepMs: 1, attempts: 4, ...options });
  onTestFinished(() => downloader.close().then(server.close));
  return {
    times,
    server,
    fetchNumber: () => downloader.cached(`${server.origin}/n`, (body) => JSON.parse(body)),
  };
}

it("posts a form whole on every attempt", async () => {
  const posted = [];
  const server = await serve(async ({ method, headers, body }) => {
    const form = await new Response(body, { headers }).formData();
    return { status: posted.push([method, await form.get("file").text()]) === 1 ? 503 : 200, body: "done" };
  });
  const downloader = new Downloader({ waitStepMs: 1 });
  onTestFinished(() => downloader.close().then(server.close));
  const form = new FormData();
  form.set("file", new Blob(["a,b\n"]), "file.csv");
  expect(await downloader.get(server.origin, ({ body }) => String(body), { form })).toBe("done");
  expect(posted).toEqual(Array(2).fill(["POST", "a,b\n"]));
});

it("outlasts a 502 page, a cut connection and a wrong body", async () => {
  const { fetchNumber } = await setUp([
    { status: 502, body: "<html>" },
    "drop",
    { body: "<html>" },
    { body: 7 },
  ]);
  expect(await fetchNumber()).toBe(7);
});

it.each([
  [{ status: 404, body: "" }, "refused", "answered 404", 1],
  [{ body: "<html>" }, "refused", "wrong body", 3],
  [{ status: 502, body: "" }, "unavailable", "answered 502, 4 times", 4],
  [{ body: Buffer.alloc(65 * 2 ** 20) }, "refused", "limit of 64 MiB", 1],
])("gives up on response %#", async (response, kind, message, requests) => {
  const { fetchNumber, times } = await setUp([response]);
  await expect(fetchNumber()).rejects.toMatchObject({ kind, message: expect.stringContaining(message) });
  expect(times).toHaveLength(requests);
});

it("waits as long as a rate limit says", async () => {
  const { fetchNumber, times } = await setUp([
    { status: 429, headers: { ratelimit: '"resolvers";r=0;t=1' }, body: "" },
    { body: 7 },
  ]);
  await fetchNumber();
  expect(times[1] - times[0]).toBeGreaterThanOrEqual(1000);
});

it("asks once for what is cached, and again if the copy is damaged", async () => {
  const cacheDir = scratch.path();
  const { fetchNumber, times } = await setUp([{ body: 7 }], { cacheDir });
  expect([await fetchNumber(), await fetchNumber(), times.length]).toEqual([7, 7, 1]);
  writeFileSync(join(cacheDir, readdirSync(cacheDir)[0]), "{");
  expect([await fetchNumber(), times.length]).toEqual([7, 2]);
});

it("says at once that a server does not exist", async () => {
  const { fetchNumber, server } = await setUp([]);
  await server.close();
  await expect(fetchNumber()).rejects.toThrow("cannot be reached");
});
