import { FAKE_KEYS, startModelServer } from "@aab/testkit";
import { onTestFinished } from "vitest";
import { createProvider, resolveModel } from "../src/index.ts";

export const PROMPT = {
  system: "Classify.",
  user: [
    { type: "image", png: Buffer.from("\x89PNG and so on", "latin1") },
    { type: "text", text: "Object ID: ZTF99test" },
  ],
};

export const SPECS = {
  openai: "paper/gpt-5.4-high",
  anthropic: "paper/opus-4.7-think",
  google: "paper/gemini-2.5-pro",
  compatible: "paper/qwen3.5-4b-think",
};

export async function startServer(options) {
  const server = await startModelServer(options);
  onTestFinished(server.close);
  return server;
}

/** One attempt at a fake server. */
export async function attempt(server, request, { env = FAKE_KEYS, baseUrl } = {}) {
  const settings = resolveModel(request);
  const provider = await createProvider({
    ...settings,
    baseUrl: baseUrl ?? server.baseUrl(settings.model.api),
    env,
  });
  return provider.complete(PROMPT, new AbortController().signal);
}

export async function answeredWith(api, outgoing) {
  return attempt(await startServer({ intercept: () => outgoing }), { model: SPECS[api] });
}
