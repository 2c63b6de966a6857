import { HOSTILE_TEXT } from "@aab/testkit";
import { alsoInRubin, CLASSIFIED, MJD, oidAt } from "@aab/testkit/made-up-lists";
import { expect, it } from "vitest";
import { scratch, workspace } from "../setup.ts";
import {
  A,
  B,
  build,
  button,
  C,
  choicesFile,
  current,
  D,
  decisions,
  flagged,
  load,
  madeUpTarget,
  PHONE,
  press,
  queue,
  ranked,
  signIn,
  TARGETS,
  TOMORROW,
  tab,
  textOf,
} from "./scanning-page.ts";
import { download, expectUsable, open } from "./setup.ts";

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
  await press(page, "g");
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
  await page.getByLabel("Airmass ≤").fill("1,5");
  await page.getByLabel("What is known").selectOption("unclassified");
  await page.reload();
  expect(await queue(page)).toEqual([A, D]);
  await page.getByLabel("Sort").selectOption("");
  await button(page, "Clear filters").click();
  await page.getByLabel("Find").fill("2025ABC");
  expect(await queue(page)).toEqual([B]);
  await button(page, "Clear filters").click();
  await page.locator("select").first().selectOption("undecided");
  await page.locator(".queue .row").first().click();
  await press(page, "s", "s");
  expect([await queue(page), await current(page)]).toEqual([[C, D], C]);
});

it("keeps choices through a rebuild, and hides them the next night", async () => {
  const dir = scratch.dir();
  const page = await open(build(dir));
  await press(page, "s", "r", "s");
  build(dir, ranked([TARGETS[3], TARGETS[1], { ...TARGETS[0], candid: "2993250001015999991" }]), {
    span: { fromMjd: MJD, toMjd: MJD + 0.25 },
  });
  await page.reload();
  expect(await page.locator(".queue :is(.saved, .rejected)").allTextContents()).toEqual([
    "rejected",
    "saved",
  ]);
  expect((await download(button(page, "Palomar starlist"))).text.match(/^\w+/gm)).toEqual([A, C]);

  build(dir, TARGETS, TOMORROW);
  await page.reload();
  expect([await queue(page), await button(page, "CSV").isDisabled()]).toEqual([[D], false]);
  await page.getByLabel("Show 3 decided on earlier nights").check();
  await page.getByLabel("Leave out 2 saved on earlier nights").check();
  expect([await queue(page), await button(page, "CSV").isDisabled()]).toEqual([[A, B, C, D], true]);

  build(dir, TARGETS, { simulated: true });
  await page.reload();
  expect(await decisions(page)).toEqual({});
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

  // It is this person's own, and does not come back once they have changed it.
  await signIn(page, "Ana");
  await press(page, "r", "k");
  await page.reload();
  expect(await decisions(page)).toEqual({ [A]: "rejected old" });
});

it("shows no percentage from rules of thumb, nor an unclear trend as a figure", async () => {
  const sure = { probability: 0.99, byRules: true, rise: 2, riseError: 1.5, age: 0.5, ageIsLimit: true };
  const page = await open(
    build(scratch.dir(), [madeUpTarget(1, { ...sure, flags: ["seen-once"] }), TARGETS[1]]),
  );
  const card = await page.locator(".card").textContent();
  for (const text of ["rules of thumb", "no clear trend", "at least 12.0 h", "seen only once"])
    expect(card).toContain(text);
  expect(card + (await page.locator(".queue .row").first().textContent())).not.toMatch(/%|rising|fading/);
  expect(await page.locator(".card :is(.meter, .plot .trend:not(.unclear))").count()).toBe(0);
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
  expect(await textOf(page, ".tabs button:last-child")).toBe("Changed 1");
  await tab(page, "Changed").click();
  expect(await textOf(page, ".card")).toContain("brightened by 0.8 mag");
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
  const other = await page.context().newPage();
  await other.goto(page.url());
  await other.getByLabel("Note").fill("from the other tab");
  await expect.poll(() => page.getByLabel("Note").inputValue()).toBe("from the other tab");
  await button(page, "Save").click();
  await press(other, "Escape", "j", "r");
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
  expect(await load(other, scratch.file("labels.csv", "oid,label\na,SN\n"))).toContain(
    "labels.csv needs a header row",
  );
  expect(await load(other, file)).toContain("Merged 3 ");
  expect(await decisions(other)).toEqual({ [A]: "saved SN", [B]: "rejected VS", [D]: "saved SN" });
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
  expect([await current(page), (await queue(page)).length]).toEqual([oidAt(48), 48]);
  build(dir, [], { span: null, observing: null });
  await page.reload();
  await press(page, "s", "j", "u");
  expect(await page.locator(".card").textContent()).toContain("There is no candidate");
  await expectUsable(page);
});

