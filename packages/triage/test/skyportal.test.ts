import { SKYPORTAL_TOKEN, type SkyPortalServer, serve, startSkyPortalServer } from "@aab/testkit";
import { expect, onTestFinished, test } from "vitest";
import { type SendOptions, sendToSkyPortal } from "../src/skyportal/index.ts";
import { selectTargets } from "../src/take-away/index.ts";
import { MJD, madeUpChoice, madeUpList, madeUpTarget, oidAt, opinionOf, RUBIN_IDS } from "./made-up-list.ts";

const [ztf, rubin] = [
  madeUpTarget(1, { opinion: opinionOf("Ask @everyone ``` ![x](y)") }),
  madeUpTarget(2, RUBIN_IDS),
];
const list = madeUpList([ztf, rubin]);
const SAVED = selectTargets(list, [madeUpChoice(ztf, { note: "young" }), madeUpChoice(rubin)]);

async function portal() {
  const server = await startSkyPortalServer();
  onTestFinished(server.close);
  const waits: number[] = [];
  const send = (options: Partial<SendOptions> = {}, selection = SAVED) =>
    sendToSkyPortal(selection, {
      url: server.origin,
      token: SKYPORTAL_TOKEN,
      group: ["young supernovae"],
      wait: async (ms) => waits.push(ms),
      ...options,
    });
  return { server, waits, send };
}

const stateOf = ({ sources }: SkyPortalServer) =>
  JSON.stringify([...sources], (key, value) => (key === "png" ? undefined : value));
const statusesOf = ({ targets }: { targets: { status: string }[] }) => targets.map(({ status }) => status);

