import type { BrokerMatch, Known } from "@aab/core";
import type { CatalogueName } from "./catalogue-names.ts";
import { yearOf } from "./evidence.ts";
import { knowledgeIn } from "./knowledge.ts";
import { simbadTypes } from "./types/simbad.ts";
import { transientTypes } from "./types/transients.ts";
import { variableTypes } from "./types/variables.ts";
import type { Vocabulary } from "./types/vocabulary.ts";

/** In the order shown. Fink names a blazar as far as an arcminute away, so that need not be this object. */
const MATCHED: { catalogue: CatalogueName; types?: Vocabulary; everyType?: string }[] = [
  { catalogue: "TNS", types: transientTypes },
  { catalogue: "SIMBAD", types: simbadTypes },
  { catalogue: "VSX", types: variableTypes },
  { catalogue: "GCVS", types: variableTypes },
  { catalogue: "3HSP", everyType: "blazar within 1′" },
  { catalogue: "4LAC", everyType: "blazar within 1′" },
];

const textOf = ({ broker, type, name, redshift }: BrokerMatch) => [broker, type, name, redshift].join("\n");

/** Ties go by their text, so that the order in which alerts were read does not matter. */
const latestFirst = (a: BrokerMatch, b: BrokerMatch) =>
  (b.mjd ?? 0) - (a.mjd ?? 0) || Number(textOf(a) < textOf(b)) - Number(textOf(a) > textOf(b));

/**
 * What the matches in one object's alerts say, in any order: a row for each catalogue. The latest alert that has a value
 * gives it, since types are revised, and only Rubin's packets carry a name and a redshift.
 */
export function knownFromBroker(matches: readonly BrokerMatch[]): Known[] {
  return MATCHED.flatMap(({ catalogue, types, everyType }) => {
    const all = matches.filter((match) => match.catalogue === catalogue).sort(latestFirst);
    const [latest] = all;
    if (!latest) return [];
    const name = all.find((match) => match.name)?.name ?? "";
    const type = all.find((match) => match.type)?.type ?? everyType ?? "";
    const meaning = types?.(type) ?? "unknown";
    const redshifts = all.flatMap(({ redshift }) => redshift ?? []);
    return {
      catalogue: `${catalogue}, by ${latest.broker}`,
      arcsec: null,
      ...knowledgeIn({ catalogue, name, type, meaning, dates: yearOf(name), redshifts }, latest.mjd),
    };
  });
}
