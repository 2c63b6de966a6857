import { rmSync } from "node:fs";
import { Dataset } from "@aab/datasets/folder";
import { simulateDataset } from "@aab/simulate";
import { answerText, CLASS_NAMES, SIMULATED_SET } from "@aab/testkit";
import { beforeAll, describe, expect, it } from "vitest";
import { compareRuns, estimate, importRun, loadRun, planSecondPass, scoreRun } from "../src/index.ts";
import { askSecondPass, askServer, dataset, labelOf, scratch, startServer } from "./setup.ts";

const examples = scratch.path("examples");
beforeAll(() => simulateDataset({ count: 10, seed: 2, out: examples }));
// A batch's tag is random.
const bodiesOf = (requests) =>
  requests.map(({ incoming }) => String(incoming.body).replaceAll(/"aab[0-9a-f]{16}-/g, '"tag-'));

it.each([
  { blind: true, confidence: true },
  { without: "image", repeats: 2 },
  { without: "metadata", structured: true },
  { shots: 1, shotsFrom: examples },
  { batch: true },
])(
  "changing every label changes no byte of any request with %j, nor of its second pass or control",
  async (settings) => {
    const next = (alert) => ({ ...alert, label: CLASS_NAMES[(CLASS_NAMES.indexOf(alert.label) + 1) % 5] });
    const seen = [];
    for (const on of [dataset, new Dataset(dataset.dir, dataset.info, dataset.alerts.map(next))]) {
      const server = await startServer();
      const { dir } = await askServer(server, { api: "anthropic", on, ...settings });
      for (const control of [false, true])
        await askSecondPass(server, dir, {
          api: "anthropic",
          count: "all",
          control,
          shotsFrom: settings.shotsFrom,
        });
      seen.push(bodiesOf(server.requests).sort());
    }
    expect(seen[0].length).toBeGreaterThanOrEqual(150);
    expect(seen[1].every((body, index) => body === seen[0][index])).toBe(true);
  },
);

describe("a second pass", () => {
  // Of 35 doubted answers, 18 are right; shown its first answer, the model repairs 10 of the others.
  const place = (oid) => dataset.alerts.findIndex((alert) => alert.oid === oid);
  const reply = ({ oid, text }) => {
    const isRight = place(oid) < (text.includes("Your first answer") ? 28 : 18);
    const given = isRight ? labelOf(oid) : labelOf(oid) === "SN" ? "VS" : "SN";
    return `Thinking aloud, kept out of the answer. ${answerText(given, { scores: place(oid) < 35 ? [4, 4, 3] : [4, 4, 4] })}`;
  };

  it("gives the paper's figures for 10 repairs from 18 of 35, and its control gives none", async () => {
    const server = await startServer({ reply });
    const { dir } = await askServer(server);
    const [second, control] = [
      await askSecondPass(server, dir),
      await askSecondPass(server, dir, { control: true }),
    ];

    const [{ oid, label }] = dataset.alerts;
    const [before, after] = [0, 50].map((from) =>
      server.requests.slice(from).find((request) => request.oid === oid),
    );
    expect(after.text).toBe(`${before.text}\n\nYour first answer:\n${answerText(label)}`);
    expect(after.system).toMatch(/Second look/);
    expect(control.score.secondPass).toMatchObject({ n: 35, delta: 0 });
    expect(bodiesOf(server.requests.slice(0, 50))).toEqual(
      expect.arrayContaining(bodiesOf(server.requests.slice(85))),
    );
    expect(compareRuns(control.loaded, second.loaded).answer).toMatch(
      /second look help\? Yes.*\+28\.6 points/,
    );
    const fewer = [control, second].map(({ loaded }) => ({ ...loaded, records: loaded.records.slice(0, 5) }));
    expect(compareRuns(...fewer).answer).toMatch(/second look help\? These alerts cannot tell/);

    rmSync(dir, { recursive: true });
    expect(scoreRun(loadRun(second.dir)).secondPass.flows).toEqual({
      stayedRight: 18,
      broken: 0,
      repaired: 10,
      stayedWrong: 7,
    });
  });

  it("is not set against the control of another first pass", async () => {
    const server = await startServer({ reply });
    const second = await askSecondPass(server, (await askServer(server)).dir);
    const control = await askSecondPass(server, (await askServer(server)).dir, { control: true });
    const { answer, remarks } = compareRuns(second.loaded, control.loaded);
    expect([answer, remarks.at(-1)]).toEqual([null, expect.stringContaining("different first passes")]);
  });

  it("refuses another provider, or examples from another dataset", async () => {
    const server = await startServer({ reply });
    const { dir } = await askServer(server, { shots: 1, shotsFrom: examples });
    const provider = scratch.file("other.mjs", "export const createProvider = () => ({});");
    await expect(askSecondPass(server, dir, { provider })).rejects.toThrow("Leave out `provider`");
    await expect(askSecondPass(server, dir, { shotsFrom: SIMULATED_SET })).rejects.toThrow(
      "that they came from",
    );
    expect(server.requests).toHaveLength(50);
  });

  it("of a run imported with no token cap prices its replies, and claims no bound or ceiling", async () => {
    const text = answerText("SN", { scores: [3, 3, 3] });
    const passOf = async (more, settings) => {
      const rows = dataset.alerts.map(({ oid }) => ({ oid, model: "claude-opus-4-7", text, ...more }));
      const file = scratch.file("rows.json", JSON.stringify(rows));
      const { dir } = await importRun({ file, dataset, out: scratch.path(), toolVersion: "0" });
      return (await planSecondPass(dir, settings, { out: scratch.path() })).experiment;
    };
    const capped = await estimate(await passOf({ max_tokens: 20_000 }, { maxCost: 1 }));
    expect(await estimate(await passOf({}, {}))).toMatchObject({
      outputTokens: 3000,
      estimatedUsd: capped.estimatedUsd,
      mostUsd: null,
    });
    await expect(passOf({}, { maxCost: 1 })).rejects.toThrow("`maxCost` needs a token cap");
  });

  it("says when the pool is small or empty, buys only what is new, and takes no address from the folder", async () => {
    const server = await startServer({ reply });
    const { dir } = await askServer(server, { api: "compatible" });
    const { dir: out } = await askSecondPass(server, dir, { count: 10 });
    expect(await askSecondPass(server, dir, { count: 99, out })).toMatchObject({
      received: 25,
      remarks: [expect.stringContaining("only 35 alerts, not 99")],
    });
    await expect(askSecondPass(server, out)).rejects.toThrow("itself a second pass");
    await expect(askSecondPass(server, dir, { baseUrl: undefined })).rejects.toThrow("`baseUrl`");

    server.options.reply = () => answerText("SN", { scores: [5, 5, 5] });
    expect((await askSecondPass(server, (await askServer(server)).dir)).remarks[0]).toContain(
      "The pool is empty",
    );
  });
});
