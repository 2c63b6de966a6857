import { createHash } from "node:crypto";
import { createWriteStream } from "node:fs";
import { basename, join } from "node:path";
import { pipeline } from "node:stream/promises";
import { messageOf, validate } from "@aab/core";
import * as z from "zod";

const HUB = (process.env.HF_ENDPOINT || "https://huggingface.co").replace(/\/+$/, "");

const fileSchema = z.object({ path: z.string(), lfs: z.object({ oid: z.string() }).nullish() });
export type HubFile = z.infer<typeof fileSchema>;

/** The hub does not have the model, or will not give it to an anonymous user. */
export class NotServed extends Error {}

async function get(repo: string, path: string): Promise<Response> {
  const response = await fetch(`${HUB}/${path}`).catch((error) => {
    throw new Error(`Cannot reach ${new URL(HUB).host} (${messageOf(error.cause ?? error)}).`);
  });
  if (response.ok) return response;
  const answer = `${new URL(HUB).host} answered ${response.status} for ${repo}.`;
  throw [401, 403, 404].includes(response.status) ? new NotServed(answer) : new Error(`${answer} Try again.`);
}

/** The files at the top of a model's repository. */
export async function listFiles(repo: string): Promise<HubFile[]> {
  const listing = await (await get(repo, `api/models/${repo}/tree/main`)).json();
  return validate(z.array(fileSchema), listing, `The listing of ${repo}`);
}

/** Streams a file into a folder. Weights are checked against their listed hash. */
export async function download(repo: string, { path, lfs }: HubFile, dir: string): Promise<void> {
  const { body } = await get(repo, `${repo}/resolve/main/${encodeURIComponent(path)}`);
  const hash = createHash("sha256");
  async function* hashed(): AsyncGenerator<Uint8Array> {
    for await (const chunk of body ?? []) {
      hash.update(chunk);
      yield chunk;
    }
  }
  await pipeline(hashed, createWriteStream(join(dir, basename(path))));
  if (lfs && hash.digest("hex") !== lfs.oid) throw new Error(`${path} of ${repo} came damaged. Try again.`);
}
