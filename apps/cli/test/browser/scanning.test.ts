import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { showList } from "@aab/scan";
import * as sky from "@aab/sky";
import { HOSTILE_TEXT } from "@aab/testkit";
import {
  alsoInRubin,
  CLASSIFIED,
  MJD,
  madeUpLists,
  oidAt,
  opinionOf,
  RUBIN_IDS,
} from "@aab/testkit/made-up-lists";
import { readChoices } from "@aab/triage";
import { expect, it } from "vitest";
import { scratch, workspace } from "../setup.ts";
import { download, expectUsable, open } from "./setup.ts";

const { madeUpList, madeUpTarget } = madeUpLists(sky);

const PHONE = { viewport: { width: 360, height: 640 } };
const TARGETS = [
  madeUpTarget(1, {
    opinion: opinionOf(HOSTILE_TEXT),
    dec: -0.5,
    links: [{ broker: "Odd", url: "javascript:alert(1)" }],
  }),
  madeUpTarget(2, {
    magnitude: 17,
    age: 20,
    known: [CLASSIFIED],
  }),
  madeUpTarget(3, { magnitude: null, rise: null, trend: null, age: null, lightCurve: [], dec: -80 }),
  madeUpTarget(4, { ...RUBIN_IDS, magnitude: 22, rise: 1.5 }),
];
const [A, B, C, D] = TARGETS.map(({ oid }) => oid);
const TOMORROW = { span: { fromMjd: MJD + 1, toMjd: MJD + 1.1 } };

function build(dir, targets = TARGETS, changes = {}) {
  const list = madeUpList(targets, { model: { name: "made-up", reorders: false, spentUsd: 0 }, ...changes });
  showList(dir, list);
  writeFileSync(join(dir, "shortlist.json"), JSON.stringify(list));
  return join(dir, "index.html");
}

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

const button = (page, name) => page.getByRole("button", { name, exact: true });
const current = (page) => page.locator(".card .oid").textContent();
const queue = (page) => page.locator(".queue .oid").allTextContents();
const choicesFile = async (page) =>
  scratch.file("choices.csv", (await download(button(page, "Download choices"))).text);
const decisions = async (page) =>
  Object.fromEntries(
    (await readChoices([await choicesFile(page)])).map(({ oid, decision, label, note }) => [
      oid,
      [decision, label, note].filter(Boolean).join(" "),
    ]),
  );

it.each([
  ["light", {}],
  ["dark", { colorScheme: "dark" }],
  ["a phone", PHONE],
])("shows a candidate whole, with a model's text as text, in %s", async (_, options) => {
  const page = await open(
    build(scratch.dir(), TARGETS, { simulated: true, notices: ["The model was down."] }),
    options,
  );
  const card = await page.locator(".card").textContent();
  for (const text of [
    "r = 18.90 ± 0.05",
    "rising 0.25 ± 0.05 mag/day",
    "peak 18.9 so far",
    "g > 21.40 on day −4.0",
    "3.7 arcsec",
    "2.0 days",
    "10:00:00.00 -00:30:00.0",
    "150.000000 -0.500000",
    "88%",
    "it is new",
    "the model disagrees: AGN",
    "simulated",
    HOSTILE_TEXT,
  ])
    expect(card).toContain(text);
  expect(await page.locator("header").textContent()).toMatch(/SIMULATED.*The model was down/);
  expect(await page.locator("#funnel").textContent()).toMatch(
    /These probabilities are made up.*negative.*5,000/,
  );
  expect(
    await page.$$eval(".stamps img", (images) => images.map(({ naturalWidth }) => naturalWidth)),
  ).toEqual([225, 225, 225]);
  expect(await page.locator(".card a").count()).toBe(0);
  const marks = () => page.locator(".light-curve .plot .mark").count();
  expect([await marks(), await page.locator(".airmass .track").count()]).toEqual([4, 1]);
  await press(page, "f");
  expect(await marks()).toBe(5);
  await press(page, "s", "r", "j", "k", "k", "k");
  await expectUsable(page);
  await press(page, "j", "j", "j");
  await expectUsable(page);
});

it("saves, rejects, names a class and undoes by key, but not while a note is typed", async () => {
  const page = await open(build(scratch.dir()));
  await press(page, "n");
  await page.keyboard.type("=sure, 5 stars");
  await press(page, "Escape", "s", "r", "5", "Control+2", "2");
  expect(await decisions(page)).toEqual({
    [A]: "saved SN =sure, 5 stars",
    [B]: "rejected",
    [C]: "rejected bogus",
    [D]: "rejected AGN",
  });
  await press(page, "u", "u");
  expect(await current(page)).toBe(C);
  await press(page, "k", "ArrowLeft", "r");
  expect(await decisions(page)).toEqual({ [A]: "rejected =sure, 5 stars", [B]: "rejected" });
});

