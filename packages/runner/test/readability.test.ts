import { setImmediate as nextTurn } from "node:timers/promises";
import { describe, expect, it } from "vitest";
import { askWith, batchVendor } from "./setup.ts";

const flawIn = ({ text }) => (text === "noise" ? "They are noise." : null);

/** A model whose replies are noise for the alerts whose numbers are chosen. */
async function askNoisy(isNoise, { isOpen, vendor, ...options } = {}) {
  const reply = (id) => ({ text: isNoise(Number(id.slice(1))) ? "noise" : "a grade" });
  const batchApi = vendor ?? batchVendor({ reply, isOpen });
  const seen = { active: 0, most: 0 };
  const complete = async (id) => {
    seen.most = Math.max(seen.most, ++seen.active);
    await nextTurn();
    seen.active--;
    return reply(id);
  };
  const result = await askWith(complete, { count: 120, concurrency: 100, flawIn, batchApi, ...options });
  return { ...result, batchApi, mostAtOnce: seen.most };
}

describe.each([false, true])("a run that must read its replies (batch: %s)", (batch) => {
  it("stops after 8 that it cannot, tries 3 more when repeated, and goes on once they are mended", async () => {
    const { dir, ...first } = await askNoisy(() => true, { batch });
    expect(first).toMatchObject({
      received: 8,
      unreadable: "stopped",
      retryHelps: false,
      stopReason: expect.stringContaining("8 of 8 replies cannot be read. They are noise."),
    });
    expect(await askNoisy(() => true, { batch, dir })).toMatchObject({ received: 3, unreadable: "stopped" });
    expect(await askNoisy(() => false, { batch, dir })).toMatchObject({ received: 109, stopReason: null });
  });

  it("is not trusted for one lucky reply", async () => {
    expect((await askNoisy((at) => at > 0, { batch })).received).toBe(10);
  });

  it.each([
    ["one in three", (at) => at % 3 === 0],
    ["the first five", (at) => at < 5],
  ])("goes on when %s cannot be read", async (_, isNoise) => {
    expect(await askNoisy(isNoise, { batch })).toMatchObject({ received: 120, stopReason: null });
  });

  it("fails, and fails again, when it was too short to stop", async () => {
    const { dir, stopReason } = await askNoisy(() => true, { batch, count: 4 });
    expect(stopReason).toBe("4 of 4 replies cannot be read. They are noise.");
    expect(await askNoisy(() => true, { batch, count: 4, dir })).toMatchObject({ received: 0, stopReason });
  });
});

it("a readable run reaches its whole concurrency, or sends all but four in one job", async () => {
  expect((await askNoisy(() => false)).mostAtOnce).toBe(100);
  const { calls, batchApi } = await askNoisy(() => false, { batch: true });
  expect([calls.length, batchApi.jobs.length]).toEqual([4, 1]);
});

it("a run that turns unreadable stops within its concurrency", async () => {
  const { received, unreadable } = await askNoisy((at) => at >= 40, { concurrency: 10 });
  expect([received, unreadable]).toEqual([56, "stopped"]);
});

it("an open job is collected, and what it shows decides whether the rest are sent", async () => {
  const stop = new AbortController();
  const isOpen = () => !stop.signal.aborted && !stop.abort();
  const before = { batch: true, count: 30, flawIn: undefined, isOpen, stop: stop.signal };
  const { dir, batchApi } = await askNoisy(() => true, before);
  const { replies, unreadable } = await askNoisy(() => true, { batch: true, dir, vendor: batchApi });
  expect([replies.length, batchApi.jobs.length, unreadable]).toEqual([30, 1, "stopped"]);
});
