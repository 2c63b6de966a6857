import { existsSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, isAbsolute, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { messageOf, type ProviderModule } from "@aab/core";
import { readJson, sha256 } from "@aab/files";
import * as z from "zod";
import { guarded } from "./guard.ts";
import { Secrets, secretsInUrl } from "./secrets.ts";

const isPath = (specifier: string, cwd: string) =>
  specifier.startsWith(".") || isAbsolute(specifier) || existsSync(resolve(cwd, specifier));

/** What a run records of a custom provider: a package's name or a file's, never a path. */
export function providerName(specifier: string, cwd: string): string {
  return isPath(specifier, cwd) ? basename(resolve(cwd, specifier)) : specifier;
}

async function locate(specifier: string, cwd: string): Promise<string> {
  // Node resolves packages only from the importing file, and this one must come from the user's project.
  const { resolve: resolveFrom } = await import("import-meta-resolve");
  const from = (dir: string) => pathToFileURL(join(dir, "package.json")).href;
  if (!isPath(specifier, cwd)) return resolveFrom(specifier, from(cwd));
  const path = resolve(cwd, specifier);
  if (!existsSync(path)) throw new Error("there is no such file");
  if (!statSync(path).isDirectory()) return pathToFileURL(path).href;
  const { name, exports } = readJson(
    join(path, "package.json"),
    z.object({ name: z.string().optional(), exports: z.unknown().optional() }),
  );
  return name && exports
    ? resolveFrom(name, from(path))
    : pathToFileURL(createRequire(from(path)).resolve(path)).href;
}

/** Which variable holds a custom provider's key is its own affair, so every one that may is hidden. */
function secretsFor(baseUrl: string | undefined, keyVariable: string | undefined): string[] {
  const variables = Object.entries(process.env).flatMap(([name, value = ""]) =>
    name === keyVariable || (/(KEY|TOKEN|SECRET|PASSWORD)$/.test(name) && value.length >= 8)
      ? value.trim()
      : [],
  );
  return [...variables, ...secretsInUrl(baseUrl)];
}

/** Node loads a module once, so a later edit does not change what answers in this process. */
const loadedCode = new Map<string, Record<string, string>>();

async function load(specifier: string, cwd: string) {
  const [url, { codeOf }] = await Promise.all([locate(specifier, cwd), import("./module-code.ts")]);
  const isPackage = !isPath(specifier, cwd) || statSync(resolve(cwd, specifier)).isDirectory();
  const code = loadedCode.get(url) ?? codeOf(url, isPackage);
  const loaded = await import(url);
  loadedCode.set(url, code);
  return { loaded, code };
}

/** Loads a file, a package folder, or a package installed in `cwd`. Keys are hidden in all that its provider says. */
export async function loadProviderModule(
  specifier: string,
  cwd: string,
  keyVariable?: string,
): Promise<ProviderModule & { code: Record<string, string> }> {
  const { loaded, code } = await load(specifier, cwd).catch((error) => {
    throw new Error(
      `Cannot load the provider ${specifier}: ${messageOf(error)}. Give a file's path, or a package installed in this folder.`,
    );
  });
  const create = loaded.createProvider ?? loaded.default?.createProvider;
  if (typeof create !== "function")
    throw new Error(`${specifier} must export a function createProvider(options).`);
  const version = loaded.providerVersion ?? loaded.default?.providerVersion;
  return {
    code,
    providerVersion: version === undefined ? undefined : String(version),
    async createProvider(options) {
      const secrets = new Secrets(secretsFor(options.baseUrl, keyVariable), options.model.id);
      const provider = await (async () => create(options))().catch((error) => {
        throw new Error(secrets.hideInError(messageOf(error)));
      });
      if (typeof provider?.complete === "function") {
        const account = provider.account ?? sha256(JSON.stringify([specifier, options.baseUrl, keyVariable]));
        return { ...guarded(provider, secrets), account };
      }
      throw new Error(`createProvider in ${specifier} must return an object with complete(prompt, signal).`);
    },
  };
}
