import { cpSync, existsSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { folderContents, readLines, SIMULATED_SET, writeMadeUpModels } from "@aab/testkit";
import Papa from "papaparse";
import { expect, it } from "vitest";
import { expectCleanFailure, workspace } from "./setup.ts";

const csvAt = (path) => Papa.parse(readFileSync(path, "utf8").trim(), { header: true }).data;
const idsOf = (dir) => readLines(`${dir}/plan.jsonl`).map(({ id }) => id);

/** Two made-up models, on a copy of the simulated set. */
function withModels() {
  const space = workspace({});
  cpSync(SIMULATED_SET, space.path("set"), { recursive: true });
  writeMadeUpModels(space.cwd, space.path("set"), 2);
  const run = (size, out, ...more) =>
    space.json(
      "run",
      "--dataset",
      "set",
      "--provider",
      "made-up.mjs",
      "--model",
      `made-up/size-${size}`,
      "--out",
      out,
      ...more,
    );
  const board = (number = 1) => csvAt(space.path(`report/data/leaderboard-${number}/leaderboard.csv`));
  return { ...space, run, board };
}

it("ranks on the alerts of bench's limit, though one run has gone further", async () => {
  const { json, board, path } = withModels();
  await json("bench", "--model", "made-up/size-3", "--limit", "40", "--report", "other");
  const { runs } = await json(
    "bench",
    "--model",
    "made-up/size-3",
    "--model",
    "made-up/size-4",
    "--limit",
    "15",
  );
  expect(runs.map(({ alerts, rank }) => [alerts, rank !== null])).toEqual([
    [15, true],
    [15, true],
  ]);
  expect(runs[0].cohort).toBe(runs[1].cohort);
  expect(board().map((row) => row["Accuracy: n"])).toEqual(["15", "15"]);
  expect(existsSync(path("report/data/leaderboard-2"))).toBe(false);
});

it("adds a model to the site, keeping its runs and its audit", async () => {
  const { json, aab, board, path, run } = withModels();
  await json("bench");
  await run(6, "runs/private");
  const before = readdirSync(path("report")).filter((name) => name.startsWith("run-"));
  await json("bench", "--model", "made-up/size-5", "--no-audit");
  expect([board().length, before.length]).toEqual([3, 2]);
  expect(readdirSync(path("report"))).toEqual(expect.arrayContaining(before));
  expect(existsSync(path("report/data/leaderboard-1/baselines.csv"))).toBe(true);

  // A trial on fewer alerts is ranked with the others on those, and they keep their own leaderboard.
  const { runs } = await json("bench", "--model", "made-up/size-7", "--limit", "10");
  expect([board(1), board(2)].map((rows) => rows.map((row) => row["Accuracy: n"]).join())).toEqual([
    "50,50,50",
    "10,10,10,10",
  ]);
  expect(csvAt(path("report/data/replies.csv"))).toHaveLength(160);

  // Whatever comes next, each of those rows stays.
  await json("bench", "--model", "made-up/size-8", "--no-audit");
  await json("bench", "--model", "made-up/size-5", "--limit", "10");
  expect([board(1).length, board(2).length]).toEqual([4, 5]);

  rmSync(path(runs[0].dir), { recursive: true });
  expect((await aab("bench")).stderr).toContain("1 run that the report showed before could not be found");
});

it("scores, compares and reports on a subset, however it is named", async () => {
  const { json, aab, run, path, board } = withModels();
  await Promise.all([run(3, "long"), run(3, "short", "--limit", "10"), run(4, "other", "--limit", "20")]);
  const { all, spending } = await json("score", "short");
  const ids = idsOf(path("short"));
  writeFileSync(path("list.txt"), `\uFEFF# mine\r\n${ids.join("\r\n").toLowerCase()}\r\n`);
  writeFileSync(path("list.csv"), `note;ID\n${ids.map((id) => `a b;${id}`).join("\n")}`);
  for (const subset of [
    ["--limit", "10"],
    ["--alerts", "short"],
    ["--alerts", "list.txt"],
    ["--alerts", "list.csv"],
  ]) {
    const score = await json("score", "long", subset);
    expect([score.all, score.spending.knownUsd]).toEqual([all, expect.closeTo(spending.knownUsd, 9)]);
  }
  expect((await json("compare", "long", "other", "--limit", "10")).n).toBe(10);
  await json("report", "long", "other", "--common");
  expect(board().map((row) => row["Accuracy: n"])).toEqual(["20", "20"]);
  expectCleanFailure(
    await aab("score", "short", "--alerts", "other"),
    /short was not asked about 10 alerts of other/,
  );
});

it("scores by labels that were edited after the run, and says so", async () => {
  const { json, aab, run, path, board } = withModels();
  await run(7, "run");
  const alerts = readLines(path("set/alerts.jsonl"));
  const edited = alerts.map((alert) => ({ ...alert, label: alert.label === "SN" ? null : alert.label }));
  writeFileSync(path("set/alerts.jsonl"), edited.map((alert) => `${JSON.stringify(alert)}\n`).join(""));
  expect((await json("score", "run")).all.accuracy.n).toBe(40);
  expect((await aab("score", "run")).stdout).toContain("10 labels in the dataset's alerts.jsonl changed");
  await json("report", "run");
  expect(board()[0]).toMatchObject({
    "Accuracy: n": "40",
    Note: expect.stringMatching(/^On the 40 with a label among 50 alerts.*10 labels/),
  });
});

it("keeps runs together under a limit after labels are edited, and marks an audit of the old ones", async () => {
  const { json, aab, run, path, board } = withModels();
  await Promise.all([
    run(3, "a", "--limit", "15"),
    run(4, "b", "--limit", "30"),
    json("audit", "set", "--out", "audit.json"),
  ]);
  const alerts = readLines(path("set/alerts.jsonl")).map((alert) => ({
    ...alert,
    label: alert.label === "AGN" ? "VS" : alert.label,
  }));
  writeFileSync(path("set/alerts.jsonl"), alerts.map((alert) => `${JSON.stringify(alert)}\n`).join(""));
  await json("report", "a", "b", "--limit", "15", "--audit", "audit.json");
  expect(board().map((row) => row["Accuracy: n"])).toEqual(["15", "15"]);
  expect(csvAt(path("report/data/audit-1/baselines.csv"))[0].Note).toContain("out of date");

  await run(5, "c", "--limit", "15");
  expect((await aab("report", "a", "c")).stderr).toMatch(/ranked apart.*--common/);
  expectCleanFailure(await aab("score", "a", "--limit", "20"), /a has only 15 alerts/);
});

it("gives no cost for a run that was priced only in part", async () => {
  const { json, aab, run, path, board } = withModels();
  await run(9, "run", "--limit", "40");
  const config = JSON.parse(readFileSync(path("aab.config.json"), "utf8"));
  writeFileSync(
    path("aab.config.json"),
    JSON.stringify({ ...config, prices: { "made-up/size-9": { input: 1, output: 10 } } }),
  );
  await run(9, "run");
  expect((await json("score", "run")).usage.costUsd).toMatchObject({ n: 10, total: null });
  expect((await aab("score", "run")).stdout).toContain("40 requests had no price");
  await json("report", "run");
  expect(board()[0].Cost).toBe("");
});

it("gives a precision of 100% at a class mix its wide interval", async () => {
  const { json, aab } = workspace({});
  await json("run", "--dataset", SIMULATED_SET, "--model", "baseline/rules", "--out", "run");
  const mix = ["--mix", "SN=1,AGN=4,VS=40,asteroid=5,bogus=50"];
  const { precisionAtMix, precisionAtMixCi95 } = await json("score", "run", mix);
  expect(precisionAtMix.SN).toBe(1);
  expect(precisionAtMixCi95.SN[0]).toBeLessThan(0.1);
  expect((await aab("score", "run", mix)).stdout).toMatch(/SN +1\.00% +100\.00% +\d\.\d% to 100\.0%/);
});

it("exports a row for each reply, which adds up to the scores, and replaces no other file", async () => {
  const { json, aab, run, path } = withModels();
  await Promise.all([run(1, "a", "--repeats", "2"), run(1, "b", "--limit", "10")]);
  expect(await json("export", "a", "b", "./a")).toEqual({ rows: 110, withoutDataset: [] });
  const byRun = Map.groupBy(csvAt(path("replies.csv")), ({ run }) => run);
  const [rows] = byRun.values();
  const score = await json("score", "a");
  const total = (column) => rows.reduce((sum, row) => sum + Number(row[column]), 0);
  expect([byRun.size, rows.filter(({ correct }) => correct === "true").length / 100]).toEqual([
    2,
    score.all.accuracy.value,
  ]);
  expect(total("cost_usd")).toBeCloseTo(score.spending.knownUsd, 9);
  const answered = rows.find(({ outcome }) => outcome === "ok");
  const { metadata } = readLines(path("set/alerts.jsonl")).find(({ id }) => id === answered.id);
  expect(Number(answered.magpsf)).toBe(metadata.magpsf);
  const three = Object.keys(answered)
    .filter((name) => name.startsWith("self_score_"))
    .map((name) => Number(answered[name]));
  expect([three.length, (three[0] + three[1] + three[2]) / 3]).toEqual([
    3,
    expect.closeTo(Number(answered.self_score), 9),
  ]);

  await json("export", "b");
  writeFileSync(path("replies.csv"), readFileSync(path("replies.csv"), "utf8").replace("\n", ",my_note\n"));
  expectCleanFailure(await aab("export", "a"), /has been changed since/);
  expectCleanFailure(
    await aab("export", "a", "--out", "a/replies.jsonl"),
    /is not an earlier table of replies/,
  );
});

it("bundles runs so that they give the same report elsewhere, and leaves the user's files behind", async () => {
  const { json, aab, run, path, cwd } = withModels();
  await run(1, "runs/first");
  await json("second-pass", "runs/first", "--provider", "made-up.mjs", "--out", "runs/second");
  writeFileSync(path("runs/first/.env"), "KEY=made-up-secret");
  await json("bundle", "runs/first", "runs/second", "--out", "sent");
  expectCleanFailure(await aab("bundle", "runs/first", "--out", "sent"), /sent is not empty/);

  const theirs = workspace({});
  renameSync(path("sent"), theirs.path("got"));
  rmSync(path("set"), { recursive: true });
  await theirs.json("report", "got/runs/first", "got/runs/second");
  expect(folderContents(theirs.path("report"))).toEqual(folderContents(theirs.path("got/report")));
  const files = Object.entries(folderContents(theirs.path("got")));
  expect(files.filter(([name]) => name.startsWith("report/") && name.endsWith(".png"))).toHaveLength(50);
  expect(files.filter(([, text]) => text.includes("made-up-secret") || text.includes(cwd))).toEqual([]);
});
