import { readdirSync, rmSync, writeFileSync } from "node:fs";
import { TAKES } from "@aab/experiments/options";
import { flagFor } from "@aab/reporting";
import { answerText, gradesText, SIMULATED_SET } from "@aab/testkit";
import { expect, it } from "vitest";
import { expectCleanFailure, runArgs, SPECS, startServer, workspace } from "./setup.ts";

const reply = ({ system }) =>
  system.includes("grade_key_evidence") ? gradesText(3) : answerText("SN", { scores: [1, 1, 1] });

async function project() {
  const [server, space] = [await startServer({ reply }), workspace()];
  const write = (config, name = "aab.config.json") => writeFileSync(space.path(name), JSON.stringify(config));
  const at = ["--base-url", server.baseUrl("openai")];
  return { ...space, server, write, at, model: ["--model", SPECS.openai, ...at] };
}
const TRIAGE = ["triage", SIMULATED_SET, "--out", "night", "--top", "2", "--ask", "2"];

it.each(Object.entries(TAKES))("%s has a flag for each key that it takes", async (step, keys) => {
  const { stdout } = await workspace().aab(step, "--help");
  expect([...keys, "config"].filter((key) => !stdout.includes(`${flagFor(key)} `))).toEqual([]);
});

it("runs with a config's limit and variant, in a batch", async () => {
  const { aab, write, server } = await project();
  write({ limit: 5, batch: true, blind: true }, "mine.json");
  const { stdout, stderr } = await aab(runArgs(server), "--config", "mine.json", "--json");
  expect(JSON.parse(stdout)).toMatchObject({ received: 5, name: `${SPECS.openai} [blind]` });
  expect(stderr).toContain('From mine.json: "limit", "blind", "batch".');
  expect(server.requests.map(({ oid }) => oid?.startsWith("ZTF") ?? false)).toEqual(Array(5).fill(false));
  // Only a run's first request goes directly.
  expect(server.traffic.filter(({ url }) => url.pathname.endsWith("/responses"))).toHaveLength(1);
});

it.each([["--config", "aab.config.json"], []])(
  "refuses what a command cannot apply: %j",
  async (...named) => {
    const { aab, json, write, server, at, model, path } = await project();
    await json(runArgs(server), "--limit", "2");
    for (const [config, args] of [
      [{ secondPass: true }, runArgs(server, { out: "other" })],
      [{ blind: true }, ["second-pass", "run", ...at]],
      [{ repeats: 2 }, ["judge", "run", ...model]],
      [{ batch: true }, [...TRIAGE, ...model]],
    ]) {
      write(config);
      expectCleanFailure(await aab(args, named), new RegExp(`cannot apply "${Object.keys(config)}"`));
    }
    expect([server.requests.length, readdirSync(path()).sort()]).toEqual([2, ["aab.config.json", "run"]]);
  },
);

it("does one step of the suite that lies beside it, and buys nothing that the suite has", async () => {
  const { aab, json, write, server, path } = await project();
  const at = (api) => ({ model: SPECS[api], baseUrl: server.baseUrl(api) });
  write({
    dataset: SIMULATED_SET,
    limit: 3,
    maxTokens: 9000,
    models: [{ ...at("openai"), name: "Mine" }],
    conditions: [{}, { blind: true }],
    secondPass: { count: 2, seed: 7, control: true },
    judge: { ...at("anthropic"), limit: 2 },
  });
  await json("bench", "--no-audit");
  const [bought, folders] = [server.requests.length, readdirSync(path("runs"))];
  const { dir } = await json("run");
  await json("run", "--model", "Mine", "--blind");
  await json("second-pass", dir);
  await json("second-pass", dir, "--control");
  const { stderr, status } = await aab("judge", dir);
  expect([status, server.requests.length, readdirSync(path("runs"))]).toEqual([0, bought, folders]);
  expect(stderr).toContain('Left to "aab bench", of aab.config.json: "conditions", "secondPass".');

  expect((await json(TRIAGE, "--model", SPECS.openai)).funnel.asked).toBe(2);
  expectCleanFailure(await aab("run", "--config", "aab.config.json"), /cannot apply "secondPass", "judge"/);
});

it("never turns a command from the run that its flags name to another, or to more replies", async () => {
  const { aab, json, write, server, at, model, path } = await project();
  const [inRuns, inOut] = [null, "run"].map((out) => [...runArgs(server, { out }), "--limit", "3"]);
  const suite = (more) => ({ models: [SPECS.openai], ...more });
  const cases = [
    [inRuns, { blind: true }],
    [inOut, { blind: true }],
    [inOut, { repeats: 2 }],
    [["second-pass", "run", ...at], { secondPass: { seed: 2 } }],
    [["judge", "run", ...model], { structured: true }],
    [[...TRIAGE, ...model], { reasoning: "low" }],
  ];
  for (const [args] of cases) await json(args);
  const bought = server.requests.length;
  write({}, "plain.json");
  for (const [args, config] of cases) {
    write(suite(config));
    expectCleanFailure(await aab(args), /own options name the run in .* adds "\w+".*name a config without/);
    await json(args, "--config", "plain.json");
    // What is only sent differently is the same run.
    write(suite({ concurrency: 1 }));
    await json(args);
  }
  expect(server.requests).toHaveLength(bought);

  write(suite({ blind: true }));
  expect(await json(inRuns, "--blind")).toMatchObject({ received: 3 });
  rmSync(path("aab.config.json"));
  expectCleanFailure(await aab("run", model), /Give --dataset/);
});
