import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { answerText, errorResponse, startModelServer } from "@aab/testkit";
import { rubinPacket } from "@aab/testkit/packets";
import { expect, it, onTestFinished } from "vitest";
import { shortlist, triage, why } from "../src/index.ts";
import { decisionsIn, fileOf, oids, PACKETS, scratch } from "./night.ts";

const sources = [fileOf(PACKETS)];
const plain = await triage({ sources, out: scratch.path(), top: 100 });
const order = oids(plain.shortlist);

async function start(options) {
  const server = await startModelServer(options);
  onTestFinished(server.close);
  const out = scratch.path();
  const prices = { "compatible/m": { input: 1, output: 10 }, "compatible/n": { input: 1, output: 10 } };
  const model = {
    model: "compatible/m",
    baseUrl: server.baseUrl("compatible"),
    prices,
    concurrency: 1,
    retries: 0,
  };
  const run = (asking = {}, more = {}) =>
    triage({ sources, out, top: 4, asking: { ...model, ...asking }, ...more });
  return { server, out, run, asked: () => oids(server.requests) };
}

it("sees the list, best first, and then the doubtful; it explains and does not reorder", async () => {
  const { run, asked, out } = await start({
    reply: ({ oid }) => answerText(oid === order[0] ? "AGN" : "SN", { evidence: `On ${oid}.` }),
  });
  const result = await run();
  const doubtful = plain.shortlist
    .slice(4)
    .sort((a, b) => Math.abs(a.probability - 0.5) - Math.abs(b.probability - 0.5));
  expect(asked()).toEqual([...order.slice(0, 4), ...oids(doubtful.slice(0, 2))]);
  expect(oids(result.shortlist)).toEqual(order.slice(0, 4));
  expect(result.shortlist[0].opinion).toMatchObject({
    class: "AGN",
    agrees: false,
    rationale: { key_evidence: `On ${order[0]}.` },
  });
  expect(oids(result.disputed).sort()).toEqual(asked().slice(4).sort());
  expect([result.funnel.asked, result.complete, result.notices]).toEqual([6, true, []]);
  expect(decisionsIn(out).filter(({ stage }) => stage === "asked")).toHaveLength(2);

  expect((await run()).shortlist).toEqual(result.shortlist);
  expect((await triage({ sources, out, top: 4 })).shortlist).toEqual(result.shortlist);
  expect(asked()).toHaveLength(6);

  const labels = [
    scratch.file(
      "labels.csv",
      ["oid,label", ...order.map((oid, at) => `${oid},${at ? "SN" : "AGN"}`)].join("\n"),
    ),
  ];
  const moved = await shortlist({ dirs: [out], out, top: 4, reorder: true, labels });
  expect(oids(moved.shortlist)).toEqual([...order.slice(1, 4), result.disputed[0].oid]);
  expect(why(out, [order[0]])[0].alerts[0].reason).toMatch(/^outranked.*the model says an AGN/);
  expect(moved.measures.lists[0]).toMatchObject({
    purity: { k: 3, n: 4 },
    withModel: {
      purity: { k: 4, n: 4 },
      gained: 1,
      lost: 0,
      usdPerTarget: { value: expect.closeTo(result.model.spentUsd / 4, 9) },
    },
  });
});

it("holds one ceiling over commands, models and surveys, and the list still comes", async () => {
  const { run, asked, server } = await start();
  const limits = { maxTokens: 300, maxCost: 0.01 };
  const first = await run(limits);
  const count = asked().length;
  expect(count).toBeGreaterThan(0);
  expect(asked()).toEqual(order.slice(0, Math.min(count, 3)));
  expect([first.funnel.listed, first.complete]).toEqual([4, true]);
  expect(first.notices.join(" ")).toMatch(/has not answered on \d of the 4 listed.*budget is spent/);

  const rubin = { sources: [fileOf([rubinPacket(1)])], top: 100 };
  for (const asking of [limits, { ...limits, model: "compatible/n" }]) await run(asking, rubin);
  expect(server.requests).toHaveLength(count);
  const raised = await run({ ...limits, maxCost: 1 });
  expect([asked().length, new Set(asked()).size, raised.notices.join()]).toEqual([
    6,
    6,
    expect.not.stringMatching(/budget/),
  ]);
});

