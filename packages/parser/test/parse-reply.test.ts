import { answerText, CLASS_NAMES, hasRealData, REAL_RUNS, realReplies } from "@aab/testkit";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { parseReply } from "../src/index.ts";

const SN = answerText("SN");
const DRAFT = answerText("bogus");
const withPartC = (partC) => JSON.stringify({ ...JSON.parse(SN), "Part C": partC });
const verdict = (text, more = {}, options = {}) => {
  const { outcome, answer } = parseReply({ text, ...more }, options);
  return answer?.predicted ?? outcome;
};

it.each(CLASS_NAMES)("reads %s", (name) => {
  expect(parseReply({ text: answerText(name) })).toMatchObject({
    outcome: "ok",
    answer: { predicted: name },
    mended: false,
    contradictory: false,
  });
});

describe("forms that are allowed as they are", () => {
  const expected = parseReply({ text: SN }).answer;
  it.each([
    ["a fence", `\`\`\`json\n${SN}\n\`\`\``],
    ["prose around it", `Here is my answer:\n${SN}\nI hope it helps.`],
    ["stray braces and quotes around it", `The set {a, b and a 2" offset, {"so: ${SN} } it's "done {`],
    ["an end-of-turn token", `${SN}<|im_end|>`],
    ["thinking", `<think>${DRAFT}</think>${SN}`],
    ["thinking with no opening tag", `Perhaps ${DRAFT}</think>\n${SN}`],
    ["two rounds of thinking", `<think>a</think>${DRAFT}<think>b</think>${SN}`],
    ["an unclosed afterthought", `${SN}<think>${DRAFT}`],
    ["an earlier answer", `${DRAFT}\nOn reflection:\n${SN}`],
    ["an earlier cut-off answer", `${DRAFT.slice(0, 200)}\nAgain:\n${SN}`],
    ["a later object with no Part C", `${SN}\n{"note": "see Part C: above"}`],
    ["a later sketch of the form", `${SN}\nThis follows {"Part C": {...}}.`],
    ["a wrapper", `{"answer": ${SN}}`],
    ["an array", `[${SN}]`],
    ["part_a for Part A", SN.replace(/Part (\w)/g, (_, letter) => `part_${letter.toLowerCase()}`)],
    ["numbers as strings", SN.replace(/: ([\d.]+)/g, ': "$1"')],
    [
      "any letter case",
      SN.replace(/"(Part \w|stage\d|real_object|supernova|r|positive|magpsf)"/g, (word) =>
        word.toUpperCase(),
      ),
    ],
    ["spaces for underscores", SN.replaceAll("_", " ")],
  ])("%s", (_, text) =>
    expect(parseReply({ text })).toMatchObject({ outcome: "ok", answer: expected, mended: false }),
  );

  it("braces, quotes and tags inside strings", () => {
    const evidence = 'a } b { "Part C": {"stage1": "artifact"} \\ <think> 2" ';
    for (const tail of ["", " {"]) {
      const { answer } = parseReply({ text: `{} ${answerText("SN", { evidence })}${tail}` });
      expect([answer.predicted, answer.rationale.key_evidence]).toEqual(["SN", evidence]);
    }
  });

  it.each([
    { stage1: "artifact" },
    { stage1: "artifact", stage2: null, stage3: null },
    { stage1: "Artifact", stage2: "n/a", stage3: " N/A " },
  ])("N/A as in %j", (partC) => {
    expect(parseReply({ text: withPartC(partC) })).toMatchObject({
      contradictory: false,
      answer: { stages: { stage1: "artifact", stage2: "N/A", stage3: "N/A" } },
    });
  });
});

