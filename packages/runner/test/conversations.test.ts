// Tasks of several requests under a ceiling.
import { setImmediate as nextTurn } from "node:timers/promises";
import { describe, expect, it } from "vitest";
import { Budget, Journal } from "../src/index.ts";
import { askWith, batchVendor, failure, withTurns } from "./setup.ts";

// A direct request can cost a dollar, and costs half of that.
const price = { input: 0, output: 10_000 };
const reply = () => ({ text: "a", usage: { inputTokens: 5, outputTokens: 50 } });

async function converse(ceiling, { before = () => {}, ...options } = {}) {
  const seen = { active: 0, most: 0 };
  const complete = async (id, { calls }) => {
    before(id, calls);
    seen.most = Math.max(seen.most, ++seen.active);
    await nextTurn();
    seen.active--;
    return reply();
  };
  const allowance = (ceiling instanceof Budget ? ceiling : new Budget(ceiling)).allowance();
  const [settings, batchApi] = [withTurns(6), batchVendor({ reply })];
  const result = await askWith(complete, {
    count: 60,
    stepsOf: () => 4,
    settings,
    price,
    allowance,
    batchApi,
    ...options,
  });
  const { finished } = new Journal(result.dir, true);
  const begun = new Set(result.replies.map(({ id }) => id));
  return {
    ...result,
    finished: finished.size,
    stranded: begun.size - finished.size,
    mostAtOnce: seen.most,
    jobs: batchApi.jobs.length,
  };
}

/** A run in which 10 conversations have had one turn each. */
async function interrupted() {
  const stop = new AbortController();
  const { dir } = await converse(1000, {
    batch: true,
    count: 10,
    stop: stop.signal,
    onProgress: ({ spentUsd }) => spentUsd > 1 && stop.abort(),
  });
  return dir;
}

describe.each([false, true])("conversations (batch: %s)", (batch) => {
  it.each([4, 9, 20, 45])("are begun only if they can end under $%d", async (ceiling) => {
    const { finished, stranded, atCeiling } = await converse(ceiling, { batch });
    expect([finished > 0, stranded, atCeiling]).toEqual([true, 0, true]);
  });

  it("are not begun at all if only a turn fits", async () => {
    const { calls, stopReason } = await converse(2, { batch });
    expect([calls, stopReason]).toEqual([
      [],
      expect.stringContaining("The next conversation could cost $3.00"),
    ]);
  });

  it("end in every run of a suite, at the same alert", async () => {
    const budget = new Budget(40);
    const runs = await Promise.all(
      [4, 2, 6].map((steps) => converse(budget, { batch, stepsOf: () => steps })),
    );
    const counts = runs.map(({ finished }) => finished);
    expect(runs.map(({ stranded }) => stranded)).toEqual([0, 0, 0]);
    expect([Math.min(...counts) > 0, Math.max(...counts) - Math.min(...counts) <= 1]).toEqual([true, true]);
  });

  it("that were begun come before any new one, in their own run or another", async () => {
    const [dir, budget] = [await interrupted(), new Budget(batch ? 13 : 21)];
    const [other, own] = await Promise.all([converse(budget, { batch }), converse(budget, { batch, dir })]);
    expect([own.finished, own.stranded, other.stranded]).toEqual([10, 0, 0]);
  });

  it("finish under the ceiling that is advised", async () => {
    const { dir, stopReason } = await converse(20, { batch });
    const { finished, jobs } = await converse(Number(/to \$([\d.]+) to finish/.exec(stopReason)[1]), {
      batch,
      dir,
    });
    expect([finished, jobs <= 10]).toEqual([60, true]);
  });
});

it("money that cannot end every begun conversation ends as many as it can", async () => {
  expect((await converse(10, { dir: await interrupted() })).finished).toBe(4);
});

it("a ceiling just above the cost is enough, and an ample one keeps the whole concurrency", async () => {
  expect((await converse(121)).finished).toBe(60);
  expect((await converse(400)).mostAtOnce).toBe(32);
});

it("a conversation that fails gives up its money", async () => {
  const before = (id, calls) => {
    if (id === "a0" && calls.length > 1) throw Object.assign(failure("request"), { billed: false });
  };
  expect((await converse(7.5, { before, concurrency: 1 })).finished).toBe(3);
});
