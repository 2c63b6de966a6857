import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, it } from "vitest";
import { askWith, failure } from "./setup.ts";

const failing = (when, error) => (id, context) => {
  if (when(id, context.calls)) throw error;
};

describe("failures", () => {
  it("that pass are retried", async () => {
    const { replies, calls } = await askWith(
      failing((_, calls) => calls.length <= 4, failure("transient")),
      { count: 1 },
    );
    expect([replies.length, calls.length]).toEqual([1, 5]);
  });

  it.each(["transient", "request"])(
    "of one request (%s) leave it pending and the others answered",
    async (kind) => {
      const { replies, failures, stopReason } = await askWith(
        failing((id) => id === "a1", failure(kind)),
        { count: 5, concurrency: 1, policy: { retries: 2 } },
      );
      expect([replies.length, failures.map(({ id }) => id), stopReason]).toEqual([4, ["a1"], null]);
    },
  );

  it("that are fatal stop the run, and the replies in flight are kept", async () => {
    const { calls, replies, stopReason } = await askWith(
      (id) => (id === "a4" ? Promise.reject(failure("fatal")) : sleep(20)),
      { count: 100, concurrency: 4 },
    );
    expect([calls.length, replies.length, stopReason]).toEqual([5, 4, "a fatal failure"]);
  });

  it("stop the run when requests are rejected one after another", async () => {
    const { calls, stopReason } = await askWith(
      failing(() => true, new TypeError("a bug")),
      { count: 100, concurrency: 1 },
    );
    expect([calls.length, stopReason]).toEqual([5, expect.stringContaining("a bug")]);
  });

  it("that were left behind do not stop the run when it is resumed", async () => {
    const rejected = ["a1", "a3", "a5", "a7", "a9", "a11"];
    const stop = new AbortController();
    const complete = (id) => {
      if (id === "a12") stop.abort();
      if (rejected.includes(id)) throw failure("request");
    };
    const { dir } = await askWith(complete, { count: 30, concurrency: 1, stop: stop.signal });
    const { replies, failures, stopReason } = await askWith(complete, { count: 30, concurrency: 1, dir });
    expect([replies.length, failures.map(({ id }) => id), stopReason]).toEqual([24, rejected, null]);
  });

  it("of one request do not stop a model that is still thinking about its first", async () => {
    const thought = Promise.withResolvers();
    const { replies, stopReason } = await askWith(
      (id) => {
        if (id === "a0") throw failure("transient");
        if (id === "a2") thought.resolve();
        return Promise.race([thought.promise, sleep(200)]);
      },
      { count: 10, concurrency: 2, policy: { retries: 2 } },
    );
    expect([replies.length, stopReason]).toEqual([9, null]);
  });

  it("stop the run when every call stalls", async () => {
    const { calls, stopReason } = await askWith(() => new Promise(() => {}), {
      count: 500,
      concurrency: 4,
      timeoutMs: 10,
      policy: { retries: 1 },
    });
    expect(calls.length).toBeLessThanOrEqual(16);
    expect(stopReason).toContain("No request is getting through");
  });

  it.each(["transient", "rate-limit"])("stop the run when nothing ever gets through (%s)", async (kind) => {
    const { calls, stopReason } = await askWith(
      failing(() => true, failure(kind)),
      { count: 500, concurrency: 4, policy: { retries: 3 } },
    );
    expect(calls.length).toBeLessThanOrEqual(16);
    expect(stopReason).toContain(`a ${kind} failure`);
  });

  it("of a provider that was answering are outlasted, past any one request's retries", async () => {
    const down = (_, calls) => calls.length > 4 && calls.length < 40;
    const { replies } = await askWith(failing(down, failure("transient")), {
      count: 60,
      concurrency: 2,
      policy: { retries: 1 },
    });
    expect(replies).toHaveLength(60);
  });

  it("include a reply of the wrong shape or size", async () => {
    const { failures } = await askWith(
      (id) => (id === "a0" ? "just text" : { text: "x".repeat(2 ** 24 + 1) }),
      { count: 2 },
    );
    expect(failures.map(({ message }) => message).sort()).toEqual([
      expect.stringContaining("not of the form"),
      expect.stringContaining("16 MiB"),
    ]);
  });
});

describe("rate limits", () => {
  it("are never retried before the server's hint", async () => {
    const times = [];
    await askWith(
      failing(() => times.push(performance.now()) === 1, failure("rate-limit", 200)),
      { count: 2, concurrency: 1 },
    );
    expect(times[1] - times[0]).toBeGreaterThanOrEqual(200);
  });

  it("stop the run when the hint is hours long", async () => {
    expect((await askWith(failing(() => true, failure("rate-limit", 7_200_000)))).stopReason).toContain(
      "120 minutes",
    );
  });

  it("teach the runner how many requests the provider admits", async () => {
    let [active, refused] = [0, 0];
    const { replies } = await askWith(
      async () => {
        if (active >= 8) throw failure("rate-limit", ++refused && 0);
        active++;
        await sleep(3);
        active--;
      },
      { count: 400, concurrency: 32 },
    );
    expect(replies).toHaveLength(400);
    expect(refused).toBeLessThan(120);
  });

  it("never lift concurrency over the ceiling", async () => {
    let [active, most] = [0, 0];
    await askWith(
      async () => {
        most = Math.max(most, ++active);
        await sleep(2);
        active--;
      },
      { count: 100, concurrency: 5 },
    );
    expect(most).toBe(5);
  });
});

describe("stopping", () => {
  it("sends nothing more and saves what is in flight", async () => {
    const stop = new AbortController();
    const result = await askWith(
      async (_, { calls }) => {
        if (calls.length === 4) stop.abort();
        await sleep(20);
      },
      { count: 50, concurrency: 4, stop: stop.signal },
    );
    expect([result.calls.length, result.replies.length, result.stopReason]).toEqual([4, 4, "Interrupted."]);
  });

  it("can abandon requests that never end", async () => {
    const abandon = new AbortController();
    const { replies, stopReason } = await askWith(
      () => new Promise(() => setImmediate(() => abandon.abort())),
      { abandon: abandon.signal },
    );
    expect([replies, stopReason]).toEqual([[], "Interrupted."]);
  });

  it("ends a stalled call at its deadline and asks again", async () => {
    const signals = [];
    const { replies } = await askWith(
      (_, { signal }) => (signals.push(signal) === 1 ? new Promise(() => {}) : undefined),
      { count: 1, timeoutMs: 30 },
    );
    expect([replies.length, signals.map(({ aborted }) => aborted)]).toEqual([1, [true, false]]);
  });
});
