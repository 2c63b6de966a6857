import { dirname } from "node:path";
import { FAKE_KEY, Scratch, serve } from "@aab/testkit";
import { afterAll, afterEach, describe, expect, it, onTestFinished, vi } from "vitest";
import { resolveEndpoint } from "../src/endpoint.ts";
import { createProvider, loadProviderModule, readDotenv, resolveModel } from "../src/index.ts";
import { vendorNamed } from "../src/vendors/index.ts";
import { attempt, PROMPT, SPECS, startServer } from "./setup.ts";

const scratch = new Scratch();
afterAll(scratch.remove);
afterEach(() => vi.unstubAllEnvs());

it("sends a compatible server none of OpenAI's variables", async () => {
  for (const name of ["API_KEY", "ADMIN_KEY", "ORG_ID", "PROJECT_ID"])
    vi.stubEnv(`OPENAI_${name}`, "secret-value");
  vi.stubEnv("OPENAI_CUSTOM_HEADERS", "X-Token: secret-value\nAuthorization: Bearer secret-value");
  const server = await startServer();
  await attempt(server, { model: SPECS.compatible }, { env: { OPENAI_API_KEY: "secret-value" } });
  await attempt(server, { model: SPECS.compatible }, { env: { AAB_API_KEY: "its-own" } });
  expect(JSON.stringify(server.traffic.map(({ headers }) => headers))).not.toContain("secret-value");
  expect(server.traffic[1].headers.authorization).toBe("Bearer its-own");
});

it("sends none of Anthropic's variables to another address, directly or in a batch", async () => {
  vi.stubEnv("ANTHROPIC_AUTH_TOKEN", "secret-value");
  vi.stubEnv("ANTHROPIC_CUSTOM_HEADERS", "X-Token: secret-value\nAuthorization: Bearer secret-value");
  const server = await startServer();
  const provider = await createProvider({
    ...resolveModel({ model: SPECS.anthropic }),
    baseUrl: server.baseUrl("anthropic"),
    env: { ANTHROPIC_API_KEY: FAKE_KEY },
  });
  // The first request is the SDK's own, and the second reuses its headers.
  const ask = () => provider.complete(PROMPT, new AbortController().signal);
  const batches = provider.batchApi();
  await Promise.allSettled([ask(), ask(), batches.submit("tag", [batches.encode("key", PROMPT)])]);
  expect(server.traffic.map(({ headers }) => [headers.authorization, headers["x-token"]])).toEqual(
    Array(3).fill([`Bearer ${FAKE_KEY}`, undefined]),
  );
});

describe.each(Object.keys(SPECS))("%s", (api) => {
  const env = (key) => ({
    OPENAI_API_KEY: key,
    ANTHROPIC_API_KEY: key,
    GOOGLE_API_KEY: key,
    AAB_API_KEY: key,
  });

  it("does not follow a redirect with the key", async () => {
    const elsewhere = await startServer();
    const server = await startServer({
      intercept: ({ incoming }) => ({
        status: 307,
        headers: { location: elsewhere.origin + incoming.url.pathname },
        body: "",
      }),
    });
    await expect(attempt(server, { model: SPECS[api] })).rejects.toMatchObject({
      kind: "fatal",
      message: expect.stringContaining("redirect"),
    });
    expect(elsewhere.traffic).toEqual([]);
  });

  it("hides a key that the server echoes, in an error or a reply", async () => {
    const server = await startServer({ reply: () => `Hello ${FAKE_KEY}` });
    expect((await attempt(server, { model: SPECS[api] }, { env: env(FAKE_KEY) })).text).toBe(
      "Hello [hidden]",
    );
    server.options.intercept = () => ({ status: 401, body: { error: { message: `Bad key ${FAKE_KEY}` } } });
    await expect(attempt(server, { model: SPECS[api] }, { env: env(FAKE_KEY) })).rejects.toThrow(
      /\(Bad key \[hidden\]\)\. Check \w+_API_KEY/,
    );
  });
});

it("passes on a base URL's login and query", async () => {
  const server = await startServer();
  await attempt(
    server,
    { model: SPECS.compatible },
    { env: {}, baseUrl: `${server.origin.replace("//", "//me:p%40ss@")}/v1/?version=3` },
  );
  expect([server.traffic[0].headers.authorization, server.traffic[0].url.search]).toEqual([
    `Basic ${btoa("me:p@ss")}`,
    "?version=3",
  ]);
});