test("a target arrives whole, for the named group alone, at five requests a second", async () => {
  const { server, send, waits } = await portal();
  expect(await send()).toMatchObject({
    groups: ["Young Supernovae"],
    targets: [{ status: "sent", points: 4, thumbnails: 3, comments: 2 }, { status: "sent" }],
  });
  const source = server.sources.get(ztf.oid);
  expect(source).toMatchObject({
    ra: 150,
    dec: 2.21,
    photometry: [
      { mjd: MJD - 3, flux: -2, fluxerr: 3, zp: 23.9, filter: "ztfr", instrument_id: 3 },
      { flux: 63 },
      { mjd: MJD, flux: 100, fluxerr: 4.6 },
      { mag: null, limiting_mag: 21.4, filter: "ztfg" },
    ],
    thumbnails: [{ type: "new" }, { type: "ref" }, { type: "sub" }],
    annotations: [{ origin: "aab", data: { candid: ztf.candid, p_SN: 0.875, saved_as: "SN" } }],
  });
  expect(new Set(source?.thumbnails.map(({ png }) => png.toString("hex"))).size).toBe(3);
  expect(source?.comments[1]?.text).toMatch(
    /^A language model wrote this.*\n\n````\nKey evidence: Ask \u2060@\u2060everyone ``` !\[x\]\(y\)\n````$/,
  );
  expect(server.sources.get(RUBIN_IDS.oid)?.photometry[0]).toMatchObject({
    filter: "lsstr",
    instrument_id: 5,
  });
  expect(new Set(stateOf(server).match(/"groups":\[.*?\]/g))).toEqual(new Set(['"groups":[7]']));
  expect(waits).toEqual(server.requests.map(() => 200));
});

test("whichever answer is lost, and wherever it stops, repeating it doubles nothing", async () => {
  const clean = await portal();
  await clean.send();
  const [expected, requests] = [stateOf(clean.server), clean.server.requests.length];
  await clean.send();
  expect(stateOf(clean.server)).toBe(expected);
  for (let at = 1; at <= requests; at++) {
    for (const staysDown of [false, true]) {
      const { server, send } = await portal();
      server.intercept = (_, act) => {
        if (server.requests.length === at) act();
        return server.requests.length === at || (staysDown && server.requests.length > at)
          ? "drop"
          : undefined;
      };
      const isWhole = await send().then(
        (sending) => statusesOf(sending).join() === "sent,sent",
        () => false,
      );
      expect(isWhole).toBe(!staysDown);
      server.intercept = undefined;
      if (staysDown) await send();
      expect(stateOf(server)).toBe(expected);
    }
  }
}, 60_000);

test("a later night updates the annotation, and keeps the groups that could see it", async () => {
  const { server, send } = await portal();
  await send();
  await send({ group: ["9"] }, selectTargets(madeUpList([{ ...ztf, rank: 5 }])));
  expect(server.sources.get(ztf.oid)?.annotations).toMatchObject([{ data: { rank: 5 }, groups: [7, 9] }]);
});

test("it waits as long as a 429 asks", async () => {
  const { server, send, waits } = await portal();
  server.intercept = () =>
    server.requests.length === 4
      ? { status: 429, headers: { "retry-after": "7" }, body: "<html>" }
      : undefined;
  expect(statusesOf(await send())).toEqual(["sent", "sent"]);
  expect(waits.filter((ms) => ms !== 200)).toEqual([7000]);
});

test("one target's refusal does not stop the next", async () => {
  const { server, send } = await portal();
  server.intercept = ({ body }) =>
    body.includes(ztf.oid) ? { status: 400, body: { status: "error", message: "No." } } : undefined;
  expect((await send()).targets).toMatchObject([
    { status: "failed", problem: expect.stringMatching(/POST .*\/api\/sources answered 400: No\.$/) },
    { status: "sent" },
  ]);
});

test("a target that has left the list goes as a position, unless it was an earlier night's", async () => {
  const { server, send } = await portal();
  const choices = [
    madeUpChoice(madeUpTarget(8), { note: "gone" }),
    madeUpChoice(madeUpTarget(9), { listMjd: MJD - 1 }),
  ];
  expect((await send({}, selectTargets(list, choices))).leftOut).toEqual([oidAt(9)]);
  expect([...server.sources]).toMatchObject([
    [oidAt(8), { ra: 220, photometry: [], comments: [{ groups: [7] }] }],
  ]);
});

test("the token follows no redirect, and is in no message", async () => {
  const { server, send } = await portal();
  const moved = await serve(({ url }) => ({
    status: 307,
    headers: { location: server.origin + url.pathname },
    body: "",
  }));
  onTestFinished(moved.close);
  await expect(send({ url: moved.origin })).rejects.toThrow("not sent on through a redirect");
  expect(server.requests).toEqual([]);
  await expect(send({ token: "a-wrong-one" })).rejects.toThrow(
    "401: Invalid token: token [token]. Check SKYPORTAL_TOKEN.",
  );
});

test("an instrument under another name must be named", async () => {
  const { server, send } = await portal();
  server.instruments = server.instruments.map((one) => (one.id === 5 ? { ...one, name: "Simonyi" } : one));
  await expect(send()).rejects.toThrow("The portal has: Simonyi (5)");
  expect(statusesOf(await send({ instrument: ["simonyi"], url: `${server.origin}/api/` }))).toEqual([
    "sent",
    "sent",
  ]);
});

test("a mistake, a simulated list or a dry run writes nothing", async () => {
  const { server, send } = await portal();
  expect(statusesOf(await send({ dryRun: true, token: undefined }))).toEqual(["planned", "planned"]);
  await expect(send({ group: [] })).rejects.toThrow("Name each group");
  await expect(send({ token: " " })).rejects.toThrow("Set SKYPORTAL_TOKEN");
  await expect(send({}, selectTargets({ ...list, simulated: true }))).rejects.toThrow("never sent");
  await expect(send({ url: "http://portal.example", dryRun: true })).rejects.toThrow("unencrypted");
  await expect(send({ url: `${server.origin}/?token=abc` })).rejects.toThrow("address alone");
  expect(server.requests).toEqual([]);
  await expect(send({ group: ["7", "Private"] })).rejects.toThrow(
    /No group .* "Private".*Young Supernovae \(7\)/,
  );
  await expect(send({ url: `${server.origin}/source/ZTF25a` })).rejects.toThrow("not SkyPortal's API");
  await expect(send({ instrument: ["SEDM", "LSST"] })).rejects.toThrow("with the filter ztfr");
  expect(server.requests.filter(({ method }) => method !== "GET")).toEqual([]);
});
