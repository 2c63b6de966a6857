import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { type Audit, readAudit } from "@aab/baselines";
import { fingerprintOf, runsIn } from "@aab/experiments/score";
import { readJson } from "@aab/files";
import { type Review, readReview } from "@aab/review/format";
import * as z from "zod";

/** Beside the exports of a run that shows on a subset: the IDs of its alerts. */
export const SUBSET_FILE = "alerts.json";

interface EarlierSite {
  /** `ids` is null for a run that shows whole. */
  runs: { dir: string; ids: string[] | null }[];
  /** How many of its runs are in none of the folders. */
  lost: number;
  audits: Audit[];
  reviews: Review[];
}

const namesIn = (dir: string) => (existsSync(`${dir}/.`) ? readdirSync(dir).sort() : []);

/** What the site at `out` shows. It holds no path, so its runs are looked for in `folders` by their identity. */
export function earlierSite(out: string, folders: readonly string[]): EarlierSite {
  const runs = runsIn(folders);
  const pages = namesIn(out)
    .filter((name) => /^run-.*\.html$/.test(name))
    .flatMap((name) => {
      const identity = /<dt>Identity<\/dt><dd>(\w+)</.exec(readFileSync(join(out, name), "utf8"))?.[1];
      if (!identity) return [];
      const subset = join(out, "data", name.slice(0, -".html".length), SUBSET_FILE);
      const ids = existsSync(subset) ? readJson(subset, z.array(z.string())) : null;
      // Of several runs of one identity, the address says which.
      const alike = runs.filter(({ info }) => info.identity === identity);
      const exact = alike.filter((run) => name.includes(fingerprintOf(run)));
      return { identity, found: (exact.length > 0 ? exact : alike).map(({ dir }) => ({ dir, ids })) };
    });
  const saved = (file: string) =>
    namesIn(join(out, "data"))
      .map((name) => join(out, "data", name, file))
      .filter(existsSync);
  return {
    runs: pages.flatMap(({ found }) => found),
    lost: new Set(pages.flatMap(({ identity, found }) => (found.length === 0 ? identity : []))).size,
    audits: saved("audit.json").map(readAudit),
    reviews: saved("review.json").map(readReview),
  };
}
