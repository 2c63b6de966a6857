import { cpSync, existsSync } from "node:fs";
import { basename, join } from "node:path";
import { readLines } from "@aab/testkit";
import fc from "fast-check";
import { expect, it } from "vitest";
import { ask, Journal, Pool, RunWriter, taskKey, tasksOf } from "../src/index.ts";
import { FaultyVendor, PRICE } from "./faulty-vendor.ts";
import { description, planOf, scratch, storedReplies, withTurns } from "./setup.ts";

const ALERTS = 6;
const POLICY = { retries: 3, firstWaitMs: 1, longestWaitMs: 2, patienceMs: 200, lostJobMs: 15 };

const textOf = (run, { id, step = 0 }) => `${run} ${id} ${step}`;

/** One command over all the runs. A kill is a copy of their folders at that moment, after which the vendor hears no more. */
async function command(world, { ceiling, batch, killAt, concurrency }) {
  const { vendor, runs, alerts = ALERTS } = world;
  const [pool, killed] = [new Pool({ maxCost: ceiling }), new AbortController()];
  const opened = [];
  for (const [run, { dir, steps }] of runs.entries()) {
    const settings = { ...description, inputsHash: String(run), ...(steps > 1 && withTurns(steps)) };
    const writer = await RunWriter.open(dir, settings, () => planOf(alerts));
    opened.push({ run, steps, settings, writer, allowance: pool.budget?.allowance() });
  }
  let events = 0;
  const event = () => {
    if (++events === killAt) {
      for (const run of runs) {
        const copy = scratch.path();
        cpSync(run.dir, copy, { recursive: true, filter: (path) => basename(path) !== ".lock" });
        run.dir = copy;
      }
      killed.abort();
    }
    if (killed.signal.aborted) throw new Error("killed");
  };
  const onRequest = (text) => {
    const run = Number(text[0]);
    const replies = join(runs[run].dir, "replies.jsonl");
    if (existsSync(replies) && readLines(replies).some((reply) => textOf(run, reply) === text))
      world.askedTwice.push(text);
  };
  return Promise.all(
    opened.map(async ({ run, steps, writer, allowance }) => {
      const solve = async ({ id }, ask) => {
        for (let step = 0; step < steps; step++) {
          const text = textOf(run, { id, step });
          expect((await ask({ system: "s", user: [{ type: "text", text }] })).text).toBe(`reply to ${text}`);
        }
      };
      const connect = async () => vendor.provider(event, onRequest);
      const options = {
        pool,
        allowance,
        batch,
        concurrency,
        price: PRICE,
        policy: POLICY,
        timeoutMs: 40,
        abandon: killed.signal,
      };
      return ask(writer, { ...options, connect, tasks: tasksOf(writer.plan), solve }).finally(() =>
        writer.close(),
      );
    }),
  );
}

it("whatever faults, kills and restarts come, the bill stays under the ceiling and no stored reply is asked for again", async () => {
  const commands = fc.record({
    batch: fc.boolean(),
    killAt: fc.option(fc.integer({ min: 1, max: 40 })),
    concurrency: fc.integer({ min: 1, max: 5 }),
  });
  const histories = fc.record({
    steps: fc.array(fc.constantFrom(1, 3), { minLength: 1, maxLength: 2 }),
    ceiling: fc.integer({ min: 1, max: 25 }),
    faults: fc.constantFrom(0, 0.2, 0.5),
    commands: fc.array(commands, { minLength: 1, maxLength: 4, size: "max" }),
    draws: fc.infiniteStream(fc.noBias(fc.nat(999))),
  });
  await fc.assert(
    fc.asyncProperty(histories, async ({ steps, ceiling, faults, commands, draws }) => {
      const vendor = Object.assign(new FaultyVendor(() => draws.next().value / 1000), { faults });
      const world = { vendor, runs: steps.map((steps) => ({ dir: scratch.path(), steps })), askedTwice: [] };
      const total = (key) => world.runs.reduce((usd, { dir }) => usd + new Journal(dir).spending[key], 0);
      const expectHonestFigures = () => {
        expect(total("knownUsd")).toBeLessThanOrEqual(vendor.billUsd + 1e-9);
        expect(total("knownUsd") + total("maybeUsd")).toBeGreaterThanOrEqual(vendor.billUsd - 1e-9);
      };
      for (const each of commands) {
        await command(world, { ...each, ceiling });
        expect(vendor.billUsd).toBeLessThanOrEqual(ceiling + 1e-9);
        expectHonestFigures();
      }

      vendor.faults = 0;
      for (const batch of [commands[0].batch, false]) await command(world, { batch, concurrency: 4 });
      expectHonestFigures();
      expect(world.askedTwice).toEqual([]);
      for (const { dir, steps } of world.runs) {
        const journal = new Journal(dir, steps > 1);
        expect(tasksOf(planOf(ALERTS)).filter((task) => !journal.isFinished(task))).toEqual([]);
        expect(storedReplies(dir)).toHaveLength(ALERTS * steps);
      }
    }),
    { seed: 13, numRuns: 60, endOnFailure: true },
  );
});

it("whatever kills and restarts come, a ceiling strands one conversation at most, and a command waits a few times", async () => {
  const commands = fc.record({
    batch: fc.boolean(),
    killAt: fc.option(fc.integer({ min: 1, max: 60 })),
    concurrency: fc.integer({ min: 1, max: 12 }),
  });
  const histories = fc.record({
    steps: fc.array(fc.constantFrom(1, 3, 5), { minLength: 1, maxLength: 3 }),
    ceiling: fc.integer({ min: 3, max: 50 }),
    commands: fc.array(commands, { minLength: 1, maxLength: 3, size: "max" }),
    draws: fc.infiniteStream(fc.noBias(fc.nat(999))),
  });
  await fc.assert(
    fc.asyncProperty(histories, async ({ steps, ceiling, commands, draws }) => {
      const vendor = new FaultyVendor(() => draws.next().value / 1000);
      const runs = steps.map((steps) => ({ dir: scratch.path(), steps }));
      const world = { vendor, runs, alerts: 20, askedTwice: [] };
      const jobsOf = ({ dir }) =>
        existsSync(join(dir, "batches.jsonl")) ? readLines(join(dir, "batches.jsonl")).length : 0;
      const strandedIn = ({ dir, steps }) => {
        const journal = new Journal(dir, steps > 1);
        const isBegun = (task) => journal.answered.has(taskKey(task));
        return tasksOf(planOf(world.alerts)).filter((task) => isBegun(task) && !journal.isFinished(task));
      };
      const expectWithin = async (each, usd) => {
        const before = runs.map(jobsOf);
        await command(world, { ...each, ceiling: usd });
        expect(vendor.billUsd).toBeLessThanOrEqual(usd + 1e-9);
        for (const [at, run] of runs.entries())
          expect(jobsOf(run) - before[at]).toBeLessThanOrEqual(9 + 2 * Math.max(...steps));
      };
      for (const each of commands) await expectWithin(each, ceiling);
      // A kill takes the requests in flight out of the money that was set apart.
      const killedUsd = runs.reduce((usd, { dir }) => usd + new Journal(dir).spending.maybeUsd, 0);
      await expectWithin({ ...commands[0], killAt: null }, ceiling + killedUsd);
      expect(runs.flatMap(strandedIn).length).toBeLessThanOrEqual(1);
      expect(world.askedTwice).toEqual([]);
    }),
    { seed: 2, numRuns: 25, endOnFailure: true },
  );
});
