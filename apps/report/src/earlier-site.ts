import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { type Audit, readAudit } from "@aab/baselines";
import { runsIn } from "@aab/experiments/score";
import { type Review, readReview } from "@aab/review/format";

export interface EarlierSite {
  runs: string[];
  /** How many of its runs are in none of the folders. */
  lost: number;
  audits: Audit[];
  reviews: Review[];
}

const namesIn = (dir: string) => (existsSync(dir) ? readdirSync(dir).sort() : []);

/** What the site at `out` shows. It holds no path, so its runs are looked for in `folders` by their identity. */
export function earlierSite(out: string, folders: readonly string[]): EarlierSite {
  const pages = namesIn(out).filter((name) => /^run-.*\.html$/.test(name));
  const shown = new Set(
    pages.flatMap(
      (name) => /<dt>Identity<\/dt><dd>(\w+)</.exec(readFileSync(join(out, name), "utf8"))?.[1] ?? [],
    ),
  );
  const found = runsIn(folders).filter(({ info }) => shown.has(info.identity));
  const saved = (file: string) =>
    namesIn(join(out, "data"))
      .map((name) => join(out, "data", name, file))
      .filter(existsSync);
  return {
    runs: found.map(({ dir }) => dir),
    lost: shown.size - new Set(found.map(({ info }) => info.identity)).size,
    audits: saved("audit.json").map(readAudit),
    reviews: saved("review.json").map(readReview),
  };
}