it("works by touch, with the buttons in view", async () => {
  const page = await open(build(scratch.dir()), PHONE);
  for (const name of ["Previous", "Undo", "Reject", "Save", "Next"]) {
    const fits = await button(page, name).evaluate((element) => {
      const { right, bottom, height } = element.getBoundingClientRect();
      return (
        right <= innerWidth &&
        bottom <= innerHeight &&
        height >= 44 &&
        element.scrollWidth <= element.clientWidth
      );
    });
    expect(fits, name).toBe(true);
  }
  for (const name of ["AGN", "Save", "Next"]) await button(page, name).click();
  await button(page, "Reject").click();
  // The second click of a double one.
  await button(page, "Reject").evaluate((element) =>
    element.dispatchEvent(new MouseEvent("click", { detail: 2 })),
  );
  expect(await decisions(page)).toEqual({ [A]: "saved AGN", [C]: "rejected" });
});

it("sorts and filters, with unknown values last, and keeps the view through a reload", async () => {
  const page = await open(build(scratch.dir()));
  await page.getByLabel("Sort").selectOption("magnitude");
  expect(await queue(page)).toEqual([B, A, D, C]);
  await page.getByLabel("Sort").selectOption("rise");
  await page.getByLabel("Airmass ≤").fill("1,5");
  await page.getByLabel("Hide classified").check();
  await page.reload();
  expect(await queue(page)).toEqual([D, A]);
  await button(page, "Clear filters").click();
  await page.getByLabel("Find").fill("2025ABC");
  expect(await queue(page)).toEqual([B]);
  await button(page, "Clear filters").click();
  await page.locator("select").nth(1).selectOption("undecided");
  await page.locator(".queue .row").first().click();
  await press(page, "s", "s");
  expect([await queue(page), await current(page)]).toEqual([[B, C], B]);
});

it("keeps choices through a rebuild, and hides them the next night", async () => {
  const dir = scratch.dir();
  const page = await open(build(dir));
  await press(page, "s", "r", "s");
  build(dir, [TARGETS[3], TARGETS[1], { ...TARGETS[0], candid: "2993250001015999991" }], {
    span: { fromMjd: MJD, toMjd: MJD + 0.25 },
  });
  await page.reload();
  expect(await page.locator(".queue :is(.saved, .rejected)").allTextContents()).toEqual([
    "saved",
    "rejected",
  ]);
  expect((await download(button(page, "Palomar starlist"))).text.match(/^\w+/gm)).toEqual([A, C]);

  build(dir, TARGETS, TOMORROW);
  await page.reload();
  expect([await queue(page), await button(page, "CSV").isDisabled()]).toEqual([[D], true]);
  await page.getByLabel("Show 3 decided on earlier nights").check();
  await page.getByLabel("Include 2 saved on earlier nights").check();
  expect([await queue(page), await button(page, "CSV").isDisabled()]).toEqual([[A, B, C, D], false]);

  build(dir, TARGETS, { simulated: true });
  await page.reload();
  expect(await button(page, "Download choices").isDisabled()).toBe(true);
});

it.each([
  ["aab choice ", false],
  ["aab simulated choice ", true],
])("loads what a released page left under %j", async (prefix, simulated) => {
  const ids = { oid: A, candid: TARGETS[0].candid };
  const facts = {
    ...{ ...ids, ra: 150, dec: -0.5, mjd: MJD, band: "r", magnitude: 18.9, magnitudeError: 0.05 },
    ...{ rise: 0.25, riseIsLimit: false, age: 2, detections: 3, simulated },
  };
  const left = {
    ...ids,
    decision: "saved",
    label: "SN",
    note: "old",
    decidedAt: 1.79e12,
    listMjd: MJD,
    facts,
  };
  const page = await open(build(scratch.dir(), TARGETS, { simulated }));
  await page.evaluate(([key, text]) => localStorage.setItem(key, text), [prefix + A, JSON.stringify(left)]);
  await page.reload();
  expect(await decisions(page)).toEqual({ [A]: "saved SN old" });
});

it("shows no percentage from rules of thumb, and sorts on no figure that it does not show", async () => {
  const sure = { probability: 0.99, byRules: true, rise: 2, riseError: 1.5, age: 0.5, ageIsLimit: true };
  const page = await open(
    build(scratch.dir(), [madeUpTarget(1, { ...sure, flags: ["seen-once"] }), TARGETS[1]]),
  );
  const card = await page.locator(".card").textContent();
  for (const text of ["rules of thumb", "no clear trend", "at least 12.0 h", "seen only once"])
    expect(card).toContain(text);
  expect(card + (await page.locator(".queue .row").first().textContent())).not.toMatch(/%|rising|fading/);
  expect(await page.locator(".card :is(.meter, .plot .trend:not(.unclear))").count()).toBe(0);
  for (const sort of ["probability", "rise", "age"]) {
    await page.getByLabel("Sort").selectOption(sort);
    expect(await queue(page), sort).toEqual([B, A]);
  }
});

