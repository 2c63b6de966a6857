import { someOf } from "@aab/core";
import { folded } from "../folded.ts";
import type { AnswerRow, Download } from "../import/answer-row.ts";

interface Answered {
  row: AnswerRow;
  question: string;
}

/** One download, with the time of its answer to each question. */
interface Work {
  download: Download;
  times: Map<string, number | null>;
}

/** A rater may well correct every one of fewer answers than this. */
const TOO_MANY_TO_CORRECT = 3;

const inBoth = (a: Work, b: Work) => [...a.times.keys()].filter((question) => b.times.has(question));

/** A later download from one browser repeats each unchanged answer, with its time. */
function isSameBrowser(a: Work, b: Work): boolean {
  const [ours, theirs] = [a.download.browser, b.download.browser];
  if (ours && theirs) return ours === theirs;
  return inBoth(a, b).some((question) => a.times.get(question) === b.times.get(question));
}

/** One person may go on in another browser, so only answers to the same questions tell of two. */
function areTwoPeople(a: Work, b: Work): boolean {
  const least = a.download.browser && b.download.browser ? 1 : TOO_MANY_TO_CORRECT;
  return !isSameBrowser(a, b) && inBoth(a, b).length >= least;
}

/** Sorts the downloads under one name into people, in the order in which they began. */
function namesakesIn(answers: readonly Answered[]): Download[][] {
  const works = new Map<Download, Work>();
  for (const { row, question } of answers) {
    if (!row.page) continue;
    const { download } = row.page;
    const work = works.get(download) ?? { download, times: new Map() };
    work.times.set(question, row.at);
    works.set(download, work);
  }
  const startOf = ({ times }: Work) => Math.min(...[...times.values()].map(Number));

  // Browsers first, so that a part of someone's work is never put with a namesake's.
  let browsers: Work[][] = [];
  for (const work of [...works.values()].sort((a, b) => startOf(a) - startOf(b))) {
    const [first, ...rest] = browsers.filter((known) => known.some((other) => isSameBrowser(work, other)));
    if (first) first.push(work, ...rest.flat());
    browsers = first ? browsers.filter((known) => !rest.includes(known)) : [...browsers, [work]];
  }
  const people: Work[][] = [];
  for (const browser of browsers) {
    const person = people.find((known) => !known.some((a) => browser.some((b) => areTwoPeople(a, b))));
    if (person) person.push(...browser);
    else people.push(browser);
  }
  return people.map((person) => person.map(({ download }) => download));
}

/** Each row's rater, as R1, R2 and so on in the order of their names. A table's row goes to the first of its name. */
export function aliasesFor(
  answers: readonly Answered[],
  warn?: (text: string) => void,
): Map<AnswerRow, string> {
  const byName = [...Map.groupBy(answers, ({ row }) => folded(row.rater))].sort(([a], [b]) =>
    a.localeCompare(b, "en", { numeric: true }),
  );
  const aliases = new Map<AnswerRow, string>();
  let next = 1;
  for (const [, theirs] of byName) {
    const people = namesakesIn(theirs);
    for (const { row } of theirs) {
      const place = people.findIndex((downloads) => downloads.some((one) => one === row.page?.download));
      aliases.set(row, `R${next + Math.max(place, 0)}`);
    }
    if (people.length > 1) {
      const files = people.map(
        (downloads, at) => `R${next + at} in ${someOf([...new Set(downloads.map(({ path }) => path))])}`,
      );
      warn?.(
        `The name ${JSON.stringify(theirs[0]?.row.rater)} answered the same questions in different browsers, and counts as ${people.length} raters: ${files.join("; ")}. If that is one person, give only the file that should count.`,
      );
    }
    next += Math.max(people.length, 1);
  }
  return aliases;
}
