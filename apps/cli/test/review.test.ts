import { cpSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { answerText, gradesText, readLines, SIMULATED_SET, workspaceRoot } from "@aab/testkit";
import { describe, expect, it } from "vitest";
import { expectCleanFailure, runArgs, SPECS, startServer, workspace } from "./setup.ts";

const toCsvText = (rows) =>
  rows.map((cells) => `${cells.map((cell) => `"${cell.replaceAll('"', '""')}"`)}\n`).join("");

/** The rows of a manifest, none of whose cells is quoted. */
function subjectsIn(folder) {
  const [names, ...rows] = readFileSync(join(folder, "manifest.csv"), "utf8")
    .trim()
    .split(/\r?\n/)
    .map((line) => line.split(","));
  return rows.map((cells) => Object.fromEntries(names.map((name, at) => [name, cells[at]])));
}

/** What Zooniverse gives back if one volunteer gives every subject a 4. */
const classifications = (subjects) =>
  toCsvText([
    ["user_name", "annotations", "subject_data"],
    ...subjects.map((subject) => ["x", '[{"value":"4"}]', JSON.stringify({ 1: subject })]),
  ]);

it.each(["html", "zooniverse"])(
  "warns of a rationale that names its model in an export as %s",
  async (format) => {
    const { aab, json, path } = workspace({});
    const reply = JSON.parse(answerText("SN"));
    reply["Part B"].alternative_analysis = "As Claude, I doubt that it is an AGN.";
    writeFileSync(
      path("provider.mjs"),
      `export const createProvider = () => ({ complete: async () => ({ text: ${JSON.stringify(JSON.stringify(reply))} }) });`,
    );
    await json(
      "run",
      "--dataset",
      SIMULATED_SET,
      "--model",
      "mine/alias",
      "--provider",
      "./provider.mjs",
      "--limit",
      "5",
      "--out",
      "run",
    );
    const { status, stdout, stderr } = await aab(
      "review",
      "export",
      "--dataset",
      SIMULATED_SET,
      "--run",
      "run",
      "--format",
      format,
      "--out",
      "out",
      "--json",
    );
    expect(stderr).toMatch(/Warning: mine\/alias.* seems to name itself in 5 rationales.*"Claude"/);
    expect([status, JSON.parse(stdout).warnings.length]).toEqual([0, 1]);
  },
);

describe("graders see what the run was shown", () => {
  const EVIDENT_SET = join(workspaceRoot, "fixtures/format-2-models/ztf");
  async function exported(flags, reply) {
    const [server, space] = [await startServer(reply && { reply }), workspace()];
    cpSync(EVIDENT_SET, space.path("set"), { recursive: true });
    await space.json(runArgs(server, { dataset: "set" }), "--limit", "1", flags);
    const exporting = [
      "review",
      "export",
      "--dataset",
      "set",
      "--run",
      "run",
      "--format",
      "zooniverse",
      "--out",
      "out",
    ];
    const contents = () => {
      const files = readdirSync(space.path("out")).filter((name) => name !== "instructions.md");
      const read = (name) => readFileSync(space.path("out", name));
      return {
        pictures: files
          .filter((name) => name.endsWith(".png"))
          .map((name) => read(name).toString("base64"))
          .sort(),
        words: files.map((name) => `${name} ${name.endsWith(".png") ? "" : read(name)}`).join("\n"),
      };
    };
    const { parts, turns } = server.requests.at(-1);
    const images = [...parts.flatMap(({ image }) => image ?? []), ...turns.flatMap(({ images }) => images)];
    return {
      ...space,
      server,
      exporting,
      contents,
      sent: images.map((png) => png.toString("base64")).sort(),
    };
  }

  it("in its prompt, and are refused once that has changed", async () => {
    const { aab, json, path, server, exporting, contents, sent } = await exported([
      "--context",
      "lightcurve",
      "--horizon",
      "1",
    ]);
    await json(exporting);
    const { pictures, words } = contents();
    const [curve] = /^Light curve:.*?(?=\n\n)/ms.exec(server.requests[0].text);
    expect([pictures, sent.length]).toEqual([sent, 2]);
    expect(words).toContain(`${curve}\n\n`);
    expect(words).toContain("It is now 1 day after the alert");
    expect(words).not.toContain("Catalogue matches");
    rmSync(path("set/details.jsonl"));
    expectCleanFailure(await aab(exporting), /no longer has the evidence/);
  });

  it("by its tools, but no failed call", async () => {
    const calls = [
      [{ name: "look_at_stamp", arguments: { stamp: "science" } }, { name: "signed_by_me" }],
      [{ name: "nearby_sources" }],
    ];
    const reply = ({ turns }) => calls[turns.length] ?? answerText("SN");
    const { json, server, exporting, contents, sent } = await exported(
      ["--tools", "--max-turns", "3"],
      reply,
    );
    await json(exporting);
    const { pictures, words } = contents();
    expect([pictures, sent.length]).toEqual([sent, 2]);
    expect(words).toContain(server.requests.at(-1).turns[1].texts[0].split("\n").slice(0, 2).join("\n"));
    expect(words).not.toMatch(/signed_by_me|Light curve:|Your next reply/);
  });

  it.each([
    [["--blind"], /SIM|firstmjd|deltajd/, 1],
    [["--without", "metadata"], /SIM|magpsf/, 1],
    [["--without", "image"], /\.png/, 0],
  ])("and nothing that %j hid, and their grades are scored", async (flags, hidden, images) => {
    const { json, path, exporting, contents, sent } = await exported(flags);
    await json(exporting);
    expect([contents().pictures, sent.length]).toEqual([sent, images]);
    expect(contents().words).not.toMatch(hidden);
    writeFileSync(path("back.csv"), classifications(subjectsIn(path("out"))));
    expect((await json("review", "score", "back.csv", "--run", "run")).grades.models).toMatchObject([
      { rationales: 1, humanMean: 4 },
    ]);
  });

  it("unless that gives the label away", async () => {
    const { aab, json, exporting } = await exported(["--context", "catalogues", "--allow", "types"]);
    expectCleanFailure(await aab(exporting), /gives the label away \(types\).*--show-labels/);
    expect(await json(exporting, "--show-labels")).toMatchObject({ questions: 1 });
  });

  it("and the organiser is told if that tells runs apart", async () => {
    const { json, server, exporting } = await exported(["--context", "lightcurve"]);
    await json(runArgs(server, { dataset: "set", out: "blind" }), "--limit", "1", "--blind");
    expect(await json(exporting, "--run", "blind")).toMatchObject({
      ...{ alerts: 1, questions: 2 },
      warnings: [expect.stringMatching(/shown different things: .*light curve.*; .*blind/)],
    });
  });
});

describe("of two runs that give the same text", () => {
  function withTwins() {
    const space = workspace();
    cpSync(join(workspaceRoot, "fixtures/format-1-review"), space.cwd, { recursive: true });
    return space;
  }
  const [dataset, both] = [
    ["--dataset", SIMULATED_SET],
    ["--run", "one", "--run", "two"],
  ];

  it("only the one that was exported gets grades, also beside a judge", async () => {
    const [server, { aab, json, path }] = [await startServer({ reply: () => gradesText(3) }), withTwins()];
    await json("review", "export", dataset, "--run", "one", "--format", "zooniverse", "--out", "out");
    writeFileSync(path("back.csv"), classifications(subjectsIn(path("out"))));
    expect((await json("review", "score", "back.csv", both)).grades.models).toMatchObject([
      { model: "one", rationales: 3 },
    ]);
    expectCleanFailure(await aab("review", "score", "back.csv", "--run", "two"), /in none of the runs/);

    for (const run of ["one", "two"])
      await json(
        "judge",
        run,
        dataset,
        "--model",
        SPECS.openai,
        "--base-url",
        server.baseUrl("openai"),
        "--out",
        `${run}-judged`,
      );
    expect((await json("score", "one-judged", "--experts", "back.csv")).experts).toMatchObject({
      authors: ["one"],
      alerts: 3,
    });
    expectCleanFailure(await aab("score", "two-judged", "--experts", "back.csv"), /No grade in/);
    expectCleanFailure(
      await aab("report", "one-judged", "two-judged", "--experts", "answers-1.json"),
      /cannot be credited to one run/,
    );
  });

  it("a released export's answers are scored with one, and never guessed between both", async () => {
    const { aab, json, path, cwd } = withTwins();
    writeFileSync(path("back.csv"), classifications(subjectsIn(cwd)));
    const scoring = ["review", "score", "answers-1.json", "answers-2.json", "back.csv"];
    expect((await json(scoring, "--run", "one")).grades).toMatchObject({
      raters: 3,
      models: [{ model: "one", rationales: 3, humanMean: expect.closeTo((5 + 4 + 3 + 1 + 0 + 1 + 12) / 9) }],
      marks: [{ correct: 269 / 871 }, { correct: 0 }],
    });
    expectCleanFailure(await aab(scoring, both), /9 grades cannot be credited to one run: one and two/);
  });
});

it("a review keeps its survey and its mark once the dataset has moved", async () => {
  const { aab, json, path } = workspace({});
  await json("dataset", "simulate", "--survey", "rubin", "--count", "5", "--out", "set");
  await json("run", "--dataset", "set", "--model", "baseline/rules", "--out", "run");
  const rows = readLines(path("set/alerts.jsonl")).map(({ candid }) => ["x", candid, "SN"]);
  writeFileSync(path("votes.csv"), toCsvText([["rater", "object", "answer"], ...rows]));
  const scoring = ["review", "score", "votes.csv", "--run", "run"];
  const before = await json(scoring);
  renameSync(path("set"), path("moved"));
  const { stdout, stderr } = await aab(scoring, "--json");
  expect(before.dataset).toMatchObject({ survey: "rubin", simulated: true });
  expect([JSON.parse(stdout), stderr]).toEqual([before, expect.stringContaining("has moved")]);
});

it("says in print and in a report that models were graded on different alerts", async () => {
  const { aab, json, path } = workspace({});
  const run = join(workspaceRoot, "fixtures/format-1-review/one");
  writeFileSync(path("grades.csv"), "rater,object,model,grade\nx,A,m,1\nx,B,m,4\nx,B,n,3\n");
  const { stdout } = await aab("review", "score", "grades.csv", "--synthetic", "--out", "review.json");
  await json("report", run, "--review", "review.json");
  for (const text of [stdout, readFileSync(path("report/index.html"), "utf8")])
    expect(text).toMatch(/cover different alerts\. They share 1 of the 2\..*On the 1 shared alert/s);
});
