import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  truncateSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import {
  answerText,
  FAKE_KEY,
  folderContents,
  hasRealData,
  readLines,
  realData,
  realReplies,
  runCli,
  SIMULATED_SET,
} from "@aab/testkit";
import { beforeAll, describe, expect, it } from "vitest";
import {
  bodiesOf,
  expectCleanFailure,
  relabelled,
  runArgs,
  SPECS,
  scratch,
  startServer,
  workspace,
} from "./setup.ts";

describe("aab bench with no arguments", () => {
  it("scores the baseline on simulated alerts with no key, and asks nothing the second time", async () => {
    const { aab, path } = workspace({}, runCli);
    const first = await aab("bench");
    expect(first.status).toBe(0);
    expect(first.stdout).toMatch(/SIMULATED[\s\S]*baseline\/rules +\d+\.\d\d%[\s\S]*Report: .*index\.html/);
    expect(readFileSync(path("report/index.html"), "utf8")).toMatch(/simulated/i);

    const before = folderContents(path("runs"));
    const second = await aab("bench");
    expect([second.status, second.stdout]).toEqual([0, first.stdout]);
    expect(second.stderr).toContain("nothing to ask");
    expect(folderContents(path("runs"))).toEqual(before);
  });
});

describe.skipIf(!hasRealData)("real alerts and real replies", () => {
  const dataset = scratch.path("ztf");
  beforeAll(() =>
    workspace().json(
      "dataset",
      "import",
      realData("ztf/packets"),
      "--labels",
      realData("ztf/labels.csv"),
      "--out",
      dataset,
    ),
  );

  it.each([
    ["openai", "gpt54_high"],
    ["anthropic", "opus47_think"],
    ["google", "gemini25_flash_none"],
    ["compatible", "gemini25_flash_none"],
  ])("pass through %s", async (api, run) => {
    const alerts = readLines(join(dataset, "alerts.jsonl"));
    const replies = realReplies(run);
    const replyFor = (oid) => replies[alerts.findIndex((alert) => alert.oid === oid) % replies.length];
    const server = await startServer({ reply: ({ oid }) => replyFor(oid) });
    const { json, path } = workspace();
    const score = await json(runArgs(server, { api, dataset }));

    const words = {
      SN: "supernova",
      AGN: "AGN",
      VS: "variable_star",
      asteroid: "solar_system",
      bogus: "artifact",
    };
    const right = alerts.filter(({ oid, label }) =>
      new RegExp(`"stage\\d": ?"${words[label]}"`).test(replyFor(oid)),
    );
    expect(score).toMatchObject({
      alerts: 170,
      replies: 170,
      complete: true,
      unlabelled: 13,
      outcomes: { ok: 170 },
      all: { accuracy: { k: right.length, n: 157 } },
    });
    expect(server.traffic).toHaveLength(170);
    for (const { oid, parts } of server.requests) {
      expect(
        parts[0].image.equals(readFileSync(join(dataset, alerts.find((alert) => alert.oid === oid).montage))),
      ).toBe(true);
    }
    for (const { id, text } of readLines(path("run/replies.jsonl")))
      expect(text).toBe(replyFor(id.split("_")[0]));
  });

  it("name a truncated packet and keep the rest", async () => {
    const packets = scratch.dir();
    const names = readdirSync(realData("ztf/packets")).slice(0, 3);
    for (const name of names) writeFileSync(join(packets, name), readFileSync(realData("ztf/packets", name)));
    truncateSync(join(packets, names[1]), 40_000);
    const { aab, path } = workspace();
    expectCleanFailure(
      await aab("dataset", "import", packets, "--out", "set"),
      new RegExp(`${names[1]}: it is cut off; download it again`),
    );
    expect(readLines(path("set/alerts.jsonl"))).toHaveLength(2);

    const run = await aab("run", "--dataset", "set", "--model", "baseline/rules");
    expect([run.status, run.stdout]).toEqual([
      0,
      expect.stringContaining("left out of the scores: 2 alerts"),
    ]);
    expect(run.stdout).toMatch(/aab triage set --out night\n.*aab report runs\/(\S+) --out reports\/\1\n$/);
  });
});

describe.each(Object.keys(SPECS))("through %s", (api) => {
  it("no label, path or key goes where it should not", async () => {
    const [first, second] = [await startServer(), await startServer()];
    const { aab, json, path } = workspace();
    const other = relabelled();
    const { stdout, stderr } = await aab(runArgs(first, { api }));
    await json(runArgs(second, { api, dataset: other, out: "other" }));
    expect(bodiesOf(first)).toHaveLength(50);
    expect(bodiesOf(second)).toEqual(bodiesOf(first));
    for (const { system, text } of first.requests)
      expect(system + text).not.toMatch(/montages|\.png|\.fits|fixtures/);
    expect(JSON.stringify([stdout, stderr, folderContents(path("run"))])).not.toContain(FAKE_KEY);

    const again = await json(runArgs(first, { api, dataset: other }));
    expect([first.requests.length, again.received]).toEqual([50, 0]);
    expect(again.all).toEqual((await json("score", "other")).all);
  });
});

