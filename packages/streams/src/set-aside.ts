// The messages that a worker could not read, each as it came.
import { existsSync, readdirSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { saveFile } from "@aab/files";
import { SET_ASIDE_FOLDER } from "@aab/triage/funnel";
import type { Delivery } from "./membership.ts";

export const hasSetAside = (dir: string) => existsSync(join(dir, SET_ASIDE_FOLDER));

export function setAside(dir: string, { topic, partition, offset, key, value }: Delivery): void {
  const name = join(dir, SET_ASIDE_FOLDER, `${topic}-${partition}-${offset}`);
  if (key?.length) saveFile(`${name}.key`, key);
  saveFile(`${name}.bin`, value ?? "");
}

export async function* messagesSetAside(dir: string): AsyncGenerator<Delivery> {
  const folder = join(dir, SET_ASIDE_FOLDER);
  const names = new Set(hasSetAside(dir) ? readdirSync(folder) : []);
  for (const name of names) {
    const [, stem, topic, partition, offset] = /^((.+)-(\d+)-(\d+))\.bin$/.exec(name) ?? [];
    if (!topic || !offset) continue;
    const key = names.has(`${stem}.key`) ? await readFile(join(folder, `${stem}.key`)) : undefined;
    yield {
      topic,
      partition: Number(partition),
      offset: BigInt(offset),
      key,
      value: await readFile(join(folder, name)),
    };
  }
}
