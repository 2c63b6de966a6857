import { join } from "node:path";
import type { Audit } from "@aab/baselines";
import type { Dataset } from "@aab/datasets/folder";
import { markedName } from "@aab/reporting";
import type { Review } from "@aab/review/format";
import { addBrowserFiles } from "./browser-files.ts";
import { type Collection, collectionsOf, loadCohorts } from "./model.ts";
import { Home } from "./pages/home.tsx";
import { Notices, page } from "./pages/parts.tsx";
import { Published } from "./pages/published.tsx";
import { RunPage } from "./pages/run.tsx";
import { addAssets } from "./site/assets.ts";
import { Site } from "./site/site.ts";

export interface ReportOptions {
  /** Run folders. */
  runs: readonly string[];
  out: string;
  /** Datasets that have moved since the runs. */
  datasets?: readonly Dataset[];
  audits?: readonly Audit[];
  reviews?: readonly Review[];
}

export interface Report {
  /** The first page. */
  index: string;
  /** What the site could not show. */
  notices: string[];
}

function nameOf({ runs: [{ score }] }: Collection): string {
  return `${score.dataset.name}${score.dataset.simulated ? " (simulated)" : ""}`;
}

function noticesOf(collection: Collection): string[] {
  const { dataset } = collection;
  if (!dataset)
    return [
      `The images are missing for ${nameOf(collection)}: its folder is gone or damaged. Scores are not affected. If it has moved, name it with --dataset.`,
    ];
  return dataset.alerts.some(({ montage }) => montage)
    ? []
    : [`The images are missing for ${nameOf(collection)}: it was imported without them.`];
}

/** Builds a static site from run folders, with no model call and no network. The same runs give the same bytes. */
export function buildReport({ runs, out, datasets = [], audits = [], reviews = [] }: ReportOptions): Report {
  const cohorts = loadCohorts(runs);
  const collections = collectionsOf(cohorts, datasets);
  const entries = collections.flatMap((collection) => collection.runs);
  const showPublished = entries.some(({ score }) => score.dataset.official);
  const notices = collections.flatMap(noticesOf);
  const links = [
    { href: "index.html", text: "Results" },
    ...collections.map((collection) => ({
      href: `${collection.slug}.html`,
      text: collections.length > 1 ? `Alerts: ${nameOf(collection)}` : "Alerts",
    })),
    ...(showPublished ? [{ href: "published.html", text: "Published" }] : []),
  ];

  const site = new Site();
  addAssets(site);
  site.add(
    "index.html",
    page("Results", links, <Home {...{ site, cohorts, audits, reviews, showPublished, notices }} />),
  );
  if (showPublished) site.add("published.html", page("Published results", links, <Published site={site} />));
  for (const entry of entries)
    site.add(entry.score.href, page(markedName(entry.score), links, <RunPage site={site} entry={entry} />));
  for (const collection of collections) {
    addBrowserFiles(site, collection);
    const browser = (
      <>
        <Notices texts={noticesOf(collection)} />
        <div id="browser" data-folder={collection.slug} />
        <noscript>The alert browser needs JavaScript. Each run's page has its predictions as CSV.</noscript>
      </>
    );
    site.add(`${collection.slug}.html`, page(`Alerts of ${nameOf(collection)}`, links, browser));
  }
  site.write(out);
  return { index: join(out, "index.html"), notices };
}
