// A change that fails here makes users pay again for replies that they have.
import { hash } from "node:crypto";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { identityOf, readRun } from "@aab/runner/folder";
import { answerText, folderContents, gradesText, responseBody, serve, workspaceRoot } from "@aab/testkit";
import { expect, it, onTestFinished } from "vitest";
import { startServer, workspace } from "./setup.ts";

const FIXTURES = join(workspaceRoot, "fixtures");
const pinned = (fixture, name) => JSON.parse(readFileSync(join(FIXTURES, fixture, name)));
const COMMANDS = [
  ...["format-1-models", "format-2-models"].flatMap((fixture) =>
    pinned(fixture, "commands.json").map((command) => ({ fixture, ...command })),
  ),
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

function withFixtures(fixture = "format-1-models") {
  const space = workspace();
  for (const name of ["format-1", "simulated"])
    cpSync(join(FIXTURES, name), space.path("..", name), { recursive: true, force: false });
  cpSync(join(FIXTURES, fixture), space.cwd, { recursive: true });
  return space;
}

const sorted = (_key, value) =>
  value?.constructor === Object
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;
const hashOf = (text) => hash("sha256", text).slice(0, 16);

it.each(COMMANDS)(
  "$dir keeps its identity, and resumes with no request",
  async ({ fixture, api, args, dir }) => {
    const { json, path } = withFixtures(fixture);
    const { info } = readRun(path(dir));
    expect(identityOf(info)).toBe(info.identity);

    const [server, before] = [await startServer(), folderContents(path(dir))];
    const resumed = await json(args, api ? ["--base-url", server.baseUrl(api)] : []);
    expect(resumed).toMatchObject({ dir, identity: info.identity, received: 0, complete: true });
    // All that a run gains is the record of its own provider's code.
    const after = folderContents(path(dir));
    after["run.json"] = after["run.json"].replace(/^ {2}"providerCode": \{[^}]*\},\n/m, "");
    expect([server.traffic, after]).toEqual([[], before]);
  },
);

it.each(COMMANDS.filter(({ api }) => api))(
  "$dir buys only the reply that it lacks",
  async ({ fixture, api, args, dir }) => {
    const { json, path } = withFixtures(fixture);
    const edit = (file, gone) =>
      writeFileSync(path(dir, file), readFileSync(path(dir, file), "utf8").replace(gone, ""));
    edit("replies.jsonl", /.*\n$/);
    if (args.includes("--tools")) edit("attempts.jsonl", /.*"finished".*\n$/);
    // The strict fake would refuse an earlier turn that another server gave.
    const text = args[0] === "judge" ? gradesText(4) : answerText("SN");
    let requests = 0;
    const server = await serve(
      () => ++requests && { body: responseBody(api, readRun(path(dir)).info.model.id, text) },
    );
    onTestFinished(server.close);
    const resumed = await json(
      args.filter((arg) => arg !== "--batch"),
      "--base-url",
      server.origin,
      "--same-model",
    );
    expect([resumed.dir, resumed.received, resumed.complete, requests]).toEqual([dir, 1, true, 1]);
  },
);

it("released settings name the same folders, and send the same requests", async () => {
  const { json, path } = withFixtures();
  const expected = pinned("format-1-models", "requests.json");
  writeFileSync(path("aab.config.json"), JSON.stringify({ models: expected.map(({ entry }) => entry) }));
  const { runs } = await json("bench", "--dataset", "../format-1/dataset", "--dry-run");
  expect(
    runs.map(({ dir, request }, index) => ({
      entry: expected[index].entry,
      dir,
      request: hashOf(JSON.stringify(request, sorted)),
    })),
  ).toEqual(expected);
});

it.each(COMMANDS.filter(({ request }) => request))(
  "$dir would be sent the same words",
  async ({ fixture, args, request }) => {
    const dry = await withFixtures(fixture).json(args, "--dry-run", "--base-url", "http://127.0.0.1:1/v1");
    // A plot's bytes depend on the machine.
    expect(hashOf(JSON.stringify(dry.request, sorted).replace(/iVBOR[\w+/=]+/g, ""))).toBe(request);
  },
);
