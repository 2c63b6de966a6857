import { execFile } from "node:child_process";
import { globSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { basename, delimiter, dirname, join } from "node:path";
import { promisify } from "node:util";
import { CLI_PATH, Scratch, workspaceRoot } from "@aab/testkit";
import { afterAll, beforeAll, expect, it } from "vitest";

const PACKAGES = globSync("{packages,apps}/*/package.json", { cwd: workspaceRoot }).map(dirname).sort();
// The install tests run these two from their tarballs.
const EXAMPLES = PACKAGES.filter((dir) => !["experiments", "metrics"].includes(basename(dir))).map((dir) => ({
  name: basename(dir),
  code: /^```ts\n(.*?)^```/ms.exec(readFileSync(join(workspaceRoot, dir, "README.md"), "utf8"))?.[1] ?? "",
}));

const scratch = new Scratch();
const { root } = scratch;
afterAll(scratch.remove);

// Only PATH is passed on, so a real key cannot reach an example.
const env = { PATH: [join(root, "bin"), dirname(process.execPath), process.env.PATH].join(delimiter) };
const run = (program, args) => promisify(execFile)(program, args, { cwd: root, env });

beforeAll(() => {
  for (const dir of ["bin", "node_modules/@aab"]) mkdirSync(join(root, dir), { recursive: true });
  for (const dir of PACKAGES)
    symlinkSync(join(workspaceRoot, dir), join(root, "node_modules/@aab", basename(dir)));
  symlinkSync(CLI_PATH, join(root, "bin/aab"));
  for (const { name, code } of EXAMPLES) writeFileSync(join(root, `${name}.mts`), code);
});

it("the READMEs' examples print what their comments say", async () => {
  // One process runs them all, each in an empty folder, since loading the packages is most of the cost.
  const script = EXAMPLES.map(
    ({ name }) =>
      `process.chdir(${JSON.stringify(scratch.dir())}); console.log("\\f"); await import("./${name}.mts");`,
  );
  writeFileSync(join(root, "all.mjs"), script.join("\n"));
  const printed = (await run(process.execPath, ["all.mjs"])).stdout.split("\f\n").slice(1);
  for (const [at, { name, code }] of EXAMPLES.entries()) {
    const said = [...code.matchAll(/console\.log\(.*\); \/\/ (.*)/g)].map(([, line]) => line);
    expect.soft(said, name).not.toEqual([]);
    expect.soft(printed[at].split("\n").slice(0, said.length), name).toEqual(said);
  }
});

it("the READMEs' examples type-check", async () => {
  const config = {
    extends: join(workspaceRoot, "tsconfig.base.json"),
    compilerOptions: {
      noEmit: true,
      rootDir: "/",
      noUncheckedIndexedAccess: false,
      typeRoots: [join(workspaceRoot, "node_modules/@types")],
    },
    // The testkit is used as source, so it needs its own declarations.
    include: ["*.mts", join(workspaceRoot, "packages/testkit/src/**/*.d.ts")],
  };
  writeFileSync(join(root, "tsconfig.json"), JSON.stringify(config));
  const errors = await run(join(workspaceRoot, "node_modules/.bin/tsc"), []).then(
    () => "",
    ({ stdout, message }) => stdout || message,
  );
  expect(errors).toBe("");
});
