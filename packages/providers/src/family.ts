import type { ModelSettings } from "@aab/core";
import { MODEL_FAMILIES, wordsOfName } from "./model-families.ts";
import { type Family, NEWEST } from "./settings.ts";
import { VENDORS } from "./vendors/index.ts";

export function familyOf({
  model,
  standsFor = "",
}: Pick<ModelSettings, "model" | "standsFor">): Family | null {
  for (const name of [model.id, standsFor]) {
    for (const { maker, patterns, traits } of VENDORS.flatMap(({ makes = [] }) => makes)) {
      const found = patterns.map((pattern) => pattern.exec(name.toLowerCase())).find(Boolean);
      if (!found) continue;
      const { line = "", major, minor = "0" } = found.groups ?? {};
      const version = major ? 100 * Number(major) + Number(minor) : NEWEST;
      return { maker, line, version, ...traits(line, version) };
    }
  }
  return null;
}

/** A model, with any other names that are known for it, such as those that its server gave. */
export type Named = Pick<ModelSettings, "model" | "standsFor"> & {
  alsoCalled?: readonly string[];
  /** Null is the vendor's own address. */
  host?: string | null | undefined;
};

const linesIn = (name: string): string[] => {
  const words = [...wordsOfName(name), ...(/(?:^|[./_-])o\d(?:-|$)/i.test(name) ? ["openai"] : [])];
  return MODEL_FAMILIES.flatMap((family) =>
    family.some((word) => words.includes(word)) ? family.join() : [],
  );
};

/** Marks that two models share only if they are related. */
function kinshipOf({ model, standsFor, alsoCalled = [], host }: Named): string[] {
  const names = [model.id, ...(standsFor ? [standsFor] : []), ...alsoCalled];
  // A gateway's prefix may name only the API that it speaks, as in openai/qwen3, so the last part comes first.
  const own = names.map((name) => name.slice(name.lastIndexOf("/") + 1).toLowerCase());
  const lines = own.flatMap(linesIn);
  const isAtVendor = host === null && model.provider === null;
  return [
    ...(lines.length > 0 ? lines : [...names, ...(isAtVendor ? [model.api] : [])].flatMap(linesIn)),
    ...own.map((name) => name.replace(/[:@].*/, "")),
    // Of a line that we do not know, the word before its version or size, as in SmolVLM2-500M.
    ...own.flatMap((name) => /^[a-z]{3,}(?=-?\d)/.exec(name)?.[0] ?? []),
  ];
}

/** Whether two models are the same, or of one maker's line, by their names. Models tend to favour their own kind's text. */
export function isSameFamily(first: Named, second: Named): boolean {
  const marks = kinshipOf(first);
  return kinshipOf(second).some((mark) => marks.includes(mark));
}
