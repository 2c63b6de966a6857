// A night ranked in every order. A stored list and a live page are both cut from it.
import { recordOf } from "@aab/core";
import { surveyNamed } from "@aab/surveys";
import { idleCutsOf } from "../cuts/config.ts";
import { type Night, stagesOf } from "../folder/night.ts";
import type { SkyObject } from "../objects/sky-object.ts";
import { type About, classifiedAs, ORDER_NAMES, TRIAGE_FORMAT_VERSION } from "../shortlist.ts";
import { noticesOn } from "./notices.ts";
import type { Opinions } from "./opinions.ts";
import { inOrder } from "./orders.ts";
import { type Ranking, reordered } from "./rank.ts";
import { newsOfSaved } from "./saved.ts";
import type { Placing } from "./target.ts";
import type { View } from "./view.ts";

export function draftOf(night: Night, view: View, ranking: Ranking, opinions: Opinions) {
  const { objects, absent, knownOf, sky } = ranking;
  const present = objects.filter((object) => !absent.has(object));
  const orders = recordOf(ORDER_NAMES, (name) => {
    const ranked =
      name === view.order
        ? ranking.ranked
        : inOrder(present, name, (object) => classifiedAs(knownOf(object)));
    return view.reorder ? reordered(ranked, opinions, knownOf) : ranked;
  });
  const turns = ORDER_NAMES.map(
    (name) => [name, new Map(orders[name].map(({ object }, at) => [object, at]))] as const,
  );

  function placingOf(object: SkyObject): Placing {
    const [ranks, standings]: [Placing["ranks"], Placing["standings"]] = [{}, {}];
    for (const [name, turn] of turns) {
      const at = turn.get(object);
      if (at !== undefined)
        [ranks[name], standings[name]] = [at + 1, String(orders[name][at]?.standingOf(object))];
    }
    const [rank = Infinity, absence] = [ranks[view.order], absent.get(object)];
    return {
      ids: view.scanned.idsOf(object),
      rank: rank <= view.top ? rank : null,
      standing:
        standings[view.order] ??
        (absence ? `${absence.kind}: ${absence.reason}` : "only the order young lists it"),
      ranks,
      standings,
      opinion: opinions.of(object) ?? null,
      known: knownOf(object),
      visibility: sky?.visibilityOf(object.lead) ?? null,
    };
  }

  function about(): About {
    const { screening, tally } = night;
    const { cut, scored, span } = tally;
    const [stages, problems] = [stagesOf(night), night.problems.standing(tally)];
    const idleCuts = idleCutsOf(screening.settings.config, [...stages.keys()].map(surveyNamed));
    const listed = orders[view.order]
      .slice(0, view.top)
      .map(({ object }) => ({ opinion: opinions.of(object) ?? null }));
    return {
      formatVersion: TRIAGE_FORMAT_VERSION,
      target: screening.target,
      simulated: screening.simulated,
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
      cuts: screening.cuts.map((one) => ({ ...one, count: tally.cuts.get(one.name) ?? 0 })),
      ...(idleCuts.length > 0 && { idleCuts }),
      firstStage: [...stages].flatMap(([survey, used]) => [
        ...new Set(used.map(({ description }) => `${surveyNamed(survey).title}: ${description}`)),
      ]),
      model:
        opinions.names.length > 0
          ? { name: opinions.names.join(" and "), reorders: view.reorder, spentUsd: opinions.spentUsd }
          : null,
      observing: sky?.observing ?? null,
      notices: noticesOn(listed, night, { problems, opinions, ranking, stages }, view),
      saved: newsOfSaved(view.scanned, ranking),
    };
  }
  return { ranking, order: orders[view.order], placingOf, about };
}