it("takes a choice on any ID for one on the object, and says what has become of saved ones", async () => {
  const dir = scratch.dir();
  const page = await open(build(dir, [TARGETS[3]]));
  await press(page, "s");
  const saved = [
    { oid: D, change: "brightened", classifiedAs: null, news: "brightened by 0.8 mag" },
    { oid: C, change: null, classifiedAs: null, news: "no change" },
  ];
  build(dir, [alsoInRubin(madeUpTarget(1))], { saved });
  await page.reload();
  expect(await page.locator("header").innerText()).toMatch(
    /1 of 2 saved objects has changed\.\s+\d+ brightened by 0.8 mag\s+1 more\s*$/,
  );
  expect(await page.locator(".card .flag.saved").count()).toBe(1);
  expect(await page.locator(".other-id a").getAttribute("href")).toBe(`https://broker.example/${D}`);
  expect((await download(button(page, "Palomar starlist"))).text.match(/^\w+/gm)).toEqual([A]);

  // The fit ends on the last detection, and Rubin's point is marked.
  const [line, last] = await Promise.all([
    page.locator(".plot .trend").getAttribute("d"),
    page.locator(".plot g:has(.detection)").last().getAttribute("transform"),
  ]);
  const placeIn = (text) =>
    text
      .match(/[\d.]+/g)
      .slice(0, 2)
      .map((value) => Math.round(value));
  expect([placeIn(line), await page.locator(".plot .ring").count()]).toEqual([placeIn(last), 1]);
  await expectUsable(page);
  await press(page, "r");
  expect(await decisions(page)).toEqual({ [D]: "rejected" });
});

it("loses neither tab's choices", async () => {
  const page = await open(build(scratch.dir()));
  const tab = await page.context().newPage();
  await tab.goto(page.url());
  await tab.getByLabel("Note").fill("from the other tab");
  await expect.poll(() => page.getByLabel("Note").inputValue()).toBe("from the other tab");
  await button(page, "Save").click();
  await press(tab, "Escape", "j", "r");
  await page.waitForSelector(".queue .rejected");
  expect(await decisions(page)).toEqual({ [A]: "saved SN from the other tab", [B]: "rejected" });
});

it("says when storage is forbidden, and still gives the choices", async () => {
  const page = await open(build(scratch.dir()));
  expect(await page.getByRole("alert").count()).toBe(0);
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new Error("Forbidden");
      },
    }),
  );
  await page.reload();
  expect(await page.getByRole("alert").textContent()).toContain("last only as long as this tab");
  await press(page, "s");
  expect(await decisions(page)).toEqual({ [A]: "saved SN" });
});

it("downloads what the command writes, and loads its choices in another browser", async () => {
  const dir = scratch.dir();
  const page = await open(build(dir));
  await press(page, "s", "3", "j", "s");
  const file = await choicesFile(page);
  const titles = {
    csv: "CSV",
    tom: "TOM Toolkit",
    keck: "Keck starlist",
    palomar: "Palomar starlist",
    requests: "Follow-up requests",
  };
  for (const [format, title] of Object.entries(titles)) {
    const { stdout } = await workspace({}).aab("targets", dir, "--scanned", file, "--format", format);
    expect(stdout).toContain(D);
    expect((await download(button(page, title))).text).toBe(stdout);
  }

  const other = await open(build(scratch.dir()));
  await press(other, "r");
  await other.getByLabel("Load choices").setInputFiles(scratch.file("labels.csv", "oid,label\na,SN\n"));
  await other.getByText("labels.csv needs a header row").waitFor();
  await other.getByLabel("Load choices").setInputFiles(file);
  await other.getByText("Loaded choices on 3 objects").waitFor();
  expect(await decisions(other)).toEqual({ [A]: "rejected", [B]: "rejected VS", [D]: "saved SN" });
});

it("pages through a long list, and explains an empty one", async () => {
  const dir = scratch.dir();
  const page = await open(
    build(
      dir,
      Array.from({ length: 120 }, (_, at) => madeUpTarget(at + 1)),
    ),
  );
  await button(page, "More").click();
  await press(page, "k");
  expect([await current(page), (await queue(page)).length]).toEqual([oidAt(50), 50]);
  build(dir, [], { span: null, observing: null });
  await page.reload();
  await press(page, "s", "j", "u");
  expect(await page.locator(".card").textContent()).toContain("There is no candidate");
  await expectUsable(page);
});
