import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import * as sky from "@aab/sky";
import { SKYPORTAL_TOKEN, startSkyPortalServer, until } from "@aab/testkit";
import { madeUpLists, oidAt } from "@aab/testkit/made-up-lists";
import { expect, it, onTestFinished } from "vitest";
import { expectCleanFailure, workspace } from "./setup.ts";

const { madeUpList, madeUpTarget } = madeUpLists(sky);

function night() {
  const space = workspace({ SKYPORTAL_TOKEN });
  mkdirSync(space.path("night"));
  writeFileSync(
    space.path("night/shortlist.json"),
    JSON.stringify(madeUpList([madeUpTarget(1), madeUpTarget(2)])),
  );
  writeFileSync(space.path("choices.csv"), `oid,decision\n${oidAt(2)},saved\n${oidAt(1)},rejected\n`);
  return space;
}

it("prints the list, writes the saved targets, and fails on one that it cannot place", async () => {
  const { aab, json, path } = night();
  expect((await aab("targets", "night", "--format", "palomar")).stdout.match(/^ZTF\w+/gm)).toEqual([
    oidAt(1),
    oidAt(2),
  ]);
  const { targets } = await json(
    "targets",
    "night",
    "--scanned",
    "choices.csv",
    "--format",
    "tom",
    "--out",
    "tom.csv",
  );
  expect(targets).toMatchObject([{ oid: oidAt(2), ra: 160 }]);
  expect(readFileSync(path("tom.csv"), "utf8")).toContain(`${oidAt(2)},SIDEREAL`);
  writeFileSync(path("more.csv"), "oid,decision\nZTF25gone,saved\n");
  expectCleanFailure(await aab("targets", "night", "--scanned", "more.csv"), /Left out.*ZTF25gone/);
});

it("sends to SkyPortal only for named groups, and finishes what a killed command began", async () => {
  const server = await startSkyPortalServer();
  onTestFinished(server.close);
  const { aab, start } = night();
  const send = ["skyportal", "night", "--scanned", "choices.csv", "--url", server.origin];
  expectCleanFailure(await aab(send), /--group/);
  send.push("--group", "Nuclear");
  expect((await aab(send, "--dry-run")).stdout).toMatch(/Would save 1 target to Nuclear.*TNS.*telescopes/s);
  const unscanned = send.toSpliced(2, 2);
  expectCleanFailure(await aab(unscanned), /Nobody has scanned.*--scanned.*--all/);
  expect((await aab(unscanned, "--all", "--dry-run")).stdout).toContain("Would save 2 targets");
  expectCleanFailure(await aab(send, "--all"), /cannot be used with/);
  expect(server.requests).toEqual([]);

  const thumbnails = () => server.portal.sources.get(oidAt(2))?.thumbnails.map(({ type }) => type) ?? [];
  server.intercept = ({ url }, act) => (url.pathname === "/api/thumbnail" ? act() && "stall" : undefined);
  const { child, ended } = start(send);
  await until(() => thumbnails().length > 0);
  child.kill("SIGKILL");
  await ended;
  server.intercept = undefined;
  const { status, stdout, stderr } = await aab(send);
  expect([status, thumbnails(), [...server.portal.sources.keys()]]).toEqual([
    0,
    ["new", "ref", "sub"],
    [oidAt(2)],
  ]);
  expect(stdout + stderr).not.toContain(SKYPORTAL_TOKEN);

  server.portal.unsave(oidAt(2), 9);
  const again = await aab(send);
  expect(again.stdout).toContain(`Left as somebody unsaved them: ${oidAt(2)} (Nuclear)`);
  expect([again.status, server.portal.setOff.length]).toEqual([0, 1]);
});
