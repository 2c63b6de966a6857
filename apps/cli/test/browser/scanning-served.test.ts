// The page as `aab scan` serves it.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { createServer as createWebServer } from "node:http";
import { connect, createServer } from "node:net";
import { join } from "node:path";
import { pipeline } from "node:stream";
import { serve } from "@aab/scan/server";
import { simulateNight } from "@aab/simulate";
import { glancesInFile } from "@aab/surveys/packets";
import { CLI_PATH, HOSTILE_TEXT } from "@aab/testkit";
import { changed, oids, packetsOf } from "@aab/testkit/nights";
import { triage } from "@aab/triage";
import { Funnel } from "@aab/triage/funnel";
import { expect, it, onTestFinished } from "vitest";
import { scratch, workspace } from "../setup.ts";
import {
  button,
  current,
  decisions,
  decisionsIn,
  flagged,
  load,
  PHONE,
  press,
  queue,
  signIn,
  tab,
  textOf,
  writeNote,
} from "./scanning-page.ts";
import { download, expectUsable, open } from "./setup.ts";

const { PACKETS, fileOf } = packetsOf(simulateNight(100), scratch);
const ORDER = oids((await triage({ sources: [fileOf(PACKETS)], out: scratch.path(), top: 100 })).shortlist);
const [A, B, C, D, E] = ORDER;
const packetOf = (oid) => PACKETS.find(({ objectId }) => objectId === oid);
const OUTAGE = { expectedErrors: /Failed to load resource/ };

/** A folder whose own list holds only two. */
async function folderOf(packets = PACKETS, { out = scratch.path(), ...options } = {}) {
  await triage({ sources: [fileOf(packets)], out, top: 2, ...options });
  return { dir: out, file: join(out, "choices.csv") };
}

/** Closed only after the pages that the test opens later. */
async function served(...how) {
  const folder = await folderOf(...how);
  const { url, close } = await serve([folder.dir], { port: 0 });
  onTestFinished(close);
  return { ...folder, url };
}

async function startCommand(dir) {
  const child = spawn(process.execPath, [CLI_PATH, "scan", dir, "--port", "0"], { env: {} });
  const ended = once(child, "exit");
  const kill = async () => void (child.kill("SIGKILL") && (await ended));
  onTestFinished(kill);
  const [line] = await once(child.stdout, "data");
  return { kill, url: String(line).trim() };
}

async function addressOf(server) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  return `http://127.0.0.1:${server.address().port}/`;
}

/** Passes bytes on from a port of its own, as SSH does. */
const tunnelTo = (urlNow) =>
  addressOf(
    createServer((near) => pipeline(near, connect(new URL(urlNow()).port, "127.0.0.1"), near, () => {})),
  );

const expectFlagged = (page, flag, ids) => expect.poll(() => flagged(page, flag)).toEqual(ids);
const whenWhole = (page) => page.waitForSelector(".card[aria-busy=false]");
const stampWidths = (page) =>
  page.$$eval(".stamps img", (all) => all.map(({ naturalWidth }) => naturalWidth));

it("shows two people each other's choices, one of them through a tunnel, and lets them settle", async () => {
  const { url, dir, file } = await served(PACKETS, { site: "palomar", night: "2025-03-13", top: 5 });
  const [ana, bo] = [await open(url), await open(await tunnelTo(() => url))];
  await writeNote(ana, HOSTILE_TEXT);
  await signIn(bo, "Bo");
  await Promise.all([press(ana, "s", "s"), press(bo, "r", "j", "s")]);
  await signIn(ana, "Ana");
  for (const page of [ana, bo]) {
    await expectFlagged(page, "disagreed", [A]);
    await expectFlagged(page, "saved", [B, C]);
  }
  expect([await current(ana), await current(bo)]).toEqual([C, D]);
  await press(bo, "k", "k", "k");
  await expect.poll(() => textOf(bo, ".colleagues li")).toBe(`Ana saved it as SN: ${HOSTILE_TEXT}`);
  await bo.reload();
  await button(bo, "Settle as rejected").click();
  await expectFlagged(ana, "rejected", [A]);
  await press(ana, "j", "s");
  await expectFlagged(bo, "saved", [B, C, D]);
  await press(ana, "u");
  await expectFlagged(bo, "saved", [B, C]);
  expect(await decisionsIn(file)).toEqual({
    [A]: `rejected ${HOSTILE_TEXT.trim()}`,
    [B]: "saved SN",
    [C]: "saved SN",
  });

  const { stdout } = await workspace({}).aab("targets", dir, "--scanned", file, "--format", "csv");
  expect(await download(button(bo, "CSV"))).toEqual({ name: "targets-2025-03-13.csv", text: stdout });
});

