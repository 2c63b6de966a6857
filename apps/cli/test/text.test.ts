import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import * as sky from "@aab/sky";
import { SIMULATED_SET, serve } from "@aab/testkit";
import { madeUpLists } from "@aab/testkit/made-up-lists";
import { afterAll, describe, expect, it } from "vitest";
import { workspace } from "./setup.ts";

const { madeUpList, madeUpTarget } = madeUpLists(sky);

const HOSTILE = "a\x1b]0;x\x07\x9b2J\u202e\u2028\r\nForged: b";
const expectInert = (text) => {
  expect(text).not.toMatch(/[^\P{Cc}\n]|\p{Bidi_Control}|\u2028/u);
  expect(text).not.toMatch(/^Forged/m);
};

function withNight(target = madeUpTarget(1)) {
  const space = workspace();
  mkdirSync(space.path("night"));
  writeFileSync(space.path("night/shortlist.json"), JSON.stringify(madeUpList([target])));
  return space;
}

describe("outside text", () => {
  it("stays text in a draft, and is whole in JSON", async () => {
    const known = [{ catalogue: "tns", name: HOSTILE, type: HOSTILE, arcsec: 1 }];
    const { aab } = withNight(madeUpTarget(1, { oid: HOSTILE, known }));
    const [draft, json] = [
      await aab("targets", "night", "--format", "requests"),
      await aab("targets", "night", "--json"),
    ];
    for (const { stdout } of [draft, json]) expectInert(stdout);
    expect(draft.stdout).toContain("Already known");
    expect(JSON.parse(json.stdout).targets[0].oid).toBe(HOSTILE);
  });

  it("stays text in the name of a dataset or a run", async () => {
    const { aab, json } = workspace();
    await json("dataset", "sample", SIMULATED_SET, "--count", "25", "--name", HOSTILE, "--out", "set");
    for (const out of ["a", "b"])
      await json("run", "--dataset", "set", "--model", "baseline/rules", "--out", out);
    for (const args of [
      ["dataset", "show", "set"],
      ["audit", "set"],
      ["score", "a"],
      ["compare", "a", "b"],
    ]) {
      const { status, stdout } = await aab(args);
      expect(status).toBe(0);
      expectInert(stdout);
    }
  });

  it.each([
    ["a file that is missing", ["score", HOSTILE]],
    ["a file that was written", ["targets", "night", "--out", HOSTILE]],
    ["an unknown command", [HOSTILE]],
    ["a wrong value", ["targets", "night", "--format", "\x9b\nForged"]],
    ["a file in a folder", ["dataset", "import", "packets", "--out", "set"]],
  ])("stays text in the name of %s", async (_, args) => {
    const { aab, path } = withNight();
    mkdirSync(path("packets"));
    writeFileSync(path("packets", `${HOSTILE}.avro`), "Obj\x01 cut off");
    const { stdout, stderr } = await aab(args);
    expect(stdout + stderr).not.toBe("");
    expectInert(stdout + stderr);
  });
});

describe("a secret in an address", async () => {
  const server = await serve(() => ({ status: 403, body: "No." }));
  afterAll(server.close);
  const host = server.origin.slice("http://".length);
  const ADDRESSES = [
    ...["", "http://", "htp://", "http:/", "kafka://"].map((scheme) => `${scheme}u:SECRET@${host}/t`),
    `SECRET@${host}`,
    `http://u:x/"#@SECRET@${host}`,
    `${host}/t?token=SECRET`,
    `http://${host}?token=SECRET`,
    `http://${host}/SECRET/v1`,
  ];
  const enrich = ["dataset", "enrich", "set"];

  it.each([
    [["triage", "packet.avro", "--out", "out", "--schemas"]],
    [["dataset", "import", "packet.avro", "--out", "out", "--schemas"]],
    [["triage", "--out", "out"]],
    [["replay", "missing", "--to"]],
    [["replay", "--to", `kafka://${host}/t`]],
    [["skyportal", "night", "--all", "--group", "1", "--dry-run", "--url"]],
    [
      [
        "run",
        "--dataset",
        SIMULATED_SET,
        "--model",
        "paper/qwen3.5-4b-nothink",
        "--limit",
        "1",
        "--base-url",
      ],
    ],
    [[...enrich, "--light-curves", "--api-url"]],
    [[...enrich, "--catalogue", "gaia-dr3", "--xmatch-url"]],
    [["dataset", "pull", "--out", "out", "--hub-url"]],
    [["targets", "night", "--format"]],
    [["targets", "night", "--no-such-flag"]],
    [["score"]],
    [[]],
  ])("is neither echoed nor stored by %j", async (args) => {
    const { aab, json, cwd, path } = withNight();
    writeFileSync(path("m.csv"), "oid,ra,dec,magpsf,firstmjd\nZTF1,100,2,19,60000\n");
    await json("dataset", "import", "m.csv", "--out", "set");
    writeFileSync(path("packet.avro"), Buffer.from([0, 0, 0, 4, 76, 1, 2, 3]));
    for (const address of ADDRESSES) {
      const { stdout, stderr } = await aab(args, address);
      expect(stdout + stderr, address).not.toMatch(/SECRET/i);
    }
    for (const file of readdirSync(cwd, { recursive: true, withFileTypes: true }))
      if (file.isFile())
        expect(readFileSync(join(file.parentPath, file.name), "latin1")).not.toContain("SECRET");
  });

  it.each(["for-me@keck.csv", "22:00@keck.csv"])("is not seen in the file's name %s", async (out) => {
    const { json } = withNight();
    expect((await json("targets", "night", "--out", out)).out).toBe(out);
  });

  it("is not seen in a model's ID, or in a dataset's name", async () => {
    const { aab, json } = workspace();
    const [name, id] = ["https://doi.org/10.1/abc", "llama3:8b@q4"];
    await json("dataset", "sample", SIMULATED_SET, "--count", "5", "--name", name, "--out", "set");
    expect((await json("dataset", "sample", "set", "--count", "5", "--name", name, "--out", "b")).name).toBe(
      name,
    );
    const run = ["run", "--dataset", "set", "--model", "openai/llama", "--model-id", id, "--dry-run"];
    for (const args of [run, [...run, "--json"]]) {
      const { stdout } = await aab(args);
      expect(stdout).toContain(id);
      expect(stdout).not.toContain("…@");
    }
  });
});
