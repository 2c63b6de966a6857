import {
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, it } from "vitest";
import { saveFile, saveFolder } from "../src/save.ts";

const root = mkdtempSync(join(tmpdir(), "aab-"));
afterAll(() => rmSync(root, { recursive: true }));
const fresh = () => mkdtempSync(join(root, "d"));
const refuse = () => {
  throw new Error("kept");
};

it("writes through a link, and over an empty file without asking", () => {
  const [file, link] = [join(fresh(), "file"), join(fresh(), "link")];
  writeFileSync(file, "");
  symlinkSync(file, link);
  saveFile(link, "new", refuse);
  expect(() => saveFile(link, "newer", refuse)).toThrow("kept");
  expect([lstatSync(link).isSymbolicLink(), readFileSync(file, "utf8")]).toEqual([true, "new"]);
});

it("fills a folder whole or not at all, and clears what a killed process left", () => {
  const parent = fresh();
  const dir = join(parent, "out");
  const fill = (draft) => writeFileSync(join(draft, "a"), "");
  expect(() => saveFolder(dir, (draft) => [fill(draft), refuse()])).toThrow("kept");
  expect(readdirSync(parent)).toEqual([]);

  mkdirSync(join(dir, ".unfinished-killed"), { recursive: true });
  saveFolder(dir, fill);
  expect(() => saveFolder(dir, fill)).toThrow("not empty");
  expect(readdirSync(dir)).toEqual(["a"]);
});