it("marks what a worker adds, and leaves the card and a half-typed note alone", async () => {
  const late = [A, D].map(packetOf);
  const { dir, file } = await folderOf(PACKETS.filter((packet) => !late.includes(packet)));
  const page = await open((await startCommand(dir)).url);
  await whenWhole(page);
  await press(page, "n");
  await page.keyboard.type("looks ");

  const worker = await Funnel.open(dir, false, {});
  onTestFinished(() => worker.writer.close());
  const { candid, jd } = packetOf(B).candidate;
  const again = changed(packetOf(B), { candid: String(BigInt(candid) + 1n), jd: jd + 0.01 });
  for await (const found of glancesInFile(fileOf([...late, again]))) worker.take(found, "stream");
  await worker.writer.flush();
  await expectFlagged(page, "new", [A, D]);
  await expect.poll(() => textOf(page, ".card")).toContain(again.candidate.candid);
  expect([await current(page), await queue(page)]).toEqual([B, ORDER]);
  await page.keyboard.type("real");
  await press(page, "Escape", "s");
  await expect.poll(() => decisionsIn(file)).toEqual({ [B]: "saved SN looks real" });

  await tab(page, "New").click();
  expect([await queue(page), await textOf(page, "header")]).toEqual([
    [A, D],
    expect.stringContaining(`${PACKETS.length + 1} alerts`),
  ]);
});

it("keeps the keys in a note that was begun before its card had come", async () => {
  const { url, file } = await served();
  const page = await open(url);
  await whenWhole(page);
  // In one turn of the page, so that no answer can come between.
  await page.evaluate(() => {
    document.querySelector(".queue li:last-child .row").click();
    document.getElementById("note").focus();
  });
  await whenWhole(page);
  await page.keyboard.type("rises");
  await press(page, "Escape", "s");
  await expect.poll(() => decisionsIn(file)).toEqual({ [ORDER.at(-1)]: "saved SN rises" });
});

it("loses nothing that it showed as saved when the server is killed, and stores the rest once it is back", async () => {
  const { cwd, ageLocks } = workspace({});
  const { dir, file } = await folderOf(PACKETS, { out: join(cwd, "night") });
  let server;
  async function start() {
    ageLocks();
    server = await startCommand(dir);
  }
  await start();
  // The page's address then stays the same, with no race for a port.
  const url = await tunnelTo(() => server.url);
  const page = await open(url, OUTAGE);
  await press(page, "s");
  await expectFlagged(page, "saved", [A]);
  await press(page, "s", "s");
  await server.kill();
  await press(page, "s");
  await expect.poll(() => flagged(page, "failed")).toContain(D);
  const [shown, failed] = [await flagged(page, "saved"), await flagged(page, "failed")];
  expect([...shown, ...failed]).toEqual([A, B, C, D]);
  expect(Object.keys(await decisionsIn(file))).toEqual(expect.arrayContaining(shown));
  expect(await page.getByRole("alert").textContent()).toContain("NOT stored. The server does not answer.");
  expect(await textOf(page, ".actions output")).toContain(`Your choice on ${D} is NOT stored.`);
  expect(Object.keys(await decisions(page))).toEqual([A, B, C, D].sort());
  await expectUsable(page);
  await page.locator(".queue .row").last().click();

  await start();
  await expectFlagged(page, "saved", [A, B, C, D]);
  await expect.poll(() => stampWidths(page)).toEqual([225, 225, 225]);
  expect(await page.getByRole("alert").count()).toBe(0);

  // A page that is left while the server is down sends its choice when it is next opened.
  await server.kill();
  await page.locator(".queue .row", { hasText: E }).click();
  await press(page, "r");
  await expectFlagged(page, "failed", [E]);
  await page.goto("about:blank");
  await start();
  await page.goto(url);
  await expectFlagged(page, "rejected", [E]);
  expect(Object.keys(await decisionsIn(file))).toEqual([A, B, C, D, E].sort());
});

