// The ways to order a night's candidates. Each is one pure function.
import { compareText } from "@aab/core";
import type { SkyObject } from "../objects/sky-object.ts";
import { chance } from "../screen.ts";
import { directionOf, FLAGS, type Flag, type OrderName } from "../shortlist.ts";

/** A lower key comes first, and `why` is a few words on it. */
interface Place {
  key: number[];
  why: string;
}

/** Null for an object that is not of its kind. Those follow the rest, as `bright` has them. */
type Order = (object: SkyObject) => Place | null;

const CONFIDENT = 0.8;
/** These put an object behind all that lack them, unless the first stage is this sure of it. */
const GRAVE: Partial<Record<Flag, number>> = {
  "variable-for-years": Infinity,
  erratic: 0.999,
  "crowded-plane": 0.95,
};
/** These count as so many magnitudes. Many true supernovae have them. */
const MAGNITUDES: Partial<Record<Flag, number>> = {
  erratic: 1,
  "crowded-plane": 0.3,
  hostless: 0.3,
  "poor-last-alert": 0.3,
  "seen-once": 1,
  "poor-image": 1,
};
const YOUNG_DAYS = 10;
/** Most doubtful objects are asteroids or glints. Those by a host follow the last three nights' likely ones, and the rest follow all. */
const DOUBTFUL_NIGHTS = { hosted: 2.5, hostless: YOUNG_DAYS + 1 };
/** With only rules to judge it, one detection under this many σ is as doubtful. */
const FAINT_SIGNAL = 10;
const NUCLEUS = { arcsec: 0.6, magnitudesAnArcsec: 2 };
/** A supernova has turned red within a month, and a tidal disruption event has not. */
const STILL_BLUE = { days: 30, colour: 0.1, magnitudes: 1 };

const graveFlags = ({ flags, probability }: SkyObject) =>
  flags.filter((flag) => probability < (GRAVE[flag] ?? 0));
const penalty = ({ flags }: SkyObject) => flags.reduce((sum, flag) => sum + (MAGNITUDES[flag] ?? 0), 0);
function lowered(object: SkyObject): string {
  const mild = object.flags.filter((flag) => MAGNITUDES[flag] && !graveFlags(object).includes(flag));
  return mild.length > 0 ? `, but ${mild.map((flag) => FLAGS[flag]).join(" and ")}` : "";
}
const peakOf = ({ peak, lead }: SkyObject) => peak?.magnitude ?? lead.magnitude ?? 99;

const isOnce = ({ flags }: SkyObject) => flags.includes("seen-once");
const isLikeliest = ({ probability, judged }: SkyObject) =>
  probability >= Math.max(...Object.values(judged.probabilities));

/** Rules give a few fixed figures, so what has been seen of an object decides. */
const isConfident = (object: SkyObject) =>
  object.byRules ? !isOnce(object) && isLikeliest(object) : object.probability >= CONFIDENT;
const likelihood = (object: SkyObject) =>
  object.byRules
    ? [
        isConfident(object) ? -CONFIDENT : 0,
        Number(isOnce(object)),
        Number(!isLikeliest(object)),
        penalty(object),
        -object.nights,
        -object.signalToNoise,
      ]
    : [-object.probability];

function doubtOf(object: SkyObject): string {
  if (!object.byRules) return `${chance(object.probability)} likely`;
  const { nights, signalToNoise, isDoubtful } = object;
  if (isOnce(object)) return `one detection, at ${signalToNoise.toFixed(0)}σ`;
  if (!isLikeliest(object) && !isDoubtful) return "the rules name another class";
  return nights > 1 ? "seen on several nights" : "seen again in one night";
}

/** `handicap` is in magnitudes. */
function bright(object: SkyObject, handicap = 0): Place {
  const peak = `peak ${peakOf(object).toFixed(1)} so far`;
  return isConfident(object)
    ? { key: [0, peakOf(object) + penalty(object) + handicap], why: peak + lowered(object) }
    : { key: [1, ...likelihood(object)], why: `less sure: ${doubtOf(object)}; ${peak}` };
}

