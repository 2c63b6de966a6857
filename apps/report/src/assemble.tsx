import { agreementWithExperts } from "@aab/experiments/score";
import { markedName } from "@aab/reporting";
import { Notices } from "@aab/ui/parts";
import { addBrowserFiles } from "./browser-files.ts";
import { contentsOf, type ReportOptions } from "./contents.ts";
import { JUDGES_PAGE, judgesBeside } from "./judges.ts";
import { type Collection, cohortsOf, collectionsOf, splitNotices } from "./model.ts";
import { Home } from "./pages/home.tsx";
import { Judges } from "./pages/judges.tsx";
import { Paper, Published } from "./pages/paper.tsx";
import { addAssets, page } from "./pages/parts.tsx";
import { RunPage } from "./pages/run.tsx";
import { allRepliesCsv } from "./replies.ts";
import { addDownloadScripts } from "./site/exports.ts";
import { Site } from "./site/site.ts";

function nameOf({ runs: [{ score }] }: Collection): string {
  const { name, simulated } = score.dataset;
  return simulated && name !== "simulated" ? `${name} (simulated)` : name;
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

/** The site of some runs, yet to be written, and what it shows. */
export function assemble(options: ReportOptions) {
  const { datasets = [], experts } = options;
  const { runs, judges: loadedJudges, audits, reviews, kept, notices: aboutRuns } = contentsOf(options);
  const cohorts = cohortsOf(runs);
  const collections = collectionsOf(cohorts, datasets);
  const titleOf = (collection: Collection) => {
    const name = nameOf(collection);
    return collections.filter((other) => nameOf(other) === name).length > 1
      ? `${name} ${collection.slug.slice(-6)}`
      : name;
  };
  const standings = collections.flatMap((collection) => collection.runs);
  const judges = judgesBeside(loadedJudges, standings);
  const agreements = experts
    ? agreementWithExperts(
        judges.map(({ judge }) => judge),
        experts,
      )
    : [];
  const showPublished = standings.some(({ score }) => score.dataset.official);
  const notices = [...collections.flatMap(noticesOf), ...splitNotices(cohorts)];
  const links = [
    { href: "index.html", text: "Results" },
    ...(judges.length > 0 ? [{ href: JUDGES_PAGE, text: "Judges" }] : []),
    { href: "paper.html", text: "For a paper" },
    ...collections.map((collection) => ({
      href: `${collection.slug}.html`,
      text: collections.length > 1 ? `Alerts: ${titleOf(collection)}` : "Alerts",
    })),
    ...(showPublished ? [{ href: "published.html", text: "Published" }] : []),
  ];

  const site = new Site();
  addAssets(site);
  site.add(
    "index.html",
    page(
      "Results",
      links,
      <Home {...{ site, cohorts, collections, audits, reviews, showPublished, notices }} />,
    ),
  );
  site.add(
    "paper.html",
    page(
      "Tables and figures for a paper",
      links,
      <Paper {...{ site, cohorts, collections, reviews, showPublished }} />,
    ),
  );
  if (judges.length > 0)
    site.add(JUDGES_PAGE, page("Judges", links, <Judges {...{ site, judges, agreements }} />));
  if (showPublished) site.add("published.html", page("Published results", links, <Published site={site} />));
  site.add("data/replies.csv", () => allRepliesCsv(collections));
  for (const collection of collections) {
    for (const standing of collection.runs)
      site.add(
        standing.score.href,
        page(
          markedName(standing.score),
          links,
          <RunPage {...{ site, standing, judges, audits }} dataset={collection.dataset} />,
        ),
      );
    addBrowserFiles(site, collection, loadedJudges);
    const browser = (
      <>
        <Notices texts={noticesOf(collection)} />
        <div id="browser" data-folder={collection.slug} />
        <noscript>The alert browser needs JavaScript. Each run's page has its predictions as CSV.</noscript>
      </>
    );
    site.add(`${collection.slug}.html`, page(`Alerts: ${titleOf(collection)}`, links, browser));
  }
  addDownloadScripts(site);
  return { site, cohorts, collections, judges, kept, notices: [...aboutRuns, ...notices] };
}
