import { existsSync, mkdirSync, readdirSync, renameSync, rmSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { readJson, writeJson } from "@aab/files";
import * as z from "zod";
import { download, type HubFile, listFiles, NotServed } from "./hub.ts";
import { CACHE, convertToGguf } from "./tools.ts";

/** The default is the first of these that the hub serves. The last reads no images. */
export const DEFAULT_MODELS = [
  "ggml-org/SmolVLM-500M-Instruct-GGUF",
  "HuggingFaceTB/SmolVLM-256M-Instruct",
  "Qwen/Qwen3.5-0.8B",
  "HuggingFaceTB/SmolLM2-135M-Instruct",
];
const DEFAULT_QUANT = "Q8_0";

export interface Weights {
  /** What runs call the model. It includes the quantisation, since that changes the answers. */
  id: string;
  model: string;
  /** The image encoder. A model without one reads only text. */
  projector: string | undefined;
}

const isProjector = (name: string) => /mmproj.*\.gguf$/i.test(name);

function parseName(name: string): { id: string; repo: string; quant: string; dir: string } {
  const [, repo, given = DEFAULT_QUANT] = /^(\w[\w.-]*\/\w[\w.-]*)(?::(\w+))?$/.exec(name) ?? [];
  if (!repo)
    throw new Error("--model takes a Hugging Face model as OWNER/NAME or OWNER/NAME:QUANT, or a .gguf file.");
  const quant = given.toUpperCase();
  return { id: `${repo}:${quant}`, repo, quant, dir: join(CACHE, "models", repo, quant) };
}

function weightsIn(dir: string, id: string): Weights {
  const files = readdirSync(dir)
    .sort()
    .map((name) => join(dir, name));
  const [model = ""] = files.filter((path) => !isProjector(basename(path)));
  return { id, model, projector: files.find((path) => isProjector(basename(path))) };
}

function ggufFiles(files: readonly HubFile[], repo: string, quant: string): HubFile[] {
  const named = (type: string) => (file: HubFile) =>
    new RegExp(`[-._]${type}(-\\d+-of-\\d+)?\\.gguf$`, "i").test(file.path);
  const projectors = files.filter(({ path }) => isProjector(path));
  const models = files.filter((file) => !projectors.includes(file));
  if (!models.some(named(quant)))
    throw new Error(
      `${repo} has no ${quant} file. Add :QUANT for one of: ${models.map(({ path }) => path).join(", ")}.`,
    );
  const projector = projectors.find(named(quant)) ?? projectors.find(named("F16")) ?? projectors[0];
  return [...models.filter(named(quant)), ...(projector ? [projector] : [])];
}

function convert(source: string, dir: string): void {
  convertToGguf(source, join(dir, "model.gguf"));
  if (!readJson(join(source, "config.json"), z.looseObject({})).vision_config) return;
  const path = join(source, "preprocessor_config.json");
  const settings = existsSync(path) ? readJson(path, z.looseObject({})) : {};
  // SmolVLM would enlarge a montage ninefold and encode nine tiles of it. The whole of it fits one, at over twice its size.
  if (settings.do_image_splitting) writeJson(path, { ...settings, size: { longest_edge: 0 } });
  convertToGguf(source, join(dir, "mmproj.gguf"), "--mmproj");
}

async function fetchWeights(name: string): Promise<Weights> {
  const { id, repo, quant, dir } = parseName(name);
  if (existsSync(dir)) return weightsIn(dir, id);
  const files = await listFiles(repo);
  const ggufs = files.filter(({ path }) => path.endsWith(".gguf"));
  if (
    ggufs.length === 0 &&
    (quant !== DEFAULT_QUANT || !files.some(({ path }) => path.endsWith(".safetensors")))
  )
    throw new Error(
      `${repo} has no GGUF file, and only safetensors weights are converted, to ${DEFAULT_QUANT}.`,
    );
  const wanted =
    ggufs.length > 0
      ? ggufFiles(ggufs, repo, quant)
      : files.filter(({ path }) => /\.(safetensors|json|txt|model|jinja)$/.test(path));

  // The folder takes its name only when it is whole.
  const draft = `${dir}.${process.pid}`;
  const source = ggufs.length > 0 ? draft : join(draft, "source");
  const tidy = () => rmSync(draft, { recursive: true, force: true });
  process.once("exit", tidy);
  mkdirSync(source, { recursive: true });
  console.error(`Downloading ${repo} into ${dir}`);
  for (const file of wanted) await download(repo, file, source);
  if (source !== draft) {
    convert(source, draft);
    rmSync(source, { recursive: true });
  }
  if (!existsSync(dir)) renameSync(draft, dir);
  return weightsIn(dir, id);
}

function ownFile(path: string): Weights {
  if (!existsSync(path)) throw new Error(`${path} does not exist. Check the path.`);
  const [projector, another] = readdirSync(dirname(path)).filter(isProjector);
  if (another)
    throw new Error(`${dirname(path)} has several mmproj files. Keep only this model's beside it.`);
  const id = basename(path, ".gguf").replace(/\s+/g, "-");
  return { id, model: path, projector: projector && join(dirname(path), projector) };
}

/** The named model, or the default. A default that is already here is kept, so that the same command resumes. */
export async function weightsFor(name: string | undefined): Promise<Weights> {
  if (name !== undefined) return name.endsWith(".gguf") ? ownFile(name) : fetchWeights(name);
  const cached = DEFAULT_MODELS.find((model) => existsSync(parseName(model).dir));
  for (const model of cached ? [cached] : DEFAULT_MODELS) {
    try {
      return await fetchWeights(model);
    } catch (error) {
      if (!(error instanceof NotServed)) throw error;
      console.error(error.message);
    }
  }
  throw new NotServed("The hub refuses every default model. Name another with --model.");
}