it("gives the list when the model is down, and asks when it is back", async () => {
  const { run, server } = await start({ intercept: () => errorResponse(503, "Overloaded") });
  const down = await run();
  expect([oids(down.shortlist), down.complete]).toEqual([order.slice(0, 4), false]);
  expect(down.notices.join(" ")).toMatch(/failed to answer.*Overloaded/);
  server.options.intercept = undefined;
  expect(await run()).toMatchObject({ complete: true, notices: [], funnel: { asked: 6 } });
});

it("does not call it a spent budget when dropped requests have used it up", async () => {
  const { run } = await start({ intercept: () => "drop" });
  const { complete, notices } = await run({ maxTokens: 300, maxCost: 0.02 });
  expect([complete, notices.join(" ")]).toEqual([
    false,
    expect.stringMatching(/failed to answer.*`maxCost`/),
  ]);
});

it("keeps each model's replies and cost apart, and says how many named no class", async () => {
  const { run, server } = await start({
    reply: ({ oid }) => (oid === order[0] ? "Hard to say." : answerText("SN")),
  });
  const first = await run();
  expect(first.notices).toEqual(["1 of the model's 6 replies named no class."]);
  const second = await run({ model: "compatible/n", ask: 1 });
  expect(second.model.spentUsd).toBeLessThan(first.model.spentUsd / 3);
  expect(second.notices.join(" ")).toContain(`${first.model.name} was asked earlier`);
  expect([(await run()).shortlist, server.requests.length]).toEqual([first.shortlist, 7]);
});

it("buys nothing when a release's command is repeated, unless an order is named", async () => {
  const { run, out, asked } = await start();
  await run({ ask: 3 }, { rank: "probability" });
  const path = join(out, "triage.json");
  writeFileSync(path, JSON.stringify({ ...JSON.parse(readFileSync(path, "utf8")), askedIn: undefined }));
  for (const _time of [1, 2]) expect([(await run({ ask: 3 })).complete, asked().length]).toEqual([true, 3]);
  await run({ ask: 3 }, { rank: "bright" });
  expect(asked().length).toBeGreaterThan(3);
});

it("refuses a model that it cannot price before it reads anything", async () => {
  const { run, out } = await start();
  await expect(run({ model: "compatible/other", maxCost: 1 })).rejects.toThrow(/needs a price/);
  expect(() => why(out, [])).toThrow(/does not exist/);
});

it("gives the packet's own evidence, in the prompt or through tools", async () => {
  const { run, server } = await start({
    reply: ({ tools, turns }) =>
      tools.length > 0 && turns.length === 0 ? [{ name: "light_curve" }] : answerText("SN"),
  });
  await run({ context: ["lightcurve", "catalogues"], ask: 1 });
  expect(JSON.stringify(server.requests[0].body.messages[1])).toMatch(/Pan-STARRS1/);
  const { shortlist } = await run({ tools: true, ask: 1 });
  expect(server.requests.map(({ turns }) => turns.length)).toEqual([0, 0, 1]);
  expect(shortlist.map(({ opinion }) => opinion?.class)).toEqual(["SN", undefined, undefined, undefined]);
});

it("stops early if no reply can be read, and still gives the list", async () => {
  const { run, asked } = await start({ reply: () => "Hard to say." });
  const { complete, notices, shortlist } = await run(
    { ask: 100 },
    { sources: [fileOf(PACKETS)], top: 100, config: { preset: "none", minProbability: 0 } },
  );
  expect(shortlist.length).toBeGreaterThan(40);
  expect(asked().length).toBeLessThan(15);
  expect([complete, notices.join(" ")]).toEqual([false, expect.stringContaining("`structured`")]);
});

it("says once what both surveys' opinions will cost, less those that it has", async () => {
  const { run } = await start();
  const notices = [];
  const night = {
    sources: [fileOf([...PACKETS.slice(0, 3), rubinPacket(1)])],
    config: { preset: "none", minProbability: 0 },
  };
  await run({ ask: 1 }, night);
  await run({}, { ...night, onNotice: (notice) => notices.push(notice) });
  expect(notices).toEqual([expect.stringMatching(/3 requests. Estimated cost/)]);
});