describe("slips are mended and flagged", () => {
  it.each([
    ["a trailing comma", SN.replace('"supernova"', '"supernova",')],
    ["a missing comma", SN.replace('"astrophysical",', '"astrophysical"')],
    ["single quotes", SN.replaceAll('"', "'")],
    ["bare keys", SN.replace(/"(stage\d)"/g, "$1")],
    ["a comment", SN.replace('"real_object",', '"real_object", // surely')],
    ["a raw line break", SN.replace("A round", "A\nround")],
    ["an arcsecond mark", SN.replace("A round", 'At 0.5" from a star, or 1", a round')],
    ["quoted words", SN.replace("A round", 'A "round"')],
    ["a LaTeX escape", SN.replace("A round", "A 5\\sigma round")],
  ])("%s", (_, text) => {
    expect(parseReply({ text })).toMatchObject({
      outcome: "ok",
      mended: true,
      answer: { predicted: "SN", selfScores: { alternative_analysis: 3 } },
    });
  });

  it("but not a loop of stray quotation marks, which would take minutes", () => {
    const looping = `{"Part C":${"\n'a".repeat(7000)}}`;
    expect([verdict(looping), verdict(`${SN}\n${looping}`)]).toEqual(["unparsable", "SN"]);
  });

  it("but cut-off JSON is never completed", () => {
    for (let length = 0; length < SN.length; length++) {
      expect(verdict(SN.slice(0, length))).toBe("unparsable");
      expect(verdict(SN.slice(0, length), { finish: "truncated" })).toBe("truncated");
    }
  });
});

describe("thinking holds no answer", () => {
  const capped = { finish: "truncated" };
  const thinker = { thinksInText: true };
  it("when it is unclosed", () => {
    expect([verdict(`<think>${DRAFT}`), verdict(`<think>${DRAFT}`, capped)]).toEqual([
      "unparsable",
      "truncated",
    ]);
    expect(verdict(`${DRAFT}</think>I cannot tell.`)).toBe("unparsable");
  });
  it("when a thinking model hit the cap with no sign that it had finished", () => {
    expect(verdict(`Let me draft: ${DRAFT} Wait,`, capped, thinker)).toBe("truncated");
  });
  it("but a whole answer after the thinking stands, cap or not", () => {
    expect(verdict(`hm</think>${SN} and`, capped, thinker)).toBe("SN");
    expect(verdict(SN, { ...capped, reasoning: "hm" }, thinker)).toBe("SN");
    expect(verdict(`${SN} and`, capped)).toBe("SN");
  });
  it("when it is in the reasoning field", () => expect(verdict("", { reasoning: DRAFT })).toBe("unparsable"));
});

describe("classes", () => {
  const real = { stage1: "real_object", stage2: "astrophysical" };
  it.each([
    { ...real, stage3: "supernova or AGN" },
    { ...real, stage3: "not a supernova" },
    { ...real, stage3: ["AGN"] },
    real,
    { stage1: "not artifact" },
    { stage3: "AGN" },
    {},
    "bogus",
    null,
  ])("%j names none", (partC) => {
    expect(parseReply({ text: withPartC(partC) })).toMatchObject({
      outcome: "invalid",
      answer: { predicted: null, partA: { magpsf: 19.5 } },
    });
  });
  it("JSON with no Part C is invalid, and prose is unparsable", () => {
    expect([verdict('{"class": "SN"}'), verdict("It is a supernova {I think}."), verdict("")]).toEqual([
      "invalid",
      "unparsable",
      "unparsable",
    ]);
  });
  it("an empty Part C earns no N/A stages", () => {
    expect(parseReply({ text: withPartC({}) }).answer.stages).toEqual({
      stage1: null,
      stage2: null,
      stage3: null,
    });
  });
  it.each([
    [{ stage1: "artifact", stage2: "astrophysical", stage3: "supernova" }, "bogus"],
    [{ stage1: "real_object", stage2: "solar_system", stage3: "AGN" }, "asteroid"],
  ])("the first stage that decides wins in %j", (partC, predicted) => {
    expect(parseReply({ text: withPartC(partC) })).toMatchObject({
      contradictory: true,
      answer: { predicted, stages: partC },
    });
  });
  it("a refusal is a refusal", () =>
    expect(verdict("I cannot help.", { finish: "refused" })).toBe("refused"));
});

