import {
  chmodSync,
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
import { FileKept, saveFile, saveFolder, saveOutputs } from "../src/save.ts";

const root = mkdtempSync(join(tmpdir(), "aab-"));
afterAll(() => rmSync(root, { recursive: true }));
const fresh = () => mkdtempSync(join(root, "d"));
const refuse = () => {
  throw new Error("kept");
};

const table = (path, data) => ({ path, data, kind: "table" });

it("writes through a link, and over an empty file", () => {
  const [file, link] = [join(fresh(), "file"), join(fresh(), "link")];
  writeFileSync(file, "");
  symlinkSync(file, link);
  saveOutputs(table(link, "new"));
  saveOutputs(table(file, "newer"));
  saveOutputs(table(link, "newest"));
  expect([lstatSync(link).isSymbolicLink(), readFileSync(file, "utf8")]).toEqual([true, "newest"]);
});

it("replaces its own unedited output, and no other file", () => {
  const [own, mine] = [join(fresh(), "own"), join(fresh(), "mine")];
  for (const data of ["a", "b", "c"]) saveOutputs(table(own, data));
  expect(() => saveOutputs({ ...table(own, "d"), kind: "audit" })).toThrow("not an earlier audit");

  writeFileSync(mine, "mine");
  expect(() => saveOutputs(table(own, "d"), table(mine, "d"))).toThrow(FileKept);
  expect([own, mine].map((path) => readFileSync(path, "utf8"))).toEqual(["c", "mine"]);

  writeFileSync(own, "C");
  expect(() => saveOutputs({ ...table(own, "c"), isUnedited: () => true })).toThrow("has been changed");
  expect(readFileSync(own, "utf8")).toBe("C");
});

it("adopts a file with no receipt if it is the same, or is vouched for", () => {
  const [same, vouched] = [join(fresh(), "same"), join(fresh(), "vouched")];
  for (const path of [same, vouched]) writeFileSync(path, "old");
  saveOutputs(table(same, "old"));
  saveOutputs(table(same, "new"), { ...table(vouched, "new"), isUnedited: (old) => String(old) === "old" });
  expect([same, vouched].map((path) => readFileSync(path, "utf8"))).toEqual(["new", "new"]);
});

it("goes on after dying between a receipt and its file", () => {
  const path = join(fresh(), "file");
  for (const data of ["a", "b"]) saveOutputs(table(path, data));
  writeFileSync(path, "a");
  saveOutputs(table(path, "c"));
  expect(readFileSync(path, "utf8")).toBe("c");
});

it("writes an output in pieces, and keeps the old one if a piece fails", () => {
  const path = join(fresh(), "file");
  saveOutputs(table(path, () => ["a", Buffer.from("é")]));
  function* failing() {
    yield "b";
    refuse();
  }
  expect(() => saveOutputs(table(path, failing))).toThrow("kept");
  expect(readFileSync(path, "utf8")).toBe("aé");
  saveOutputs(table(path, "c"));
  expect(readFileSync(path, "utf8")).toBe("c");
});

it("leaves a neighbour that ends in .tmp alone", () => {
  const path = join(fresh(), "file");
  writeFileSync(`${path}.tmp`, "mine");
  saveFile(path, "new");
  expect(readFileSync(`${path}.tmp`, "utf8")).toBe("mine");
});

it("fills a folder whole or not at all, and clears what a killed process left", () => {
  const parent = fresh();
  const dir = join(parent, "deep", "out");
  const fill = (draft) => writeFileSync(join(draft, "a"), "");
  expect(() => saveFolder(dir, (draft) => [fill(draft), refuse()])).toThrow("kept");
  expect(readdirSync(parent)).toEqual([]);

  mkdirSync(join(dir, ".unfinished-killed"), { recursive: true });
  saveFolder(dir, fill);
  expect(() => saveFolder(dir, fill)).toThrow("not empty");
  expect(readdirSync(dir)).toEqual(["a"]);
});

it("fills a folder in which only the receipt of a deleted output is left", () => {
  const dir = fresh();
  saveOutputs({ path: join(dir, "list.csv"), data: "a", kind: "list" });
  rmSync(join(dir, "list.csv"));
  expect(saveFolder(dir, () => "filled")).toBe("filled");
});

it.each([0o600, 0o664])("a file that is written again keeps its permissions, %o", (mode) => {
  const path = join(fresh(), "choices.csv");
  saveFile(path, "old");
  chmodSync(path, mode);
  saveFile(path, "new");
  expect(lstatSync(path).mode & 0o777).toBe(mode);
});
