// Choosing and fetching the model, against a fake hub. test/live has the real server.
import { hash } from "node:crypto";
import { globSync } from "node:fs";
import { basename } from "node:path";
import { serve } from "@aab/testkit";
import { expect, it, onTestFinished } from "vitest";
import { startBenchLocal } from "./bench-local.ts";
import { expectCleanFailure, scratch } from "./setup.ts";

async function withHub(repos, served = (name) => name) {
  const hub = await serve(({ url: { pathname } }) => {
    const files = repos[Object.keys(repos).find((repo) => pathname.includes(`/${repo}/`))];
    if (!files) return { status: 403, body: "No" };
    if (pathname.includes("/resolve/")) return { body: served(basename(pathname)) };
    return { body: files.map((path) => ({ path, lfs: { oid: hash("sha256", path) } })) };
  });
  onTestFinished(hub.close);
  const cwd = scratch.dir();
  const env = { HF_ENDPOINT: hub.origin, XDG_CACHE_HOME: cwd };
  return {
    dryRun: (...args) => startBenchLocal(["--dry-run", "--json", ...args], { cwd, env }).ended,
    cached: () =>
      globSync("**/*.gguf", { cwd })
        .map((path) => basename(path))
        .sort(),
  };
}

it("takes the first default that is served, and shows a text-only one no image", async () => {
  const { dryRun } = await withHub({ "HuggingFaceTB/SmolLM2-135M-Instruct": ["m-Q8_0.gguf"] });
  const { stdout, stderr } = await dryRun("--max-cost", "1");
  expect(stderr).toMatch(/403 for ggml-org.*403 for Qwen.*does not see the images/s);
  expect(JSON.parse(stdout).runs).toMatchObject([
    { name: expect.stringMatching(/SmolLM2-135M-Instruct:Q8_0 .*\[no image, structured\]/), requests: 15 },
  ]);
});

it("fetches a named model's quantisation and image encoder, and takes bench's flags", async () => {
  const files = ["m-Q8_0.gguf", "m-Q4_K_M.gguf", "mmproj-m-BF16.gguf", "mmproj-m-F16.gguf"];
  const { dryRun, cached } = await withHub({ "a/b": files });
  const { stdout } = await dryRun(
    "--model=a/b:q4_k_m",
    "--model",
    "baseline/rules",
    "--no-structured",
    "--limit",
    "2",
  );
  expect(JSON.parse(stdout).runs).toMatchObject([
    { name: "compatible/a/b:Q4_K_M (reasoning none)", requests: 2 },
    { name: "baseline/rules" },
  ]);
  expect(cached()).toEqual(["m-Q4_K_M.gguf", "mmproj-m-F16.gguf"]);
});

it("puts the user's config before its own defaults", async () => {
  const { dryRun } = await withHub({ "a/b": ["m-Q8_0.gguf", "mmproj.gguf"] });
  const config = scratch.file("c.json", JSON.stringify({ limit: 1, structured: false, maxCost: 9 }));
  expect(JSON.parse((await dryRun("--model", "a/b", "--config", config)).stdout).runs).toMatchObject([
    { name: "compatible/a/b:Q8_0 (reasoning none)", requests: 1, estimatedUsd: 0 },
  ]);
});

it("keeps nothing of a damaged download", async () => {
  const { dryRun, cached } = await withHub({ "a/b": ["m-Q8_0.gguf"] }, () => "half");
  expectCleanFailure(await dryRun("--model", "a/b"), /came damaged/);
  expect(cached()).toEqual([]);
});

it.each([
  [[], /refuses every default model/],
  [["--model", "paper/qwen3.5-4b-nothink"], /403 for Qwen\/Qwen3.5-4B/],
  [["--model", "paper/gpt-5.4-high"], /none of the paper's open models/],
  [["--model", "../up"], /OWNER\/NAME/],
  [["--base-url", "http://127.0.0.1:1"], /another server/],
])("refuses %j", async (args, message) =>
  expectCleanFailure(await (await withHub({})).dryRun(...args), message),
);

it("takes its served model as the judge, and no other open model", async () => {
  const { dryRun } = await withHub({ "a/b": ["m-Q8_0.gguf", "mmproj.gguf"] });
  const config = scratch.file("c.json", JSON.stringify({ judge: { model: "a/b", maxTokens: 300 } }));
  for (const [args, cap] of [
    [["--judge", "local"], 2048],
    [["--config", config], 300],
  ])
    expect(
      JSON.parse((await dryRun("--model", "a/b", "--max-cost", "1", ...args)).stdout).runs[1],
    ).toMatchObject({
      name: expect.stringMatching(/^compatible\/a\/b:Q8_0 .*\[structured, judge\] of /),
      decoding: { reasoning: "none", server: "llamacpp", maxTokens: cap },
      requests: 15,
      estimatedUsd: 0,
    });
  expectCleanFailure(await dryRun("--model", "a/b", "--judge", "compatible/c"), /not the served model/);
});
