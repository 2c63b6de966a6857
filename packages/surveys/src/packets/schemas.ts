import { existsSync } from "node:fs";
import { basename } from "node:path";
import { messageOf, parseJson, validate } from "@aab/core";
import { filesUnder, readText } from "@aab/files";
import * as z from "zod";
import { type PacketDecoder, packetDecoder } from "./avro-type.ts";

/** Gives the decoder for a schema's number. */
export type SchemaSource = (id: number) => Promise<PacketDecoder>;

const registryReply = z.object({ schema: z.string() });
const namedSchema = z.object({ name: z.string(), namespace: z.string().optional() });

/** A registry did not say whether it has a schema, so nothing is known to be wrong with the packet. */
export class RegistryOutage extends Error {}

/** Each number is looked up once, even if that fails. */
function remembered(where: string, textOf: (id: number) => string | Promise<string>): SchemaSource {
  const decoders = new Map<number, Promise<PacketDecoder>>();
  const load = async (id: number) => {
    try {
      return packetDecoder(await textOf(id));
    } catch (error) {
      throw new (error instanceof RegistryOutage ? RegistryOutage : Error)(
        `it needs schema ${id}, which ${where} did not give: ${messageOf(error).replace(/\.$/, "")}`,
      );
    }
  };
  return (id) => {
    const decoder = decoders.get(id) ?? load(id);
    decoders.set(id, decoder);
    return decoder;
  };
}

/** `location` is a schema registry's address, or a folder. No message quotes an address, which may hold a secret. */
export function schemasAt(location: string): SchemaSource {
  if (existsSync(location)) return schemasIn(location);
  if (!/^https?:\/\//i.test(location) || !URL.canParse(location))
    throw new Error(
      "Give `schemas` as a folder that exists, or an address that begins with http:// or https://.",
    );
  return remembered("the registry", async (id) => {
    const { DownloadError, Downloader } = await import("@aab/download");
    const downloader = new Downloader({ attempts: 3 });
    try {
      return await downloader.cached(
        `${location.replace(/\/+$/, "")}/schemas/ids/${id}`,
        (body) => validate(registryReply, parseJson(body.toString(), "it"), "it is no schema").schema,
      );
    } catch (error) {
      // The message is stored with the packet, and the registry's own path may be a token.
      const path = new URL(location).pathname.replace(/\/+$/, "");
      const message = path ? messageOf(error).replace(path, "/…") : messageOf(error);
      throw new (error instanceof DownloadError && error.status !== 404 ? RegistryOutage : Error)(message);
    } finally {
      await downloader.close();
    }
  });
}

/**
 * Schemas at any depth in a folder: `<number>.avsc`, a registry's reply as `<number>.json`, or Rubin's
 * own files, where version 11.0 is number 1100 and each record has a file.
 */
function schemasIn(dir: string): SchemaSource {
  return remembered(dir, (id) => {
    const files = new Map(filesUnder(dir).map((path) => [basename(path), path]));
    const rubins = `lsst.v${Math.floor(id / 100)}_${id % 100}.alert.avsc`;
    const path = files.get(`${id}.avsc`) ?? files.get(`${id}.json`) ?? files.get(rubins);
    if (!path)
      throw new Error(`it has no ${id}.avsc or ${rubins}; name a folder or a registry with \`schemas\``);
    const document = parseJson(readText(path), path);
    return registryReply.safeParse(document).data?.schema ?? JSON.stringify(inlined(document, files));
  });
}

/** The schema with each record that it names written out at its first use. */
function inlined(root: unknown, files: ReadonlyMap<string, string>): unknown {
  const written = new Set<string>();
  const expand = (type: unknown, namespace: string | undefined): unknown => {
    if (Array.isArray(type)) return type.map((branch) => expand(branch, namespace));
    if (typeof type === "string") {
      const path = files.get(`${type}.avsc`) ?? files.get(`${namespace}.${type}.avsc`);
      if (!path || written.has(path)) return type;
      written.add(path);
      return expand(parseJson(readText(path), path), namespace);
    }
    if (typeof type !== "object" || type === null) return type;
    const inner = namedSchema.safeParse(type).data?.namespace ?? namespace;
    return Object.fromEntries(
      Object.entries(type).map(([key, value]) => [
        key,
        /^(type|fields|items|values)$/.test(key) ? expand(value, inner) : value,
      ]),
    );
  };
  return expand(root, undefined);
}

/** How to read the packets at a path. Unless `location` names others, a folder's own schemas serve. */
export function optionsFor(path: string, isFolder: boolean, location: string | undefined) {
  const own = isFolder ? schemasIn(path) : undefined;
  return { amongOthers: isFolder, schemas: location === undefined ? own : schemasAt(location) };
}
