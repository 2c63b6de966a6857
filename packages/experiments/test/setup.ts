import { openDataset } from "@aab/datasets/folder";
import { answerText, Scratch, SIMULATED_SET } from "@aab/testkit";
import { afterAll } from "vitest";
import { execute, firstPass, loadRun, scoreRun } from "../src/index.ts";

export const scratch = new Scratch();
afterAll(scratch.remove);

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
