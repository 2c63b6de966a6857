// Batches under a ceiling.
import { describe, expect, it } from "vitest";
import { Budget } from "../src/index.ts";
import { askWith, batchVendor, failure, withTurns } from "./setup.ts";

// In a batch, a request counts for a dollar while it is open, and each token of its reply costs a cent.
const price = { input: 0, output: 20_000 };
const ceilingIn = (advice) => Number(/to \$([\d.]+) to finish/.exec(advice)?.[1]);

async function askUnder(ceiling, { tokens = 10, vendor = {}, ...options } = {}) {
  const reply = () => ({ text: "a", usage: { inputTokens: 5, outputTokens: tokens } });
  const [batchApi, notices] = [batchVendor({ reply, ...vendor }), []];
  const allowance = (ceiling instanceof Budget ? ceiling : new Budget(ceiling)).allowance();
  const onNotice = (notice) => notices.push(notice);
  const result = await askWith(reply, {
    count: 170,
    batch: true,
    price,
    allowance,
    batchApi,
    onNotice,
    ...options,
  });
  return { ...result, notices, sizes: batchApi.jobs.map(({ requests }) => requests.length) };
}

describe("a ceiling that would force a long tail", () => {
  it.each([3, 12, 17, 20])(
    "of $%d stops after one job, and names a ceiling that finishes in a few",
    async (ceiling) => {
      const { dir, sizes, stopReason, notices, atCeiling } = await askUnder(ceiling);
      expect([sizes.length, atCeiling, notices]).toEqual([
        1,
        true,
        [expect.stringContaining("a few rounds")],
      ]);
      expect(stopReason).toContain("The total should come to about $17.1");
      expect((await askUnder(ceiling, { dir })).sizes).toEqual([]);
      const raised = await askUnder(ceilingIn(stopReason), { dir });
      expect([raised.stopReason, raised.notices, raised.sizes.length]).toEqual([null, [], 5]);
    },
  );

  it("names one that sends the rest at once", async () => {
    const { dir, stopReason } = await askUnder(20);
    const ceiling = Number(/\$([\d.]+) to send the rest/.exec(stopReason)[1]);
    expect((await askUnder(ceiling, { dir })).sizes).toEqual([150]);
  });

  it("is used while each round is worth its wait", async () => {
    expect((await askUnder(41, { tokens: 50 })).sizes).toEqual([40, 20, 10]);
  });

  it("stops the suite's direct runs at the same alert", async () => {
    const budget = new Budget(30);
    const runs = await Promise.all([askUnder(budget, { batch: false }), askUnder(budget)]);
    const [direct, batched] = runs.map(({ replies }) => replies.length);
    expect(Math.abs(direct - batched)).toBeLessThanOrEqual(1);
    expect(runs[1].sizes).toEqual([24, 18, 13]);
  });

  it("does not stop a run that is free", async () => {
    const budget = new Budget(3);
    const [free] = await Promise.all([
      askUnder(budget, { price: { input: 0, output: 0 } }),
      askUnder(budget),
    ]);
    expect([free.stopReason, free.sizes]).toEqual([null, [169]]);
  });
});

it.each([
  [10, 34, 7],
  [25, 50, 7],
])(
  "replies of %d tokens finish under $%d, a little above their cost, in %d jobs",
  async (tokens, ceiling, jobs) => {
    const { stopReason, sizes, notices } = await askUnder(ceiling, { tokens });
    expect([stopReason, sizes.length, notices]).toEqual([null, jobs, []]);
  },
);

it.each([
  [10, 23],
  [5, 17],
])("replies of %d tokens finish under $%d, and the run says at once how slowly", async (tokens, ceiling) => {
  const { stopReason, sizes, notices } = await askUnder(ceiling, { tokens });
  expect(stopReason).toBeNull();
  expect(notices).toEqual([expect.stringMatching(/will take about \d+ more rounds .* to finish sooner/)]);
  expect(Math.abs(Number(/about (\d+) more/.exec(notices[0])[1]) - sizes.length)).toBeLessThanOrEqual(1);
  expect(Math.min(...sizes.slice(0, -1))).toBeGreaterThan(4);
});

it("runs that share a ceiling send one job each in a round, however their jobs' ends interleave", async () => {
  const budget = new Budget(150);
  const runs = await Promise.all(
    [1, 2, 4].map((polls) => {
      let seen = 0;
      return askUnder(budget, { vendor: { isOpen: () => ++seen % polls > 0 } });
    }),
  );
  expect(runs.map(({ stopReason, sizes }) => [stopReason, sizes.length])).toEqual(Array(3).fill([null, 4]));
});

it("a run whose rest fits does not wait for another's job", async () => {
  const budget = new Budget(1000);
  let isQuickDone = false;
  const settings = withTurns(3);
  const slow = askUnder(budget, { vendor: { isOpen: () => !isQuickDone } });
  const quick = await askUnder(budget, { count: 20, settings, stepsOf: () => 3 });
  isQuickDone = true;
  expect([quick.sizes, (await slow).sizes]).toEqual([[20, 20, 19], [169]]);
});

it("jobs that a full queue turns away use up no round", async () => {
  const usage = { inputTokens: 5, outputTokens: 10 };
  const vendor = batchVendor({ reply: () => ({ usage }) });
  let refusals = 0;
  const submit = (tag, lines) =>
    refusals++ < 5
      ? Promise.reject(Object.assign(failure("rate-limit"), { queueFull: true }))
      : vendor.submit(tag, lines);
  expect((await askUnder(34, { batchApi: { ...vendor, submit } })).stopReason).toBeNull();
});
