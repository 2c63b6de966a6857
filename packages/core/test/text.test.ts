import { expect, it } from "vitest";
import { oneLine, plainText } from "../src/words.ts";

it("takes the controls out of text, and keeps every script", () => {
  const text = "a\x1b\x7f\x85\x9b\u202e\u2067\u200f\u2028b\r\n\tνέα 超新星 3″";
  expect(plainText(text)).toBe("a        b\n\tνέα 超新星 3″");
  expect(oneLine(text)).toBe("a        b   νέα 超新星 3″");
});
