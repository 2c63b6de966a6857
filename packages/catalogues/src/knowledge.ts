// What a catalogue's entry tells an observer: whether the object still needs a spectrum, and how far away it is.

import type { Known } from "@aab/core";
import { isBlank } from "@aab/tables/cells";
import type { CatalogueName } from "./catalogue-names.ts";
import { daysFrom, isInTime } from "./evidence.ts";
import type { Meaning } from "./types/vocabulary.ts";

/** A table's row or a broker's match, at an object's place or with its ID. */
export interface Entry {
  /** Undefined for a table of the user's own. */
  catalogue: CatalogueName | undefined;
  name: string;
  type: string;
  meaning: Meaning | "unknown";
  /** The MJDs between which it peaked or was found. */
  dates: readonly [number, number] | null;
  /** Best first, and as written: a catalogue may put 0, -99 or 9.999 for none. */
  redshifts: readonly number[];
}

export const MOST_REDSHIFT = 9;
/** SIMBAD gives a star's velocity as a redshift too, and none is this fast. */
const LEAST_IN_SIMBAD = 0.002;

/** These can rise for most of a year, and be seen for several. */
const SLOW = /^(SLSN|TDE|SN ?IIn)/i;
const SLOW_DAYS = { before: 300, after: 1100 };

/** Types outside the five classes that name a host, or deny a class, and so do not say what varies. */
const NO_CLASS = /^(galaxy|gal|cst|non-cv)\b/i;
/** These nuclei are hidden or weak and hardly vary, so a transient on one is news. */
const QUIET_NUCLEUS = /^(Sy2|Seyfert[ _]?2|LIN|LINER)$/i;
const DOUBTED = /\?|candidate/i;
/** Stars that erupt again and again. */
const ERUPTIVE = /^(LBV|SDOR|V838MON)/i;
const NOVA = /^(nova$|No\*|N[ABCR]{0,2}\b)/i;

/** In SIMBAD, * is a star. */
const isNoType = (type: string) => isBlank(type) || /^([^\p{L}\d*]+|unknown|unclassified)$/iu.test(type);

const isOfSpectra = ({ catalogue }: Entry) =>
  catalogue === "TNS" || catalogue === "the Bright Transient Survey";

/** A known catalogue that is not of spectra lists what has ever been seen at a place, with a spectrum or without. */
const isOfPlaces = (entry: Entry) => entry.catalogue !== undefined && !isOfSpectra(entry);

/** It is the same source whenever it is seen. */
function isLasting(entry: Entry): boolean {
  const { meaning, type } = entry;
  if (meaning !== "outside") return meaning === "AGN" || meaning === "VS";
  return ERUPTIVE.test(type) || (NOVA.test(type) && isOfPlaces(entry));
}

function isOfAnotherTime(entry: Entry, mjd: number | undefined): boolean {
  const { dates, type, meaning } = entry;
  if (!dates || mjd === undefined) return meaning === "SN" && isOfPlaces(entry);
  const days = daysFrom(dates, mjd);
  return SLOW.test(type) ? days < -SLOW_DAYS.before || days > SLOW_DAYS.after : !isInTime(days);
}

function isFirmEvent(entry: Entry): boolean {
  const { meaning, type, name } = entry;
  // Only a spectrum earns the prefix SN.
  if (isOfPlaces(entry)) return meaning === "SN" && /^SN/i.test(name);
  if (meaning === "unknown") return isOfSpectra(entry) && !isNoType(type) && !DOUBTED.test(type);
  return meaning !== "untyped" && !NO_CLASS.test(type);
}

function redshiftOf({ catalogue, meaning, redshifts }: Entry): number | undefined {
  // A star's is no distance, and that of a quasar candidate is a guess from its colours.
  if (meaning === "VS" || (catalogue === "Milliquas" && meaning !== "AGN")) return undefined;
  const least = catalogue === "SIMBAD" && meaning !== "SN" ? LEAST_IN_SIMBAD : 0;
  const redshift = redshifts.find((value) => value > least && value < MOST_REDSHIFT);
  return redshift && Number(redshift.toPrecision(6));
}

/** What an entry says of an object that was seen at `mjd`. One of another time gives neither a class nor a redshift. */
export function knowledgeIn(entry: Entry, mjd: number | undefined): Omit<Known, "catalogue" | "arcsec"> {
  const { name, type, meaning } = entry;
  const lasts = isLasting(entry);
  const applies = lasts || !isOfAnotherTime(entry, mjd);
  const classifies = applies && (lasts || isFirmEvent(entry)) && !QUIET_NUCLEUS.test(type);
  const redshift = applies ? redshiftOf(entry) : undefined;
  return {
    name: name || null,
    type: (meaning === "untyped" || meaning === "unknown") && isNoType(type) ? null : type,
    ...(classifies && { classifies }),
    ...(redshift && { redshift }),
  };
}
