import { STANDARD_VARIANT } from "@aab/core";
import { sha256 } from "@aab/files";
import { ZTF } from "@aab/surveys";
import { Scratch } from "@aab/testkit";
import { afterAll, describe, expect, it } from "vitest";
import { createPrompter, ownPromptHash, promptText, readPromptFile, secondPassText } from "../src/index.ts";
import { alert } from "./alert.ts";

const scratch = new Scratch();
afterAll(scratch.remove);

const read = (content) => readPromptFile(scratch.file("p.txt", content));
const USER = "=== user message ===\n";
const SECOND_SYSTEM = "=== second-pass system message ===\n";
const SECOND_USER = "=== second-pass user message ===\n";
const WHOLE = `Look within 30″.\n\n${USER}Alert {{oid}}:\n{{fields}}\n\n${SECOND_SYSTEM}Again.\n${SECOND_USER}Was {{first_answer}} right?\n`;
const FIELD_LINES = createPrompter().promptFor(alert).user[1].text.match(/^- .*/gm).join("\n");

function messages(own, firstAnswer, variant = STANDARD_VARIANT) {
  const first = promptText({ ...own, variant });
  const text = firstAnswer === undefined ? first : secondPassText(first, variant, own);
  const { system, user } = createPrompter({ variant }, text).promptFor(alert, firstAnswer);
  return [system, user.at(-1).text];
}

describe("a prompt file", () => {
  it("gives both messages of both passes", () => {
    const user = `Alert ZTF99test:\n${FIELD_LINES}`;
    expect(messages(read(WHOLE))).toEqual(["Look within 30″.", user]);
    expect(messages(read(WHOLE), '{"a": "{{oid}} <oid> $&"}')).toEqual([
      "Look within 30″.\n\nAgain.",
      `${user}\n\nWas {"a": "{{oid}} <oid> $&"} right?`,
    ]);
  });

  it.each([
    ["CRLF and a BOM", `\uFEFF${WHOLE.replaceAll("\n", "\r\n")}`],
    ["CR", WHOLE.replaceAll("\n", "\r")],
    ["UTF-16", Buffer.from(`\uFEFF${WHOLE}`, "utf16le")],
    ["big-endian UTF-16", Buffer.from(`\uFEFF${WHOLE}`, "utf16le").swap16()],
    ["a separator first", `\uFEFF=== system message ===\n${WHOLE}`],
    ["separators typed loosely", WHOLE.replace(USER, " ====User  Message== \n").replace("d-p", "d p")],
  ])("is the same with %s", (_, content) => expect(read(content)).toEqual(read(WHOLE)));

  it("has a slot for each field, and leaves tags, JSON and its own headings alone", () => {
    const singles = ZTF.fields
      .map(({ name }) => name)
      .map((field) => `- ${field}: {{ ${field} }}`)
      .join("\n");
    const rest = '=== Form ===\n{"a": {"b": <float>}} {fid: 2}';
    expect(messages(read(`${USER}<oid>{{oid}}</oid>\n${singles}\n${rest}`))[1]).toBe(
      `<oid>ZTF99test</oid>\n${FIELD_LINES}\n${rest}`,
    );
  });

  it("takes our wording for what it leaves out", () => {
    const [ourSystem, ourUser] = messages({});
    expect(messages(read(`${USER}{{fields}}`), "X")).toEqual([
      messages({}, "X")[0],
      `${FIELD_LINES}\n\nYour first answer:\nX`,
    ]);
    const secondOnly = read(`${SECOND_USER}{{oid}} was {{first_answer}}`);
    expect([messages(secondOnly), ownPromptHash(secondOnly)]).toEqual([[ourSystem, ourUser], undefined]);
    expect(messages(secondOnly, "X")[1]).toBe(`${ourUser}\n\nZTF99test was X`);
  });

  it("with no separator is a system message, whatever it holds, with the hash that stored runs have", () => {
    const system = "Of {{oid}}:\n=== Rules ===\n=== User ===\nBe brief.";
    expect([read(system), ownPromptHash(read(system))]).toEqual([{ system }, sha256(system)]);
  });

  it("has a hash that follows the first pass's messages alone", () => {
    const hashes = [
      WHOLE.replace("Again", "Twice"),
      WHOLE.replace("Alert", "Event"),
      WHOLE.replace("30", "9"),
    ];
    expect(hashes.map((text) => ownPromptHash(read(text)) === ownPromptHash(read(WHOLE)))).toEqual([
      true,
      false,
      false,
    ]);
  });

  it.each([
    ["unknown slot {{label}}. The slots are {{oid}}, {{fields}}, {{fid}}", `${USER}{{fields}} {{label}}`],
    ["unknown slot {{probability}}", `${SECOND_USER}{{first_answer}} {{probability}}`],
    ["unknown slot {{object id}}", `${USER}{{fields}} {{ object id }}`],
    ["lacks {{isdiffpos}}, {{sigmapsf}}, {{ndethist}}, {{ncovhist}}", `${USER}{{fid}} {{magpsf}}`],
    ["has {oid}, which is not a slot. Write {{oid}}", `${USER}{oid} {{fields}}`],
    ["has {{oid}, which", `${USER}{{oid} {{fields}}`],
    ["has <oid>, which", `${USER}<oid> {{fields}}`],
    ["a first pass has none", `${USER}{{fields}} {{first_answer}}`],
    ["lacks {{first_answer}}", `${SECOND_USER}Again.`],
    ["only a user message has slots", `See {{oid}}.\n${USER}{{fields}}`],
    ['line 2 has "=== user ===", which is not a separator', "Look.\n=== user ===\n{{fields}}"],
    ['line 3 has "=== second system ==="', `${USER}{{fields}}\n=== second system ===\nAgain.`],
    ["line 3 begins another user message", `${USER}{{fields}}\n${USER}{{fields}}`],
    ["line 2 begins another system message", "Look.\n=== system message ===\nLook."],
    ["line 2 begins an empty user message", `Look.\n${USER}\n`],
  ])("says: %s", (message, content) => expect(() => read(content)).toThrow(message));
});

it("shows a classifier only the fields that the template shows", () => {
  const fields = ["fid", "isdiffpos", "magpsf", "sigmapsf", "ndethist", "ncovhist"];
  const { shown } = createPrompter({ user: fields.map((field) => `{{${field}}}`).join() }).promptFor(alert);
  expect(Object.keys(shown.metadata)).toEqual(fields);
});

it("lets no template show what a variant hides", () => {
  const blind = { ...STANDARD_VARIANT, blind: true };
  expect(() => messages({ user: "{{fields}}" }, undefined, blind)).toThrow("cannot go with `prompt`");
  for (const slot of ["{{oid}}", "{{firstmjd}}"])
    expect(() => messages({ secondUser: `${slot} {{first_answer}}` }, "X", blind)).toThrow(
      `${slot}, which the first pass hid`,
    );
  expect(messages({ secondUser: "{{fields}} {{first_answer}}" }, "X", blind)[1]).not.toMatch(
    /ZTF99|firstmjd/,
  );
});
