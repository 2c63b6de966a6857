import { existsSync, globSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { configSchema } from "@aab/experiments/options";
import { answerText, SIMULATED_SET, serve, workspaceRoot } from "@aab/testkit";
import { describe, expect, it, onTestFinished } from "vitest";
import * as z from "zod";
import { commandsOf } from "../src/flags.ts";
import { examplesOf } from "../src/help.ts";
import { createProgram } from "../src/main.ts";
import { commandReference, pathOf } from "./command-reference.ts";
import { expectCleanFailure, startServer, workspace } from "./setup.ts";

const PAGES = globSync(["*.md", "docs/**/*.md", "{packages,apps}/*/README.md"], {
  cwd: workspaceRoot,
}).sort();
const read = (page) => readFileSync(join(workspaceRoot, page), "utf8");
const blocks = (page, language) =>
  [...read(page).matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, "gms"))].map(([, code]) => code);
const commands = (page, language) =>
  blocks(page, language)
    .flatMap((code) => code.match(/^(aab|scripts\/run bench).*/gm) ?? [])
    .map((line) =>
      line
        .replace(/scripts\/run bench(:local)?/, "aab bench")
        .replace(/ --serve$/, "")
        .replace(/ +#.*/, "")
        .split(" ")
        .slice(1),
    );

const helps = new Map();
async function helpOf(words) {
  const path = words.slice(0, ["dataset", "review"].includes(words[0]) ? 2 : 1);
  if (!helps.has(path.join())) helps.set(path.join(), (await workspace({}).aab(path, "--help")).stdout);
  return helps.get(path.join());
}
async function expectKnownFlags(words) {
  const help = await helpOf(words);
  for (const flag of words.filter((word) => word.startsWith("--")))
    expect(help, words.join(" ")).toContain(`  ${flag} `);
}

it.each(PAGES.filter((page) => commands(page, "sh").length > 0))(
  "the offline commands of %s run",
  async (page) => {
    const { aab, cwd } = workspace({});
    for (const words of commands(page, "sh")) {
      const { status, stderr } = await aab(
        words.flatMap((word) => (word.includes("*") ? globSync(word, { cwd }) : word)),
      );
      expect(status, `aab ${words.join(" ")}\n${stderr}`).toBe(0);
    }
  },
);

it("the other commands use flags that exist", async () => {
  const others = PAGES.flatMap((page) => commands(page, "bash"));
  expect(others.length).toBeGreaterThan(15);
  for (const words of others) await expectKnownFlags(words);
});

it("every command has examples, whose flags exist", async () => {
  const all = commandsOf(createProgram());
  expect(all).toHaveLength(37);
  for (const command of all) {
    expect(examplesOf(command), pathOf(command)).not.toEqual([]);
    for (const example of examplesOf(command)) await expectKnownFlags(example.split(" ").slice(1));
  }
});

it("help groups the commands by job, and puts a command's common flags first", async () => {
  const { stdout } = await workspace({}).aab("--help");
  expect(stdout).toMatch(/^Test a model:\n {2}bench .*^Pick tonight's targets:\n {2}triage /ms);
  const flags = (await helpOf(["run"])).match(/(?<=^ {2})--[\w-]+/gm);
  expect(flags.slice(0, 8).join(" ")).toBe(
    "--dataset --model --limit --dry-run --max-cost --batch --out --json",
  );
  expect(flags).toEqual([...new Set(flags)]);
});

it("the reference of commands is up to date", async () => {
  await expect(commandReference()).toMatchFileSnapshot(join(workspaceRoot, "docs/reference/commands.md"));
});

const anchorsOf = (page) =>
  [...read(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );

it("every link leads to a file and a heading that exist", () => {
  for (const page of PAGES) {
    for (const [, file, anchor] of read(page).matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)) {
      const target = file ? join(dirname(page), file) : page;
      expect.soft(existsSync(join(workspaceRoot, target)), `${page}: ${file}`).toBe(true);
      if (anchor) expect.soft(anchorsOf(target), page).toContain(anchor);
    }
  }
});

describe("the examples", () => {
  it("swap only the provider", async () => {
    const bodies = [];
    const ollama = await serve(
      ({ body }) =>
        bodies.push(JSON.parse(body)) && {
          body: { message: { content: answerText("VS") }, done_reason: "stop", eval_count: 9 },
        },
    );
    onTestFinished(ollama.close);
    const provider = join(workspaceRoot, "docs/examples/ollama-provider.mjs");
    const { runs } = await workspace({}).json(
      "bench",
      "--model",
      "ollama/qwen3.5:4b",
      "--provider",
      provider,
      "--base-url",
      ollama.origin,
      "--limit",
      "5",
    );
    expect([runs[0].all.perClass.VS.k, bodies[0].model, bodies[0].messages[1].images.length]).toEqual([
      1,
      "qwen3.5:4b",
      1,
    ]);
  });

  it("ask a local model", async () => {
    const server = await startServer();
    const local = commands("docs/benchmark/models.md", "bash").filter((words) => words.includes("--server"));
    expect(local).toHaveLength(3);
    for (const words of local) {
      const { runs } = await workspace({}).json(
        words.map((word) => (word.startsWith("http") ? server.baseUrl("compatible") : word)),
        "--limit",
        "2",
      );
      expect(runs[0].outcomes.ok).toBe(2);
    }
  });

  it("price the paper's 13 runs", async () => {
    const { runs } = await workspace({}).json(
      "bench",
      "--config",
      join(workspaceRoot, "docs/examples/paper.config.json"),
      "--dataset",
      SIMULATED_SET,
      "--dry-run",
      "--max-cost",
      "400",
    );
    expect(runs.map(({ estimatedUsd }) => Math.sign(estimatedUsd ?? -1))).toEqual([
      ...Array(11).fill(1),
      0,
      0,
    ]);
  });
});

describe("aab.config.json", () => {
  it("has a JSON Schema that is up to date, and that the manual's example fits", async () => {
    await expect(`${JSON.stringify(z.toJSONSchema(configSchema), null, 2)}\n`).toMatchFileSnapshot(
      "../aab.config.schema.json",
    );
    expect(
      configSchema.safeParse(JSON.parse(blocks("docs/benchmark/suites.md", "json")[0])).error,
    ).toBeUndefined();
  });

  const at = (port, more) => ({
    model: `compatible/m${port}`,
    baseUrl: `http://127.0.0.1:${port}/v1`,
    ...more,
  });
  it.each([
    [{ modles: [] }, /modles/],
    [{ models: [{ model: "baseline/rules", maxTokns: 5 }] }, /maxTokns/],
    [{ prices: { m: { input: 1, ouput: 2 } } }, /ouput/],
    [{ models: [at(1), at(2)] }, /AAB_API_KEY would go to both.*keyVariable/],
  ])("refuses %j", async (config, message) => {
    const { aab, path } = workspace({ AAB_API_KEY: "made-up" });
    writeFileSync(path("aab.config.json"), JSON.stringify(config));
    expectCleanFailure(await aab("bench"), message);
  });

  it("sends each server only its own key", async () => {
    const servers = [await startServer(), await startServer()];
    const { json, path } = workspace({ AAB_API_KEY: "first-key", OTHER_KEY: "second-key" });
    const [first, second] = servers.map(({ origin }) => new URL(origin).port);
    writeFileSync(
      path("aab.config.json"),
      JSON.stringify({ limit: 1, models: [at(first), at(second, { keyVariable: "OTHER_KEY" })] }),
    );
    await json("bench");
    expect(servers.map(({ traffic }) => traffic[0].headers.authorization)).toEqual([
      "Bearer first-key",
      "Bearer second-key",
    ]);
  });
});
