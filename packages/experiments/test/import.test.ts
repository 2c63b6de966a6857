import { rmSync } from "node:fs";
import { answerText, readLines } from "@aab/testkit";
import { describe, expect, it } from "vitest";
import { compareRuns, importRun, leaderboards, loadRun, scoreRun } from "../src/index.ts";
import { dataset, labelOf, run, scratch, settingsOf } from "./setup.ts";

const [a, b, c] = dataset.alerts.map(({ oid }) => oid);
const row = (oid, more = {}) =>
  JSON.stringify({
    oid,
    target_class: labelOf(oid),
    raw_text: answerText(labelOf(oid)),
    model: "Qwen/Qwen3.5-4B",
    reasoning_mode: "enabled",
    ...more,
  });
const failed = (oid) => JSON.stringify({ oid, error: "429" });

async function imported(lines, more = {}) {
  const result = await importRun({
    file: scratch.file("r.jsonl", lines.join("\r\n")),
    dataset,
    out: scratch.path(),
    toolVersion: "0",
    ...more,
  });
  return { ...result, score: scoreRun(loadRun(result.dir)) };
}

describe("the authors' JSONL", () => {
  it("is ranked apart from our run of the same alerts, and a comparison says that the protocols differ", async () => {
    const theirs = await imported(
      dataset.alerts.map(({ oid }) => row(oid)),
      { protocol: "authors" },
    );
    const runs = [loadRun(theirs.dir), loadRun((await run()).dir)];
    expect(leaderboards(runs).map(({ entries }) => entries.length)).toEqual([1, 1]);
    expect(compareRuns(...runs).remarks).toEqual([expect.stringContaining("different protocols")]);
  });

  it("leaves a row with an error pending, unless it was retried", async () => {
    const { score } = await imported([failed(a), row(b), failed(c), row(a), row(b)]);
    expect(score).toMatchObject({
      alerts: 3,
      replies: 2,
      complete: false,
      origin: "import",
      all: { accuracy: { k: 2, n: 2 } },
    });
  });

  it("reports a torn last line, whose alert is pending", async () => {
    const { tornLine, score } = await imported([row(a), row(b).slice(0, 80)]);
    expect([tornLine, score.outcomes.ok, score.outcomes.pending]).toEqual([2, 1, 1]);
  });

  it("takes no draft from thinking that hit the cap, and no verdict from the authors' parser", async () => {
    const draft = `Let me think. ${answerText(labelOf(a))} Wait`;
    const finished = {
      raw_text: `${answerText("bogus")}</think>${answerText(labelOf(b))}<|im_end|>`,
      answer_text: answerText(labelOf(b)),
    };
    const { score } = await imported([
      row(a, { raw_text: draft, answer_text: draft, truncated: true, parsed: JSON.parse(answerText("SN")) }),
      row(b, finished),
    ]);
    expect(score).toMatchObject({ outcomes: { truncated: 1, ok: 1 }, all: { accuracy: { k: 1 } } });
  });

  it("reads Python's NaN and Infinity as null, and leaves them in a reply's text", async () => {
    const text = `"NaN" or -Infinity\\ ${answerText(labelOf(a))}`;
    const python = (line) => line.replace(/}$/, ', "parsed": [NaN, -Infinity], "n_output_tokens": NaN}');
    const { dir, tornLine, score } = await imported([python(row(a, { raw_text: text })), python(row(b))]);
    expect([tornLine, score.outcomes.ok]).toEqual([null, 2]);
    expect(readLines(`${dir}/replies.jsonl`)[0]).toMatchObject({ text, usage: null });
  });

  it("names objects that the file labels otherwise, each once", async () => {
    const repeats = [0, 1].map((repeat) => row(a, { target_class: "other", repeat }));
    expect((await imported([...repeats, row(b)])).otherLabels).toEqual([a]);
  });

  it.each([
    ["two different replies", [row(a), row(a, { raw_text: "other" })]],
    ["mixes", [row(a), row(b, { model: "gpt-5.4" })]],
    ["lacks ZTF00absent", [row(a), failed("ZTF00absent")]],
    ["line 2 is not valid JSON", [row(b), "{", row(a)]],
    ["is no answer", ['{"oid": "x"}']],
  ])("says: %s", (message, lines) => expect(imported(lines)).rejects.toThrow(message));
});

