import { appendFileSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { answerText, FAKE_KEYS, runCli, SIMULATED_SET } from "@aab/testkit";
import { expect, it } from "vitest";
import { expectCleanFailure, workspace } from "./setup.ts";

const MINE = ["--model", "mine/one", "--provider", "./mine.mjs"];
const RUN = ["run", "--dataset", SIMULATED_SET, "--limit", "2", ...MINE];
const BOTH_WAYS = /mine\.mjs has changed.*\(helper\.mjs\).*--same-model.*providerVersion/;
const DOUBTFUL = JSON.stringify(answerText("SN", { scores: [1, 1, 1] }));

/** Each command is a process of its own, since Node loads a module once. */
function project() {
  const space = workspace(FAKE_KEYS, runCli);
  const { path } = space;
  writeFileSync(path("helper.mjs"), `export const text = ${DOUBTFUL};\n`);
  writeFileSync(
    path("mine.mjs"),
    `import { appendFileSync } from "node:fs";
import { text } from "./helper.mjs";
export const createProvider = () => ({ complete: async () => (appendFileSync("calls", "."), { text }) });
`,
  );
  return {
    ...space,
    edit: (name = "helper.mjs", text = "// edited\n") => appendFileSync(path(name), text),
    calls: () => (existsSync(path("calls")) ? readFileSync(path("calls")).length : 0),
  };
}

it.each([
  ["run", RUN],
  ["bench", ["bench", "--limit", "2", "--no-audit", ...MINE]],
  ["second-pass", ["second-pass", "first", "--provider", "./mine.mjs"]],
  ["judge", ["judge", "first", "--limit", "1", ...MINE]],
  ["triage", ["triage", SIMULATED_SET, "--out", "night", "--top", "1", "--ask", "1", ...MINE]],
])(
  "%s stops after an edit, though it is finished, until the answers are said to be the same",
  async (_, args) => {
    const { aab, edit, calls } = project();
    if (args.includes("first")) await aab(RUN, "--out", "first");
    const before = calls();
    const { status } = await aab(args);
    const bought = calls();
    expect(bought).toBeGreaterThan(before);
    edit();
    expectCleanFailure(await aab(args), BOTH_WAYS);
    expect(await aab(args, "--same-model")).toMatchObject({
      status,
      stderr: expect.stringContaining("is taken to"),
    });
    expect(await aab(args)).toMatchObject({ status, stderr: expect.not.stringContaining("has changed") });
    expect(calls()).toBe(bought);
  },
);

it("begins no second pass and no dry run after an edit, and a new run by a name or a version", async () => {
  const { aab, json, edit, calls, path } = project();
  const { dir } = await json(RUN);
  edit();
  expectCleanFailure(await aab("second-pass", dir, "--provider", "./mine.mjs"), BOTH_WAYS);
  expectCleanFailure(await aab(RUN, "--dry-run"), BOTH_WAYS);
  expect([calls(), readdirSync(path("runs")).length]).toEqual([2, 1]);
  expect(await json(RUN, "--name", "Edited")).toMatchObject({ received: 2 });
  edit("mine.mjs", 'export const providerVersion = "2";\n');
  expect(await json(RUN)).toMatchObject({ received: 2 });
  expect(readdirSync(path("runs"))).toHaveLength(3);
});

it("resumes a run that recorded no code, under its identity, and guards it from then on", async () => {
  const { aab, json, edit, path } = project();
  const { dir } = await json(RUN);
  const { providerCode: _, ...released } = JSON.parse(readFileSync(path(dir, "run.json"), "utf8"));
  writeFileSync(path(dir, "run.json"), JSON.stringify(released));
  edit();
  expect(await json(RUN)).toMatchObject({ dir, received: 0 });
  expect(JSON.parse(readFileSync(path(dir, "run.json"), "utf8"))).toMatchObject(released);
  edit();
  expectCleanFailure(await aab(RUN), BOTH_WAYS);
});

it("stops when an installed provider has another version", async () => {
  const { aab, json, path } = project();
  mkdirSync(path("node_modules/theirs"), { recursive: true });
  writeFileSync(path("node_modules/theirs/index.mjs"), 'export * from "../../mine.mjs";');
  const install = (version) =>
    writeFileSync(
      path("node_modules/theirs/package.json"),
      JSON.stringify({ name: "theirs", version, exports: "./index.mjs" }),
    );
  install("1.0.0");
  await json(RUN, "--provider", "theirs");
  install("1.1.0");
  expectCleanFailure(await aab(RUN, "--provider", "theirs"), /theirs has changed.*\(theirs\)/);
});
