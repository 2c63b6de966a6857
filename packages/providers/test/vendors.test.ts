import { execFileSync } from "node:child_process";
import { FAKE_KEY } from "@aab/testkit";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { checkSettings, createProvider, priceOf, requestBody, resolveModel } from "../src/index.ts";
import { levelsBut } from "../src/settings.ts";
import { hasOwnAddress, VENDORS } from "../src/vendors/index.ts";
import { PROMPT, startServer } from "./setup.ts";

describe("a vendor that is only a descriptor in the list", () => {
  const acme = {
    name: "acme",
    title: "Acme",
    keys: ["ACME_KEY"],
    url: "http://127.0.0.1:1/v1",
    urlVariable: "ACME_URL",
    pricedAs: "mistral",
    temperature: 0.7,
    lacks: ["max"],
    makes: [
      {
        maker: "anvil",
        patterns: [/anvil-(?<major>\d)/],
        traits: (_, version) =>
          version < 200
            ? { lacks: levelsBut(["none"]) }
            : { takesEffort: true, takesTemperature: () => false },
      },
    ],
    adapter: () => import("../src/vendors/compatible/adapter.ts"),
  };
  beforeAll(() => void VENDORS.push(acme));
  afterAll(() => void VENDORS.pop());

  it("is offered by name", () => {
    expect(() => resolveModel({ model: "acne/anvil-1" })).toThrow("acme/ID");
    expect(["acme", "compatible", "acne"].map(hasOwnAddress)).toEqual([true, false, false]);
  });

  it("is asked at its address, with its key and its temperature", async () => {
    const server = await startServer({ reply: () => "A supernova." });
    const settings = resolveModel({ model: "acme/anvil-1" });
    await expect(createProvider({ ...settings, env: {} })).rejects.toThrow("ACME_KEY is not set");
    const env = { ACME_KEY: FAKE_KEY, ACME_URL: server.baseUrl("compatible") };
    const provider = await createProvider({ ...settings, env });
    expect((await provider.complete(PROMPT, new AbortController().signal)).text).toBe("A supernova.");
    expect(JSON.parse(server.traffic[0].body)).toMatchObject({ model: "anvil-1", temperature: 0.7 });
    expect(provider.batchApi).toBeUndefined();
  });

  it("has its settings checked, and its models' wherever they are served", async () => {
    const check = (model, reasoning) => () => checkSettings(resolveModel({ model, reasoning }));
    expect(check("acme/other", "max")).toThrow('has no reasoning level "max"');
    expect(check("compatible/anvil-1", "high")).toThrow("one of: none.");
    const body = await requestBody(resolveModel({ model: "acme/anvil-2", reasoning: "low" }), PROMPT);
    expect([body.reasoning_effort, body.temperature]).toEqual(["low", undefined]);
  });

  it("is priced", async () => {
    const spec = "acme/mistral-large-latest";
    const price = await priceOf({ spec, settings: resolveModel({ model: spec }) });
    expect(price.output).toBeGreaterThan(price.input);
  });
});

it.each([
  [undefined, []],
  ["anthropic/m", ["@anthropic-ai/sdk"]],
  ["google/m", ["@google/genai"]],
  ["openai/m", ["openai"]],
  ["compatible/m", ["openai"]],
])("a request of %s loads only %j", (model, expected) => {
  const code = `
    const sdks = new Set();
    (await import("node:module")).registerHooks({
      resolve(name, context, next) {
        sdks.add(/^(openai|@anthropic-ai\\/sdk|@google\\/genai)/.exec(name)?.[0]);
        return next(name, context);
      },
    });
    const { requestBody, resolveModel } = await import("${new URL("../dist/index.js", import.meta.url)}");
    const model = ${JSON.stringify(model)};
    if (model) await requestBody(resolveModel({ model }), { system: "", user: [] });
    console.log(JSON.stringify([...sdks].filter(Boolean)));`;
  expect(
    JSON.parse(execFileSync(process.execPath, ["--input-type=module", "-e", code], { env: {} })),
  ).toEqual(expected);
});