it("gives a saving no class from the rejection before it", async () => {
  const page = await open(build(scratch.dir()));
  await press(page, "5", "k", "s");
  expect(await textOf(page, ".actions output")).toContain(`${A} is saved as SN.`);
  expect(await decisions(page)).toEqual({ [A]: "saved SN" });
});

it("takes a limit as people type it, says when it is none, and gives the keys back on Enter", async () => {
  const page = await open(build(scratch.dir()));
  const box = page.getByLabel("Magnitude ≤");
  await box.fill("18-19");
  expect(await page.getByRole("alert").textContent()).toContain("Give one number");
  await box.fill("<19");
  await press(page, "Enter", "s");
  expect([await queue(page), await box.inputValue(), await flagged(page, "saved")]).toEqual([
    [A, B],
    "<19",
    [A],
  ]);
});

it("has broker links that a finger can hit, on a phone and a tablet", async () => {
  const page = await open(build(scratch.dir(), [alsoInRubin(madeUpTarget(1))]), PHONE);
  for (const width of [360, 1024]) {
    await page.setViewportSize({ width, height: 700 });
    const sides = await page.$$eval(".card a", (links) =>
      links.map(({ offsetWidth, offsetHeight }) => Math.min(offsetWidth, offsetHeight) >= 44),
    );
    expect(sides, `${width}`).toEqual([true, true]);
  }
});

it("tells what is not classified from what is not reported", async () => {
  const reported = { ...CLASSIFIED, name: "AT 2025xyz", type: null, classifies: false };
  const host = { ...CLASSIFIED, name: "NGC 1", type: "Galaxy", classifies: false };
  const targets = [[], [CLASSIFIED], [reported], [host]].map((known, at) => madeUpTarget(at + 1, { known }));
  const page = await open(build(scratch.dir(), targets));
  await page.getByLabel("What is known").selectOption({ label: "not classified" });
  expect(await queue(page)).toEqual([1, 3, 4].map(oidAt));
  await page.getByLabel("What is known").selectOption({ label: "not reported" });
  expect(await queue(page)).toEqual([1, 4].map(oidAt));
});

it("has a tab for each order, and finds an object whichever tab is open", async () => {
  const targets = [
    madeUpTarget(1, { ranks: { bright: 1, young: 2, probability: 3 }, standings: { young: "2 days old" } }),
    madeUpTarget(2, { ranks: { bright: 2, fast: 1, probability: 1 } }),
    madeUpTarget(3, { ranks: { bright: 3, young: 1, probability: 2 } }),
  ];
  const page = await open(build(scratch.dir(), targets));
  const orders = { Nuclear: [], Probability: [B, C, A], Fast: [B], Bright: [A, B, C], Young: [C, A] };
  for (const [name, order] of Object.entries(orders)) {
    await tab(page, name).click();
    expect(await queue(page), name).toEqual(order);
  }
  await press(page, "j");
  await page.reload();
  expect([await textOf(page, ".tabs [aria-pressed=true]"), await textOf(page, ".standing")]).toEqual([
    "Young ",
    "Why here2 days old",
  ]);
  await page.getByLabel("Find").fill(B);
  expect(await queue(page)).toEqual([B]);
  await page.getByLabel("Find").fill("ZTF25zzzzzzz");
  expect(await textOf(page, ".card")).toContain("aab why");
});

