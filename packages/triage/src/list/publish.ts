import { join } from "node:path";
import { writeWhole, writingTo } from "@aab/files";
import { surveyNamed } from "@aab/surveys";
import { idleCutsOf } from "../cuts/config.ts";
import type { Problem } from "../folder/format.ts";
import { type Night, stagesOf } from "../folder/night.ts";
import { SHORTLIST_FILE, type Shortlist, type Target, TRIAGE_FORMAT_VERSION } from "../shortlist.ts";
import { type Fates, fateFinder } from "./fates.ts";
import { type Measures, measure } from "./measure.ts";
import { noticesOn } from "./notices.ts";
import { type Opinions, readOpinions } from "./opinions.ts";
import { rank, reordered } from "./rank.ts";
import { newsOfSaved } from "./saved.ts";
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

/** Damage to a stamp shows only when it is unpacked, so only those that would be shown are, unless one is damaged. */
async function choose(night: Night, view: View, opinions: Opinions) {
  const choice = async () => {
    const ranking = await rank(night, view);
    const order = view.reorder ? reordered(ranking.ranked, opinions, ranking.knownOf) : ranking.ranked;
    const disputed = order.slice(view.top).filter(({ object }) => opinions.of(object)?.agrees);
    return { ranking, order, listed: order.slice(0, view.top), disputed };
  };
  const [first, { tally }] = [await choice(), night];
  const shown = [...first.listed, ...first.disputed].flatMap(({ object }) => object.alerts);
  if (!tally.dropDamaged(shown)) return first;
  tally.dropDamaged(tally.kept.values());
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
  view.known.forget();
  const { ranking, order, listed, disputed } = await choose(night, view, opinions);
  const stages = stagesOf(night);
  const problems = night.problems.standing(tally);
  const { cut, scored, span } = tally;
  const cuts = screening.cuts.map((one) => ({ ...one, count: tally.cuts.get(one.name) ?? 0 }));
  const idleCuts = idleCutsOf(screening.settings.config, [...stages.keys()].map(surveyNamed));
  const targets: Target[] = [];
  for (const [at, { object, standing }] of [...listed, ...disputed].entries()) {
    const more = {
      rank: at < listed.length ? at + 1 : null,
      standing,
      opinion: opinions.of(object) ?? null,
      known: ranking.knownOf(object),
      visibility: ranking.sky?.visibilityOf(object.lead) ?? null,
    };
    targets.push(await targetOf(object, more));
  }
  const shortlist = targets.slice(0, listed.length);

  const list: Shortlist = {
    formatVersion: TRIAGE_FORMAT_VERSION,
    target,
    simulated,
    order: view.order,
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
    saved: newsOfSaved(view.scanned, ranking),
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
    of: fateFinder(night, ranking, order, view.top, opinions),
    problems,
  });
  const measures = view.truth && (await measure(night, view, view.truth, ranking, opinions));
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
