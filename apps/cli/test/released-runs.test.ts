// A change that fails here makes users pay again for replies that they have.
import { hash } from "node:crypto";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { identityOf, readRun } from "@aab/runner/folder";
import { folderContents, workspaceRoot } from "@aab/testkit";
import { expect, it } from "vitest";
import { startServer, workspace } from "./setup.ts";

const FIXTURES = join(workspaceRoot, "fixtures");
const pinned = (name) => JSON.parse(readFileSync(join(FIXTURES, "format-1-models", name)));
const COMMANDS = [
  ...pinned("commands.json"),
  {
    api: null,
    args: [
      "run",
      "--dataset",
      "../format-1/dataset",
      "--model",
      "baseline/rules",
      "--out",
      "../format-1/run",
    ],
    dir: "../format-1/run",
  },
];

function withFixtures() {
  const space = workspace();
  for (const name of ["format-1", "simulated"])
    cpSync(join(FIXTURES, name), space.path("..", name), { recursive: true, force: false });
  cpSync(join(FIXTURES, "format-1-models"), space.cwd, { recursive: true });
  return space;
}

it.each(COMMANDS)("$dir keeps its identity, and resumes with no request", async ({ api, args, dir }) => {
  const { json, path } = withFixtures();
  const { info } = readRun(path(dir));
  expect(identityOf(info)).toBe(info.identity);

  const [server, before] = [await startServer(), folderContents(path(dir))];
  const resumed = await json(args, api ? ["--base-url", server.baseUrl(api)] : []);
  expect(resumed).toMatchObject({ dir, identity: info.identity, received: 0, complete: true });
  expect([server.traffic, folderContents(path(dir))]).toEqual([[], before]);
});

it.each(COMMANDS.filter(({ api }) => api))(
  "$dir buys only the reply that it lacks",
  async ({ api, args, dir }) => {
    const { json, path } = withFixtures();
    const replies = path(dir, "replies.jsonl");
    writeFileSync(replies, readFileSync(replies, "utf8").replace(/.*\n$/, ""));
    const server = await startServer();
    const resumed = await json(args, "--base-url", server.baseUrl(api), "--same-model");
    expect([resumed.dir, resumed.received, server.requests.length]).toEqual([dir, 1, 1]);
  },
);

it("released settings name the same folders, and send the same requests", async () => {
  const { json, path } = withFixtures();
  const expected = pinned("requests.json");
  writeFileSync(path("aab.config.json"), JSON.stringify({ models: expected.map(({ entry }) => entry) }));
  const { runs } = await json("bench", "--dataset", "../format-1/dataset", "--dry-run");
  const sorted = (_key, value) =>
    value?.constructor === Object
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value;
  expect(
    runs.map(({ dir, request }, index) => ({
      entry: expected[index].entry,
      dir,
      request: hash("sha256", JSON.stringify(request, sorted)).slice(0, 16),
    })),
  ).toEqual(expected);
});
