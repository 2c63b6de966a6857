import { FAKE_KEY } from "@aab/testkit";
import { afterEach, describe, expect, it, vi } from "vitest";
import { resolveEndpoint } from "../src/endpoint.ts";
import { attempt, SPECS, startServer } from "./setup.ts";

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
    expect(resolveEndpoint("compatible", "http://me:100%@127.0.0.1:1/v1", {}).basicAuth).toBe(
      `Basic ${btoa("me:100%")}`,
    );
  });

  const proxy = { OPENAI_BASE_URL: "http://127.0.0.1:1/v1" };
  it("keeps a key with the address it was set beside", () => {
    expect(resolveEndpoint("openai", undefined, { OPENAI_API_KEY: "a", ...proxy }).baseUrl).toBe(
      proxy.OPENAI_BASE_URL,
    );
    expect(resolveEndpoint("openai", undefined, {}, { OPENAI_API_KEY: " b\r", ...proxy })).toMatchObject({
      baseUrl: proxy.OPENAI_BASE_URL,
      key: "b",
    });
    expect(() => resolveEndpoint("openai", undefined, { OPENAI_API_KEY: "a" }, proxy)).toThrow(
      "may not be meant for that server",
    );
  });
  it.each([
    ["google", undefined, {}, "GEMINI_API_KEY or GOOGLE_API_KEY is not set"],
    ["compatible", undefined, proxy, "--base-url"],
    ["compatible", "localhost:8000", {}, "http://"],
    ["openai", undefined, { OPENAI_API_KEY: "a\nb" }, "Paste the key again"],
  ])("explains what %s lacks", (api, baseUrl, env, message) =>
    expect(() => resolveEndpoint(api, baseUrl, env)).toThrow(message),
  );
});
