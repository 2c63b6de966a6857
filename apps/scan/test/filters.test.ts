import { expect, it } from "vitest";
import { isDisputed } from "../client/filters.ts";

const [agrees, differs] = [{ agrees: true }, { agrees: false }];

it.each([
  ["listed, and the model agrees", { opinion: agrees, rank: 1, ranks: { bright: 1 } }, false],
  ["listed, and the model differs", { opinion: differs, rank: 1, ranks: { bright: 1 } }, true],
  ["ranked too low, though the model wants it", { opinion: agrees, rank: null, ranks: { bright: 60 } }, true],
  ["off the list for having been saved", { opinion: agrees, rank: null, ranks: {} }, false],
  ["never shown to a model", { opinion: null, rank: null, ranks: { bright: 60 } }, false],
])("knows whether a candidate is disputed: %s", (_, brief, expected) =>
  expect(isDisputed(brief)).toBe(expected),
);