describe("resolveEndpoint", () => {
  it("takes a password with a bare percent sign", () => {
    expect(
      resolveEndpoint(vendorNamed("compatible"), { baseUrl: "http://me:100%@127.0.0.1:1/v1", env: {} })
        .basicAuth,
    ).toBe(`Basic ${btoa("me:100%")}`);
  });

  const proxy = { OPENAI_BASE_URL: "http://127.0.0.1:1/v1" };
  it("keeps a key with the address it was set beside", () => {
    expect(resolveEndpoint(vendorNamed("openai"), { env: { OPENAI_API_KEY: "a", ...proxy } }).baseUrl).toBe(
      proxy.OPENAI_BASE_URL,
    );
    expect(
      resolveEndpoint(vendorNamed("openai"), { env: {}, dotenv: { OPENAI_API_KEY: " b\r", ...proxy } }),
    ).toMatchObject({
      baseUrl: proxy.OPENAI_BASE_URL,
      key: "b",
    });
    expect(() =>
      resolveEndpoint(vendorNamed("openai"), { env: { OPENAI_API_KEY: "a" }, dotenv: proxy }),
    ).toThrow("may not be meant for that server");
  });
  it.each([
    ["google", undefined, {}, "GEMINI_API_KEY or GOOGLE_API_KEY is not set"],
    ["compatible", undefined, proxy, "`baseUrl`"],
    ["compatible", "localhost:8000", {}, "http://"],
    ["openai", undefined, { OPENAI_API_KEY: "a\nb" }, "Paste the key again"],
  ])("explains what %s lacks", (api, baseUrl, env, message) =>
    expect(() => resolveEndpoint(vendorNamed(api), { baseUrl, env })).toThrow(message),
  );
});

describe("a secret that the server quotes is hidden", () => {
  const secret = "tok/en+SECRET=value&9";
  const encoded = encodeURIComponent(secret);
  const places = {
    "the key": (origin) => ({ env: { AAB_API_KEY: secret }, baseUrl: `${origin}/v1` }),
    "the path": (origin) => ({ env: {}, baseUrl: `${origin}/${encoded}/v1` }),
    "the user name": (origin) => ({ env: {}, baseUrl: `${origin.replace("//", `//${encoded}@`)}/v1` }),
    "the query": (origin) => ({ env: {}, baseUrl: `${origin}/v1?key=${encoded}` }),
  };
  const spellings = [
    secret,
    encoded,
    encoded.replaceAll("%2F", "%2f"),
    encodeURIComponent(encoded),
    secret.replace("/", "\\/"),
    secret.replace("=", "\\u003d"),
    secret.replace("&", "&amp;"),
    `${"x".repeat(270)}${secret}`,
  ];
  it.each(Object.keys(places))("from %s", async (place) => {
    let body;
    const server = await serve(() => ({ status: 404, body }));
    onTestFinished(server.close);
    for (const spelling of spellings) {
      body = `{"detail": "No ${spelling}"}`;
      const { message } = await attempt(
        null,
        { model: SPECS.compatible },
        places[place](server.origin),
      ).catch((error) => error);
      expect(message, spelling).toMatch(/\[hidden\]/);
      expect(message).not.toMatch(/SECR/);
    }
  });

  it("by a custom provider", async () => {
    vi.stubEnv("MY_TOKEN", secret);
    const file = scratch.file(
      "p.mjs",
      `export const createProvider = ({ baseUrl }) => ({ complete() { throw new Error(baseUrl + process.env.MY_TOKEN); } });`,
    );
    const options = {
      ...resolveModel({ model: SPECS.compatible }),
      baseUrl: "http://127.0.0.1:1/SECRET2/v1",
    };
    const provider = await (await loadProviderModule(file, ".")).createProvider(options);
    await expect(provider.complete()).rejects.toThrow("http://127.0.0.1:1/[hidden]/v1[hidden]");
  });
});

it.each(["\n", "\r\n", "\r"])("a .env with %j for line ends gives each variable", (end) => {
  const dir = dirname(scratch.file(".env", `# keys${end}A=one${end}B="two"${end}`));
  expect(readDotenv(dir)).toEqual({ A: "one", B: "two" });
});

it("a key variable that is named and unset is an error, except for a config's local server", () => {
  const keyAt = (baseUrl, keylessIfLocal) => () =>
    resolveEndpoint(vendorNamed("compatible"), { baseUrl, env: {}, keyVariable: "MINE", keylessIfLocal }).key;
  expect(keyAt("http://127.0.0.1:1/v1", false)).toThrow("MINE is not set");
  expect(keyAt("https://models.invalid/v1", true)).toThrow("MINE is not set");
  expect(keyAt("http://127.0.0.1:1/v1", true)()).toBe("no-key");
});
