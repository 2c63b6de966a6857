import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import {
  FAKE_KEYS,
  folderContents,
  hasRealData,
  hubFilesOf,
  REAL_RUNS,
  readLines,
  realData,
  SIMULATED_SET,
  startBrokerServer,
  startHubServer,
  until,
} from "@aab/testkit";
import { beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { expectCleanFailure, runArgs, scratch, startServer, workspace } from "./setup.ts";

const withinNano = (value) => (typeof value === "number" ? expect.closeTo(value, 9) : value);
const closeTo = (expected) =>
  Array.isArray(expected)
    ? expected.map(closeTo)
    : expected && typeof expected === "object"
      ? Object.fromEntries(Object.entries(expected).map(([key, value]) => [key, closeTo(value)]))
      : withinNano(expected);

describe.skipIf(!hasRealData)("the official manifest", () => {
  const manifest = realData("benchmark/manifest_benchmark_final.csv");
  const official = scratch.path();
  beforeAll(() => workspace().json("dataset", "import", manifest, "--out", official));

  it.each(REAL_RUNS)("scores %s as SciPy and scikit-learn did", async (name) => {
    const { json } = workspace();
    await json("import", realData("answers", `${name}.jsonl`), "--dataset", official, "--out", "run");
    const score = await json("score", "run");
    expect(score).toMatchObject(
      closeTo(JSON.parse(readFileSync(realData("answers", `${name}.expected.json`)))),
    );
    expect(score.grounding.exact).toMatchObject({ k: 35, n: 35 });
  });

  it("is pulled once for aab bench, recognised, and prompts with the alert's own counts", async () => {
    const png = Object.values(hubFilesOf(SIMULATED_SET))[1];
    const montages = readLines(join(official, "alerts.jsonl")).map(({ oid, label }) => [
      `stamps_llm_updated/${label}/${oid}/montage.png`,
      png,
    ]);
    const hub = await startHubServer({
      "data/manifest_benchmark_final.csv": readFileSync(manifest),
      ...Object.fromEntries(montages),
    });
    onTestFinished(hub.close);
    const { json } = workspace({ ...FAKE_KEYS, HF_ENDPOINT: hub.origin });
    expect(
      (await json("bench", "--dataset", "astroalertbench", "--limit", "5")).runs[0].dataset,
    ).toMatchObject({ official: true, alerts: 1500 });

    const server = await startServer();
    await json(runArgs(server, { dataset: "astroalertbench" }));
    expect([hub.resolved.length, hub.refused]).toEqual([1501, 0]);
    expect(server.requests.find(({ oid }) => oid === "ZTF19abkexhe").text).toContain(
      "- ndethist: 48\n- ncovhist: 327\n",
    );
  });
});

describe("kill -9 part way, then the same command", () => {
  async function expectSameAsUnbroken(args, stallAt) {
    const { aab, json, start, path, ageLocks } = workspace();
    await json(args, "--out", "unbroken", "--name", "set");
    const stalled = stallAt();
    const { child, ended } = start([...args, "--out", "set"]);
    await until(stalled.reached);
    child.kill("SIGKILL");
    await ended;
    expectCleanFailure(await aab("dataset", "show", "set"), /unfinished/);
    stalled.release();
    ageLocks();
    await json(args, "--out", "set", "--name", "set");
    expect(folderContents(path("set"))).toEqual(folderContents(path("unbroken")));
  }

  function stallAfter(server, count) {
    let seen = 0;
    server.intercept = () => (++seen > count ? "stall" : undefined);
    return { reached: () => seen > count + 1, release: () => (server.intercept = undefined) };
  }

  it("gives the same pull", async () => {
    const hub = await startHubServer(hubFilesOf(SIMULATED_SET));
    onTestFinished(hub.close);
    await expectSameAsUnbroken(["dataset", "pull", "--hub-url", hub.origin], () => stallAfter(hub, 30));
    expect(hub.resolved.length).toBeLessThanOrEqual(2 * 51 + 16);
  });

  it.skipIf(!hasRealData)("gives the same set from the broker", async () => {
    const packets = scratch.path();
    await workspace().json(
      "dataset",
      "import",
      realData("ztf/packets"),
      "--labels",
      realData("ztf/labels.csv"),
      "--out",
      packets,
    );
    const broker = await startBrokerServer(
      readLines(join(packets, "alerts.jsonl")).map(({ id, oid, candid, label, metadata }) => ({
        oid,
        verdicts: [{ class: label, probability: 0.9 }],
        detections: [
          { candid, mjd: metadata.firstmjd, packet: readFileSync(realData("ztf/packets", `${id}.avro`)) },
        ],
      })),
    );
    onTestFinished(broker.close);
    const args = [
      "dataset",
      "alerce",
      "--api-url",
      broker.origin,
      "--avro-url",
      broker.origin,
      "--per-class",
      "4",
      "--since",
      "2018-01-01",
      "--until",
      "2026-01-01",
      "--match-days",
      "5000",
    ];
    await expectSameAsUnbroken(args, () => stallAfter(broker, 40));
  });
});

it("compares two runs, and samples and shows a dataset", async () => {
  const { aab, json, path } = workspace();
  cpSync(SIMULATED_SET, path("set"), { recursive: true });
  await json("dataset", "sample", "set", "--per-class", "4", "--out", "few");
  expect((await aab("dataset", "show", "few")).stdout).toMatch(
    /SIMULATED[\s\S]*asteroid +4[\s\S]*few\.sheet\.png/,
  );
  await json(runArgs(await startServer(), { dataset: "few", out: "a" }));
  const baseline = await json("run", "--dataset", "few", "--model", "baseline/rules", "--out", "b");
  expect(await json("compare", "a", "b")).toMatchObject({
    n: 20,
    first: 0.2,
    second: baseline.all.accuracy.value,
  });
  expect((await aab("compare", "a", "b")).stdout).toMatch(/simulated[\s\S]*All +20 +20\.00%/);
});
