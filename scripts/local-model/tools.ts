// llama.cpp's server and its converter, fetched from conda-forge into the user's cache when they are first needed.
import { spawnSync } from "node:child_process";
import { existsSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";

export const CACHE = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "aab");

const SERVER = "llama.cpp=9222";
// The last build that ships the converter.
const CONVERTER = "llama.cpp=8646";
const CONVERTER_NEEDS = ["python=3.12", "pip", "pytorch-cpu", "transformers=5.3", "sentencepiece"];

const isOnPath = (program: string) => spawnSync(program, ["--version"]).error === undefined;

/** Its output is shown only if it fails. */
function run(program: string, ...args: string[]): void {
  const { status, signal, stderr, error } = spawnSync(program, args, {
    encoding: "utf8",
    maxBuffer: 2 ** 28,
  });
  if (signal === "SIGINT") process.exit(130);
  if (status !== 0)
    throw new Error(`${program} failed. ${error?.message ?? `It said:\n${stderr.slice(-1500)}`}`);
}

/** The `bin` folder of an environment. One that was left half made is made again. */
function environment(
  packages: [string, ...string[]],
  without: string,
  finish?: (bin: string) => void,
): string {
  const dir = join(CACHE, packages[0].replace("=", "-"));
  const [bin, ready] = [join(dir, "bin"), join(dir, ".ready")];
  if (existsSync(ready)) return bin;
  if (!isOnPath("micromamba"))
    throw new Error(
      `Install micromamba (https://mamba.readthedocs.io) to have llama.cpp fetched, or ${without}.`,
    );
  console.error(`Fetching ${packages.join(" ")} into ${dir}`);
  rmSync(dir, { recursive: true, force: true });
  run("micromamba", "create", "-qy", "-p", dir, "--override-channels", "-c", "conda-forge", ...packages);
  finish?.(bin);
  writeFileSync(ready, "");
  return bin;
}

export function serverProgram(): string {
  if (isOnPath("llama-server")) return "llama-server";
  return join(environment([SERVER], "put your own llama-server on PATH"), "llama-server");
}

/** Writes a model's weights, or with `--mmproj` its image encoder, as an 8-bit GGUF file. */
export function convertToGguf(modelDir: string, out: string, ...flags: string[]): void {
  const bin = environment([CONVERTER, ...CONVERTER_NEEDS], "name a model that is published as GGUF", (bin) =>
    run(join(bin, "python"), "-m", "pip", "install", "gguf==0.19.0"),
  );
  run(
    join(bin, "python"),
    join(bin, "convert_hf_to_gguf.py"),
    modelDir,
    "--outtype",
    "q8_0",
    "--outfile",
    out,
    ...flags,
  );
}
