// Made-up lists for the scanning page, and what a person does on it.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { showList } from "@aab/scan";
import * as sky from "@aab/sky";
import { HOSTILE_TEXT } from "@aab/testkit";
import { CLASSIFIED, MJD, madeUpLists, opinionOf, RUBIN_IDS } from "@aab/testkit/made-up-lists";
import { readChoices } from "@aab/triage";
import { scratch } from "../setup.ts";
import { download } from "./setup.ts";

export const { madeUpList, madeUpTarget } = madeUpLists(sky);

export const PHONE = { viewport: { width: 360, height: 640 } };
export const TARGETS = [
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
export const [A, B, C, D] = TARGETS.map(({ oid }) => oid);
export const TOMORROW = {
  span: { fromMjd: MJD + 1, toMjd: MJD + 1.1 },
  observing: sky.nightAt(sky.siteNamed("palomar"), "2025-03-14"),
};

export const ranked = (targets) =>
  targets.map((target, at) => ({ ...target, rank: at + 1, ranks: { bright: at + 1 } }));

export function build(dir, targets = TARGETS, changes = {}) {
  const list = madeUpList(targets, { model: { name: "made-up", reorders: false, spentUsd: 0 }, ...changes });
  showList(dir, list);
  writeFileSync(join(dir, "shortlist.json"), JSON.stringify(list));
  return join(dir, "index.html");
}

export async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const current = (page) => page.locator(".card .oid").textContent();
export const queue = (page) => page.locator(".queue .oid").allTextContents();
export const choicesFile = async (page) =>
  scratch.file("choices.csv", (await download(button(page, "Download choices"))).text);

/** What stands on each object, in a few words. */
export const decisionsIn = async (file) =>
  Object.fromEntries(
    (await readChoices([file])).map(({ oid, decision, label, note }) => [
      oid,
      [decision, label, note].filter(Boolean).join(" "),
    ]),
  );
export const decisions = async (page) => decisionsIn(await choicesFile(page));

export const tab = (page, name) => page.locator(".tabs button", { hasText: name });
export const flagged = (page, flag) => page.locator(`.queue .row:has(.flag.${flag}) .oid`).allTextContents();
export const textOf = (page, selector) => page.locator(selector).textContent();

export async function signIn(page, name) {
  await page.getByLabel("Your name").fill(name);
  await press(page, "Enter");
}

export async function writeNote(page, note) {
  await page.locator("#note").fill(note);
  await press(page, "Escape");
}

/** Waits until the page has emptied the input, as it does once it has read the file. */
export async function load(page, file) {
  await page.getByLabel("Load choices").setInputFiles(file);
  await page.waitForFunction(() => document.querySelector("[type=file]").value === "");
  return textOf(page, ".take-away [role=status]");
}
