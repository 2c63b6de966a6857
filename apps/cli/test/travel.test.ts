import { cpSync, existsSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { sha256 } from "@aab/files";
import { hasRealData, readLines, realData, SIMULATED_SET, workspaceRoot } from "@aab/testkit";
import { beforeAll, describe, expect, it } from "vitest";
import { expectCleanFailure, relabelled, workspace } from "./setup.ts";

const fixture = (...parts) => join(workspaceRoot, "fixtures", ...parts);

it.skipIf(!hasRealData)("scores a large model's real replies", async () => {
  const { json } = workspace({});
  await json(
    "dataset",
    "import",
    realData("ztf-catalogued/packets"),
    "--labels",
    realData("ztf-catalogued/labels.csv"),
    "--out",
    "ztf",
  );
  await json(
    "dataset",
    "import",
    realData("lsst/packets"),
    "--labels",
    realData("lsst/labels.csv"),
    "--out",
    "rubin",
  );
  const right = [];
  for (const name of ["ztf-plain", "ztf-context", "rubin-context"]) {
    await json(
      "import",
      realData("replies", `${name}.jsonl`),
      "--dataset",
      name.split("-")[0],
      "--out",
      name,
    );
    const { k, n } = (await json("score", name)).all.accuracy;
    right.push(`${k} of ${n}`);
  }
  expect(right).toEqual(["35 of 40", "39 of 40", "15 of 15"]);
});

it("exports the same requests whatever the labels are, and the labels apart or not at all", async () => {
  const { json, path } = workspace({});
  await json("dataset", "export", SIMULATED_SET, "--out", "one");
  await json("dataset", "export", relabelled(), "--no-labels", "--out", "other");
  const requestsIn = (dir) => readFileSync(path(dir, "samples.jsonl"), "utf8").split("\n").sort();
  expect(requestsIn("other")).toEqual(requestsIn("one"));
  expect(readLines(path("one/labels.jsonl"))).toHaveLength(50);
  expect(existsSync(path("other/labels.jsonl"))).toBe(false);
});

it("opens stored imports with the standing that they had, also when they are imported again", async () => {
  const { json, path } = workspace({});
  cpSync(fixture("format-3-imports"), path("."), { recursive: true });
  const standing = async (dir) => {
    const { protocol, all } = await json("score", dir);
    return [protocol, all.accuracy.k, all.accuracy.n];
  };
  expect(await standing("runs/declared")).toEqual(["our networks", 4, 5]);
  expect(await standing("runs/earlier")).toEqual(["authors", 3, 5]);
  await json("import", "earlier.jsonl", "--dataset", SIMULATED_SET, "--out", "runs/earlier");
  expect(await standing("runs/earlier")).toEqual(["authors", 3, 5]);
});

it("reports two tables of unknown protocol apart, each with its calibration, and blames no label", async () => {
  const { json, path } = workspace({});
  const rows = readLines(join(SIMULATED_SET, "alerts.jsonl")).map(({ oid }, at) => `${oid},SN,${at / 50}`);
  for (const name of ["one", "other"]) {
    writeFileSync(path(`${name}.csv`), ["oid,predicted,probability", ...rows].join("\n"));
    await json("import", `${name}.csv`, "--dataset", SIMULATED_SET, "--out", name);
  }
  expect((await json("report", "one", "other")).notices).toEqual([]);
  expect(readFileSync(path("report/data/leaderboard-2/honesty.csv"), "utf8")).toContain("P_correct");
  await json("bundle", "one", "other", "--out", "sent");
  expect(readFileSync(path("sent/methods.txt"), "utf8")).not.toContain("McNemar");
});

describe("a bundle", () => {
  const sender = workspace({});
  beforeAll(async () => {
    const rules = ["run", "--dataset", SIMULATED_SET, "--model", "baseline/rules", "--limit", "10"];
    await sender.json(rules, "--out", "plain");
    await sender.json(rules, "--blind", "--out", "blind");
    await sender.json("bundle", "plain", "blind", "--out", "sent");
  });

  function received() {
    const { aab, json, path } = workspace({});
    cpSync(sender.path("sent"), path("got"), { recursive: true });
    const at = (file) => path("got", file);
    const change = (file, from, to) => {
      const text = readFileSync(at(file), "utf8");
      expect(text).toMatch(from);
      writeFileSync(at(file), text.replace(from, to));
    };
    /** As someone would who edited a file, and its hash to match. */
    const changeWithHash = (file, from, to) => {
      const old = sha256(readFileSync(at(file)));
      change(file, from, to);
      change("bundle.json", `"${file}": "${old}"`, `"${file}": "${sha256(readFileSync(at(file)))}"`);
    };
    const problems = async () => {
      const { stdout, status } = await aab("verify", "got", "--json");
      const { ok, problems } = JSON.parse(stdout);
      expect(status).toBe(ok ? 0 : 1);
      return problems;
    };
    return { aab, json, at, change, changeWithHash, problems };
  }

  it("verifies where it is received, whatever is left beside it", async () => {
    const { json, at } = received();
    for (const file of ["notes.txt", "runs/.DS_Store", "report/Thumbs.db"]) writeFileSync(at(file), "mine");
    expect(await json("verify", "got")).toMatchObject({ ok: true, runs: 2, compared: "report" });
  });

  it("has a citation, and methods that are written from its runs", () => {
    expect(readFileSync(sender.path("sent/citation.bib"), "utf8")).toContain("@misc{chen2026astroalertbench");
    const methods = readFileSync(sender.path("sent/methods.txt"), "utf8");
    expect(methods).toContain("We used 10 simulated ZTF alerts of 10 objects, out of 50");
    expect(methods).toMatch(
      /rules \(not a language model\) under the standard protocol and the variant "blind"/,
    );
  });

  it("names a file that is changed, missing or added", async () => {
    const { at, change, problems } = received();
    change("runs/plain/replies.jsonl", /.*\n$/, "");
    renameSync(at("report/index.html"), at("report/first.html"));
    expect((await problems()).sort()).toEqual([
      "report/first.html was added.",
      "report/index.html is missing.",
      "runs/plain/replies.jsonl has changed.",
    ]);
  });

  it.each([
    ["report/index.html", /is right \d+/, "is right 99", "report/index.html is not what the replies give"],
    ["methods.txt", "10 simulated", "10 real", "methods.txt is not what the replies give"],
    ["runs/plain/replies.jsonl", /.*\n$/, "", "report/index.html is not what the replies give"],
    ["runs/plain/run.json", '"system": "', '"system": "Hint. ', "The prompt or the settings"],
    ["datasets/simulated/alerts.jsonl", /"magpsf":1/, '"magpsf":2', "changed after it was built"],
  ])("finds an edit of %s whose hash was edited too", async (file, from, to, message) => {
    const { changeWithHash, problems } = received();
    changeWithHash(file, from, to);
    expect(await problems()).toContainEqual(expect.stringContaining(message));
  });

  it("from a release that kept no list, is checked by its runs' own hashes and its table of replies", async () => {
    const { json, at, change, problems } = received();
    rmSync(at("bundle.json"));
    expect(await problems()).toEqual(["bundle.json is missing."]);
    rmSync(at("methods.txt"));
    expect(await json("verify", "got")).toMatchObject({ ok: true, files: 0, compared: "replies" });
    change("runs/plain/replies.jsonl", /.*\n$/, "");
    expect(await problems()).toEqual(["report/data/replies.csv differs from the replies in 1 row."]);
  });

  it("is not any folder", async () =>
    expectCleanFailure(await sender.aab("verify", "plain"), /is not a bundle/));
});
