import { appendFileSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { simulateNight } from "@aab/simulate";
import { folderContents, Scratch } from "@aab/testkit";
import { packetsOf } from "@aab/testkit/nights";
import { readChoices, shortlist, triage } from "@aab/triage";
import { factsOf } from "@aab/triage/choices";
import { Funnel } from "@aab/triage/funnel";
import { afterAll, expect, it, onTestFinished } from "vitest";
import { serve } from "../src/server/index.ts";

const scratch = new Scratch();
afterAll(scratch.remove);
const ALERTS = [...simulateNight(100)];
const { PACKETS, fileOf } = packetsOf(ALERTS, scratch);

async function folderOf(packets, options = {}) {
  const out = scratch.path();
  return { out, ...(await triage({ sources: [fileOf(packets)], out, ...options })) };
}

async function served(dirs, options) {
  const notices = [];
  const { url, close } = await serve(dirs, {
    port: 0,
    onNotice: (notice) => notices.push(notice),
    ...options,
  });
  onTestFinished(close);
  const raw = (path, { body, ...more } = {}) =>
    new Promise((resolve, reject) =>
      request(url, { path, ...more }, async (response) =>
        resolve({
          status: response.statusCode,
          headers: response.headers,
          text: Buffer.concat(await response.toArray()).toString(),
        }),
      )
        .on("error", reject)
        .end(body),
    );
  const [, desk] = /"desk":"(\w+)"/.exec((await raw("/")).text);
  const get = async (what, query = "") => JSON.parse((await raw(`/api/${what}?desk=${desk}&${query}`)).text);
  const post = (put, headers = { origin: url.slice(0, -1) }, to = desk) =>
    raw(`/api/state?desk=${to}`, { method: "POST", headers, body: JSON.stringify([{ put, remove: [] }]) });
  const listed = async () => {
    await get("state");
    return (await get("board")).briefs
      .filter(({ rank }) => rank)
      .sort((a, b) => a.rank - b.rank)
      .map(({ oid }) => oid);
  };
  return { url, raw, get, post, listed, notices };
}

const whole = await folderOf(PACKETS, { top: 100 });
const order = whole.shortlist.map(({ oid }) => oid);
const choice = (oid, who = "Ana", more = {}) => ({
  ...{
    who,
    oid,
    candid: null,
    decision: "saved",
    label: "SN",
    decidedAt: 5,
    note: "",
    listMjd: null,
    facts: null,
  },
  ...more,
});

it("has every candidate and its alerts, and says why another object is not one", async () => {
  const { out } = await folderOf(PACKETS, { top: 2 });
  const { get, listed } = await served([out]);
  expect(await listed()).toEqual(order);
  const { montage: _, ...last } = whole.shortlist.at(-1);
  expect(await get("target", `id=${last.oid}`)).toEqual(last);
  const cut = PACKETS.find(({ candidate }) => candidate.isdiffpos === "f").objectId;
  expect([(await get("why", `id=${cut}`)).verdict, (await get("why", "id=nothing")).verdict]).toEqual([
    "cut by negative: isdiffpos f",
    null,
  ]);
});

it("has each choice on disk before it answers, from any number of pages and servers", async () => {
  const { out } = await folderOf(PACKETS);
  const before = folderContents(out);
  const [scanned, { post }] = [join(out, "choices.csv"), await served([out])];
  const other = await served([out]);
  const replies = await Promise.all(
    order.flatMap((oid) => [post([choice(oid)]), other.post([choice(oid, "Bo")])]),
  );
  expect(new Set(replies.map(({ status }) => status))).toEqual(new Set([200]));
  await other.post([choice(order[0], "Cy")]);
  await post([choice(order[0], "Di")]);
  expect((await readChoices([scanned])).flatMap(({ choices }) => choices)).toHaveLength(2 * order.length + 2);
  rmSync(scanned);
  expect(folderContents(out)).toEqual(before);
});

it("follows workers that are still writing, and one that has not begun", async () => {
  const [first, idle] = [await folderOf(PACKETS.slice(0, 30)), scratch.dir()];
  const { listed } = await served([first.out, idle]);
  expect(await listed()).toEqual(first.shortlist.map(({ oid }) => oid));
  await triage({ sources: [fileOf(PACKETS.slice(30, 50))], out: idle });
  await expect
    .poll(async () => (await listed()).length, { timeout: 20_000 })
    .toBeGreaterThan(first.shortlist.length);

  const worker = await Funnel.open(idle, false, {});
  onTestFinished(() => worker.writer.close());
  const { glancesInFile } = await import("@aab/surveys/packets");
  for await (const found of glancesInFile(fileOf(PACKETS.slice(50)))) worker.take(found, "stream");
  await worker.writer.flush();
  appendFileSync(join(idle, "decisions.jsonl"), '{"candid":"half of a li');
  await expect.poll(listed, { timeout: 20_000 }).toEqual(order);
});

it("follows a folder that is made anew from the same packets, with other cuts", async () => {
  const { out } = await folderOf(PACKETS);
  const { listed } = await served([out], { scanned: `${scratch.path()}.csv` });
  expect(await listed()).toEqual(order);
  rmSync(out, { recursive: true });
  const config = { cuts: { faint: { magnitude: 19 } } };
  const brighter = (await triage({ sources: [fileOf(PACKETS)], out, config })).shortlist.map(
    ({ oid }) => oid,
  );
  expect(brighter).not.toEqual(order);
  await expect.poll(listed, { timeout: 10_000 }).toEqual(brighter);
});

it("answers only under a loopback name, takes changes only from its own page, and serves no file", async () => {
  const { out } = await folderOf(PACKETS.slice(0, 30));
  const { url, raw, post } = await served([out]);
  const statusAs = async (host) => (await raw("/", { headers: { host } })).status;
  const hosts = [
    "localhost:9000",
    "[::1]:1",
    "sky.example",
    "localhost.sky.example",
    "127.0.0.1.sky.example:80",
  ];
  expect(await Promise.all(hosts.map(statusAs))).toEqual([200, 200, 403, 403, 403]);
  for (const headers of [
    {},
    { origin: "null" },
    { origin: "http://sky.example" },
    { origin: "http://127.0.0.1:1" },
  ])
    expect((await post([choice(order[0])], headers)).status).toBe(403);
  expect((await post([choice(order[0])], undefined, "another")).status).toBe(409);
  expect((await post([choice("../x")])).status).toBe(400);
  expect(await readChoices([join(out, "choices.csv")])).toEqual([]);
  expect(
    (await post([choice(order[0])], { host: "localhost:9000", origin: "http://localhost:9000" })).status,
  ).toBe(200);
  for (const path of ["/choices.csv", "/triage.json", "/../triage.json", "/%2e%2e/triage.json"])
    expect((await raw(path)).status).toBeOneOf([400, 404]);
  expect([url, (await raw("/")).headers["content-security-policy"]]).toEqual([
    expect.stringMatching(/^http:\/\/127\.0\.0\.1:\d+\/$/),
    expect.stringMatching(/script-src 'sha256-[^']+';.*frame-ancestors 'none'/),
  ]);
});

it("refuses for good to mix choices on real and on simulated alerts", async () => {
  const { post } = await served([whole.out], { scanned: `${scratch.path()}.csv` });
  const facts = factsOf(whole.shortlist[0], { simulated: !whole.simulated });
  expect(await post([choice(order[0], "Ana", { facts })])).toMatchObject({
    status: 422,
    text: expect.stringContaining("cannot share"),
  });
});

it("takes in edits to the file, keeps a copy of what it cannot write, and writes over no mistake", async () => {
  const { out } = await folderOf(PACKETS.slice(0, 30));
  const [scanned, { get, post, notices }] = [join(out, "choices.csv"), await served([out])];
  const typed = "oid,decision,priority\nZTF25a,saved,high\n";
  writeFileSync(scanned, typed);
  expect((await get("state")).choices).toMatchObject([{ oid: "ZTF25a" }]);
  await post([choice(order[0])]);
  expect([readFileSync(join(out, "choices.before-1.csv"), "utf8"), notices]).toEqual([
    typed,
    [expect.stringContaining("choices.before-1.csv")],
  ]);
  expect(await readChoices([scanned])).toHaveLength(2);

  writeFileSync(scanned, "oid,decision\nZTF25a,maybe\n");
  expect(await post([choice(order[1])])).toMatchObject({
    status: 500,
    text: expect.stringContaining('"maybe" is not a decision'),
  });
  expect((await get("state")).faults).toEqual([expect.stringContaining("maybe")]);
  expect(readFileSync(scanned, "utf8")).toContain("maybe");

  rmSync(scanned);
  expect((await get("state")).faults).toEqual([expect.stringContaining("has gone")]);
  await post([choice(order[1])]);
  expect(await readChoices([scanned])).toHaveLength(3);
});

it("puts back what an editor's older copy has saved over, with no page open, and keeps the edits", async () => {
  const { out } = await folderOf(PACKETS);
  const [scanned, { post, notices }] = [join(out, "choices.csv"), await served([out])];
  await post(order.slice(0, 3).map((oid) => choice(oid, "Ana", { decidedAt: 1.8e12 + 1234 })));
  const opened = readFileSync(scanned, "utf8");
  await post([choice(order[2], "Ana", { note: "blue", notedAt: 1.8e12 }), choice(order[3])]);
  writeFileSync(
    scanned,
    opened.replace("saved", "undecided").replace("saved", "rejected").replaceAll(":01.234Z", ":00Z"),
  );
  const stored = async () =>
    Object.fromEntries(
      (await readChoices([scanned])).map(({ oid, decision, note }) => [oid, decision + note]),
    );
  await expect
    .poll(stored, { timeout: 20_000 })
    .toEqual({ [order[1]]: "rejected", [order[2]]: "savedblue", [order[3]]: "saved" });
  expect(notices).toContainEqual(expect.stringContaining("without 2 choices from the page"));
});

it("is for the site and night of the first folder's list, also when that is made again", async () => {
  const first = await folderOf(PACKETS.slice(0, 30), { site: "keck", night: "2026-12-30" });
  const second = await folderOf(PACKETS.slice(30), { site: "paranal" });
  const { get } = await served([first.out, second.out]);
  const sky = async () => {
    await get("state");
    const { order, observing } = (await get("board")).about;
    return [order, observing.site.name, observing.night];
  };
  expect(await sky()).toEqual(["bright", "Maunakea", "2026-12-30"]);
  await shortlist({
    dirs: [first.out],
    out: first.out,
    site: "la-silla",
    night: "2026-12-31",
    rank: "young",
  });
  await expect.poll(sky, { timeout: 20_000 }).toEqual(["young", "La Silla", "2026-12-31"]);
});

it("says why an object has gone, where another worker had its later alert", async () => {
  const packet = PACKETS.find(({ objectId }) => objectId === order[0]);
  const candidate = { ...packet.candidate, candid: 7, jd: packet.candidate.jd + 1, isdiffpos: "f" };
  const folders = [await folderOf([packet]), await folderOf([{ ...packet, candid: 7, candidate }])];
  const { get } = await served(folders.map(({ out }) => out));
  const { verdict, lines } = await get("why", `id=${order[0]}`);
  expect([verdict, lines.length]).toEqual(["cut by negative: isdiffpos f", 2]);
});

it("refuses what it cannot serve before it writes anything", async () => {
  const [{ out }, empty] = [await folderOf(PACKETS.slice(0, 30)), scratch.path()];
  await expect(serve([empty])).rejects.toThrow(/does not exist/);
  mkdirSync(empty);
  await expect(serve([empty], { port: 0 })).rejects.toThrow(/not a triage folder/);
  await expect(serve([out], { scanned: join(out, "choices.xlsx") })).rejects.toThrow(/ends in \.csv/);
  expect(existsSync(join(empty, "choices.csv"))).toBe(false);
  const { url } = await served([out]);
  await expect(serve([out], { port: Number(new URL(url).port) })).rejects.toThrow(/is in use/);
});

it("lets a worker watch what is saved while it reads", async () => {
  const { out } = await folderOf(PACKETS);
  const { post } = await served([out]);
  const worker = await Funnel.open(out, false, { scanned: [join(out, "choices.csv")] });
  onTestFinished(() => worker.writer.close());
  await post([choice(order[0])]);
  expect((await worker.publish({ isFinal: false })).watched).toMatchObject([{ oid: order[0] }]);
});
