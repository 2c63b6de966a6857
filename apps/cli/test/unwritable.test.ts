import {
  appendFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { answerText, readLines, SIMULATED_SET } from "@aab/testkit";
import { beforeAll, describe, expect, it } from "vitest";
import { expectCleanFailure, workspace } from "./setup.ts";

const { aab, json, path, start } = workspace();
const SET = ["--dataset", SIMULATED_SET];

beforeAll(async () => {
  await json("run", ...SET, "--model", "baseline/rules", "--limit", "5", "--out", "run");
  const alerts = readLines(`${SIMULATED_SET}/alerts.jsonl`);
  const lines = (lineFor) => alerts.map((alert) => `${lineFor(alert)}\n`).join("");
  writeFileSync(
    path("theirs.jsonl"),
    lines(({ oid }) => JSON.stringify({ oid, raw_text: answerText("SN") })),
  );
  writeFileSync(path("votes.csv"), `rater,object,answer\n${lines(({ oid }) => `a,${oid},SN`)}`);
  writeFileSync(path("in-the-way"), "mine");
  symlinkSync("/dev/full", path("full"));
});

const COMMANDS = [
  ["export", "file", ["export", "run", "--out"]],
  ["audit", "file", ["audit", SIMULATED_SET, "--out"]],
  ["review export", "file", ["review", "export", ...SET, "--out"]],
  ["review score", "file", ["review", "score", "votes.csv", ...SET, "--out"]],
  ["dataset show", "file", ["dataset", "show", SIMULATED_SET, "--sheet"]],
  ["a subject set", "folder", ["review", "export", ...SET, "--format", "zooniverse", "--out"]],
  ["bundle", "folder", ["bundle", "run", "--out"]],
  ["report", "folder", ["report", "run", "--out"]],
  ["import", "folder", ["import", "theirs.jsonl", ...SET, "--out"]],
];

describe.each(COMMANDS)("%s", (name, kind, args) => {
  const expectExplained = (ended, message) => {
    expectCleanFailure(ended, message);
    expect(ended.stderr).not.toMatch(/\bE[A-Z]{4,}\b/);
  };

  it("says when the disk takes no more, and then works when repeated", async () => {
    const out = `${name}/new/out`;
    const limited = start([...args, out], { under: ["sh", "-c", 'ulimit -f 1; exec "$@"', "sh"] });
    expectExplained(await limited.ended, "largest size of file");
    if (kind === "file") expect(readdirSync(path(name, "new"))).toEqual([]);
    expect((await aab(args, out)).status).toBe(0);
    expect(existsSync(path(out))).toBe(true);
  });

  if (kind === "file")
    it("replaces no file that the user made or edited", async () => {
      const out = `${name}/edited`;
      for (const _ of ["made", "repeated"]) expect((await aab(args, out)).status).toBe(0);
      appendFileSync(path(out), "mine");
      expectExplained(await aab(args, out), "has been changed");
      expectExplained(await aab(args, "in-the-way"), "in-the-way exists");
      for (const file of [out, "in-the-way"]) expect(readFileSync(path(file), "utf8")).toMatch(/mine$/);
    });

  it("names what is in the way", async () => {
    expectExplained(await aab(args, "in-the-way/deep/out"), "a file stands where it needs a folder");
    if (kind === "folder") return expectExplained(await aab(args, "in-the-way"), "in-the-way is a file");
    mkdirSync(path("folder"), { recursive: true });
    expectExplained(await aab(args, "folder"), "folder is a folder");
  });
});

it.skipIf(!existsSync("/dev/full"))("says that a disk is full", async () => {
  expectCleanFailure(await aab("export", "run", "--out", "full"), "is full. Free some space");
});
