import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { bookmarkOf, Journal } from "../src/folder/index.ts";
import { askWith, storedReplies } from "./setup.ts";

async function bookmarked(resave = (text) => text) {
  const { dir } = await askWith((id) => ({ text: `≈ ${id}`, reasoning: "é".repeat(400_000) }));
  const path = join(dir, "replies.jsonl");
  writeFileSync(path, resave(readFileSync(path, "utf8")));
  const bookmarks = [];
  new Journal(dir, false, (reply, _, file, place) => bookmarks.push(bookmarkOf(reply, dir, file, place)));
  return { dir, path, bookmarks };
}

it.each([
  ["as written", undefined],
  ["with a byte-order mark, CRLF and blank lines", (text) => `\ufeff${text.replaceAll("\n", "\r\n\r\n")}`],
  ["in UTF-16", (text) => Buffer.from(`\ufeff${text}`, "utf16le")],
])("reads each reply again from a file %s", async (_, resave) => {
  const { dir, bookmarks } = await bookmarked(resave);
  expect(bookmarks).toHaveLength(3);
  expect(bookmarks.map((bookmark) => bookmark.read())).toEqual(storedReplies(dir));
});

it("never gives another reply once the file is rewritten", async () => {
  const { path, bookmarks } = await bookmarked();
  writeFileSync(path, readFileSync(path, "utf8").replace(/.*\n/, ""));
  for (const bookmark of bookmarks) expect(() => bookmark.read()).toThrow("was rewritten");
});
