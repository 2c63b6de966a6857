import { join } from "node:path";
import { CLASS_PHRASES, SURVEY_NAMES } from "@aab/core";
import { writeWhole } from "@aab/core/files";
import { writingTo } from "@aab/core/save";
import { surveyNamed } from "@aab/surveys";
import type { Candidate } from "../folder/candidates.ts";
import type { Problem, Scored } from "../folder/format.ts";
import type { Night } from "../folder/night.ts";
import { writeOutputs } from "../page/index.ts";
import { chance } from "../screen.ts";
import { SHORTLIST_FILE, type Shortlist, type Target, TRIAGE_FORMAT_VERSION } from "../shortlist.ts";
import type { Fate, Fates } from "./fates.ts";
import { type Measures, measure } from "./measure.ts";
import { noticesOn } from "./notices.ts";
import { type Opinions, readOpinions } from "./opinions.ts";
import { type Ranking, rank, reordered } from "./rank.ts";
import { measureTables } from "./tables.ts";
import { knownFrom, targetOf } from "./target.ts";
import type { View } from "./view.ts";

export interface Listing extends Shortlist {
  /** With labels. */
  measures?: Measures;
  unreadable: Problem[];
  page: string;
}

async function targetsOf(
  chosen: readonly Candidate[],
  listed: number,
  { screening: { target } }: Night,
  { lookUp }: View,
  { sky }: Ranking,
  opinions: Opinions,
): Promise<Target[]> {
  const rows = await lookUp?.(chosen.map((candidate) => ({ ...candidate, id: candidate.candid })));
  const targets: Target[] = [];
  for (const [at, candidate] of chosen.entries()) {
    const more = {
      rank: at < listed ? at + 1 : null,
      opinion: opinions.byCandid.get(candidate.candid) ?? null,
      known: knownFrom(rows?.get(candidate.candid)),
      visibility: sky?.visibilityOf(candidate) ?? null,
    };
    targets.push(await targetOf(candidate, target, more));
  }
  return targets;
}

function fateFinder(
  { tally, screening: { target } }: Night,
  order: readonly Candidate[],
  top: number,
  ranking: Ranking,
  opinions: Opinions,
) {
  const ranks = new Map(order.map(({ candid }, at) => [candid, at + 1]));
  return (decision: Scored): Fate => {
    const { candid, probabilities } = decision;
    const [place, opinion] = [ranks.get(candid), opinions.byCandid.get(candid)];
    const stage = place !== undefined && place <= top ? "listed" : opinion ? "asked" : "scored";
    if (place === undefined) {
      const other = tally.isLatest(decision) ? "another alert in the same exposure" : "a later alert";
      const reason =
        ranking.scanned.get(candid) ??
        ranking.unobservable.get(candid) ??
        `superseded: the object has ${other}`;
      return { stage, reason };
    }
    const where =
      stage === "listed" ? `listed: rank ${place}` : `outranked: rank ${place}, and the list ends at ${top}`;
    const said = opinion?.class ? `; the model says ${CLASS_PHRASES[opinion.class]}` : "";
    return {
      stage,
      reason: `${where}; the first stage makes it ${chance(probabilities[target])} ${CLASS_PHRASES[target]}${said}`,
    };
  };
}

/** Ranks a night, and writes its list and its page. It calls nothing. `keepFates` is given what became of each alert. */
export async function publish(
  out: string,
  night: Night,
  view: View,
  keepFates?: (fates: Fates) => void,
): Promise<Listing> {
  const { screening, folders, tally } = night;
  const { target, simulated, firstStage } = screening;
  const opinions = await readOpinions(folders, target);
  const ranking = rank(tally, view);
  const order = view.reorder ? reordered(ranking.eligible, opinions.byCandid) : ranking.eligible;
  const listed = order.slice(0, view.top);
  const disputed = order.slice(view.top).filter(({ candid }) => opinions.byCandid.get(candid)?.agrees);
  const problems = night.problems.standing(tally);
  const { cut, scored, span } = tally;
  const cuts = screening.cuts.map((one) => ({ ...one, count: tally.cuts.get(one.name) ?? 0 }));
  const targets = await targetsOf([...listed, ...disputed], listed.length, night, view, ranking, opinions);
  const shortlist = targets.slice(0, listed.length);

  const list: Shortlist = {
    formatVersion: TRIAGE_FORMAT_VERSION,
    target,
    simulated,
    span,
    funnel: {
      read: cut + scored,
      unreadable: problems.length,
      cut,
      scored,
      asked: opinions.byCandid.size,
      listed: listed.length,
    },
    cuts,
    firstStage: SURVEY_NAMES.filter((survey) => tally.surveys.has(survey)).map(
      (survey) => `${surveyNamed(survey).title}: ${firstStage[survey]?.description}`,
    ),
    model:
      opinions.names.length > 0
        ? { name: opinions.names.join(" and "), reorders: view.reorder, spentUsd: opinions.spentUsd }
        : null,
    observing: ranking.sky?.observing ?? null,
    notices: noticesOn(shortlist, { folders, problems, opinions, ranking }, view),
    shortlist,
    disputed: targets.slice(listed.length),
  };
  const write = (measures?: Measures) =>
    writingTo(out, () => {
      writeWhole(join(out, SHORTLIST_FILE), `${JSON.stringify(list)}\n`);
      writeOutputs(out, list, measures ? measureTables(measures, list) : []);
    });
  // Labels that turn out not to fit these alerts must not cost the list.
  write();
  keepFates?.({
    of: fateFinder(night, order, view.top, ranking, opinions),
    counts: (candid) => tally.has(candid),
    problems,
  });
  const { truth, top } = view;
  // Scanning a target must not count as the funnel losing it.
  const unscanned = () =>
    (ranking.scanned.size > 0 ? rank(tally, { ...view, scanned: new Map() }) : ranking).eligible;
  const measures =
    truth && (await measure({ folders, tally, eligible: unscanned(), opinions }, { truth, target, top }));
  if (measures) write(measures);
  return {
    ...list,
    ...(measures && { measures }),
    unreadable: problems,
    page: join(out, "index.html"),
  };
}
