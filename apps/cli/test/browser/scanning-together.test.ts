// People who each have the page as a file, and exchange their choices.
import { HOSTILE_TEXT } from "@aab/testkit";
import { readChoices } from "@aab/triage";
import { expect, it } from "vitest";
import { scratch, workspace } from "../setup.ts";
import {
  A,
  B,
  build,
  button,
  C,
  choicesFile,
  decisions,
  flagged,
  load,
  PHONE,
  press,
  signIn,
  textOf,
  writeNote,
} from "./scanning-page.ts";
import { expectUsable, open } from "./setup.ts";

const dir = scratch.dir();
const file = build(dir);

async function openAs(name, options) {
  const page = await open(file, options);
  if (name) await signIn(page, name);
  return page;
}
const send = async (from, to) => load(to, await choicesFile(from));

it("loses no target to a colleague's Reject and Undo, even if neither gave a name", async () => {
  const [first, second] = [await openAs(), await openAs()];
  await writeNote(first, "take a spectrum");
  await press(first, "s");
  await press(second, "r");
  const early = await choicesFile(second);
  await press(second, "u");
  await send(second, first);
  await load(first, early);
  expect(await decisions(first)).toEqual({ [A]: "saved SN take a spectrum" });
  expect(await flagged(first, "saved")).toEqual([A]);
});

it("keeps both people's notes, and a newer note when an older file is loaded", async () => {
  const [ana, bo] = [await openAs("Ana"), await openAs("Bo")];
  await writeNote(ana, "blue");
  await writeNote(bo, "near a star");
  for (const page of [ana, bo]) await press(page, "s", "k");
  const older = await choicesFile(ana);
  await writeNote(ana, "red after all");
  expect(await load(ana, older)).toContain("Nothing in that is newer");
  await send(bo, ana);
  await send(ana, bo);
  await load(bo, older);
  for (const page of [ana, bo])
    expect(await decisions(page)).toEqual({ [A]: "saved SN Ana: red after all; Bo: near a star" });
  expect([await textOf(ana, ".colleagues"), await ana.locator("#note").inputValue()]).toEqual([
    "Bo saved it as SN: near a star",
    "red after all",
  ]);
});

it("undoes a load, and nothing else with it", async () => {
  const [ana, laptop] = [await openAs("Ana"), await openAs("Ana")];
  await writeNote(ana, "mine");
  await press(ana, "s");
  await writeNote(laptop, "later");
  await press(laptop, "r", "s");
  await send(laptop, ana);
  expect(await decisions(ana)).toEqual({ [A]: "rejected later", [B]: "saved SN" });
  await button(ana, "Undo").click();
  expect(await textOf(ana, ".take-away [role=status]")).toBe("");
  await ana.reload();
  expect(await decisions(ana)).toEqual({ [A]: "saved SN mine" });
});

it("keeps a target on which people disagree, until somebody settles it", async () => {
  const [ana, bo] = [await openAs("Ana"), await openAs("Bo")];
  await press(ana, "s", "k");
  await send(ana, bo);
  await press(bo, "r");
  expect(await textOf(bo, ".actions output")).toContain("People disagree, so it stays a target.");
  await send(bo, ana);
  const said = `${A} (Ana saved it, and Bo rejected it)`;
  const { stdout, stderr } = await workspace({}).aab("targets", dir, "--scanned", await choicesFile(ana));
  expect([stdout, stderr, await textOf(ana, ".take-away .notice")]).toEqual(
    [A, said, said].map((text) => expect.stringContaining(text)),
  );

  // Naming its class afterwards does not open the question again.
  await press(bo, "k");
  await button(bo, "Settle as rejected").click();
  await press(bo, "5", "k");
  await send(bo, ana);
  expect([await decisions(ana), await flagged(ana, "disagreed")]).toEqual([{ [A]: "rejected bogus" }, []]);

  // A later dissent does, and is not overruled by a change of class.
  await press(ana, "s");
  await send(ana, bo);
  await button(bo, "AGN").click();
  expect(await flagged(bo, "disagreed")).toEqual([A]);
});

it("gives earlier choices to the name that is typed, but not to the next person's", async () => {
  const page = await openAs();
  await press(page, "s", "r");
  await signIn(page, " Ana  Ruiz ");
  await page.reload();
  expect(await page.getByLabel("Your name").inputValue()).toBe("Ana Ruiz");
  await signIn(page, "Bo");
  await press(page, "s");
  const outcomes = await readChoices([await choicesFile(page)]);
  expect(outcomes.map(({ oid, choices }) => [oid, ...choices.map(({ who }) => who)])).toEqual([
    [A, "Ana Ruiz"],
    [B, "Ana Ruiz"],
    [C, "Bo"],
  ]);
});

it("shows a colleague's hostile name and note as text, on a phone", async () => {
  const name = `=<img src=x onerror=alert(1)>$&${"W".repeat(28)}`;
  const [odd, page] = [await openAs(name), await openAs("Bo", PHONE)];
  await writeNote(odd, HOSTILE_TEXT + "w".repeat(200));
  await press(odd, "s");
  await send(odd, page);
  expect(await textOf(page, ".card .flag.saved")).toBe(`saved as SN by ${name}`);
  await expectUsable(page);
  await press(page, "r", "k");
  expect(await textOf(page, ".colleagues li")).toBe(
    `${name} saved it as SN: ${HOSTILE_TEXT}${"w".repeat(200)}`,
  );
  await expectUsable(page);
});
