import { RATIONALE_FIELDS } from "@aab/core";
import { ZTF } from "@aab/surveys";
import { Scratch } from "@aab/testkit";
import { afterAll, expect, it } from "vitest";
import { createPrompter, readPromptFile } from "../src/index.ts";
import { alert } from "./alert.ts";

const scratch = new Scratch();
afterAll(scratch.remove);

it("sends the image, then the 19 fields", async () => {
  const { system, user } = createPrompter().promptFor(alert);
  expect(user.map(({ type }) => type)).toEqual(["image", "text"]);
  expect(user[0].png).toBe(alert.image);
  await expect(`${system}\n`).toMatchFileSnapshot("__snapshots__/system.txt");
  await expect(`${user[1].text}\n`).toMatchFileSnapshot("__snapshots__/user.txt");
});

it("keeps the protocol's order and number forms", () => {
  const lines = createPrompter().promptFor(alert).user[1].text.match(/^- .*/gm);
  expect(lines.map((line) => line.split(/[ :]/)[1]).join(" ")).toBe(
    "fid isdiffpos firstmjd magpsf sigmapsf fwhm classtar sgscore1 distpsnr1 chinr sharpnr ndethist ncovhist sgmag1 srmag1 simag1 szmag1 nmtchps deltajd",
  );
  expect(lines).toEqual(
    expect.arrayContaining([
      "- fid: 2",
      "- isdiffpos: t",
      "- magpsf: 19.1235",
      "- ncovhist: 1234567",
      "- szmag1: -999",
      "- chinr: N/A",
    ]),
  );
});

it("explains every field and every key of the answer", () => {
  const { system } = createPrompter().text;
  for (const word of [
    ...ZTF.fields.map(({ name }) => name),
    ...RATIONALE_FIELDS.map((field) => `self_score_${field}`),
  ])
    expect(system).toContain(word);
});

it("takes a user's system message as plain text, however it was saved", () => {
  const clean = "Look {{ closely }}.\nReply {% in %} JSON.";
  const saved = readPromptFile(scratch.file("p.txt", `\uFEFF${clean.replace("\n", "\r\n")}\r\n`));
  expect(createPrompter(saved).promptFor(alert).system).toBe(clean);
  expect(() => readPromptFile(scratch.file("p.txt", " \n"))).toThrow("empty");
  expect(() => readPromptFile(scratch.file("p.txt", Buffer.from("30°", "latin1")))).toThrow("UTF-8");
});