describe("the authors' second pass", () => {
  const wrong = (oid) => (labelOf(oid) === "SN" ? "VS" : "SN");
  const firstRow = (oid, name) =>
    row(oid, { raw_text: `Well: ${answerText(name, { scores: [3, 3, 3] })}`, n_output_tokens: 100 });
  const secondRow = (oid, more) =>
    row(oid, {
      n_output_tokens: 250,
      ablation_prior_file: `priors/${oid}.json`,
      first_pass_n_output_tokens: 100,
      first_pass_self_mean: 3,
      ...more,
    });
  const firstRun = async (lines = [firstRow(a, wrong(a)), firstRow(b, labelOf(b)), firstRow(c, wrong(c))]) =>
    (await imported(lines)).dir;

  it("is paired with the first run's answers, and scored without that run", async () => {
    const secondPassOf = await firstRun();
    const { identity } = loadRun(secondPassOf).info;
    const lines = [secondRow(a), secondRow(b, { raw_text: answerText(wrong(b)) }), failed(c)];
    const { dir } = await imported(lines, { secondPassOf });
    rmSync(secondPassOf, { recursive: true });

    const loaded = loadRun(dir);
    expect(loaded.info).toMatchObject({
      name: "Qwen/Qwen3.5-4B (reasoning on, imported) [second pass]",
      variant: { pass: "second" },
      parent: { identity },
    });
    expect(loaded.plan.find(({ oid }) => oid === a).first).toEqual({
      answer: answerText(wrong(a), { scores: [3, 3, 3] }),
      outputTokens: 100,
    });
    expect(scoreRun(loaded)).toMatchObject({
      outcomes: { pending: 1 },
      secondPass: { n: 2, flows: { repaired: 1, broken: 1 }, tokenRatio: 2.5 },
    });
  });

  it.each([
    { ablation_prior_file: "a.json" },
    { ablation_prior_missing: "a.json" },
    { first_pass_self_mean: null },
  ])("is not taken for a first pass when a row has %j", (mark) =>
    expect(imported([row(a), row(b, mark)])).rejects.toThrow("is a second pass"),
  );

  it("needs no mark when the user says what it is", async () => {
    const { score } = await imported([row(a)], { secondPassOf: await firstRun() });
    expect(score.secondPass.flows.repaired).toBe(1);
  });

  it.each([
    ["not those that the file notes", [secondRow(a, { first_pass_n_output_tokens: 99 })]],
    [
      "not those that the file notes",
      [secondRow(a, { first_pass_n_output_tokens: null, first_pass_self_mean: 2 })],
    ],
    ["not gpt-5.4", [secondRow(a, { model: "gpt-5.4" })]],
    ["(reasoning none)", [secondRow(a, { reasoning_mode: "disabled" })]],
    [`no answer for ${b}`, [secondRow(a), secondRow(b)]],
    [`no answer for ${c}`, [secondRow(c)]],
    ["same replies", [firstRow(a, "SN")]],
  ])("says of the wrong first run: %s", async (message, lines) => {
    const secondPassOf = await firstRun([firstRow(a, "SN"), row(b, { raw_text: "No idea." })]);
    await expect(imported(lines, { secondPassOf })).rejects.toThrow(message);
  });

  it("cannot follow a second pass", async () => {
    const { dir } = await imported([secondRow(a)], { secondPassOf: await firstRun() });
    await expect(imported([secondRow(a)], { secondPassOf: dir })).rejects.toThrow("itself a second pass");
  });
});

describe("comparing runs", () => {
  const perfect = (options) =>
    run((oid) => answerText(labelOf(oid)), { settings: settingsOf("perfect"), ...options });

  it("pairs them on the alerts that both answered, and says so", async () => {
    const result = compareRuns((await perfect({ limit: 25 })).loaded, (await run()).loaded);
    expect(result).toMatchObject({
      n: 25,
      first: 1,
      second: 0.2,
      onlyFirst: 20,
      onlySecond: 0,
      perClass: { SN: { n: 5, delta: 0 } },
    });
    expect(result.remarks).toEqual([expect.stringContaining("Only the 25")]);
  });

  it("ranks neither a subset nor an unfinished run with the others", async () => {
    let asked = 0;
    const stopping = (oid) => {
      if (++asked > 3) throw Object.assign(new Error("Out of credit."), { kind: "fatal" });
      return answerText(labelOf(oid));
    };
    const runs = [
      await run(),
      await perfect(),
      await perfect({ limit: 10 }),
      await run(stopping, { settings: settingsOf("unfinished") }),
    ];
    const boards = leaderboards(runs.map(({ loaded }) => loaded)).map(({ entries }) =>
      entries.map(({ score }) => `${score.name} ${score.alerts} ${score.rank?.best}`),
    );
    expect(boards.sort()).toEqual([
      ["test/perfect 10 1"],
      ["test/perfect 50 1", "test/model 50 2", "test/unfinished 50 undefined"],
    ]);
  });
});