it("shows every candidate's stamps and curve in a grid, where the keys still work", async () => {
  const page = await open(build(scratch.dir()));
  await button(page, "Grid").click();
  const count = (selector) => page.locator(`.tile ${selector}`).count();
  expect([await count("img"), await count(".plot")]).toEqual([12, 3]);
  await press(page, "s", "r", "n");
  await page.keyboard.type("rises");
  await press(page, "Escape", "s", "g");
  await page.locator(".tile").nth(1).click();
  expect(await current(page)).toBe(B);
  expect(await decisions(page)).toEqual({ [A]: "saved SN", [B]: "rejected", [C]: "saved SN rises" });
});

it("keeps a card that no longer passes the filters, until a person leaves it", async () => {
  const page = await open(build(scratch.dir()));
  await page.locator("select").first().selectOption("undecided");
  await page.locator(".queue .row").last().click();
  await press(page, "s", "f", "g", "g");
  expect(await current(page)).toBe(D);
  await press(page, "k");
  expect(await queue(page)).toEqual([A, B, C]);
});

it("marks what a rebuilt file has added, and keeps a person's place", async () => {
  const dir = scratch.dir();
  const page = await open(build(dir, ranked([TARGETS[0], TARGETS[1]])), PHONE);
  await press(page, "s");
  expect(await flagged(page, "new")).toEqual([]);
  build(dir, ranked([TARGETS[2], TARGETS[0], TARGETS[1], TARGETS[3]]));
  await page.reload();
  expect([await current(page), await flagged(page, "new")]).toEqual([B, [C, D]]);
  await tab(page, "New").click();
  await press(page, "r");
  expect([await queue(page), await flagged(page, "new")]).toEqual([[C, D], [D]]);
  await expectUsable(page);
  await page.reload();
  expect(await queue(page)).toEqual([D]);
  await button(page, "Mark all as seen").click();
  expect(await tab(page, "New").textContent()).toBe("New 0");
});

it("shows a saved object that was pushed off the list, and unsaves it", async () => {
  const dir = scratch.dir();
  const page = await open(build(dir), PHONE);
  await press(page, "s", "s");
  const saved = [{ oid: A, change: "faded", classifiedAs: null, news: "faded by 1.0 mag" }];
  build(dir, TARGETS.slice(1), { saved });
  await page.reload();
  const exported = async () =>
    (await download(button(page, "Palomar starlist"))).text.match(/^ZTF\w+/gm).sort();
  expect(await exported()).toEqual([A, B]);
  await tab(page, "Changed").click();
  expect(await textOf(page, "#scan > .off-list")).toMatch(new RegExp(`${A}.*18.90.*faded by 1.0 mag`));
  await expectUsable(page);
  await page.locator(".take-away").getByLabel(`Unsave ${A}`).click();
  expect([await exported(), await page.locator(".off-list").count()]).toEqual([[B], 0]);
  await press(page, "u");
  expect(await exported()).toEqual([A, B]);
});

it("keeps a night's targets as later alerts are added, and names downloads for that night", async () => {
  const dir = scratch.dir();
  const page = await open(build(dir, TARGETS, { span: { fromMjd: MJD - 3, toMjd: MJD - 2 } }));
  await press(page, "s", "s");
  build(dir, TARGETS, { span: { fromMjd: MJD - 3, toMjd: MJD - 1 } });
  await page.reload();
  await press(page, "j", "s");
  expect([await textOf(page, ".take-away section:first-child h2"), await flagged(page, "saved")]).toEqual([
    "Saved targets: 3",
    [A, B, D],
  ]);
  const [list, choices] = [
    await download(button(page, "CSV")),
    await download(button(page, "Download choices")),
  ];
  const file = scratch.file("choices.csv", choices.text);
  expect(list.text).toBe(
    (await workspace({}).aab("targets", dir, "--scanned", file, "--format", "csv")).stdout,
  );
  expect([list.name, choices.name]).toEqual(["targets-2025-03-13.csv", "choices-2025-03-13.csv"]);
});
