import { answerText, hasRealData, REAL_RUNS, realReplies } from "@aab/testkit";
import { describe, expect, it } from "vitest";
import { parseReply } from "../src/index.ts";

const SN = answerText("SN");
const DRAFT = answerText("bogus");
const FRAGMENT = '{"Part C": {"stage1": "artifact"}}';
const CAPPED = { finish: "truncated" };
const verdict = (text, more = {}, options = {}) => {
  const { outcome, answer } = parseReply({ text, ...more }, options);
  return answer?.predicted ?? outcome;
};
/** The answer with one more key at its end, and no closing brace. */
const goingOn = (key, value) => `${SN.slice(0, -1)}, "${key}": ${value}`;

it("takes the revised answer, wherever the first one is repeated", () => {
  expect([
    verdict(`{"revised_answer": ${SN}, "first_answer": ${DRAFT}}`),
    verdict(`{"answer": ${SN}, "Previous Answer": ${DRAFT}}`),
  ]).toEqual(["SN", "SN"]);
});

it("keeps an answer that comes before its reasoning, and none that is inside it", () => {
  expect([
    verdict(`${SN}\n<reasoning>It could be ${DRAFT}</reasoning>`),
    verdict(`${DRAFT}</think><reasoning>Hm.</reasoning>`),
    verdict(`${DRAFT}<think>No, wait.</think>`, CAPPED),
    verdict(`<thinking type="deep">${DRAFT}`),
  ]).toEqual(["SN", "unparsable", "truncated", "unparsable"]);
});

describe.each([
  ["<think>", "</think>"],
  ["<thinking>", "</thinking>"],
  ["<Thought>", "</Thought>"],
  ["<reasoning>", "</reasoning>"],
  ["[THINK]", "[/THINK]"],
  ["◁think▷", "◁/think▷"],
])("thinking in %s", (open, close) => {
  it("holds no answer, closed or not", () => {
    expect([
      verdict(`${open}${DRAFT}${close}I cannot tell.`),
      verdict(`${DRAFT}${close}`),
      verdict(`${open}${DRAFT}`),
      verdict(`${open}${DRAFT}`, CAPPED),
      verdict(`${open}a${close}${open}${DRAFT}`),
    ]).toEqual(["unparsable", "unparsable", "unparsable", "truncated", "unparsable"]);
  });

  it("leaves the answer beside it alone", () => {
    for (const text of [`${open}${DRAFT}${close}${SN}`, `${SN}${open}${DRAFT}${DRAFT.slice(0, 99)}`])
      expect(parseReply({ text, ...CAPPED })).toMatchObject({ json: SN, disagreeing: false });
    expect(verdict(`hm${close}${SN} and`, CAPPED, { thinksInText: true })).toBe("SN");
  });

  it("is only words when an answer quotes it", () => {
    const quoting = answerText("SN", { evidence: `${open}A "round" residual.${close} So.` });
    expect([
      verdict(quoting),
      verdict(`${open}${DRAFT}${close}${quoting}`),
      verdict(`${answerText("VS", { evidence: open })} No: ${SN}`),
    ]).toEqual(["SN", "SN", "SN"]);
  });
});

describe("a later answer that is cut off", () => {
  const corrected = (rest) => `${DRAFT}\nWait, that is wrong.\n${rest}`;

  it("makes the reply truncated, wherever the cut falls", () => {
    for (let length = 1; length < SN.length; length++) {
      const text = corrected(SN.slice(0, length));
      expect(verdict(text, CAPPED), text).toBe("truncated");
      if (text.includes("P", DRAFT.length)) expect(verdict(text), text).toBe("truncated");
    }
  });

  it.each([
    "```json\n",
    `{"answer": ${SN.slice(0, 90)}`,
    '{"why": "a host", "part_a": {',
    FRAGMENT.slice(0, -1),
  ])("may begin %s", (rest) =>
    expect(parseReply({ text: corrected(rest), ...CAPPED })).toMatchObject({
      outcome: "truncated",
      answer: null,
      problem: "a later answer was begun and cut off",
    }),
  );

  it.each(["That is all, and", "See {the note on Part C: it is", '{"note": "a faint', "```"])(
    "is not %s",
    (rest) => expect(verdict(`${SN}\n${rest}`, CAPPED)).toBe("SN"),
  );

  it("gives way to a whole answer after it, but not to a fragment", () => {
    const cut = corrected(SN.slice(0, 200));
    expect([verdict(`${cut}\nAgain:\n${SN}`), verdict(`${cut}\nOr:\n${FRAGMENT}`)]).toEqual([
      "SN",
      "truncated",
    ]);
  });

  it("leaves a refusal a refusal", () =>
    expect(verdict(corrected(SN.slice(0, 99)), { finish: "refused" })).toBe("refused"));
});

