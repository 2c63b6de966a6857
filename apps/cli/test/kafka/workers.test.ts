// Worker processes, against the real broker.
import { existsSync, globSync, readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { hasRealData, readLines, realData, startKafka, until } from "@aab/testkit";
import { expect, it, onTestFinished, vi } from "vitest";
import { scratch, startServer, workspace } from "../setup.ts";

vi.setConfig({ testTimeout: 600_000, hookTimeout: 120_000 });

const linesIn = (path) => (existsSync(path) ? (readFileSync(path, "utf8").match(/\n/g) ?? []).length : 0);
const withoutOpinions = ({ shortlist }) => shortlist.map((target) => ({ ...target, opinion: null }));

it.skipIf(!hasRealData).each(["4.2.2", "3.3.2"])(
  "lose nothing to a rebalance, kill -9 and a restart of Kafka %s",
  async (version) => {
    const kafka = await startKafka(scratch.dir(), version);
    onTestFinished(kafka.stop);
    const { json, start, path } = workspace({});
    let isSlow = false;
    const server = await startServer({ intercept: () => sleep(isSlow ? 4000 : 20) });
    const folders = ["ztf-catalogued/packets", "ztf-catalogued/one-object", "lsst/packets"].map((dir) =>
      realData(dir),
    );
    const files = folders
      .flatMap((dir) => globSync(`${dir}/*`))
      .filter(
        (file, at, all) =>
          all.findIndex((other) => other.split("_").at(-1) === file.split("_").at(-1)) === at,
      );
    const send = (fifth) =>
      kafka.kcat(
        "alerts",
        files.filter((_, at) => at % 5 === fifth),
      );
    const worker = (name, ...more) => {
      const model = [
        "--model",
        `compatible/m`,
        "--base-url",
        server.baseUrl("compatible"),
        "--concurrency",
        "2",
      ];
      const started = start([
        "triage",
        `kafka://${kafka.host}/alerts`,
        "--group",
        "g",
        "--out",
        name,
        "--top",
        "200",
        ...model,
        ...more,
      ]);
      onTestFinished(() => void started.child.kill("SIGKILL"));
      return started;
    };
    const decided = (...names) =>
      names.reduce((sum, name) => sum + linesIn(path(name, "decisions.jsonl")), 0);

    await send(0);
    const first = worker("a");
    await until(() => decided("a") > 0);
    const second = worker("b", "--until-idle", "20", "--json");
    await until(() => existsSync(path("b/shortlist.json")));
    await sleep(5000);
    isSlow = true;
    await send(1);
    await until(() => decided("b") > 0);
    expect((await json("shortlist", "a", "b", "--out", "live")).funnel.read).toBeGreaterThan(100);

    await send(2);
    first.child.kill("SIGKILL");
    const killedAt = Date.now();
    isSlow = false;
    await send(3);
    const reached = async () =>
      (await json("shortlist", "a", "b", "--out", "live", "--top", "1")).funnel.read;
    await expect
      .poll(reached, { timeout: 120_000, interval: 1000 })
      .toBe(files.filter((_, at) => at % 5 < 4).length);
    console.log(
      `Kafka ${version}: a killed worker's alerts had all been read within ${Date.now() - killedAt} ms.`,
    );
    if (version > "4") expect(readFileSync(`${kafka.dir}/log`, "utf8")).toMatch(/in group g has failed/);

    await kafka.stop();
    await sleep(3000);
    await kafka.start();
    await send(4);
    const again = worker("a", "--until-idle", "3");
    for (const { ended } of [again, second]) expect((await ended).status, (await ended).stderr).toBe(0);
    expect((await second.ended).stderr).toMatch(/is not answering.*Waiting for it.*lag \d+/s);

    const merged = await json("shortlist", "a", "b", "--out", "merged", "--top", "200");
    const expected = await json("triage", folders, "--out", "files", "--top", "200");
    expect([withoutOpinions(merged), { ...merged.funnel, asked: 0 }]).toEqual([
      expected.shortlist,
      expected.funnel,
    ]);
    const candidsIn = (dir) =>
      readLines(path(dir, "decisions.jsonl"))
        .map(({ candid }) => candid)
        .sort();
    expect(candidsIn("merged")).toEqual(candidsIn("files"));
    // The killed worker had two requests in flight at most.
    expect(merged.funnel.asked).toBeGreaterThan(60);
    expect(server.requests.length - merged.funnel.asked).toBeLessThanOrEqual(2);

    const last = worker("c");
    await until(() => existsSync(path("c/shortlist.json")));
    await sleep(3000);
    last.child.kill("SIGTERM");
    expect([(await last.ended).status, decided("c"), existsSync(path("c/.lock"))]).toEqual([0, 0, false]);
  },
);
