import { execFile } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import {
  answerText,
  CLASS_NAMES,
  errorResponse,
  FAKE_KEY,
  readLines,
  SIMULATED_SET,
  startModelServer,
} from "@aab/testkit";
import { afterAll, beforeAll, expect, it } from "vitest";
import { workspace } from "../setup.ts";

const PYTHON = join(import.meta.dirname, "../../../../scripts/outside/python");
const labels = new Map(readLines(join(SIMULATED_SET, "alerts.jsonl")).map(({ oid, label }) => [oid, label]));
const oids = [...labels.keys()];
const { json, aab, path } = workspace();

/** Right on 33 of the 50, and unreadable on one. */
function reply({ oid }) {
  const at = oids.indexOf(oid);
  if (at === 0) return "I cannot say.";
  const label = labels.get(oid);
  return answerText(at % 3 ? label : CLASS_NAMES.find((name) => name !== label), { scores: [at % 6, 4, 5] });
}

let server;
const run = (args, cwd, env) =>
  promisify(execFile)(PYTHON, args, {
    cwd,
    env: { ...env, AAB_PYTHON_REQUIREMENTS: "inspect-requirements" },
  });

function python(folder, ...args) {
  const { PATH, HOME, XDG_CACHE_HOME = "" } = process.env;
  const local = { LOCAL_BASE_URL: server.baseUrl("compatible"), LOCAL_API_KEY: FAKE_KEY };
  const sealed = { HF_HUB_OFFLINE: "1", HF_HOME: path("hf"), XDG_DATA_HOME: path("data") };
  return run(args, path(folder), { PATH, HOME, XDG_CACHE_HOME, ...local, ...sealed });
}

const inspect = (folder, logs, ...flags) =>
  python(
    folder,
    ...[
      "-m",
      "inspect_ai._cli.main",
      "eval",
      "task.py",
      "--model",
      "openai-api/local/any",
      "--display",
      "none",
    ],
    ...["--max-tokens", "2048", "--log-dir", path(logs), ...flags],
  );
const importing = (logs) => json("import", logs, "--dataset", SIMULATED_SET, "--out", `${logs}-run`);
const askOurselves = (out, ...flags) =>
  json(
    ...["run", "--dataset", SIMULATED_SET, "--model", "compatible/any", "--out", out],
    ...["--base-url", server.baseUrl("compatible"), ...flags],
  );

// The first run installs Inspect AI and Hugging Face's datasets.
beforeAll(async () => {
  server = await startModelServer({ reply });
  await run(["-c", "import inspect_ai, datasets"], undefined, process.env);
  await json("dataset", "export", SIMULATED_SET, "--out", "export");
}, 1_200_000);
afterAll(() => server.close());

function takeRequests() {
  return server.requests
    .splice(0)
    .map(({ oid, system, parts }) => ({ oid, system, parts }))
    .sort((a, b) => a.oid.localeCompare(b.oid));
}

it("Inspect AI sends what we send, and its log has our run's score and leaderboard", async () => {
  takeRequests();
  await askOurselves("ours");
  const sent = takeRequests();
  await inspect("export", "logs");
  expect(sent).toHaveLength(50);
  expect(takeRequests()).toEqual(sent);

  expect(await importing("logs")).toMatchObject({ protocol: "ours", replies: 50 });
  const [ours, theirs] = [await json("score", "ours"), await json("score", "logs-run")];
  expect(ours.all.accuracy).toMatchObject({ k: 33, n: 50 });
  const figuresOf = ({ all, confusion, outcomes, selfScore, partA, cohort, usage }) => ({
    ...{ all, confusion, outcomes, selfScore, partA, cohort },
    tokens: [usage.inputTokens, usage.outputTokens],
  });
  expect(figuresOf(theirs)).toEqual(figuresOf(ours));
});

it("reads a variant's log in JSON, with its repeats, and leaves a failure pending", async () => {
  await json(
    "dataset",
    "export",
    SIMULATED_SET,
    "--confidence",
    "--limit",
    "5",
    "--no-labels",
    "--out",
    "stating",
  );
  const failing = readLines(path("stating/samples.jsonl"))[0].id;
  server.options.intercept = ({ oid }) => (failing.includes(oid) ? errorResponse(400, "Broken") : undefined);
  await inspect("stating", "stating-logs", "--epochs", "2", "--log-format", "json", "--no-fail-on-error");
  server.options.intercept = undefined;
  await importing("stating-logs");
  expect(await json("score", "stating-logs-run")).toMatchObject({
    protocol: "ours",
    variant: { confidence: true },
    alerts: 5,
    replies: 8,
    outcomes: { pending: 2 },
  });
});

it("does not take a changed request for ours", async () => {
  await json("dataset", "export", SIMULATED_SET, "--limit", "5", "--out", "changed");
  const samples = path("changed/samples.jsonl");
  writeFileSync(
    samples,
    readFileSync(samples, "utf8").replace("Object ID:", "It is a supernova.\\nObject ID:"),
  );
  await inspect("changed", "changed-logs");
  const { stderr } = await aab("import", "changed-logs", "--dataset", SIMULATED_SET, "--out", "changed-run");
  expect(stderr).toContain("has other text or images than ours");
  expect(await json("score", "changed-run")).toMatchObject({ protocol: "unknown", replies: 5 });
});

it("does not take a reply that a solver replaced for the model's", async () => {
  await json("dataset", "export", SIMULATED_SET, "--limit", "5", "--out", "replaced");
  writeFileSync(
    path("replaced/task.py"),
    `from inspect_ai import Task, task
from inspect_ai.dataset import json_dataset
from inspect_ai.model import ModelOutput
from inspect_ai.solver import solver

@solver
def overrule():
    async def solve(state, generate):
        await generate(state)
        state.output = ModelOutput.from_content("any", "Something else.")
        return state
    return solve

@task
def overruled():
    return Task(dataset=json_dataset("samples.jsonl"), solver=overrule())
`,
  );
  await inspect("replaced", "replaced-logs");
  expect(await importing("replaced-logs")).toMatchObject({
    protocol: "unknown",
    notOurs: expect.stringContaining("another reply than the model gave"),
  });
});

it("Hugging Face's datasets opens the requests and their labels", async () => {
  const { stdout } = await python(
    ".",
    "-c",
    `import datasets, json
samples, labels = (datasets.load_dataset("export", name, split="test") for name in ("default", "labels"))
print(json.dumps([len(samples), samples.column_names, [m["role"] for m in samples[0]["input"]], labels.to_list()]))`,
  );
  expect(JSON.parse(stdout)).toEqual([
    50,
    ["id", "input", "metadata"],
    ["system", "user"],
    readLines(path("export/labels.jsonl")),
  ]);
});
