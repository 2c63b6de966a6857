import { expect, it } from "vitest";
import {
  compare,
  isCorrect,
  meanSelfScore,
  rank,
  score,
  scoreGrades,
  scorePeople,
  secondPass,
  usageSummary,
} from "../src/index.ts";
import { RIGHT } from "./records.ts";

const GOOD = { id: "a", ...RIGHT };
const STORED_REPLY = { id: "b", repeat: 0, text: "{}" };
const VOTE = { rater: "r", id: "a", label: "SN", answer: null };
const GRADE = { rater: "r", id: "a", model: "m", grade: 4 };
const TRUTH = { filter_band: "r", magpsf: 19 };

it.each([
  ["score", score],
  ["compare", (records) => compare([GOOD], records)],
  ["rank", (records) => rank([[GOOD], records])],
  ["secondPass", (records) => secondPass(records, [GOOD])],
])("%s refuses what is not a list of records", (_, call) => {
  expect(() => call([GOOD, STORED_REPLY])).toThrow(
    "Record 1 (b) has no label; expected SN, AGN, VS, asteroid, bogus or null. It is {id, repeat, text}.",
  );
  expect(() => call([GOOD, null])).toThrow("Record 1 is null; expected an object.");
  expect(() => call([["SN", "SN"]])).toThrow('Record 0 is ["SN", "SN"]');
  expect(() => call({ records: [GOOD] })).toThrow("Expected an array of records, not {records}.");
});

it.each([
  [{ label: "SN", prediction: "SN" }, "no predicted"],
  [{ label: "SN", outcome: "ok" }, "no predicted"],
  [{ label: 1n, predicted: null }, "label 1"],
  [{ ...RIGHT, id: { oid: "a" } }, "id {oid}"],
  [{ ...RIGHT, selfScores: { key_evidence: 4 } }, "selfScores {key_evidence}"],
  [{ ...RIGHT, selfScores: "444" }, 'selfScores "444"'],
  [{ ...RIGHT, stages: ["artifact"] }, 'stages ["artifact"]'],
  [{ ...RIGHT, stages: { stage1: "real" } }, 'stages.stage1 "real"'],
  [{ ...RIGHT, stages: { stage1: "artifact" } }, "no stages.stage2"],
  [{ ...RIGHT, partA: TRUTH }, "no partA.given"],
  [{ ...RIGHT, partA: { given: TRUTH, truth: { fid: 2 } } }, "partA.truth {fid}"],
  [{ ...RIGHT, partA: { given: { filter_band: 2 }, truth: TRUTH } }, "partA.given.filter_band 2"],
  [{ ...RIGHT, partA: { given: { ndethist: "3" }, truth: TRUTH } }, 'partA.given.ndethist "3"'],
])("score names the key of %o", (record, fault) =>
  expect(() => score([RIGHT, record])).toThrow(`Record 1 has ${fault}; expected`),
);

it.each([
  ["Record 0 has no id", () => compare([RIGHT], [GOOD])],
  ["Record 0 has no id", () => secondPass([RIGHT], [RIGHT])],
  ["Record 0 (a) has usage 9", () => secondPass([GOOD], [{ ...GOOD, usage: 9 }])],
  ['has refersToPrior "no"', () => secondPass([GOOD], [{ ...GOOD, refersToPrior: "no" }])],
  ["Record 1 has no usage.outputTokens", () => usageSummary([{}, { usage: { output_tokens: 9 } }])],
  ['Record 0 has costUsd "0.1"', () => usageSummary([{ costUsd: "0.1" }])],
  ["Record 0 has no usage;", () => usageSummary([{ outputTokens: 9 }])],
  ["Vote 0 (a) has no answer", () => scorePeople([{ ...VOTE, answer: undefined }])],
  ["Vote 1 (a) has no rater", () => scorePeople([VOTE, { ...VOTE, rater: undefined }])],
  ['Grade 0 (a) has grade "4"', () => scoreGrades([{ ...GRADE, grade: "4" }])],
  ["Grade 0 (a) has no model", () => scoreGrades([{ ...GRADE, model: undefined }])],
  ["has no marks.0.characters", () => scoreGrades([{ ...GRADE, marks: [{ field: "f" }] }])],
  ["The record has no label", () => isCorrect(STORED_REPLY)],
  ['The record has selfScores ["4", "4", "4"]', () => meanSelfScore({ selfScores: ["4", "4", "4"] })],
])("says: %s", (message, call) => expect(call).toThrow(message));

it("still takes no records, null labels, and an outcome that implies no class", () => {
  expect([score([]).alerts, usageSummary([]).costUsd.n, usageSummary([{ usage: null }]).costUsd.n]).toEqual([
    0, 0, 0,
  ]);
  expect(score([RIGHT, { label: null, predicted: "SN" }, { label: "SN", outcome: "refused" }])).toMatchObject(
    {
      unlabelled: 1,
      all: { accuracy: { k: 1, n: 2 } },
    },
  );
});
