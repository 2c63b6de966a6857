// These install packages from the registry, and the git ones build the last commit.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, globSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { CLI_PATH, SIMULATED_SET, until, workspaceRoot } from "@aab/testkit";
import { publint } from "publint";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { scratch, startServer } from "../setup.ts";

vi.setConfig({ testTimeout: 900_000 });

// As a user's shell has it: without what pnpm and turbo set for this workspace, and without any key.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(package|lifecycle|command)|pnpm_|turbo_|init_cwd|node_path)|_API_KEY$/i.test(name),
  ),
);
const run = (cwd, program, ...args) =>
  execFileSync(program, args, { cwd, env, encoding: "utf8", stdio: "pipe" });
const manifestOf = (dir) => JSON.parse(readFileSync(join(dir, "package.json"), "utf8"));
const PACKAGES = globSync("{packages,apps}/*/package.json", { cwd: workspaceRoot })
  .map(dirname)
  .filter((dir) => !manifestOf(join(workspaceRoot, dir)).private);

const megabytesIn = (project) => Number.parseInt(run(project, "du", "-sk", "node_modules"), 10) / 1000;

const TSC = join(workspaceRoot, "node_modules/.bin/tsc");

const INSTALLERS = {
  tarball(dir, project) {
    // The task has just built it, and building again would race with other tests.
    run(
      join(workspaceRoot, dir),
      "pnpm",
      "pack",
      "--config.ignore-scripts=true",
      "--out",
      join(project, "package.tgz"),
    );
    run(project, "npm", "install", "--no-audit", "--no-fund", "./package.tgz");
  },
  "git URL"(dir, project) {
    const repository = `git+${pathToFileURL(workspaceRoot)}`;
    run(
      project,
      "pnpm",
      "add",
      `--allow-build=${manifestOf(join(workspaceRoot, dir)).name}@${repository}`,
      `${repository}#path:${dir}`,
    );
  },
};

describe.each(Object.keys(INSTALLERS))("from a %s, in an empty project", (source) => {
  function install(dir) {
    const project = dirname(scratch.file("package.json", '{ "name": "elsewhere", "type": "module" }'));
    INSTALLERS[source](dir, project);
    return project;
  }

  it("the CLI runs with its templates, font, sample set and page assets", async () => {
    const project = install("apps/cli");
    const aab = (...args) => run(project, join(project, "node_modules/.bin/aab"), ...args);
    expect(megabytesIn(project)).toBeLessThan(90);
    expect(aab("bench")).toMatch(/baseline\/rules[\s\S]*Report:/);
    expect(aab("triage", "simulated", "--out", "night", "--site", "palomar")).toMatch(
      /The shortlist[\s\S]*Page:/,
    );
    const scan = spawn(join(project, "node_modules/.bin/aab"), ["scan", "night", "--port", "0"], {
      cwd: project,
      env,
    });
    onTestFinished(() => scan.kill());
    const [address] = await once(createInterface(scan.stdout), "line");
    expect(await (await fetch(address)).text()).toMatch(/<script[\s\S]*Load choices/);
    expect(() => aab("replay", "night/triage.json", "--to", "kafka://nowhere")).toThrow(/HOST:PORT/);
    aab("dataset", "simulate", "--count", "5", "--out", "set");
    aab("review", "export", "--dataset", "set", "--out", "review.html");
    expect(aab("run", "--dataset", "set", "--model", "paper/gemini-2.5-pro", "--dry-run")).toContain(
      "inlineData",
    );
    expect(
      [
        "report/assets/site.js",
        "report/assets/site.css",
        "node_modules/@aab/cli/aab.config.schema.json",
      ].filter((file) => !existsSync(join(project, file))),
    ).toEqual([]);
  });

  it("@aab/experiments type-checks, and its README's example runs a suite", () => {
    const project = install("packages/experiments");
    const readme = readFileSync(join(project, "node_modules/@aab/experiments/README.md"), "utf8");
    writeFileSync(join(project, "main.ts"), /^```ts\n(.*?)^```/ms.exec(readme)[1]);
    cpSync(SIMULATED_SET, join(project, "datasets/mine"), { recursive: true });
    const types = ["--types", "node", "--typeRoots", join(workspaceRoot, "node_modules/@types")];
    run(project, TSC, "--strict", "--module", "nodenext", "--target", "es2024", ...types, "main.ts");
    expect(run(project, process.execPath, "main.js")).toMatch(
      /^0\n(baseline\/rules.* 0\.\d+\n){2}true 50\n$/,
    );
  });

  it("@aab/metrics type-checks, and its README's examples give what they say", () => {
    const project = install("packages/metrics");
    expect(megabytesIn(project)).toBeLessThan(3);
    expect(
      run(project, "find", "node_modules", "-name", "package.json").trim().split("\n").length,
    ).toBeLessThan(10);
    const readme = readFileSync(join(project, "node_modules/@aab/metrics/README.md"), "utf8");
    const code = [...readme.matchAll(/^```ts\n(.*?)^```/gms)].map(([, block]) => block).join("\n");
    const claims = [...code.matchAll(/^(\S.*); \/\/ (.*)$/gm)];
    writeFileSync(
      join(project, "main.ts"),
      code.replace(/^(\S.*); \/\/ .*$/gm, "console.log(JSON.stringify($1));"),
    );
    run(project, TSC, "--strict", "--module", "nodenext", "--target", "es2022", "main.ts");
    const printed = run(project, process.execPath, "main.js").trim().split("\n");
    expect(claims.length).toBeGreaterThan(8);
    expect(
      printed.map((line) =>
        JSON.parse(line, (_, value) => (typeof value === "number" ? Number(value.toPrecision(3)) : value)),
      ),
    ).toEqual(claims.map(([, , said]) => JSON.parse(said)));
  });
});

