import { expect, it } from "vitest";
import { proportion, scoreFacts } from "../src/index.ts";

const claims = (field, right, wrong = 0) => [
  ...Array(right).fill({ field, verdict: "right" }),
  ...Array(wrong).fill({ field, verdict: "wrong" }),
];
const reply = (id, predicted, claims, label = "SN") => ({ id, label, predicted, claims });

it("counts claims, replies and accuracy, each over what was checked", () => {
  expect(
    scoreFacts([
      reply("a", "SN", claims("fwhm", 3)),
      reply("b", "AGN", [...claims("fwhm", 1, 1), ...claims("magpsf", 0, 1)]),
      reply("c", "SN", claims("magpsf", 0, 1), null),
      reply("d", "SN", [{ field: "deltajd", verdict: "unshown" }]),
      reply("e", null, null),
    ]),
  ).toMatchObject({
    replies: 4,
    wrongClaims: { k: 3, n: 7 },
    wrongReplies: { k: 2, n: 3 },
    fields: { fwhm: { k: 1, n: 5 }, magpsf: { k: 2, n: 2 } },
    unshown: 1,
    accuracy: { withWrong: { k: 0, n: 1 }, withoutWrong: { k: 1, n: 1 } },
  });
});

it("gains no certainty from a reply that repeats itself", () => {
  const records = Array.from({ length: 20 }, (_, at) =>
    reply(undefined, "SN", at < 5 ? claims("fwhm", 0, 10) : claims("fwhm", 10)),
  );
  const { k, n, se } = scoreFacts(records).wrongClaims;
  expect([k, n]).toEqual([50, 200]);
  expect(se).toBeCloseTo(proportion(5, 20).se, 12);
});

it("has no share where nothing was checked", () => {
  expect(scoreFacts([reply("a", "SN", [])]).wrongClaims).toMatchObject({ n: 0, value: null, ci95: null });
});

it("refuses a verdict that it does not know", () => {
  expect(() => scoreFacts([reply("a", "SN", [{ field: "fwhm", verdict: false }])])).toThrow(
    "Record 0 (a) has claims.0.verdict false",
  );
});
