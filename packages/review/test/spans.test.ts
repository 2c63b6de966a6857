import { expect, it } from "vitest";
import { extended, nextUnit, previousUnit, unitsOf } from "../client/spans.ts";

const texts = {
  leading_interpretation_and_support: "It is 1.2 arcsec from a galaxy.\n\nIt is new. ",
  alternative_analysis: "No 🌟 here",
};
const [sentences, words] = [unitsOf(texts, "sentence"), unitsOf(texts, "word")];
const textOf = ({ field, start, end }) => texts[field].slice(start, end);

it("steps through both texts' sentences, and round at either end", () => {
  expect(sentences.map(textOf)).toEqual(["It is 1.2 arcsec from a galaxy.", "It is new.", "No 🌟 here"]);
  const [first, second, third] = sentences;
  expect([undefined, ...sentences].map((from) => nextUnit(sentences, from))).toEqual([
    first,
    second,
    third,
    first,
  ]);
  expect(sentences.map((from) => previousUnit(sentences, from))).toEqual([third, first, second]);
});

it("selects whole words, and extends no further than their text", () => {
  const first = nextUnit(words, sentences[2]);
  expect([first, extended(words, first), extended(words, sentences[1])].map(textOf)).toEqual([
    "No",
    "No 🌟",
    "It is new.",
  ]);
});
