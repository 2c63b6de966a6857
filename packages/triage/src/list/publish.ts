import { join } from "node:path";
import { CLASS_PHRASES } from "@aab/core";
import { writeWhole, writingTo } from "@aab/files";
import { surveyNamed } from "@aab/surveys";
import { idleCutsOf } from "../cuts/config.ts";
import type { Candidate } from "../folder/candidates.ts";
import type { Problem, Scored } from "../folder/format.ts";
import { type Night, stagesOf } from "../folder/night.ts";
import type { Tally } from "../folder/tally.ts";
import { chance } from "../screen.ts";
import { SHORTLIST_FILE, type Shortlist, type Target, TRIAGE_FORMAT_VERSION } from "../shortlist.ts";
import type { Fate, Fates } from "./fates.ts";
import { type Measures, measure } from "./measure.ts";
import { noticesOn } from "./notices.ts";
import { type Opinions, readOpinions } from "./opinions.ts";
import { type Ranking, rank, reordered } from "./rank.ts";
import { measureTables } from "./tables.ts";
import { targetOf } from "./target.ts";
import type { View } from "./view.ts";

export interface Listing extends Shortlist {
  /** With labels. */
  measures?: Measures;
  unreadable: Problem[];
  /** Candidates that the folders can no longer give. Their packets mend them. */
  damaged: Problem[];
  /** Where to look at the list. */
  page: string;
  /** Nothing that was stored is missing from the list. After triage, also that every packet was read, and that any model answered as far as its budget went. */
  complete: boolean;
}

async function targetsOf(
  chosen: readonly Candidate[],
  listed: number,
  { screening: { target } }: Night,
  { lookUp }: View,
  { sky }: Ranking,
  opinions: Opinions,
): Promise<Target[]> {
  const rows = await lookUp?.at(chosen.map((candidate) => ({ ...candidate, id: candidate.candid })));
  const targets: Target[] = [];
  for (const [at, candidate] of chosen.entries()) {
    const more = {
      rank: at < listed ? at + 1 : null,
      opinion: opinions.of(candidate) ?? null,
      known: rows?.get(candidate.candid) ?? [],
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
    const [place, opinion, damage] = [ranks.get(candid), opinions.of(decision), tally.damaged.get(candid)];
    const stage =
      place !== undefined && place <= top ? "listed" : opinions.byCandid.has(candid) ? "asked" : "scored";
    if (damage) return { stage, reason: `damaged: in ${damage.where}, ${damage.problem}` };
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

/** Only the stored copies that would be shown are checked, unless one of them is damaged. */
function choose(tally: Tally, view: View, opinions: Opinions) {
  const choice = () => {
    const ranking = rank(tally, view);
    const order = view.reorder ? reordered(ranking.eligible, opinions) : ranking.eligible;
    const disputed = order.slice(view.top).filter((candidate) => opinions.of(candidate)?.agrees);
    return { ranking, order, listed: order.slice(0, view.top), disputed };
  };
  const first = choice();
  if (!tally.dropDamaged([...first.listed, ...first.disputed])) return first;
  tally.dropDamaged(tally.candidates());
  return choice();
}

/** Ranks a night, and writes its list and its page. It calls nothing. `keepFates` is given what became of each alert. */
export async function publish(
  out: string,
  night: Night,
  view: View,
  keepFates?: (fates: Fates) => void,
): Promise<Listing> {
  const { screening, folders, tally } = night;
  const { target, simulated } = screening;
  const opinions = await readOpinions(folders, target);
  const { ranking, order, listed, disputed } = choose(tally, view, opinions);
  const stages = stagesOf(night);
  const problems = night.problems.standing(tally);
  const { cut, scored, span } = tally;
  const cuts = screening.cuts.map((one) => ({ ...one, count: tally.cuts.get(one.name) ?? 0 }));
  const idleCuts = idleCutsOf(screening.settings.config, [...stages.keys()].map(surveyNamed));
  const targets = await targetsOf([...listed, ...disputed], listed.length, night, view, ranking, opinions);
  const shortlist = targets.slice(0, listed.length);

  const list: Shortlist = {
    formatVersion: TRIAGE_FORMAT_VERSION,
    target,
    simulated,
    order: "probability",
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
    ...(idleCuts.length > 0 && { idleCuts }),
    firstStage: [...stages].flatMap(([survey, used]) => [
      ...new Set(used.map(({ description }) => `${surveyNamed(survey).title}: ${description}`)),
    ]),
    model:
      opinions.names.length > 0
        ? { name: opinions.names.join(" and "), reorders: view.reorder, spentUsd: opinions.spentUsd }
        : null,
    observing: ranking.sky?.observing ?? null,
    notices: noticesOn(shortlist, night, { problems, opinions, ranking, stages }, view),
    shortlist,
    disputed: targets.slice(listed.length),
    saved: [],
  };
  const write = (measures?: Measures) =>
    writingTo(out, () => {
      const shown = view.show?.(out, list, measures ? measureTables(measures, list) : []);
      writeWhole(join(out, SHORTLIST_FILE), `${JSON.stringify(list)}\n`);
      return shown ?? { page: join(out, SHORTLIST_FILE), notices: [] };
    });
  // Labels that turn out not to fit these alerts must not cost the list.
  const { page, notices } = write();
  keepFates?.({
    of: fateFinder(night, order, view.top, ranking, opinions),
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
    notices: [...list.notices, ...notices],
    ...(measures && { measures }),
    unreadable: problems,
    damaged: [...tally.damaged.values()],
    page,
    complete: tally.damaged.size + night.lost.size === 0,
  };
}