describe("a run folder", () => {
  it("scores after a move, with its dataset gone, and against other labels", async () => {
    const { json, path } = workspace();
    cpSync(SIMULATED_SET, path("set"), { recursive: true });
    const { all } = await json(runArgs(await startServer(), { dataset: "set" }));
    const oids = readLines(path("set/alerts.jsonl")).map(({ oid }) => oid);
    rmSync(path("set"), { recursive: true });
    renameSync(path("run"), path("moved"));
    expect(all.accuracy).toMatchObject({ k: 10, n: 50 });
    expect((await json("score", "moved")).all).toEqual(all);

    writeFileSync(path("labels.csv"), `oid,label\n${oids[0]},SN\n${oids[1]},SN\n${oids[2]},VS\n`);
    expect(await json("score", "moved", "--labels", "labels.csv")).toMatchObject({
      unlabelled: 47,
      all: { accuracy: { k: 2, n: 3 } },
    });
  });

  it("refuses another identity, and keeps the prompt it used", async () => {
    const server = await startServer();
    const { aab, json, path } = workspace();
    writeFileSync(path("mine.txt"), "My own words.\r\n");
    await json(runArgs(server), "--limit", "1", "--prompt", "mine.txt");
    expect([server.requests[0].system, JSON.parse(readFileSync(path("run/run.json"))).prompt.system]).toEqual(
      ["My own words.", "My own words."],
    );
    writeFileSync(path("resaved.txt"), "\ufeffMy own words.\n\n");
    await json(runArgs(server), "--limit", "1", "--prompt", "resaved.txt");
    expectCleanFailure(
      await aab(runArgs(server), "--max-tokens", "99"),
      /another decoding and variant and prompt.*--out/,
    );
    expect(server.requests).toHaveLength(1);
  });

  it("holds no part of a base URL but its host", async () => {
    const server = await startServer();
    const { json, path } = workspace();
    const url = `${server.origin.replace("//", "//someone:hunter2@")}/v1?token=opensesame`;
    await json(
      "run",
      "--dataset",
      SIMULATED_SET,
      "--model",
      "compatible/m",
      "--base-url",
      url,
      "--limit",
      "1",
      "--out",
      "run",
    );
    expect(JSON.stringify(folderContents(path("run")))).not.toMatch(/someone|hunter2|opensesame/);
  });
});

describe("--provider", () => {
  const source = `export const createProvider = ({ model }) => ({
    complete: async (prompt) => ({ text: prompt.user[0].png.length > 0 && model.id === "gpt-5.4" ? ${JSON.stringify(answerText("VS"))} : "" }),
  });`;

  it.each(["./mine.mjs", "mine.mjs", "my-provider", "./node_modules/my-provider"])(
    "loads %s in place of the built-in ones",
    async (module) => {
      const { json, path } = workspace({}, runCli);
      mkdirSync(path("node_modules/my-provider"), { recursive: true });
      writeFileSync(
        path("node_modules/my-provider/package.json"),
        '{"name":"my-provider","exports":{"import":"./main.mjs"}}',
      );
      for (const file of ["mine.mjs", "node_modules/my-provider/main.mjs"]) writeFileSync(path(file), source);
      const score = await json(
        "run",
        "--dataset",
        SIMULATED_SET,
        "--model",
        SPECS.openai,
        "--provider",
        module,
      );
      expect(score.all.perClass.VS).toMatchObject({ k: 10, n: 10 });
    },
  );
});

describe("mistakes get a short message and leave nothing behind", () => {
  const run = ["run", "--dataset", SIMULATED_SET, "--model"];
  it.each([
    [[...run, "openai/gpt-5.4", "--base-url", "http://127.0.0.1:1"], /OPENAI_API_KEY is not set.*\.env/],
    [[...run, "gpt-5"], /Unknown model "gpt-5".*aab models/],
    [[...run, "paper/kimi-k2.5-think"], /--base-url/],
    [[...run, "a/b", "--provider", "./absent.js"], /Cannot load the provider.*no such file/],
    [[...run, "baseline/rules", "--limit", "ten"], /whole number/],
    [[...run, "baseline/rules", "--prompt", "absent.txt"], /absent.txt does not exist/],
    [["run", "--dataset", ".", "--model", "baseline/rules"], /not a dataset/],
    [["score", "."], /not a run/],
    [["dataset", "import", "absent", "--out", "runs"], /absent does not exist/],
    [
      ["bench", "--model", "openai/a", "--model", "compatible/b", "--base-url", "http://127.0.0.1:1"],
      /One --base-url would get the keys/,
    ],
  ])("%j", async (args, message) => {
    const { aab, path } = workspace({});
    expectCleanFailure(await aab(args), message);
    expect(existsSync(path("runs"))).toBe(false);
  });

  it("but a key in .env is found", async () => {
    const { json, path } = workspace({});
    writeFileSync(path(".env"), `\uFEFFexport OPENAI_API_KEY="${FAKE_KEY}"\r\n`);
    expect((await json(runArgs(await startServer()), "--limit", "1")).replies).toBe(1);
  });
});
