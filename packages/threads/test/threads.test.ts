import { threadId } from "node:worker_threads";
import { expect, it, onTestFinished } from "vitest";
import { entryBeside, Threads } from "../src/index.ts";

function threadsWith(options) {
  const entry = entryBeside(import.meta.url, "square");
  const threads = new Threads({ entry, data: 2, doneFirst: 0, count: 1, ...options });
  onTestFinished(() => threads.close());
  return threads;
}

it("takes jobs as far as it has room, and again once they are done", async () => {
  const threads = threadsWith();
  await threads.start();
  const offers = Array.from({ length: 10 }, (_, at) => threads.offer(() => at));
  expect(offers.slice(8)).toEqual([null, null]);
  const results = await Promise.all(offers.slice(0, 8));
  expect(results.map(({ value }) => value)).toEqual([0, 1, 4, 9, 16, 25, 36, 49]);
  expect(results[0].threadId).not.toBe(threadId);
  await expect(threads.offer(() => -1)).rejects.toThrow("negative");
});

it("leaves the first jobs to the caller", async () => {
  const threads = threadsWith({ doneFirst: 2 });
  await threads.start();
  expect([1, 2, 3].map((number) => threads.offer(() => number) !== null)).toEqual([false, false, true]);
});

it.each([
  ["absent", { entry: entryBeside(import.meta.url, "absent") }],
  ["broken", { data: "broken", count: 3 }],
])("leaves all to the caller if its threads cannot start: %s", async (message, options) => {
  const threads = threadsWith(options);
  await expect(threads.start()).rejects.toThrow(message);
  expect(threads.offer(() => 1)).toBeNull();
});
