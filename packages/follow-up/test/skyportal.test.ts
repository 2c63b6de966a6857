import * as sky from "@aab/sky";
import { SKYPORTAL_TOKEN, type SkyPortalServer, serve, startSkyPortalServer } from "@aab/testkit";
import { alsoInRubin, MJD, madeUpLists, oidAt, opinionOf, RUBIN_IDS } from "@aab/testkit/made-up-lists";
import { expect, onTestFinished, test } from "vitest";
import { type SendOptions, sendToSkyPortal } from "../src/skyportal/index.ts";
import { selectTargets } from "../src/taken.ts";

const { madeUpChoice, madeUpList, madeUpTarget } = madeUpLists(sky);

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

const stateOf = ({ portal }: SkyPortalServer) =>
  JSON.stringify([[...portal.sources], portal.setOff], (key, value) => (key === "png" ? undefined : value));
const writesOf = ({ requests }: SkyPortalServer) => requests.filter(({ body }) => body.length > 0);
const ONLY_ZTF = selectTargets(list, [madeUpChoice(ztf, { note: "young" })]);
const statusesOf = ({ targets }: { targets: { status: string }[] }) => targets.map(({ status }) => status);

test("a target arrives whole, for the named group alone, at five requests a second", async () => {
  const { server, send, waits } = await portal();
  expect(await send()).toMatchObject({
    groups: ["Young Supernovae"],
    targets: [{ status: "sent", points: 4, thumbnails: 3, comments: 2 }, { status: "sent" }],
  });
  const source = server.portal.sources.get(ztf.oid);
  expect(source).toMatchObject({
    ra: 150,
    dec: 2.21,
    photometry: [
      { mjd: MJD - 3, flux: -2, fluxerr: 3, filter: "ztfr", instrument_id: 3 },
      { flux: 63 },
      { mjd: MJD, flux: 100, fluxerr: 4.6 },
      { flux: null, fluxerr: expect.closeTo(10 / 5, 9), filter: "ztfg" },
    ],
    thumbnails: [{ type: "new" }, { type: "ref" }, { type: "sub" }],
    annotations: [{ origin: "aab", data: { candid: ztf.candid, p_SN: 0.875, saved_as: "SN" } }],
  });
  expect(new Set(source?.thumbnails.map(({ png }) => png.toString("hex"))).size).toBe(3);
  expect(source?.comments[1]?.text).toMatch(
    /^A language model wrote this.*\n\n````\nKey evidence: Ask \u2060@\u2060everyone ``` !\[x\]\(y\)\n````$/,
  );
  expect(server.portal.sources.get(RUBIN_IDS.oid)?.photometry[0]).toMatchObject({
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
  await send({ group: ["9"], all: true }, selectTargets(madeUpList([{ ...ztf, rank: 5 }])));
  expect(server.portal.sources.get(ztf.oid)?.annotations).toMatchObject([
    { data: { rank: 5 }, groups: [7, 9] },
  ]);
});

test.each([
  ["on the list", list],
  ["known only by its position", madeUpList([])],
])("a note on a target %s reaches only the groups that it was sent to", async (_, tonight) => {
  const { server, send } = await portal();
  const sendNote = (note: string, ...group: string[]) =>
    send({ group }, selectTargets(tonight, [madeUpChoice(ztf, { note })]));
  const readersOf = (note: string) => {
    const { annotations, comments } = server.portal.source(ztf.oid);
    const rows = [...annotations, ...comments].filter((row) => JSON.stringify(row).includes(note));
    return [...new Set(rows.flatMap(({ groups }) => groups))].toSorted();
  };
  await sendNote("for-seven", "7");
  await sendNote("", "1");
  await sendNote("for-nine", "9");
  expect([readersOf("for-seven"), readersOf("for-nine")]).toEqual([[7], [9]]);
  const writes = writesOf(server).length;
  await sendNote("for-nine", "9");
  expect(writesOf(server)).toHaveLength(writes);
  await sendNote("for-all", "1", "7", "9");
  expect(server.portal.source(ztf.oid).annotations).toMatchObject([{ data: { note: "for-all" } }]);
});

test("a repeat writes nothing, and a new group is the only one saved to", async () => {
  const { server, send } = await portal();
  await send({}, ONLY_ZTF);
  const writes = writesOf(server).length;
  expect((await send({}, ONLY_ZTF)).targets).toMatchObject([
    { status: "sent", savedTo: [], points: 0, thumbnails: 0, comments: 0 },
  ]);
  expect(writesOf(server)).toHaveLength(writes);

  for (const group of [["7", "9"], ["9"], ["9", "7"], ["1"]]) await send({ group }, ONLY_ZTF);
  const { comments, photometry, annotations } = server.portal.source(ztf.oid);
  expect(server.portal.setOff.map(({ group }) => group)).toEqual([7, 9, 1]);
  expect([comments.length, photometry.length, annotations.length]).toEqual([2, 4, 1]);
  for (const { groups } of [...comments, ...photometry, ...annotations]) expect(groups).toEqual([7, 9, 1]);
});

test.each([
  ["on the list", ONLY_ZTF],
  ["known only by its position", selectTargets(madeUpList([]), [madeUpChoice(ztf)])],
])("a target %s stays unsaved where a colleague unsaved it", async (_, selection) => {
  const { server, send } = await portal();
  const sendTo = async (...group: string[]) => (await send({ group }, selection)).targets[0];
  await sendTo("7", "9");
  server.portal.unsave(ztf.oid, 7);
  expect(await sendTo("7", "9")).toMatchObject({ status: "sent", unsavedFrom: ["Young Supernovae"] });
  server.portal.unsave(ztf.oid, 9);
  expect(await sendTo("7", "9")).toMatchObject({ status: "unsaved" });
  expect(await sendTo("7", "1")).toMatchObject({ status: "sent", savedTo: ["Sitewide"] });
  expect(server.portal.setOff.map(({ group }) => group)).toEqual([7, 9, 1]);
});

test("what people saved and unsaved by hand stays so, and an invitation is taken up", async () => {
  const { server, send } = await portal();
  server.portal.addObject(ztf.oid, 150, 2).saves.push({ group: 7, active: false, requested: false });
  server.portal.addObject(rubin.oid, 160, 2).saves.push({ group: 7, active: false, requested: true });
  expect(statusesOf(await send())).toEqual(["unsaved", "sent"]);
  expect(server.portal.setOff).toEqual([{ oid: rubin.oid, group: 7 }]);
});

test.each([
  { groups: [7], hasProfile: true },
  { groups: [7], hasProfile: false },
  { groups: [11], hasProfile: true },
])("a second user in $groups succeeds (profile: $hasProfile)", async ({ groups, hasProfile }) => {
  const { server, send } = await portal();
  server.intercept = ({ url }) =>
    hasProfile || !url.pathname.endsWith("profile") ? undefined : { status: 404, body: "<html>" };
  await send({}, ONLY_ZTF);
  const { token } = server.portal.addUser({ groups });
  for (const rank of [5, 6]) {
    const later = selectTargets(madeUpList([{ ...ztf, rank }]), [madeUpChoice(ztf, { note: "young" })]);
    expect(statusesOf(await send({ token, group: groups.map(String) }, later))).toEqual(["sent"]);
  }
  const { annotations, comments, photometry } = server.portal.source(ztf.oid);
  expect(annotations).toMatchObject([
    { origin: "aab", author_id: 1, data: { rank: 1, note: "young" }, groups: [7] },
    { origin: "aab-2", author_id: 2, data: { rank: 6 }, groups },
  ]);
  for (const id of [7, ...groups]) expect(comments.filter((one) => one.groups.includes(id))).toHaveLength(2);
  expect(photometry).toHaveLength(4);
});

test("an image that the portal has, from anyone and by either clock, is not sent again", async () => {
  const { server, send } = await portal();
  const point = (filter: string, mjd: number, origin = "None") => ({
    ...{ instrument_id: 3, filter, mjd, origin, flux: null, fluxerr: 10 / 3, groups: [1] },
  });
  server.portal
    .addObject(ztf.oid, 150, 2)
    .photometry.push(point("ztfr", MJD + 1e-7), point("ztfg", MJD - 2), point("ztfg", MJD - 4, "aab"));
  server.portal.addObject(rubin.oid, 160, 2).photometry.push(point("lsstr", MJD + 37 / 86_400));
  await send();
  const added = (oid: string, before: number) =>
    server.portal
      .source(oid)
      .photometry.slice(before)
      .map(({ mjd }) => MJD - mjd);
  expect([added(ztf.oid, 3), added(rubin.oid, 1)]).toEqual([
    [3, 2],
    [3, 2, 4],
  ]);
});

test("a limit that was stored as 3σ is shared with a new group, and not doubled", async () => {
  const { server, send } = await portal();
  await send({}, ONLY_ZTF);
  const { photometry } = server.portal.source(ztf.oid);
  const limit = photometry.pop();
  const magnitude = 23.9 - 2.5 * Math.log10(10);
  server.portal.putPhotometry(server.portal.users[0], {
    ...{ obj_id: ztf.oid, instrument_id: 3, mjd: limit.mjd, filter: "ztfg", magsys: "ab", origin: "aab" },
    ...{ mag: null, magerr: null, limiting_mag: magnitude, group_ids: [7] },
  });
  await send({ group: ["9"] }, ONLY_ZTF);
  expect(photometry.map(({ groups }) => groups)).toEqual(Array(4).fill([7, 9]));
});

test.each(["Upload data", "Comment", "Annotate"])("a token without %s is told so", async (missing) => {
  const { server, send } = await portal();
  const permissions = ["Upload data", "Comment", "Annotate"].filter((name) => name !== missing);
  const { token } = server.portal.addUser({ groups: [7], permissions });
  await expect(send({ token })).rejects.toThrow(`lacks the permission "${missing}"`);
  expect(writesOf(server)).toEqual([]);

  server.intercept = ({ url }) => (url.pathname.endsWith("profile") ? { status: 403, body: "" } : undefined);
  expect((await send({ token })).targets).toMatchObject([
    { refused: true, problem: expect.stringContaining(`lacks the permission "${missing}"`) },
    { status: "not sent" },
  ]);
});

test("no control in a note or a catalogue's name reaches the portal", async () => {
  const { server, send } = await portal();
  const text = "a\0\x1b[2J\x9b\u202e\u2028b";
  const target = madeUpTarget(1, { known: [{ catalogue: "tns", name: text, type: null, arcsec: 1 }] });
  await send({}, selectTargets(madeUpList([target]), [madeUpChoice(target, { note: text })]));
  expect(stateOf(server).match(/a {2}\[2J {3}b/g)).toHaveLength(3);
});

test("it waits as long as a 429 asks", async () => {
  const { server, send, waits } = await portal();
  server.intercept = () =>
    server.requests.length === 6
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
    {
      status: "failed",
      refused: true,
      problem: expect.stringMatching(/POST .*\/api\/sources answered 400: No\.$/),
    },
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
  expect([...server.portal.sources]).toMatchObject([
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
  server.portal.instruments = server.portal.instruments.map((one) =>
    one.id === 5 ? { ...one, name: "Simonyi" } : one,
  );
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
  await expect(send({}, selectTargets(list))).rejects.toThrow(/Nobody has scanned.*TNS.*`all`/);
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
  expect(writesOf(server)).toEqual([]);
});

test("an annotation has no probability from rules of thumb, and no direction without a significant trend", async () => {
  const { server, send } = await portal();
  await send({ all: true }, selectTargets(madeUpList([ztf, { ...rubin, byRules: true, riseError: 0.2 }])));
  const [scored, byRules] = [ztf, rubin].map(({ oid }) => server.portal.source(oid).annotations[0]?.data);
  expect(scored).toMatchObject({
    p_SN: 0.875,
    trend: "rising",
    rise_error: 0.05,
    peak_magnitude: 18.9,
    order: "bright",
  });
  expect(byRules).toMatchObject({ by_rules: true, rise_error: 0.2 });
  expect(JSON.stringify(byRules)).not.toMatch(/"p_|rising|fading/);
});

const BOTH = selectTargets(madeUpList([alsoInRubin(ztf)]), [madeUpChoice(ztf)]);

test("another survey's points go under its own instrument, or not at all", async () => {
  const { server, send } = await portal();
  const { instruments } = server.portal;
  const sent = () =>
    server.portal.source(ztf.oid).photometry.map(({ instrument_id, filter }) => `${instrument_id} ${filter}`);
  const own = ["3 ztfr", "3 ztfr", "3 ztfr", "3 ztfg"];
  server.portal.instruments = instruments.filter(({ name }) => name !== "LSST");
  expect(await send({}, BOTH)).toMatchObject({ withoutInstrument: ["Rubin"], targets: [{ status: "sent" }] });
  expect(sent()).toEqual(own);
  server.portal.instruments = instruments;
  await send({}, BOTH);
  expect(sent()).toEqual([...own, "5 lsstr"]);
});

test("an object that the portal has under another of its IDs is not saved a second time", async () => {
  const { server, send } = await portal();
  await send({}, selectTargets(list, [madeUpChoice(rubin)]));
  expect((await send({}, BOTH)).targets).toMatchObject([{ status: "sent", sentAs: rubin.oid, savedTo: [] }]);
  expect([[...server.portal.sources.keys()], server.portal.setOff.length]).toEqual([[rubin.oid], 1]);
});

test("the annotation says that people disagree, until it is settled", async () => {
  const { server, send } = await portal();
  const rejected = madeUpChoice(ztf, { who: "Bo", decision: "rejected", decidedAt: 1000 });
  const sent = async (tonight: typeof list, settles: boolean) => {
    await send({}, selectTargets(tonight, [rejected, madeUpChoice(ztf, { who: "Ana", settles })]));
    return server.portal.source(ztf.oid).annotations[0].data.disagreement;
  };
  expect(await sent(list, false)).toBe("Ana saved it, and Bo rejected it");
  expect(await sent(madeUpList([]), true)).toBeUndefined();
});
