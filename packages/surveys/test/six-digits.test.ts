import { describe, expect, it } from "vitest";
import { sixDigits } from "../src/six-digits.ts";

describe("sixDigits", () => {
  // Expected values are from C's printf("%.6g").
  it.each([
    [20.594409942626953, "20.5944"],
    [0.0538584999740123, "0.0538585"],
    [58704.47460650001, "58704.5"],
    [1, "1"],
    [0, "0"],
    [-999, "-999"],
    [999999.7, "1e+06"],
    [1234567, "1.23457e+06"],
    [0.0001, "0.0001"],
    [0.00001234567, "1.23457e-05"],
    [58323.25, "58323.2"],
    [58323.75, "58323.8"],
    [-0.5078125, "-0.507812"],
    [0.1234565, "0.123456"],
    [2.000005, "2"],
  ])("writes %d as %s", (value, text) => expect(sixDigits(value)).toBe(text));
});
