import { serve } from "@aab/testkit";
import { expect, it, onTestFinished, vi } from "vitest";
import { isLoopback, loginIn, retryAfterMs } from "../src/http.ts";
import { Downloader } from "../src/index.ts";

it.each([
  ["7", 7000],
  ["0.5", 500],
  ["0", 0],
  ["-3", 0],
  ["1m30s", 90_000],
  ["Thu, 01 Jan 2026 00:00:30 GMT", 30_000],
  ["Wed, 31 Dec 2025 00:00:00 GMT", 0],
  ["soon", undefined],
  ["Infinity", undefined],
  [undefined, undefined],
])("reads Retry-After: %s", (value, expected) => {
  const now = vi.spyOn(Date, "now").mockReturnValue(Date.UTC(2026, 0, 1));
  onTestFinished(() => now.mockRestore());
  expect(retryAfterMs({ "retry-after": value })).toBe(expected);
});

it("has a download wait for a date, but never over ten minutes", async () => {
  const server = await serve(() => ({
    status: 503,
    headers: { "retry-after": "Fri, 01 Jan 2100 00:00:00 GMT" },
    body: "",
  }));
  const { promise: firstWait, resolve } = Promise.withResolvers();
  const downloader = new Downloader({ attempts: 2, onWait: (_, ms) => resolve(ms) });
  onTestFinished(() => downloader.close().then(server.close));
  downloader.get(server.origin, String).catch(() => {});
  expect(await firstWait).toBe(600_000);
});

it("tells this machine's addresses from those that only begin alike", () => {
  const hosts = ["localhost:80", "127.1.2.3", "[::1]", "localhost.example.org", "127.0.0.1.example.org"];
  expect(hosts.map((host) => isLoopback(`http://${host}/`))).toEqual([true, true, true, false, false]);
});

it("reads a login as it was meant", () => {
  const logins = ["me:a%40b@", "me:100%@", ":token@", ""].map((login) =>
    loginIn(new URL(`http://${login}localhost`)),
  );
  expect(logins).toEqual([btoa("me:a@b"), btoa("me:100%"), btoa(":token"), null]);
});
