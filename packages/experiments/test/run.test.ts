import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { openDataset } from "@aab/datasets/folder";
import { answerText, folderContents } from "@aab/testkit";
import { describe, expect, it } from "vitest";
import { loadRun, scoreRun } from "../src/index.ts";
import { dataset, labelOf, run, scratch, settingsOf } from "./setup.ts";

const classCounts = ({ all }) => Object.values(all.perClass).map(({ n }) => n);
const refuse = () => {
  throw Object.assign(new Error("Bad key."), { kind: "fatal" });
};

describe("--limit", () => {
  it("takes the classes evenly, and a higher one buys only the new alerts", async () => {
    const first = await run(undefined, { limit: 10 });
    const second = await run(undefined, { limit: 25, out: first.dir });
    const lower = await run(undefined, { limit: 5, out: first.dir });
    expect([classCounts(first.score), classCounts(second.score)]).toEqual([
      Array(5).fill(2),
      Array(5).fill(5),
    ]);
    expect([second.prompts.length, lower.prompts.length, lower.score.alerts]).toEqual([15, 0, 25]);
  });

  it("buys nothing again when the labels change", async () => {
    const first = await run(undefined, { limit: 10 });
    const copy = scratch.path();
    cpSync(dataset.dir, copy, { recursive: true });
    const alerts = dataset.alerts.map((alert, index) => ({ ...alert, label: index % 2 ? "VS" : "bogus" }));
    writeFileSync(`${copy}/alerts.jsonl`, alerts.map((alert) => `${JSON.stringify(alert)}\n`).join(""));
    const relabelled = openDataset(copy);
    const again = await run(undefined, { limit: 10, out: first.dir, dataset: relabelled });
    expect([again.prompts.length, again.score.all.perClass.SN.n]).toEqual([0, 0]);
  });

  it("with a bad key leaves a finished run as it was", async () => {
    const { dir } = await run(undefined, { limit: 10 });
    const before = folderContents(dir);
    expect((await run(refuse, { out: dir })).stopReason).toBe("Bad key.");
    expect(folderContents(dir)).toEqual(before);
  });
});

it("counts an alert with no reply as pending, never as wrong", async () => {
  let asked = 0;
  const { score } = await run((oid) => (++asked > 7 ? refuse() : answerText(labelOf(oid))), {
    concurrency: 1,
  });
  expect(score).toMatchObject({
    alerts: 50,
    replies: 7,
    complete: false,
    outcomes: { pending: 43 },
    all: { accuracy: { k: 7, n: 7 } },
  });
});

it("wants the address again for a run that had one", async () => {
  const connect = async () => ({ host: "proxy:1", complete: async () => ({ text: "Hm." }) });
  const { dir } = await run(undefined, { limit: 1, connect });
  await expect(run(undefined, { out: dir })).rejects.toThrow(/proxy:1.*`baseUrl`/);
});

it.each([
  ["compatible", "on", "truncated"],
  ["compatible", null, "truncated"],
  ["compatible", "none", "ok"],
  ["openai", "high", "ok"],
])("reads JSON in a capped reply from %s with reasoning %s as %s", async (api, reasoning, outcome) => {
  const { score } = await run(() => ({ text: answerText("SN"), finish: "truncated" }), {
    limit: 1,
    settings: settingsOf("m", { reasoning }, api),
  });
  expect(score.outcomes[outcome]).toBe(1);
});

it("puts runs in one cohort only when their alerts are the same", async () => {
  const [a, b, subset] = [
    await run(),
    await run(undefined, { settings: settingsOf("other") }),
    await run(undefined, { limit: 49 }),
  ];
  expect(b.score.cohort).toBe(a.score.cohort);
  expect(subset.score.cohort).not.toBe(a.score.cohort);
});

it("says when replies are missing from the plan", async () => {
  const { dir } = await run(undefined, { limit: 5 });
  const plan = join(dir, "plan.jsonl");
  writeFileSync(plan, readFileSync(plan, "utf8").replace(/.*\n/, ""));
  expect(scoreRun(loadRun(dir))).toMatchObject({ replies: 4, flags: { unplanned: 1 } });
});