describe("a fragment", () => {
  it("loses to a whole answer on either side, however many there are", () => {
    const many = Array.from({ length: 100 }, (_, n) => FRAGMENT.replace("}}", `}, "n": ${n}}`)).join("\n");
    for (const text of [`${SN}\nWere it a dipole: ${FRAGMENT}`, `${FRAGMENT}\n${SN}`, `${SN}\n${many}`])
      expect(parseReply({ text })).toMatchObject({ json: SN, disagreeing: true });
  });

  it("is the answer when there is no whole one", () => {
    const sketch = '{"Part A": {...}, "Part B": {...}, "Part C": {...}}';
    const misplaced = `{"Part A": {}, "Part B": {"key_evidence": "a", ${FRAGMENT.slice(1)}}`;
    for (const text of [
      FRAGMENT,
      `${FRAGMENT} as in ${sketch}`,
      `${SN.slice(0, 99)}\n${FRAGMENT}`,
      misplaced,
    ])
      expect(verdict(text), text).toBe("bogus");
  });
});

describe.each([
  ["whole", DRAFT],
  ["a fragment", FRAGMENT],
])("an alternative that is %s", (_, other) => {
  it.each([
    ["in the answer", `${goingOn("rejected_alternative", other)}}`],
    ["in a mended answer", `${goingOn("unlikely", other)},}`],
    ["beside it in a wrapper", `{"answer": ${SN}, "rejected_alternative": ${other}}`],
    ["in a list", `{"answer": ${SN}, "Rejected Alternatives": [${other}, ${other},\n${other}]}`],
    ["further down", `{"answer": ${SN}, "rejected": {"why": "no dipole", "answer": ${other}}}`],
    ["in an object of its own", `${SN}\n{"rejected_alternative": ${other}}`],
    ["cut off", `{"answer": ${SN}, "rejected_alternative": ${other.slice(0, 25)}`],
  ])("is not the answer %s", (_where, text) =>
    expect(parseReply({ text })).toMatchObject({ answer: { predicted: "SN" }, disagreeing: false }),
  );

  it("does not stand in for an answer that is cut off or missing", () => {
    expect([
      verdict(goingOn("rejected_alternative", other), CAPPED),
      verdict(`${goingOn("unlikely", other)}, "no`, CAPPED),
      verdict(`{"Part A": {}, "Part B": {"alternative_analysis": ${other}}}`),
      verdict(`{"rejected_alternative": ${other}}`),
    ]).toEqual(["truncated", "truncated", "invalid", "invalid"]);
  });
});

it.each([
  ["one answer", SN, false],
  ["a draft and a final draft", `{"draft": ${DRAFT}, "final_draft": ${SN}}`, false],
  ["one class twice", `${answerText("SN", { evidence: "A host." })}\n${SN}`, false],
  ["an object with no class", `{"Part C": {}}\n${SN}`, false],
  ["two classes", `${DRAFT}\n${SN}`, true],
  ["another class before a loop", `${DRAFT}\n${SN.repeat(100)}`, true],
])("a reply with %s says whether its objects disagree", (_, text, disagreeing) =>
  expect(parseReply({ text })).toMatchObject({ answer: { predicted: "SN" }, disagreeing }),
);

it.each([
  '{"draft":{"a":1}}',
  '"rejected":[{"a":',
  '{"answer":{"Part C":1}',
  '{"Part A":"<thought>"}',
  '</thought>",',
])("a million characters of %s are read to the end", (unit) =>
  expect(verdict(`${unit.repeat(1e6 / unit.length)}</b>${SN}`)).toBe("SN"),
);

it.skipIf(!hasRealData).each(REAL_RUNS)("no real reply of %s has a draft", (run) => {
  const read = realReplies(run).map((text) => parseReply({ text }));
  expect(read.map(({ outcome, disagreeing }) => [outcome, disagreeing])).toEqual(
    Array(35).fill(["ok", false]),
  );
});