it("shows a save that the file refuses as failed, across a reload, until the file is mended", async () => {
  const { url, file } = await served();
  const page = await open(url, OUTAGE);
  const sound = readFileSync(file);
  writeFileSync(file, "oid,decision\nZTF25a,maybe\n");
  await press(page, "s");
  await expectFlagged(page, "failed", [A]);
  await page.reload();
  await expectFlagged(page, "failed", [A]);
  expect([await flagged(page, "saved"), await page.getByRole("alert").textContent()]).toEqual([
    [],
    expect.stringMatching(/NOT stored.*"maybe" is not a decision/),
  ]);
  writeFileSync(file, sound);
  await expectFlagged(page, "saved", [A]);
  expect(await decisionsIn(file)).toEqual({ [A]: "saved SN" });
});

it("says that a loading is too large for the server, and stores the next choice", async () => {
  const { url, file } = await served();
  const page = await open(url);
  // JSON takes six bytes for each of these.
  const rows = Array.from({ length: 24 }, (_, at) => `a${at},saved,x${"\x01".repeat(2 ** 19)}\n`);
  await load(page, scratch.file("large.csv", `oid,decision,note\n${rows.join("")}`));
  await press(page, "s");
  await expectFlagged(page, "saved", [A]);
  expect(await page.getByRole("alert").textContent()).toMatch(/24 objects are NOT stored.*64 MiB/);
  expect([await textOf(page, ".take-away [role=status]"), await decisionsIn(file)]).toEqual([
    "",
    { [A]: "saved SN" },
  ]);
});

it("takes no change from a page of another origin", async () => {
  const { url, file } = await served();
  const elsewhere = await addressOf(
    createWebServer((_, response) =>
      response.setHeader("content-type", "text/html").end('<!doctype html><link rel="icon" href="data:,">'),
    ),
  );
  const [own, foreign] = [
    await open(url),
    await open(elsewhere, { expectedErrors: /api\/state|Failed to load|Cross-Origin/ }),
  ];
  const { desk } = JSON.parse(await textOf(own, "[data-part=state]"));
  const choice = {
    oid: A,
    candid: null,
    decision: "saved",
    label: null,
    decidedAt: 5,
    note: "",
    listMjd: null,
    facts: null,
  };
  const post = (page, mode) =>
    page.evaluate(
      ([address, request]) =>
        fetch(address, request).then(
          ({ ok }) => ok,
          () => false,
        ),
      [
        `${url}api/state?desk=${desk}`,
        { method: "POST", mode, body: JSON.stringify([{ put: [choice], remove: [] }]) },
      ],
    );
  expect([await post(foreign, "cors"), await post(foreign, "no-cors"), await decisionsIn(file)]).toEqual([
    false,
    false,
    {},
  ]);
  expect([await post(own, "cors"), await decisionsIn(file)]).toEqual([true, { [A]: "saved" }]);
});

it("finds any candidate, says what became of another ID, and has a whole grid, on a phone", async () => {
  const { url, dir } = await served();
  const page = await open(url, PHONE);
  await press(page, "g");
  await expect.poll(() => page.locator(".tile .plot").count()).toBe(ORDER.length);
  await expectUsable(page);
  await press(page, "g");
  await page.getByLabel("Find").fill(ORDER.at(-1));
  await expect.poll(() => stampWidths(page)).toEqual([225, 225, 225]);
  expect(await current(page)).toBe(ORDER.at(-1));
  await expectUsable(page);

  const cut = PACKETS.find(({ candidate }) => candidate.isdiffpos === "f").objectId;
  const verdict = "cut by negative: isdiffpos f";
  await page.getByLabel("Find").fill(cut);
  await expect.poll(() => textOf(page, ".card")).toBe(`${cut}: ${verdict}`);
  expect((await workspace({}).aab("why", dir, cut)).stdout).toContain(verdict);
  await page.getByLabel("Find").fill("<b>nothing");
  await expect.poll(() => textOf(page, ".card")).toContain("<b>nothing is not among the alerts");
  await expectUsable(page);
});
