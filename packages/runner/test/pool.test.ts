import { setImmediate as nextTurn } from "node:timers/promises";
import { expect, it } from "vitest";
import { Pool } from "../src/index.ts";
import { askWith, batchVendor, description, failure } from "./setup.ts";

const modelNamed = (id) => ({ model: { ...description.model, id } });

function countingModel() {
  const seen = { active: 0, most: 0 };
  const complete = async () => {
    seen.most = Math.max(seen.most, ++seen.active);
    await nextTurn();
    seen.active--;
  };
  return { seen, complete };
}

it("a model that is rate-limited neither pauses nor narrows another on its key", async () => {
  const [options, stop] = [{ count: 20, concurrency: 4, pool: new Pool() }, new AbortController()];
  const refused = Promise.withResolvers();
  const refuse = () => {
    refused.resolve();
    throw failure("rate-limit", 600_000);
  };
  const limited = askWith(refuse, { ...options, settings: modelNamed("limited"), stop: stop.signal });
  await refused.promise;
  const { seen, complete } = countingModel();
  const { replies } = await askWith(complete, options);
  stop.abort();
  expect([replies.length, seen.most, (await limited).calls.length]).toEqual([20, 4, 1]);
});

it("the models on one key stay within its concurrency together", async () => {
  const options = { count: 40, concurrency: 4, pool: new Pool() };
  const { seen, complete } = countingModel();
  const runs = await Promise.all(
    ["a", "b", "c"].map((id) => askWith(complete, { ...options, settings: modelNamed(id) })),
  );
  expect([seen.most, runs.map(({ replies }) => replies.length)]).toEqual([4, [40, 40, 40]]);
});

it.each([0, 60_000])(
  "a run waits for another's job in a full queue, and no longer (pause: %d ms)",
  async (pauseMs) => {
    const [submitted, options] = [Promise.withResolvers(), { count: 5, batch: true, pool: new Pool() }];
    // Enough rounds for the second run to use up its retries, were it to keep submitting.
    let [pollsLeft, refused] = [Number.POSITIVE_INFINITY, 0];
    const vendor = batchVendor({ isOpen: (job) => job === 0 && --pollsLeft > 0 });
    const submit = async (tag, lines) => {
      submitted.resolve();
      if (vendor.jobs.length === 0 || pollsLeft <= 0) return vendor.submit(tag, lines);
      if (refused++ === 0) pollsLeft = 10;
      throw Object.assign(failure("rate-limit"), { queueFull: true });
    };
    const run = (firstWaitMs) =>
      askWith(() => undefined, {
        ...options,
        batchApi: { ...vendor, submit },
        policy: { firstWaitMs, retries: 1 },
      });
    const runs = await Promise.all([run(0), submitted.promise.then(() => run(pauseMs))]);
    expect([refused, runs.map(({ replies }) => replies.length)]).toEqual([1, [5, 5]]);
  },
  30_000,
);
