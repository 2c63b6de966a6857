// Runs before each test file, so that files which share a worker do not depend on each other.
import { afterAll, expect, vi } from "vitest";

// A file runs in its package's folder, wherever vitest started. The root may hold a `.env` with real keys.
process.chdir(String(expect.getState().testPath).replace(/(.*)[\\/]test[\\/].*/, "$1"));
// Test helpers are loaded afresh, with their hooks and their scratch folders.
vi.resetModules();

const env = { ...process.env };
afterAll(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
  for (const name of Object.keys(process.env)) if (!(name in env)) delete process.env[name];
  Object.assign(process.env, env);
});
