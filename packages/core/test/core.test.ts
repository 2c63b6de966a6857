import { describe, expect, it } from "vitest";
import * as z from "zod";
import { counted, nestsTooDeep, parseJson, validate } from "../src/index.ts";

describe("JSON depth", () => {
  const nested = (depth) => "[".repeat(depth) + "]".repeat(depth);
  it("allows 200 levels and refuses 201", () => {
    expect(parseJson(nested(200), "x")).toHaveLength(1);
    expect(() => parseJson(nested(201), "x")).toThrow("limit of 200");
  });
  it("does not count brackets in strings", () => {
    expect(nestsTooDeep(JSON.stringify({ text: `"${"{[".repeat(300)}` }))).toBe(false);
  });
});

describe("messages", () => {
  const config = z.object({ models: z.array(z.union([z.string(), z.strictObject({ limit: z.int() })])) });
  it.each([
    [{ limit: "5" }, "models.0.limit: Invalid input: expected number"],
    [{ limit: 5, base_url: "" }, 'models.0: Unrecognized key: "base_url"'],
  ])("name the fault inside a union: %j", (entry, message) => {
    expect(() => validate(config, { models: [entry] }, "x")).toThrow(message);
  });
  it("about JSON take one line", () => {
    expect(() => parseJson('{"a":\n NaN\n}', "x")).toThrow(/^x is not valid JSON .*NaN.*\)\.$/);
  });
});

it("counts in words", () => {
  expect([counted(1, "reply", "replies"), counted(1500, "alert")]).toEqual(["1 reply", "1,500 alerts"]);
});
