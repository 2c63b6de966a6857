// Workers in this process, against the real broker. kcat sends most of the messages.
import { execFileSync } from "node:child_process";
import { cpSync, globSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import {
  folderContents,
  hasRealData,
  realData,
  serve,
  startKafka,
  startModelServer,
  until,
} from "@aab/testkit";
import { asJson } from "@aab/testkit/packets";
import { partsOf } from "@aab/testkit/real-packets";
import { shortlist, triage } from "@aab/triage";
import { Admin } from "@platformatic/kafka";
import { afterAll, describe, expect, it, onTestFinished, vi } from "vitest";
import { parseAddress } from "../../src/address.ts";
import { replay, triageStream } from "../../src/index.ts";
import { Membership } from "../../src/membership.ts";
import { changed, decisionsIn, fileOf, oids, PACKETS, packetFor, releasedNights, scratch } from "../night.ts";

vi.setConfig({ testTimeout: 180_000, hookTimeout: 120_000 });
const kafka = await startKafka(scratch.dir());
afterAll(kafka.stop);

const filesOf = (messages) => messages.map((bytes) => scratch.file("message", bytes));
const send = (topic, packets) => kafka.kcat(topic, filesOf(packets.map((one) => asJson(one))));
const essence = ({ funnel, cuts, shortlist }) => ({ funnel, cuts, shortlist });
const fromFiles = async (sources) => essence(await triage({ sources, out: scratch.path() }));

function work(topic, { host = kafka.host, ...options } = {}) {
  const [stop, notices] = [new AbortController(), []];
  const settings = {
    out: scratch.path(),
    group: `readers-of-${topic}`,
    untilIdle: 1,
    variables: {},
    ...options,
  };
  const done = triageStream({
    source: `kafka://${host}/${topic}`,
    signals: () => ({ stop: stop.signal }),
    onNotice: (notice) => notices.push(notice),
    ...settings,
  });
  onTestFinished(async () => {
    stop.abort();
    await done.catch(() => {});
  });
  const decided = (dir = settings.out) =>
    globSync(join(dir, "decisions.jsonl")).flatMap((path) => readFileSync(path, "utf8").match(/\n/g) ?? [])
      .length;
  return { ...settings, done, notices, decided, stop: () => stop.abort() };
}

describe.skipIf(!hasRealData)("real packets", () => {
  const [ztf, rubin] = ["ztf/packets", "lsst/packets"].map((dir) => globSync(realData(dir, "*")).sort());
  const ofVersion10 = rubin.filter((path) => path.includes("v10_0")).slice(0, 30);

  it("give the files' list from containers, under each of the four compressions", async () => {
    const codecs = ["gzip", "snappy", "lz4", "zstd"];
    for (const [at, codec] of codecs.entries()) {
      const share = [...ztf, ...rubin].filter((_, index) => index % 4 === at);
      await kafka.kcat(`night_${codec}`, share.slice(0, 60), "-z", codec);
      await replay({
        sources: share.slice(60),
        to: `kafka://${kafka.host}/night_own-${codec}`,
        compression: codec,
        variables: {},
      });
      // The low bits of a batch's 23rd byte name its compression.
      for (const topic of [`night_${codec}`, `night_own-${codec}`]) {
        const logs = globSync(join(kafka.dir, "data", `${topic}-*`, "*.log")).map(
          (path) => readFileSync(path)[22] & 7,
        );
        expect(logs, topic).toContain(at + 1);
      }
    }
    expect(essence(await work("night_*").done)).toEqual(await fromFiles([...ztf, ...rubin]));
  });

  it("give it with Fink's schema in the key, and from Parquet that is replayed", async () => {
    const files = [...ofVersion10, ztf[0]];
    for (const [schema, parts] of Map.groupBy(
      files.map((path) => partsOf(readFileSync(path))),
      ({ schema }) => schema,
    ))
      await kafka.kcat("fink", filesOf(parts.map(({ record }) => record)), "-k", schema);
    const parquet = realData("field/fink-ztf.parquet");
    await replay({ sources: [parquet], to: `kafka://${kafka.host}/fink`, variables: {} });
    expect(essence(await work("fink").done)).toEqual(await fromFiles([...files, parquet]));
  });

  it("give it in Confluent's format, waiting for the registry and passing nothing by without one", async () => {
    const parts = ofVersion10.map((path) => partsOf(readFileSync(path)));
    const framed = (id, record) => Buffer.concat([Buffer.from([0, 0, 0, id >> 8, id & 255]), record]);
    await kafka.kcat(
      "rubin",
      filesOf([framed(7, parts[0].record), ...parts.map(({ record }) => framed(1000, record))]),
      "-p",
      "0",
    );
    const out = scratch.path();
    await expect(work("rubin", { out }).done).rejects.toThrow(
      /cannot be read.*31 messages.*needs schema 1000/,
    );

    let isUp = false;
    const registry = await serve(({ url }) =>
      !isUp
        ? { status: 401 }
        : url.pathname === "/schemas/ids/1000"
          ? { body: { schema: parts[0].schema } }
          : { status: 404 },
    );
    onTestFinished(registry.close);
    const worker = work("rubin", { out, schemas: registry.origin });
    await until(() => worker.notices.some((notice) => /401.*Waiting/.test(notice)));
    isUp = true;
    const expected = await fromFiles(ofVersion10);
    expect(essence(await worker.done)).toEqual({
      ...expected,
      funnel: { ...expected.funnel, unreadable: 1 },
    });

    // Behind an alert that needs no schema, they are committed, and so are read again from the folder.
    await kafka.kcat(
      "both",
      [ztf[0], ...filesOf(parts.map(({ record }) => framed(1000, record)))],
      "-p",
      "0",
    );
    const forgetful = work("both");
    expect((await forgetful.done).funnel).toMatchObject({ read: 1, unreadable: 30 });
    const mended = work("both", { out: forgetful.out, schemas: registry.origin });
    expect(essence(await mended.done)).toEqual(await fromFiles([ztf[0], ...ofVersion10]));

    const silent = await serve(() => new Promise(() => {}));
    onTestFinished(silent.close);
    const stuck = work("both", { group: "stuck", schemas: silent.origin });
    expect([(await stuck.done).complete, stuck.notices]).toEqual([
      false,
      [expect.stringMatching(/registry.*30 messages/)],
    ]);
  });
});

it("keeps a bad message aside, goes past it, and counts a repeat once", async () => {
  const bad = [
    Buffer.from("Obj\u0001 and no more"),
    Buffer.from([0, 0, 0, 0, 9, 1]),
    Buffer.from('{"hello": 1}'),
  ];
  const good = [...PACKETS.slice(0, 20), PACKETS[0]].map((one) => asJson(one));
  await kafka.kcat(
    "mixed",
    filesOf([bad[0], ...good.slice(0, 9), ...bad.slice(1), ...good.slice(9)]),
    "-p",
    "0",
  );
  const worker = work("mixed");
  expect(await worker.done).toMatchObject({ funnel: { read: 20, unreadable: 3 }, complete: true });
  expect(folderContents(join(worker.out, "set-aside"))).toEqual({
    "mixed-0-0.bin": bad[0].toString("latin1"),
    "mixed-0-10.bin": bad[1].toString("latin1"),
    "mixed-0-11.bin": bad[2].toString("latin1"),
  });
  const next = work("mixed");
  expect([(await next.done).funnel.read, next.notices]).toEqual([
    0,
    [expect.stringMatching(/has read part of this stream/)],
  ]);
});

it("stops at a thousand bad messages, and gets past them when it is started again", async () => {
  const lines = scratch.file("junk", "junk\n".repeat(1000));
  await kafka.kcat("junk", [lines], "-l", "-p", "0");
  await kafka.kcat("junk", filesOf(PACKETS.slice(0, 5).map((one) => asJson(one))), "-p", "0");
  const out = scratch.path();
  for (const _ of [1, 2])
    await expect(work("junk", { out }).done).rejects.toThrow(/1,000 messages.*set aside/);
  expect((await work("junk", { out }).done).funnel).toMatchObject({ read: 5, unreadable: 1000 });
});

it("says how many messages the broker deleted unread, and which topic is not there", async () => {
  const sendTo = (from, to) =>
    kafka.kcat("trimmed", filesOf(PACKETS.slice(from, to).map((one) => asJson(one))), "-p", "0");
  await sendTo(0, 5);
  await work("trimmed", { group: "t" }).done;
  await sendTo(5, 20);
  const admin = new Admin(parseAddress(`kafka://${kafka.host}/trimmed`, { variables: {} }).client);
  await admin.deleteRecords({ topics: [{ name: "trimmed", partitions: [{ partition: 0, offset: 12n }] }] });
  await admin.close();
  const worker = work("trimmed,mistyped", { group: "t" });
  expect((await worker.done).funnel.read).toBe(8);
  expect(worker.notices.join(" ")).toMatch(/no topic mistyped.*deleted 7 messages/);
});

it("gives each worker its own topics, though they share a group", async () => {
  await send("left", PACKETS.slice(0, 1));
  await send("right", PACKETS.slice(1, 2));
  const workers = ["left", "right"].map((topic) => work(topic, { group: "two", untilIdle: undefined }));
  await until(() => workers.every(({ decided }) => decided() === 1));
  for (const topic of ["left", "right"]) await send(topic, PACKETS.slice(2, 40));
  await until(() => workers.every(({ decided }) => decided() === 39));
  expect(workers.flatMap(({ notices }) => notices).join()).not.toMatch(/Waiting/);
});

it("does not take its group back after being frozen for longer than a session", async () => {
  await send("frozen", PACKETS.slice(0, 10));
  const membership = new Membership(parseAddress(`kafka://${kafka.host}/frozen`, { variables: {} }), "f", [
    "frozen",
  ]);
  onTestFinished(() => membership.leave());
  let taken = 0;
  membership.consume(async () => ++taken && [], new AbortController().signal).catch(() => {});
  await until(() => taken === 10);
  const progress = membership.takeProgress();
  await send("frozen", PACKETS.slice(10, 30));
  // It blocks this process while another member takes over, and reads to the end.
  execFileSync("kcat", [
    "-b",
    kafka.host,
    "-G",
    "f",
    "-e",
    "-q",
    "-f",
    "",
    "-X",
    "auto.offset.reset=earliest",
    "frozen",
  ]);
  expect(await membership.commit(progress)).toBe(false);
  expect((await membership.backlog()).passed).toBe(30);
});

it("asks about the candidates that its folder had from files", async () => {
  const server = await startModelServer();
  onTestFinished(server.close);
  const out = scratch.path();
  await triage({ sources: [fileOf(PACKETS.slice(1))], out });
  await send("later", PACKETS.slice(0, 1));
  const asking = { model: "compatible/m", baseUrl: server.baseUrl("compatible"), ask: 4 };
  const { shortlist } = await work("later", { out, top: 4, asking }).done;
  expect(shortlist.filter(({ opinion }) => opinion)).toHaveLength(4);
});

it("starts on a folder with a damaged line of committed.jsonl", async () => {
  await send("scratched", PACKETS.slice(0, 10));
  const out = scratch.path();
  await triage({ sources: [fileOf(PACKETS.slice(10, 20))], out });
  writeFileSync(join(out, "committed.jsonl"), '{\n{"candid":"1"}\n');
  expect((await work("scratched", { out }).done).funnel.read).toBe(20);
});

it("says that a stream has no cutouts, or no such topic", async () => {
  await send(
    "bare",
    PACKETS.slice(0, 20).map(({ objectId, candidate }) => ({ objectId, candidate })),
  );
  await expect(work("bare").done).rejects.toThrow(/This stream has no cutouts/);
  await expect(work("absent").done).rejects.toThrow(/has no topic absent/);
});

it("logs in with SCRAM, over TLS too, and refuses a wrong password or certificate", async () => {
  await send("private", PACKETS.slice(0, 5));
  const login = (password) => ({ variables: { AAB_KAFKA_USERNAME: "trial", AAB_KAFKA_PASSWORD: password } });
  const [right, ca] = [login("trial-password"), join(kafka.dir, "ca.pem")];
  for (const [group, access] of Object.entries({
    a: { host: kafka.scramHost },
    b: { host: kafka.tlsHost, ca, sasl: "SCRAM-SHA-256" },
  })) {
    const worker = work("private", { group, ...right, ...access });
    expect((await worker.done).funnel.read).toBe(5);
    expect(JSON.stringify([folderContents(worker.out), worker.notices])).not.toContain("trial-password");
  }
  const refusal = (options) => work("private", options).done.catch(({ message }) => message);
  expect(await refusal({ host: kafka.scramHost, ...login("hunter2") })).toMatch(
    /^(?!.*hunter2).*refused the username or password/,
  );
  expect(await refusal({ host: kafka.tlsHost, ...right, tls: true })).toMatch(
    /certificate .* is not trusted/,
  );
  expect(await refusal({ host: kafka.tlsHost, ...right })).toMatch(/needs TLS|may need `tls`/);
  expect(await refusal(right)).toMatch(/does not take a SCRAM-SHA-512 login/);
  expect(await refusal({ host: kafka.scramHost })).toMatch(/may need a login/);
});

it("cuts on, stays in its group and refreshes its page while the model takes longer than a session", async () => {
  const release = Promise.withResolvers();
  const server = await startModelServer({ intercept: () => release.promise });
  onTestFinished(server.close);
  onTestFinished(() => release.resolve());
  await send("slow", PACKETS.slice(0, 50));
  const statuses = [];
  const asking = {
    model: "compatible/m",
    baseUrl: server.baseUrl("compatible"),
    prices: { m: { input: 1, output: 1 } },
  };
  const worker = work("slow", {
    untilIdle: undefined,
    top: 4,
    asking: { ...asking, ask: 100 },
    onStatus: (status) => statuses.push(status),
  });
  await until(() => server.requests.length > 0);
  await sleep(20_000);
  await send("slow", PACKETS.slice(50));
  await until(() => JSON.parse(readFileSync(join(worker.out, "shortlist.json"))).funnel.read === 100);
  expect([worker.decided(), server.requests.length, worker.notices]).toEqual([
    100,
    1,
    [expect.stringMatching(/Estimated cost/)],
  ]);
  expect(readFileSync(join(kafka.dir, "log"), "utf8")).not.toMatch(/readers-of-slow has failed/);

  release.resolve();
  await until(() =>
    JSON.parse(readFileSync(join(worker.out, "shortlist.json"))).shortlist.every(({ opinion }) => opinion),
  );
  await until(() => statuses.at(-1).spending.knownUsd > 0);
  expect(statuses.at(-1)).toMatchObject({ messages: 100, lag: { own: 0, group: 0 }, listed: 4 });
  worker.stop();
  const { funnel, complete } = await worker.done;
  expect([new Set(oids(server.requests)).size, server.requests.length, complete]).toEqual([
    funnel.asked,
    funnel.asked,
    true,
  ]);
});

it("finds each night's topic, and gives each night its folder without waiting for the model", async () => {
  const release = Promise.withResolvers();
  const server = await startModelServer({ intercept: () => release.promise });
  onTestFinished(server.close);
  onTestFinished(() => release.resolve());
  const asking = { model: "compatible/m", baseUrl: server.baseUrl("compatible") };
  let now = Date.parse("2026-12-31T18:59Z");
  const worker = work("ztf_*_programid1", { untilIdle: undefined, nightly: true, now: () => now, asking });
  await until(() => worker.notices.some((notice) => notice.includes("has no topic")));
  await send("ztf_20261231_programid1", PACKETS.slice(0, 30));
  await until(() => worker.decided(join(worker.out, "2026-12-30")) === 30);
  await until(() => server.requests.length > 0);
  now += 60_000;
  await until(() => readdirSync(worker.out).length === 2);
  await send("ztf_20270101_programid1", PACKETS.slice(30));
  await until(() => worker.decided(join(worker.out, "2026-12-31")) === 70);
  release.resolve();
  await until(() => worker.notices.some((notice) => notice.includes("2026-12-30 is over. Its page")));
  worker.stop();
  await worker.done;
  const dirs = readdirSync(worker.out).map((name) => join(worker.out, name));
  expect(dirs.map((dir) => decisionsIn(dir).length)).toEqual([30, 70]);
  const merged = await shortlist({ dirs, out: scratch.path() });
  expect(oids(merged.shortlist)).toEqual(oids((await fromFiles([fileOf(PACKETS)])).shortlist));
});

describe("a worker's opinions", async () => {
  const ranked = (await triage({ sources: [fileOf(PACKETS)], out: scratch.path() })).shortlist.map(packetFor);
  const HOUR_MS = 3_600_000;
  /** Long enough for a worker to commit, and then to ask if it would. */
  const settle = () => sleep(3000);

  async function modelFor(ask, options) {
    const server = await startModelServer(options);
    onTestFinished(server.close);
    return {
      asked: () => oids(server.requests),
      asking: { model: "compatible/m", baseUrl: server.baseUrl("compatible"), ask },
    };
  }

  it("are one for an object, however many alerts it has", async () => {
    const { asked, asking } = await modelFor(50);
    const [best] = ranked;
    const later = (at) => changed(best, { candid: String(1000 + at), jd: best.candidate.jd + at });
    const worker = work("one", { untilIdle: undefined, asking });
    await send("one", [later(0)]);
    await until(() => asked().length === 1);
    await send("one", [later(1), later(2)]);
    await settle();
    worker.stop();
    await worker.done;
    await send("one", [later(3)]);
    const { shortlist } = await work("one", { out: worker.out, asking }).done;
    expect([asked(), shortlist]).toMatchObject([
      [best.objectId],
      [{ candid: "1003", opinion: { class: "SN", earlierAlert: "1000" } }],
    ]);
  });

  it("are paced over a night and its restarts, and what is left goes to the last list", async () => {
    const { asked, asking } = await modelFor(4);
    let now = Date.now();
    const options = { out: scratch.path(), asking, top: 3, now: () => now };
    const [late, early] = [ranked.slice(0, 3), ranked.slice(3)];
    await send("paced", early);
    for (const _restart of [1, 2]) {
      const worker = work("paced", { ...options, untilIdle: undefined });
      await until(() => asked().length > 0);
      await settle();
      worker.stop();
      await worker.done;
      expect([asked(), worker.notices.at(-1)]).toEqual([
        [early[0].objectId],
        expect.stringMatching(/3 opinions left/),
      ]);
    }

    const worker = work("paced", { ...options, untilIdle: undefined });
    await send("paced", late);
    await until(() => worker.decided() === ranked.length);
    await settle();
    // Hours of quiet earn no more than one burst.
    now += 9 * HOUR_MS;
    await until(() => asked().length > 1);
    await settle();
    worker.stop();
    await worker.done;
    expect(asked().slice(1)).toEqual([late[0].objectId]);

    const { shortlist } = await work("paced", options).done;
    expect([asked().length, shortlist.every(({ opinion }) => opinion)]).toEqual([4, true]);
    const again = work("paced", { ...options, top: 10, asking: { ...asking, model: "compatible/n" } });
    await again.done;
    expect([asked().length, again.notices.join()]).toEqual([
      4,
      expect.stringMatching(/has had its 4 opinions/),
    ]);
  });

  it("are estimated once, all together, and end if they cannot be read", async () => {
    const { asked, asking } = await modelFor(200, { reply: () => "Hard to say." });
    await send("unread", PACKETS);
    const priced = { ...asking, maxTokens: 1000, prices: { m: { input: 0, output: 10 } } };
    const worker = work("unread", {
      asking: priced,
      config: { preset: "none", minProbability: 0 },
      untilIdle: 5,
    });
    expect([(await worker.done).complete, asked().length]).toEqual([false, 8]);
    expect(worker.notices.filter((notice) => notice.includes("Estimated"))).toEqual([
      expect.stringMatching(/up to 200 requests.*at most \$2\.00/),
    ]);
  });

  it("include a request that may have been billed", async () => {
    const { asked, asking } = await modelFor(1, { intercept: () => "drop" });
    await send("dropped", ranked);
    const options = { out: scratch.path(), asking: { ...asking, retries: 0 } };
    for (const _restart of [1, 2]) await work("dropped", options).done;
    expect(asked()).toEqual([ranked[0].objectId]);
  });

  it("go to a night that a killed worker left open, though not to an old one", async () => {
    const { asked, asking } = await modelFor(3);
    const nightly = (date, more) =>
      work("killed", { nightly: true, now: () => Date.parse(`${date}T20:00Z`), top: 3, asking, ...more });
    await send("killed", ranked);
    const first = nightly("2026-12-30", { untilIdle: undefined });
    await until(() => asked().length === 1);
    await settle();
    // A copy of a live folder is what a kill leaves, here before any page was drawn.
    const out = scratch.path();
    for (const night of ["2026-12-20", "2026-12-30"])
      cpSync(join(first.out, "2026-12-30"), join(out, night), {
        recursive: true,
        filter: (path) => !/\.lock|shortlist\.|index\.html/.test(path),
      });
    first.stop();
    await first.done;

    const listOf = (night) => JSON.parse(readFileSync(join(out, night, "shortlist.json"), "utf8"));
    const next = nightly("2026-12-31", { out, config: { preset: "bts" } });
    await next.done;
    expect(next.notices.join(" ")).toMatch(/2026-12-30 is over. Its page.*2026-12-20 is over. Its page/);
    expect([listOf("2026-12-30").funnel, listOf("2026-12-20").funnel]).toMatchObject(
      [3, 1].map((count) => ({ read: ranked.length, listed: 3, asked: count })),
    );
    const last = nightly("2026-12-31", { out, config: { preset: "bts" } });
    await last.done;
    expect([asked().length, last.notices.join()]).toEqual([3, expect.not.stringMatching(/is over/)]);
  });

  it("count those that a released worker bought, whose last night is ended only if its list is behind", async () => {
    const { asked, asking } = await modelFor(1);
    const [path, out] = [releasedNights(), scratch.path()];
    const night = join(out, "2026-12-30");
    cpSync(path("worker"), night, { recursive: true });
    await send("released", PACKETS.slice(2, 3));
    const nextNight = async () => {
      const worker = work("released", {
        out,
        asking,
        nightly: true,
        now: () => Date.parse("2026-12-31T20:00Z"),
      });
      await worker.done;
      return worker.notices.join();
    };
    expect(await nextNight()).not.toMatch(/is over/);
    const list = JSON.parse(readFileSync(join(night, "shortlist.json"), "utf8"));
    writeFileSync(
      join(night, "shortlist.json"),
      JSON.stringify({ ...list, funnel: { ...list.funnel, read: 0 } }),
    );
    expect(await nextNight()).toMatch(/has had its 1 opinion.*2026-12-30 is over/);
    expect(asked()).toEqual([]);
  });
});
