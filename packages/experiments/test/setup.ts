import { openDataset } from "@aab/datasets/folder";
import { answerText, FAKE_KEYS, Scratch, SIMULATED_SET, startModelServer } from "@aab/testkit";
import { afterAll, onTestFinished } from "vitest";
import { execute, firstPass, loadRun, Pool, planFirstPass, planSecondPass, scoreRun } from "../src/index.ts";

export const scratch = new Scratch();
afterAll(scratch.remove);

// No key or address of the developer's may reach a test.
for (const name of Object.keys(process.env)) if (/_API_KEY$|_BASE_URL$/.test(name)) delete process.env[name];
Object.assign(process.env, FAKE_KEYS);

export const dataset = openDataset(SIMULATED_SET);
export const labelOf = (oid) => dataset.alerts.find((alert) => alert.oid === oid).label;

export const settingsOf = (id, decoding = {}, api = "test") => ({
  name: `${api}/${id}`,
  model: { api, id, provider: null },
  decoding: { maxTokens: 2048, temperature: null, reasoning: null, server: null, ...decoding },
});

/** A provider that `reply` scripts, given the object's ID and the prompt. */
export function scripted(reply) {
  const prompts = [];
  const complete = async (prompt) => {
    prompts.push(prompt);
    const said = reply(/Object ID: (\S+)/.exec(prompt.user.at(-1).text)?.[1], prompt);
    return typeof said === "string" ? { text: said } : said;
  };
  return { prompts, connect: async () => ({ complete }) };
}

export async function run(reply = () => answerText("SN"), options = {}) {
  const { prompts, connect } = scripted(reply);
  const study = firstPass({ dataset, settings: settingsOf("model"), toolVersion: "0", ...options });
  const result = await execute(study, { connect, out: scratch.path(), ...options });
  const loaded = loadRun(result.dir);
  return { ...result, prompts, loaded, score: scoreRun(loaded) };
}

export const SPECS = {
  openai: "paper/gpt-5.4-high",
  anthropic: "paper/opus-4.7-think",
  google: "paper/gemini-2.5-flash",
  compatible: "paper/qwen3.5-4b-nothink",
};

export async function startServer(options) {
  const server = await startModelServer(options);
  onTestFinished(server.close);
  return server;
}

/** Sends an experiment with waits that are a hundredth of the real ones. */
async function send(study) {
  const { dir, connect, price, standsForPrice, settings } = study;
  const policy = { firstWaitMs: 5, longestWaitMs: 50, lostJobMs: 300, ...settings.policy };
  const result = await execute(study, {
    ...settings,
    out: dir,
    connect,
    price,
    standsForPrice,
    policy,
    pool: new Pool(settings),
  });
  const loaded = loadRun(dir);
  return { ...result, loaded, score: scoreRun(loaded) };
}

/** A first pass through a real SDK, against a fake server. */
export async function askServer(
  server,
  { api = "openai", out = scratch.path(), on = dataset, prices, ...entry } = {},
) {
  return send(
    await planFirstPass({ model: SPECS[api], baseUrl: server.baseUrl(api), ...entry }, on, { out, prices }),
  );
}

export async function askSecondPass(server, run, { api = "openai", out = scratch.path(), ...settings } = {}) {
  const { experiment, ...sample } = await planSecondPass(
    run,
    { baseUrl: server.baseUrl(api), ...settings },
    { out },
  );
  return { ...sample, ...(experiment && (await send(experiment))) };
}
