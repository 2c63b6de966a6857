import { join } from "node:path";
import { writeWhole, writingTo } from "@aab/files";
import type { Problem } from "../folder/format.ts";
import type { Night } from "../folder/night.ts";
import type { SkyObject } from "../objects/sky-object.ts";
import { SHORTLIST_FILE, type Shortlist } from "../shortlist.ts";
import { draftOf } from "./draft.ts";
import { type Fates, fateFinder } from "./fates.ts";
import { type Measures, measure } from "./measure.ts";
import { type Opinions, readOpinions } from "./opinions.ts";
import { rank } from "./rank.ts";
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

/** Checking an alert's stamps is slow, so only those to be shown are checked. If one is damaged, all are. */
async function choose(night: Night, view: View, opinions: Opinions) {
  const choice = async () => {
    const draft = draftOf(night, view, await rank(night, view), opinions);
    const objects = draft.order.map(({ object }) => object);
    const shortlist = objects.slice(0, view.top);
    const disputed = objects.slice(view.top).filter((object) => opinions.of(object)?.agrees);
    const shown = new Set([...shortlist, ...disputed]);
    const watched = draft.ranking.objects.filter(
      (object) => view.scanned.on(object)?.decision === "saved" && !shown.has(object),
    );
    return { draft, shortlist, disputed, watched };
  };
  const [first, { tally }] = [await choice(), night];
  const shown = [...first.shortlist, ...first.disputed, ...first.watched].flatMap(({ alerts }) => alerts);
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
  const opinions = await readOpinions(folders, screening.target);
  view.known.forget();
  const { draft, shortlist, disputed, watched } = await choose(night, view, opinions);
  const [{ ranking, order }, problems] = [draft, night.problems.standing(tally)];
  const targetsOf = (objects: readonly SkyObject[]) =>
    Array.fromAsync(objects, (object) => targetOf(object, draft.placingOf(object)));
  const list: Shortlist = {
    ...draft.about(),
    shortlist: await targetsOf(shortlist),
    disputed: await targetsOf(disputed),
    watched: await targetsOf(watched),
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