const young: Order = (object) => {
  const { age, ageIsLimit, isDoubtful } = object;
  if (age === null || ageIsLimit || age > YOUNG_DAYS) return null;
  const nights = Math.round(age);
  const when = nights === 0 ? "new that night" : nights === 1 ? "a day old" : `${nights} days old`;
  const doubt = isDoubtful ? ", but the first stage takes it for an asteroid" : "";
  const isFaintBlip = object.byRules && isOnce(object) && object.signalToNoise < FAINT_SIGNAL;
  const least = DOUBTFUL_NIGHTS[object.host && object.host.kind !== "none" ? "hosted" : "hostless"];
  return {
    key: [
      Math.max(nights, isDoubtful ? least : 0, isFaintBlip ? DOUBTFUL_NIGHTS.hostless : 0),
      ...likelihood(object),
    ],
    why: `${when}, ${doubtOf(object)}${doubt}`,
  };
};

const fast: Order = (object) => {
  const [direction, rate] = [directionOf(object), Math.abs(Number(object.rise))];
  const why = `${direction} ${object.riseIsLimit ? "at least " : ""}${rate.toFixed(2)} mag/day`;
  // Anything that passes by seems to have risen fast.
  const once = isOnce(object);
  return (
    direction && {
      key: [Number(once), -rate * 10 ** (-0.4 * penalty(object))],
      why: once ? `seen once; ${why}` : why + lowered(object),
    }
  );
};

const nuclear: Order = (object) => {
  const { host, hostOffset, age, colour } = object;
  if (hostOffset === null || hostOffset > NUCLEUS.arcsec || host?.kind === "star") return null;
  const isStillBlue = Number(age) > STILL_BLUE.days && colour !== null && colour < STILL_BLUE.colour;
  const handicap = NUCLEUS.magnitudesAnArcsec * hostOffset - (isStillBlue ? STILL_BLUE.magnitudes : 0);
  const { key, why } = bright(object, handicap);
  return {
    key,
    why: `${hostOffset.toFixed(1)}″ from its host's centre${isStillBlue ? ", and still blue" : ""}; ${why}`,
  };
};

const probability: Order = (object) => ({
  key: [...likelihood(object), object.lead.magnitude ?? 99],
  why: doubtOf(object),
});

const ORDERS: Record<OrderName, { place: Order; otherwise?: string }> = {
  bright: { place: bright },
  young: { place: young, otherwise: `not known to be under ${YOUNG_DAYS} days old` },
  fast: { place: fast, otherwise: "no clear trend" },
  nuclear: { place: nuclear, otherwise: "not on a nucleus" },
  probability: { place: probability },
};

export interface Ranked {
  object: SkyObject;
  /** Its words are made when they are wanted, since few objects are ever shown. */
  standingOf(object: SkyObject): string;
}

function placeOf(object: SkyObject, name: OrderName, type: string | null): Place {
  const { place, otherwise } = ORDERS[name];
  const own = place(object);
  const { key, why } = own ?? bright(object);
  const grave = name === "probability" ? [] : graveFlags(object);
  const lowering = [...(type ? [`already classified as ${type}`] : []), ...grave.map((flag) => FLAGS[flag])];
  return {
    key: [Number(type !== null), Number(!own), Number(grave.length > 0), ...key],
    why: [...lowering, ...(own ? [] : [otherwise]), why].join("; "),
  };
}

const compareKeys = (a: readonly number[], b: readonly number[]) => {
  const at = a.findIndex((part, at) => part !== b[at]);
  return (at < 0 ? 0 : Number(a[at]) - (b[at] ?? -Infinity)) || a.length - b.length;
};

/** Best first. No two tie, so the order of reading cannot show. `typeOf` says what an object has been classified as. */
export function inOrder(
  objects: readonly SkyObject[],
  name: OrderName,
  typeOf: (object: SkyObject) => string | null = () => null,
): Ranked[] {
  const standingOf = (object: SkyObject) => placeOf(object, name, typeOf(object)).why;
  return objects
    .filter((object) => isListedBy(name, object))
    .map((object) => ({ object, key: placeOf(object, name, typeOf(object)).key }))
    .sort((a, b) => compareKeys(a.key, b.key) || compareText(a.object.lead.candid, b.object.lead.candid))
    .map(({ object }) => ({ object, standingOf }));
}

export const isListedBy = (name: OrderName, object: SkyObject) =>
  !object.isDoubtful || (name === "young" && young(object) !== null);
