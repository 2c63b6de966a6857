import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { Scratch } from "@aab/testkit";
import { afterAll, expect, it } from "vitest";
import { codeOf } from "../src/module-code.ts";

const scratch = new Scratch();
afterAll(scratch.remove);

const manifest = (name, version) => JSON.stringify({ name, version, main: "lib/main.js" });
const PROJECT = {
  "package.json": manifest("project", "1.0.0"),
  "mine.mjs": `import { readFileSync } from "node:fs";
import { a } from "./lib/static.mjs";
import table from "./table.json" with { type: "json" };
import "installed";
import "linked";
export * from './passed-on.mjs';
const later = () => import(/* lazily */ "./later.mjs");
const worker = new URL("./worker.mjs", import.meta.url);
const log = new URL("./calls.log", import.meta.url);
// import "./gone.mjs"; import "not installed";
`,
  "lib/static.mjs": 'import "../mine.mjs";\nimport "./common.cjs";\n',
  "lib/common.cjs": 'require("./deep");\n',
  "lib/deep.js": "\n",
  "table.json": "{}\n",
  "passed-on.mjs": "\n",
  "later.mjs": "\n",
  "worker.mjs": "\n",
  "calls.log": "",
  "unused.mjs": "\n",
  "node_modules/installed/package.json": manifest("installed", "1.0.0"),
  "node_modules/installed/lib/package.json": '{"type":"module"}',
  "node_modules/installed/lib/main.js": "\n",
  "beside/package.json": manifest("linked", "1.0.0"),
  "beside/lib/main.js": "\n",
};

function codeIn(files, entry = "mine.mjs") {
  const dir = scratch.dir();
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(dir, name)), { recursive: true });
    writeFileSync(join(dir, name), text);
  }
  symlinkSync(join(dir, "beside"), join(dir, "node_modules/linked"));
  return codeOf(pathToFileURL(join(dir, entry)).href, entry !== "mine.mjs");
}

function changed(edits, entry) {
  const [was, now] = [codeIn(PROJECT, entry), codeIn({ ...PROJECT, ...edits }, entry)];
  return Object.keys(now).filter((name) => was[name] !== now[name]);
}

it.each([
  "mine.mjs",
  "lib/static.mjs",
  "lib/common.cjs",
  "lib/deep.js",
  "table.json",
  "passed-on.mjs",
  "later.mjs",
  "worker.mjs",
  "beside/lib/main.js",
])("notices an edit of %s", (name) => {
  expect(changed({ [name]: `${PROJECT[name]} ` })).toEqual([name.split("/").at(-1)]);
});

it.each(["mine.mjs", "node_modules/installed/lib/main.js"])(
  "notices a package's version, from %s",
  (entry) => {
    const edits = { "node_modules/installed/package.json": manifest("installed", "1.0.1") };
    expect(changed(edits, entry)).toEqual(["installed"]);
  },
);

it("takes another folder, other line endings and other files for no edit", () => {
  const checkedOut = Object.entries(PROJECT).map(([name, text]) => [name, text.replaceAll("\n", "\r\n")]);
  const others = { "calls.log": "1", "unused.mjs": "1", "package.json": manifest("project", "2.0.0") };
  expect(changed({ ...Object.fromEntries(checkedOut), ...others })).toEqual([]);
});