it("a bad Part A or B does not void Part C", () => {
  const partB = {
    key_evidence: 5,
    self_score_key_evidence: 9,
    self_score_alternative_analysis: "",
    self_score_leading_interpretation_and_support: 4.5,
  };
  const { answer } = parseReply({
    text: JSON.stringify({
      "Part A": "none",
      "Part B": partB,
      "Part C": { stage1: "artifact", P_correct: 80 },
    }),
  });
  expect([
    answer.predicted,
    answer.partA.magpsf,
    answer.pCorrect,
    ...Object.values(answer.selfScores),
  ]).toEqual(["bogus", null, null, null, null, null]);
});

describe("any text", () => {
  const piece = fc.oneof(
    fc.constantFrom(
      "{",
      "}",
      "[",
      "]",
      '"',
      "'",
      "\\",
      ":",
      ",",
      "\n",
      "//",
      "/*",
      '"Part C":',
      '"stage1":',
      '"artifact"',
      "<think>",
      "</think>",
      '"__proto__":',
      SN,
    ),
    fc.string({ unit: "binary", maxLength: 5 }),
    fc.tuple(fc.nat(SN.length), fc.nat(SN.length)).map(([from, to]) => SN.slice(from, to)),
  );
  const anyText = fc.array(piece, { maxLength: 30 }).map((pieces) => pieces.join(""));

  it("gets one outcome and never throws", () => {
    fc.assert(
      fc.property(anyText, fc.constantFrom("complete", "truncated", "refused"), (text, finish) => {
        const { outcome, answer } = parseReply({ text, finish });
        expect(["ok", "invalid", "unparsable", "truncated", "refused"]).toContain(outcome);
        expect(outcome === "ok").toBe(Boolean(answer?.predicted));
      }),
      { seed: 2, numRuns: 3000 },
    );
  });

  it("before a valid answer does not hide it", () => {
    fc.assert(
      fc.property(
        anyText,
        (text) => verdict(`${text.replaceAll("<think>", "")}\n${answerText("VS")}`) === "VS",
      ),
      { seed: 3, numRuns: 2000 },
    );
  });

  it.each(["{", '{"', '{"Part C":', '{"Part C":{x y}}', '"\\', '" ', "<think>", "{}"])(
    "of a million %s is read to the end",
    (unit) => {
      expect(verdict(`${unit.repeat(1e6 / unit.length)}</b>${SN}`)).toBe(
        unit === "<think>" ? "unparsable" : "SN",
      );
    },
  );

  it("past a limit is refused by name", () => {
    expect(parseReply({ text: `{"Part C":${"[".repeat(5000)}${"]".repeat(5000)}}` }).problem).toContain(
      "200",
    );
    expect(parseReply({ text: SN.padEnd(2 ** 24 + 1) }).problem).toContain("16 MiB");
  });
});

it.skipIf(!hasRealData).each(REAL_RUNS)("reads every real reply of %s", (run) => {
  expect(realReplies(run).map((text) => parseReply({ text }).outcome)).toEqual(Array(35).fill("ok"));
});

it.each([
  [{ text: "" }, true, "ok"],
  [{ text: "" }, false, "unparsable"],
  [{ text: "I cannot say." }, true, "unparsable"],
  [{ text: "", finish: "truncated" }, true, "truncated"],
])("an answer filed under reasoning, with %j and raw reasoning %s, is %s", (reply, rawReasoning, outcome) => {
  const parsed = parseReply({ ...reply, reasoning: answerText("VS") }, { rawReasoning });
  expect([parsed.outcome, parsed.inReasoning]).toEqual([outcome, outcome === "ok"]);
});

it("reads each of the six bands, and no other letter", () => {
  const bandIn = (letter) =>
    parseReply({ text: answerText("SN").replace('"r"', `"${letter}"`) }).answer.partA.filter_band;
  expect([..."ugriZyV"].map(bandIn)).toEqual([..."ugrizy", null]);
});
