import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { answerText, hasRealData, readLines, realData, SIMULATED_SET } from "@aab/testkit";
import { describe, expect, it } from "vitest";
import { expectCleanFailure, workspace } from "./setup.ts";

/** Runs a model that calls one object by the given class, and all others variable stars. */
async function runSaying({ json, path }, name, said) {
  const [one, other] = [said, "VS"].map((each) => JSON.stringify(answerText(each)));
  writeFileSync(
    path(`${name}.mjs`),
    `export const createProvider = () => ({ complete: async ({ user }) => ({ text: user[0].text.includes("ZTF25one") ? ${one} : ${other} }) });`,
  );
  const model = ["--model", `mine/${name}`, "--provider", `./${name}.mjs`];
  await json("run", "--dataset", "set", model, "--without", "image", "--out", name);
}

/** 100 objects with one alert each, over 10 nights, and one with 21 alerts, of which the first is on the first night. */
async function withOneObject() {
  const space = workspace();
  const rows = Array.from({ length: 121 }, (_, at) =>
    at < 100
      ? `ZTF25a${at},${1000 + at},VS,${60000.3 + (at % 10)}`
      : `ZTF25one,${1000 + at},SN,${59900.3 + at}`,
  );
  writeFileSync(space.path("set.csv"), `fid,oid,candid,label,mjd\n1,${rows.join("\n1,")}`);
  await space.json("dataset", "import", "set.csv", "--out", "set");
  await runSaying(space, "knows", "SN");
  await runSaying(space, "misses", "VS");
  return space;
}

it("takes 21 alerts of one object for one case, in a comparison, a score and a report", async () => {
  const { json, path } = await withOneObject();
  const result = await json("compare", "knows", "misses");
  expect(result).toMatchObject({ n: 121, clusters: 101, onlyFirst: 21, p: 1 });
  expect([result.ci95[0] < 0, result.unpaired.z < 2]).toEqual([true, true]);
  expect((await json("score", "misses")).all.accuracy).toMatchObject({ k: 100, n: 121, clusters: 101 });
  await json("report", "knows", "misses");
  expect(readFileSync(path("report/index.html"), "utf8")).toMatch(/cannot tell it from .*of 101 objects/s);
});

it("counts nights on request, with an object on the night of its first alert", async () => {
  const { aab, json, path } = await withOneObject();
  expect(await json("score", "misses", "--cluster", "night")).toMatchObject({
    cluster: "night",
    clusters: 10,
  });
  expect(await json("compare", "knows", "misses", "--cluster", "night")).toMatchObject({
    clusters: 10,
    p: 1,
  });
  await json("report", "knows", "misses", "--cluster", "night");
  expect(readFileSync(path("report/index.html"), "utf8")).toContain(
    "too few to say anything about SN (1 night)",
  );
  rmSync(path("set"), { recursive: true });
  expectCleanFailure(await aab("score", "misses", "--cluster", "night"), /dataset is gone.*--cluster/);
});

it("says before a run what so many objects could show", async () => {
  const { aab, json } = workspace();
  const flags = ["--dataset", SIMULATED_SET, "--model", "baseline/rules", "--limit", "40", "--dry-run"];
  expect(await json("run", flags)).toMatchObject({ objects: 40, smallestDifference: 0.15 });
  expect((await json("run", flags, "--repeats", "3")).smallestDifference).toBeCloseTo(0.05, 9);
  expect((await aab("bench", flags)).stdout).toContain(
    "On 40 labelled objects, two runs must differ by at least 15.0",
  );
});

it("says of a set that was drawn by an audit's errors that it is biased, wherever it shows", async () => {
  const { aab, json } = workspace();
  await json("audit", SIMULATED_SET, "--out", "audit.json");
  await json(
    "dataset",
    "sample",
    SIMULATED_SET,
    "--stratum",
    "dates-wrong",
    "--audit",
    "audit.json",
    "--out",
    "hard",
  );
  await json("dataset", "sample", "hard", "--count", "12", "--out", "part");
  const says = async (...words) =>
    (await aab(...words)).stdout.includes("chosen where an audit's forest was wrong");
  const run = (dataset) => says("run", "--dataset", dataset, "--model", "baseline/rules");
  expect([await run("part"), await says("audit", "hard"), await run(SIMULATED_SET)]).toEqual([
    true,
    true,
    false,
  ]);
});

describe.skipIf(!hasRealData)("on a large model's real replies", () => {
  it("gives an interval that agrees with its verdict, and mirrors it", async () => {
    const { json, path } = workspace();
    const replies = (name) => readLines(realData("replies", `${name}.jsonl`));
    for (const { oid, candid } of replies("ztf-plain"))
      cpSync(realData("ztf-catalogued/packets", `${oid}_${candid}.avro`), path("packets", `${oid}.avro`));
    await json(
      "dataset",
      "import",
      "packets",
      "--labels",
      realData("ztf-catalogued/labels.csv"),
      "--out",
      "set",
    );
    for (const name of ["ztf-plain", "ztf-context"]) {
      const rows = replies(name).map(({ text, ...row }) =>
        JSON.stringify({ ...row, raw_text: text, model: name }),
      );
      writeFileSync(path(`${name}.jsonl`), rows.join("\n"));
      await json("import", `${name}.jsonl`, "--dataset", "set", "--out", name);
    }
    const { ci95, p, smallestDifference } = await json("compare", "ztf-context", "ztf-plain");
    // The interval is that of mcnemarExactDP(4, 4, 40) in R's exact2x2.
    expect([...ci95, p, smallestDifference]).toEqual(
      [-0.02267, 0.23665, 0.125, 0.15].map((one) => expect.closeTo(one, 4)),
    );
    expect((await json("compare", "ztf-plain", "ztf-context")).ci95).toEqual([-ci95[1], -ci95[0]]);
  });
});
