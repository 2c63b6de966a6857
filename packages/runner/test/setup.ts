import { STANDARD_VARIANT } from "@aab/core";
import { Scratch } from "@aab/testkit";
import { afterAll } from "vitest";
import { ask, Journal, RunWriter, tasksOf } from "../src/index.ts";

export const scratch = new Scratch();
afterAll(scratch.remove);

export const description = {
  name: "test/model",
  origin: "run",
  model: { api: "test", id: "model", provider: null },
  decoding: { maxTokens: 100, temperature: null, reasoning: null, server: null },
  variant: STANDARD_VARIANT,
  prompt: { system: "s", user: "u" },
  inputsHash: "inputs",
  sourceHash: null,
  dataset: {
    path: scratch.root,
    name: "set",
    alerts: 3,
    simulated: true,
    official: false,
    labelSource: null,
  },
  parent: null,
  host: null,
  toolVersion: "0",
};

/** What a run adds to its description when a task may take several requests. */
export const withTurns = (turns) => ({
  manySteps: true,
  variant: { ...STANDARD_VARIANT, evidence: { context: [], turns, horizon: 0, allow: [], hash: "evidence" } },
});

export const planOf = (count) =>
  Array.from({ length: count }, (_, index) => ({
    id: `a${index}`,
    oid: `a${index}`,
    candid: null,
    label: "SN",
    truth: null,
    repeats: 1,
  }));
export const promptFor = ({ id }) => ({ system: "s", user: [{ type: "text", text: id }] });
export const failure = (kind, retryAfterMs) =>
  Object.assign(new Error(`a ${kind} failure`), { kind, retryAfterMs });

export function storedReplies(dir) {
  const replies = [];
  new Journal(dir, false, (reply) => replies.push(reply));
  return replies;
}

/** Asks `count` alerts of a provider that is given each one's ID. Waits are a hundredth of the real ones. */
export async function askWith(
  complete,
  {
    count = 3,
    dir = scratch.path(),
    policy,
    batchApi,
    settings,
    hosts,
    flawIn,
    stepsOf = () => 1,
    ...options
  } = {},
) {
  const writer = await RunWriter.open(dir, { ...description, ...settings }, () => planOf(count));
  const calls = [];
  const provider = {
    account: "one key",
    ...hosts,
    batchApi: () => batchApi,
    async complete(prompt, signal) {
      const id = prompt.user[0].text;
      calls.push(id);
      return (await complete(id, { calls, signal })) ?? { text: `reply to ${id}` };
    },
  };
  try {
    const solve = async (task, ask) => {
      for (let step = 0; step < stepsOf(task.id); step++) await ask(promptFor(task));
    };
    const result = await ask(writer, {
      connect: async () => provider,
      tasks: tasksOf(writer.plan),
      solve,
      flawIn,
      ...options,
      policy: { firstWaitMs: 5, longestWaitMs: 300, lostJobMs: 50, ...policy },
    });
    return { ...result, dir, calls, replies: storedReplies(dir) };
  } finally {
    await writer.close();
  }
}

/** A Batch API that answers every request. `isOpen` is asked of each job as it is polled. */
export function batchVendor({ reply = () => ({}), isOpen = () => false } = {}) {
  const jobs = [];
  async function* resultsOf({ requests }) {
    for (const { key, id } of requests) yield { key, reply: { text: `reply to ${id}`, ...reply(id) } };
  }
  return {
    jobs,
    encode: (key, prompt) => JSON.stringify({ key, id: prompt.user[0].text }),
    submit: async (tag, lines) =>
      String(jobs.push({ tag, requests: lines.map((line) => JSON.parse(line)) }) - 1),
    find: async ({ tag }) => jobs.flatMap((job, id) => (job.tag === tag ? String(id) : [])),
    poll: async (id) =>
      isOpen(Number(id)) ? { status: "running" } : { status: "ended", results: resultsOf(jobs[id]) },
  };
}
