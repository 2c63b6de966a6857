import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { workspaceRoot } from "@aab/testkit";
import { expect, it } from "vitest";
import { expectCleanFailure, workspace } from "./setup.ts";

function withFixture(version = 1) {
  const space = workspace({});
  cpSync(join(workspaceRoot, `fixtures/format-${version}`), space.cwd, { recursive: true });
  return space;
}

it("folders of format version 1 open and score as they did", async () => {
  const { json, path } = withFixture();
  expect(await json("score", "run")).toMatchObject(JSON.parse(readFileSync(path("score.json"))));
  expect(await json("dataset", "show", "dataset")).toMatchObject({
    alerts: 10,
    montages: 10,
    stamps: 10,
    simulated: true,
  });
  expect((await json("report", "run", "--audit", "audit.json", "--review", "review.json")).notices).toEqual(
    [],
  );
  expect(readFileSync(path("report/index.html"), "utf8")).toMatch(/Forest on the pixels.*Synthetic review/s);
});

it("a Rubin dataset, a run with tools and its judge, of format version 2, open and resume with nothing to ask", async () => {
  const { json } = withFixture(2);
  const flags = ["--model", "paper/gpt-5.4-high", "--context", "lightcurve", "--tools", "--out", "run"];
  expect(await json("run", "--dataset", "dataset", ...flags)).toMatchObject({
    received: 0,
    complete: true,
    dataset: { survey: "rubin" },
    tools: { any: { calls: 2 } },
  });
  expect(await json("judge", "run", "--model", "paper/opus-4.7-think", "--out", "judge")).toMatchObject({
    received: 0,
    complete: true,
  });
});

it.each([
  ["run/run.json", ["score", "run"]],
  ["dataset/dataset.json", ["dataset", "show", "dataset"]],
  ["audit.json", ["report", "run", "--audit", "audit.json"]],
  ["review.json", ["report", "run", "--review", "review.json"]],
])("a newer format version in %s gets a clear message", async (file, args) => {
  const { aab, path } = withFixture();
  writeFileSync(path(file), '{ "formatVersion": 9 }');
  expectCleanFailure(await aab(args), /format version 9.*Upgrade aab/);
});
