// Migrates a folder that has no `settings`, by reading them back from the words in which it describes them.
// The figures and phrases here are those of the releases that wrote such folders, so they never change.
import { type ClassMix, percentagesOf } from "@aab/classifier";
import type { TriageConfig } from "../cuts/config.ts";
import type { Limits } from "../cuts/cut.ts";

interface Words extends Required<Pick<TriageConfig, "target" | "minProbability">> {
  cuts: { name: string; rule: string }[];
  firstStage: Partial<Record<string, { id: string; description: string }>>;
}

/** Each cut's usual limits, in the order in which its rule gives them. */
const LIMITS: Record<string, Limits> = {
  "real-bogus": { drb: 0.5, rb: 0, rbWithoutDrb: 0.3, reliability: 0.5 },
  asteroid: { arcsec: 5 },
  star: { starScore: 0.76, arcsec: 1.5 },
  "old-gaia-source": { arcsec: 0.35, magnitude: 17, days: 30 },
  faint: { magnitude: 20 },
  "galactic-plane": { degrees: 7 },
  young: { days: 0.02 },
  old: { days: 30 },
};

const SUPERNOVAE = { negative: {}, "real-bogus": {}, asteroid: {}, star: {}, "old-gaia-source": {} };
const PRESETS: Record<NonNullable<TriageConfig["preset"]>, Record<string, Limits>> = {
  supernovae: SUPERNOVAE,
  bts: {
    ...SUPERNOVAE,
    "real-bogus": { drb: 0, rb: 0.2, rbWithoutDrb: 0 },
    asteroid: { arcsec: 15 },
    star: { arcsec: 2 },
    faint: { magnitude: 19 },
    "galactic-plane": {},
    young: {},
    "bogus-on-gaia-source": {},
    "red-star": {},
    "bright-star": {},
    "old-faint-gaia-source": {},
    "long-variable": {},
    "small-change": {},
  },
  none: {},
};

const SHIPPED_STAGE = /^Rules of thumb|trained on 505 real alerts and 500 simulated alerts\./;
const USUAL_MIX = "a mix of 18% SN, 19% AGN, 29% VS, 24% asteroid and 9.4% bogus";

const NUMBER = String.raw`(?<![A-Z\d.])(-?\d+(?:\.\d+)?(?:e[-+]\d+)?)`;
/** Its rule leaves out a limit that cuts nothing. */
const SCORES: Record<string, RegExp> = {
  drb: new RegExp(`drb under ${NUMBER}`),
  rb: new RegExp(`\\brb under ${NUMBER}(?:,|$)`),
  rbWithoutDrb: new RegExp(`rb under ${NUMBER} with no drb`),
  reliability: new RegExp(`reliability under ${NUMBER}`),
};
const FIELD_CUT = new RegExp(`^(.+?)(?: under ${NUMBER})?(?:(?: or)? over ${NUMBER})?$`, "s");

function limitsIn({ name, rule }: Words["cuts"][number]): [string, number][] {
  const inOrder = rule.match(new RegExp(NUMBER, "g")) ?? [];
  return Object.entries(LIMITS[name] ?? {}).map(([limit, usual], at) => [
    limit,
    Number(name === "real-bogus" ? (SCORES[limit]?.exec(rule)?.[1] ?? 0) : (inOrder[at] ?? usual)),
  ]);
}

/** What a user of this preset must have said, to get these cuts. */
function changesTo(preset: Record<string, Limits>, cuts: Words["cuts"]) {
  const changes = new Map<string, boolean | Limits>(Object.keys(preset).map((name) => [name, false]));
  for (const cut of cuts) {
    const usual = { ...LIMITS[cut.name], ...preset[cut.name] };
    const changed = limitsIn(cut).filter(([limit, value]) => value !== usual[limit]);
    if (changed.length > 0) changes.set(cut.name, Object.fromEntries(changed));
    else if (!changes.delete(cut.name)) changes.set(cut.name, true);
  }
  return changes;
}

function fieldCutNamed(name: string) {
  const [, field = name, under, over] = FIELD_CUT.exec(name) ?? [];
  return { field, ...(under && { under: Number(under) }), ...(over && { over: Number(over) }) };
}

function mixIn(description: string): ClassMix {
  const shares = [...description.matchAll(/(?:(\S+)% )?\b(SN|AGN|VS|asteroid|bogus)\b/g)];
  const mix = Object.fromEntries(shares.map(([, share = 1, name]) => [name, Number(share)]));
  return description.includes("equal shares") ? percentagesOf(mix) : mix;
}

export function settingsInWords({ cuts, target, minProbability, firstStage }: Words): {
  config: TriageConfig;
  classifier?: string;
} {
  const { named = [], own = [] } = Object.groupBy(cuts, ({ name }) => (name.includes(" ") ? "own" : "named"));
  const { preset, changes } = Object.entries(PRESETS)
    .map(([preset, its]) => ({ preset: preset as keyof typeof PRESETS, changes: changesTo(its, named) }))
    .reduce((nearest, one) => (one.changes.size < nearest.changes.size ? one : nearest));
  const classifier = Object.values(firstStage).find(
    (stage) => stage && !SHIPPED_STAGE.test(stage.description),
  )?.id;
  // With a classifier of the user's own, its ID covers the mix.
  const description = classifier ? undefined : firstStage.ztf?.description;
  return {
    config: {
      preset,
      cuts: Object.fromEntries(changes),
      fieldCuts: own.map(({ name }) => fieldCutNamed(name)),
      target,
      ...(minProbability !== 0.2 && { minProbability }),
      ...(description && !description.includes(USUAL_MIX) && { classMix: mixIn(description) }),
    },
    ...(classifier && { classifier }),
  };
}