it("@aab/metrics needs neither Node nor another package of ours at run time", () => {
  const files = globSync(join(workspaceRoot, "packages/metrics/bundle/*.{js,ts}"));
  expect(files).toHaveLength(2);
  expect(files.filter((file) => /from "(node:|@aab\/)/.test(readFileSync(file, "utf8")))).toEqual([]);
});

it("an old Node gets a sentence", () => {
  const old = scratch.file(
    "old.cjs",
    'Object.defineProperty(process.versions, "node", { value: "22.3.0" });',
  );
  expect(() => run(workspaceRoot, process.execPath, "-r", old, CLI_PATH, "bench")).toThrow(
    /aab needs Node 22\.22/,
  );
});

describe("bench in a checkout", () => {
  const flags = () => ["--runs", scratch.path(), "--report", scratch.path(), "--no-audit"];

  it.each([
    [".", "scripts/run bench"],
    ["docs", "pnpm turbo run bench --"],
    ["packages/core", "pnpm turbo run bench --"],
    ["apps/cli", "pnpm turbo bench --"],
  ])("shows its result plainly, in %s by %s", (dir, command) => {
    const printed = run(join(workspaceRoot, dir), ...command.split(" "), ...flags());
    expect(printed).toMatch(/^Report: /m);
  });

  it.each(["scripts/run bench", "pnpm turbo run bench --"])("fails after Ctrl-C, by %s", async (command) => {
    const server = await startServer({ intercept: () => sleep(500) });
    const [program, ...words] = command.split(" ");
    const model = [
      "--model",
      "compatible/m",
      "--base-url",
      server.baseUrl("compatible"),
      "--concurrency",
      "1",
    ];
    const child = spawn(program, [...words, ...flags(), ...model], {
      cwd: workspaceRoot,
      env,
      detached: true,
      stdio: "ignore",
    });
    await until(() => server.requests.length > 0);
    process.kill(-child.pid, "SIGINT");
    expect((await once(child, "close"))[0]).not.toBe(0);
  });
});

it.each(PACKAGES)("%s passes publint and has a README", async (dir) => {
  const { messages } = await publint({
    pkgDir: join(workspaceRoot, dir),
    pack: "pnpm",
    strict: true,
    level: "warning",
  });
  expect([messages, existsSync(join(workspaceRoot, dir, "README.md"))]).toEqual([[], true]);
});

it.each([
  ["follow-up", ["cli", "follow-up", "scan"]],
  [
    "alerce",
    "alerce cli datasets experiments follow-up report reporting review scan simulate streams triage".split(
      " ",
    ),
  ],
  ["cli", ["cli"]],
])("a change to %s releases only it and the packages that need it", (changed, released) => {
  const clone = scratch.path();
  run(workspaceRoot, "git", "clone", "--quiet", ".", clone);
  symlinkSync(join(workspaceRoot, "node_modules"), join(clone, "node_modules"));
  for (const pending of globSync(join(clone, ".changeset/*.md"))) rmSync(pending);
  const versionIn = (root, dir) => manifestOf(join(root, dir)).version;
  const before = PACKAGES.map((dir) => versionIn(clone, dir));

  writeFileSync(join(clone, ".changeset/one.md"), `---\n"@aab/${changed}": patch\n---\n\nA change.\n`);
  run(clone, process.execPath, "scripts/release.ts");
  const bumped = PACKAGES.filter((dir, at) => versionIn(clone, dir) !== before[at]);
  expect(bumped.map((dir) => basename(dir)).sort()).toEqual(released);
});
