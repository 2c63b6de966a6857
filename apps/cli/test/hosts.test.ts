import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { answerText, folderContents, SIMULATED_SET } from "@aab/testkit";
import { describe, expect, it } from "vitest";
import { expectCleanFailure, runArgs, startServer, workspace } from "./setup.ts";

const doubting = { reply: () => answerText("SN", { scores: [2, 2, 2] }) };
const twoServers = () => Promise.all([startServer(doubting), startServer(doubting)]);
const hostOf = (server) => new URL(server.origin).host;
const asked = (...servers) => servers.map(({ requests }) => requests.length);

function editInfo(path, changes) {
  writeFileSync(path, JSON.stringify({ ...JSON.parse(readFileSync(path, "utf8")), ...changes }));
}

describe("on another host", () => {
  it("a run goes on only if it is said to be the same model", async () => {
    const [{ aab, json, path }, [first, other]] = [workspace(), await twoServers()];
    await json(runArgs(first), "--limit", "5");
    const before = folderContents(path("run"));
    expect(await json(runArgs(other), "--limit", "5")).toMatchObject({ received: 0, complete: true });

    expect((await aab(runArgs(other), "--limit", "5")).stderr).toContain(
      `from ${hostOf(first)}, and ${hostOf(other)} was not asked`,
    );

    const refused = await aab(runArgs(other), "--limit", "8");
    expectCleanFailure(
      refused,
      new RegExp(`at ${hostOf(first)}, not at ${hostOf(other)}.*--same-model.*--name`),
    );
    expect([other.traffic, folderContents(path("run"))]).toEqual([[], before]);

    await json(runArgs(other), "--limit", "8", "--same-model");
    expect(asked(first, other)).toEqual([5, 3]);
  });

  it("so do its second pass and its control", async () => {
    const [{ aab, json, path }, [first, other]] = [workspace(), await twoServers()];
    await json(runArgs(first), "--limit", "5");
    const again = ["second-pass", "run", "--base-url", other.baseUrl("openai")];
    for (const more of [[], ["--control"]])
      expectCleanFailure(await aab(again, more), /first pass was asked at/);
    expect([other.traffic, readdirSync(path())]).toEqual([[], ["run"]]);
    expect((await json(again, "--same-model")).received).toBe(5);

    editInfo(path("run", "run.json"), { origin: "import", host: null });
    expect((await json(again, "--control")).received).toBe(5);
  });

  it("a run that was asked at the vendor is refused too", async () => {
    const [{ aab, json, path }, server] = [workspace(), await startServer()];
    await json(runArgs(server), "--limit", "2");
    editInfo(path("run", "run.json"), { host: null });
    expectCleanFailure(await aab(runArgs(server)), /asked at the vendor's own address/);
    expect(asked(server)).toEqual([2]);
  });

  it("a run that bought nothing is free to move", async () => {
    const [{ aab, json }, other] = [workspace(), await startServer()];
    const first = await startServer({ intercept: () => ({ status: 401, body: {} }) });
    expect((await aab(runArgs(first), "--limit", "2")).status).toBe(1);
    expect((await json(runArgs(other), "--limit", "2")).received).toBe(2);
  });

  it("a custom provider's run is refused, unless it has no address on record", async () => {
    const { aab, json, path } = workspace();
    writeFileSync(
      path("mine.mjs"),
      `export const createProvider = () => ({ complete: async () => ({ text: "Hm." }) });`,
    );
    const run = [
      "run",
      "--dataset",
      SIMULATED_SET,
      "--model",
      "mine/m",
      "--provider",
      "./mine.mjs",
      "--out",
      "run",
    ];
    const at = (port) => [...run, "--base-url", `http://127.0.0.1:${port}`, "--limit", String(port)];
    await json(at(1));
    expectCleanFailure(await aab(at(2)), /127.0.0.1:1, not at 127.0.0.1:2/);
    editInfo(path("run", "run.json"), { host: null });
    expect((await json(at(2))).received).toBe(1);
  });
});

describe("names", () => {
  const entry = (server, name) => ({ model: "compatible/m", baseUrl: server.baseUrl("compatible"), name });
  const namesOf = ({ runs }) => runs.map(({ name }) => name).sort();
  function suite() {
    const space = workspace({});
    const configure = (models, more = {}) =>
      writeFileSync(
        space.path("aab.config.json"),
        JSON.stringify({ dataset: SIMULATED_SET, limit: 3, models, ...more }),
      );
    return { ...space, configure };
  }

  it("give one model on two hosts two rows, with their conditions and second passes", async () => {
    const [{ json, configure }, [lab, cloud]] = [suite(), await twoServers()];
    configure([entry(lab, "Lab"), entry(cloud, "Cloud")], {
      conditions: [{}, { blind: true, maxTokens: 900 }],
      secondPass: true,
    });
    const result = await json("bench");
    const marks = ["", " [second pass]", " (cap 900) [blind]", " (cap 900) [blind] [second pass]"];
    expect(namesOf(result)).toEqual(
      ["Cloud", "Lab"].flatMap((name) => marks.map((mark) => name + mark)).sort(),
    );
    const rows = result.runs.filter(({ name }) => name === "Lab" || name === "Cloud");
    expect([rows[0].identity, rows[0].cohort]).toEqual([rows[1].identity, rows[1].cohort]);
    expect((await json("bench", "--model", "compatible/m")).runs).toHaveLength(8);
    expect(namesOf(await json("bench", "--model", "Lab"))).toEqual(marks.map((mark) => `Lab${mark}`).sort());
    expect(asked(lab, cloud)).toEqual([12, 12]);
  });

  it("keep each host's thinking apart in the report", async () => {
    const servers = await Promise.all(
      ["SN", "VS"].map((name) => startServer({ reply: () => answerText(name) })),
    );
    const { json, path } = workspace();
    const models = servers.map((server, index) => ({
      model: "openai/gpt-5.4",
      name: `host-${index}`,
      baseUrl: server.baseUrl("openai"),
    }));
    const conditions = [{ reasoning: "high" }, { reasoning: "none" }];
    writeFileSync(
      path("aab.config.json"),
      JSON.stringify({ dataset: SIMULATED_SET, limit: 1, models, conditions }),
    );
    await json("bench");
    const rows = readFileSync(path("report/data/paper-1/thinking.md"), "utf8").match(/^\| host.*/gm);
    expect(
      rows
        .map((row) => row.split(" | "))
        .map(([model, , , gain]) => [model, gain])
        .sort(),
    ).toEqual([
      ["| host-0, reasoning high", "0.00"],
      ["| host-1, reasoning high", "0.00"],
    ]);
  });

  it("are taken by the unnamed run on the same host, which is not bought again", async () => {
    const [{ json, configure }, [lab, cloud]] = [suite(), await twoServers()];
    configure([entry(lab)], { secondPass: true });
    await json("bench");
    configure([entry(cloud, "Cloud"), entry(lab, "Lab")], { secondPass: true });
    for (const _time of [1, 2])
      expect(namesOf(await json("bench"))).toEqual([
        "Cloud",
        "Cloud [second pass]",
        "Lab",
        "Lab [second pass]",
      ]);
    expect(asked(lab, cloud)).toEqual([6, 6]);
  });

  it("are asked for when two entries would share a folder", async () => {
    const [{ aab, json, configure }, [lab, cloud]] = [suite(), await twoServers()];
    for (const name of [undefined, "Twin"]) {
      configure([entry(lab, name), entry(cloud, name)]);
      expectCleanFailure(await aab("bench"), /Give each entry its own "name"/);
    }
    expect(asked(lab, cloud)).toEqual([0, 0]);

    configure([entry(lab)]);
    await json("bench");
    configure([entry(lab, "One"), entry(lab, "Two")]);
    expectCleanFailure(await aab("bench"), /fits both One and Two/);
    await json("bench", "--model", "Two");
    expect([namesOf(await json("bench")), asked(lab)]).toEqual([["One", "Two"], [6]]);
  });

  it("keep the model's price for a second pass, or have their own", async () => {
    const [{ json, configure }, lab] = [suite(), await startServer(doubting)];
    const price = { input: 1, output: 1 };
    const models = [{ ...entry(lab, "Lab"), model: "paper/qwen3.5-4b-nothink" }];
    configure(models);
    const { dir } = (await json("bench")).runs[0];
    for (const key of ["paper/qwen3.5-4b-nothink", "Lab"]) {
      configure(models, { prices: { [key]: price } });
      expect((await json("second-pass", dir, "--dry-run")).price).toEqual(price);
    }
  });

  it("are text, and never a path", async () => {
    const [{ aab, json, path }, server] = [workspace(), await startServer()];
    const run = [...runArgs(server, { out: null }), "--limit", "1", "--name"];
    const names = ["../../up", "/up", "UP", "望遠鏡"];
    for (const name of names) {
      const { dir, name: shown } = await json(run, name);
      expect([dir, shown]).toEqual([expect.stringMatching(/^runs\/gpt-5.4-high-[a-z0-9-]+$/), name]);
    }
    expect(readdirSync(path("runs"))).toHaveLength(names.length);
    await json(run, "é");
    expect((await json(run, "e\u0301")).received).toBe(0);
    for (const name of [" ", "two\nlines"]) expectCleanFailure(await aab(run, name), /--name: give one line/);
  });

  it("are not put on another server's run, or on one that has a name", async () => {
    const [{ aab, json }, [first, other]] = [workspace(), await twoServers()];
    const named = (server, name) => [...runArgs(server), "--limit", "2", "--name", name];
    await json(runArgs(first), "--limit", "2");
    expectCleanFailure(await aab(named(other, "Other")), /was asked at/);
    expect(await json(named(first, "First"))).toMatchObject({ name: "First", received: 0 });
    expectCleanFailure(await aab(named(first, "Other")), /holds the run named First/);
    expect((await aab("score", "run")).stdout).toContain("First");
  });
});
