// Which of a catalogue's columns holds what.

import { cellAt, heading, isBlank, type PositionCells, type WantedHeader } from "@aab/tables";
import { otherFrameIn, otherFrameOf } from "./frames.ts";
import { CANDID_HEADINGS, LABEL_HEADINGS, OBJECT_HEADINGS } from "./headings.ts";

/** A heading without its case, punctuation, unit or table: "R.A. (deg)" and "coord.ra" are both "ra". */
export function keyOf(heading: string): string {
  if (/^dec?-$/i.test(heading)) return "decsign";
  return heading
    .toLowerCase()
    .replace(/[([].*?[)\]]|^\w{2,}\.(?=(ra|dec)$)|^[a-z]:/g, "")
    .replace(/[^a-z0-9]/g, "");
}

const words = (list: string) => list.split(/\s+/);
const spellings = (stems: string) =>
  words("j2000 2000 icrs")
    .concat("", words("deg degrees d hours hour hr hrs h hms dms rad j2000deg"))
    .flatMap((ending) => words(stems).map((stem) => stem + ending));

/** For each role, the keys that it may have, best first. */
const KEYS = {
  oid: [...OBJECT_HEADINGS.map(keyOf), ...words("ztfid ztfname ztfoid ztfobjectid ztf")],
  candid: CANDID_HEADINGS,
  aliases: words("internalnames discinternalname internalname ssobjectid"),
  name: words(
    "iauid iauname mainid identifier name gcvs 3hspsourcename 3hsp sourcename objectname designation id sourceid",
  ),
  namePrefix: ["nameprefix"],
  type: [
    ...LABEL_HEADINGS.map(keyOf),
    ...words(
      "vartype maintype otype otypetxt objtype objecttype broadtype type typ classification sntype subtype",
    ),
  ],
  // Where a gamma-ray or X-ray source has a counterpart, only that is placed well enough to match.
  ra: ["racounterpart", ...spellings("ra rightascension"), "meanra", "ramean"],
  dec: ["deccounterpart", ...spellings("dec de decl declination"), "meandec", "decmean"],
  raMinutes: ["ram"],
  raSeconds: ["ras"],
  decSign: ["decsign", "design"],
  decMinutes: ["dem", "decm"],
  decSeconds: ["des", "decs"],
  coordinates: words("coordinates coords coord coord1 radec position j2000"),
  date: words(`peakt peakmjd mjdpeak peakjd jdpeak peakdate maxdate discoverydate discdate discoverymjd discmjd
    discoveryjd`),
  note: ["evidence"],
};

/** These win over a heading with a remark, such as "label (old)", which has the same key. */
const EXACT: Record<string, readonly string[]> = {
  oid: OBJECT_HEADINGS,
  candid: CANDID_HEADINGS,
  type: LABEL_HEADINGS,
};

export type Role = keyof typeof KEYS;

/** The place of each role's column, or -1. */
export type Columns = Record<Role, number>;

/** CDS's xMatch replies with the distance, then the columns that were sent to it, and last the catalogue's. */
export const isXMatchReply = (headings: readonly string[]) => headings.map(keyOf).includes("angdist");

export function columnsOf(headings: readonly string[]): Columns {
  const keys = headings.map((heading) => (otherFrameOf(heading) ? "" : keyOf(heading)));
  const isReply = isXMatchReply(headings);
  const placeOf = (role: string, names: readonly string[]) =>
    isReply && (role === "ra" || role === "dec")
      ? keys.findLastIndex((key) => names.includes(key))
      : keys.indexOf(names.find((name) => keys.includes(name)) ?? "?");
  const spelt = headings.map(heading);
  const exactly = (role: string) => EXACT[role]?.map((name) => spelt.indexOf(name)).find((at) => at >= 0);
  return Object.fromEntries(
    Object.entries(KEYS).map(([role, names]) => [role, exactly(role) ?? placeOf(role, names)]),
  ) as Columns;
}

/** Every column that could have a role. */
export function candidateColumns(headings: readonly string[]): number[] {
  const known = new Set(Object.values(KEYS).flat());
  return headings.flatMap((heading, at) => (known.has(keyOf(heading)) ? at : []));
}

/** Every column that may hold a name of the row's object, and not of its host or its finder. */
export function nameColumns(headings: readonly string[]): number[] {
  const known = new Set([
    ...KEYS.oid,
    ...KEYS.aliases,
    ...KEYS.name,
    ...words("tns tnsid iau ids alias aliases assoc1"),
  ]);
  return headings
    .map(keyOf)
    .flatMap((key, at) => (known.has(key) || /^(?!host|gal|.*group).*names?$/.test(key) ? at : []));
}

export const SURVEY_ID = /^(ztf\d\d[a-z]+|\d{16,})$/i;

export const hasPositions = ({ ra, dec, coordinates }: Columns) => (ra >= 0 && dec >= 0) || coordinates >= 0;

export const usedOf = (columns: Columns) => Object.values(columns).filter((at) => at >= 0);

/** Whether it has the columns of a file that was written to label alerts: their IDs, and classes rather than types. */
export function givesClassesById(headings: readonly string[]): boolean {
  const has = (names: readonly string[]) => headings.some((cell) => names.map(keyOf).includes(keyOf(cell)));
  return has(LABEL_HEADINGS) && has([...OBJECT_HEADINGS, ...CANDID_HEADINGS]);
}

export const CATALOGUE_HEADER: WantedHeader = {
  words: "a column of IDs, such as oid, ZTFID or diaObjectId, or two of J2000 positions, such as ra and dec",
  score(headings) {
    const columns = columnsOf(headings);
    const canMatch =
      hasPositions(columns) || Math.max(columns.oid, columns.candid, columns.aliases, columns.name) >= 0;
    const roles = usedOf(columns).length;
    // Positions in another frame mark a header too, so that the table can be refused for its true cause.
    return canMatch ? roles : otherFrameIn(headings) ? roles + 1 : 0;
  },
};

export const isMinusZero = (cell: string) => /^[\u2212-]0+([.,]0*)?$/.test(cell);

/**
 * A row's RA and Dec as text, from two columns, from one, or from a column for each part.
 * `keepsMinusZero` says that the table is known to write a Dec of -0 degrees with its sign.
 */
export function positionCells(
  cells: readonly string[],
  columns: Columns,
  keepsMinusZero: boolean,
): PositionCells {
  if (columns.ra < 0 || columns.dec < 0) {
    const both = cellAt(cells, columns.coordinates);
    const parts = /^J?(.*\d\D?)[\s,]*([+\u2212-].*)$/.exec(both)?.slice(1) ?? both.split(/,?\s+|,/);
    const half = Math.ceil(parts.length / 2);
    return [
      parts
        .slice(0, half)
        .join(" ")
        .replace(/[\s,]+$/, ""),
      parts.slice(half).join(" "),
    ];
  }
  const [ra, dec] = [cellAt(cells, columns.ra), cellAt(cells, columns.dec)];
  if (columns.raMinutes < 0 || columns.decMinutes < 0 || isBlank(ra)) return [ra, dec];
  // A column of floats writes 12 as 12.0.
  const whole = (part: string) => part.replace(/[.,]0*$/, "");
  if (whole(dec) === "0" && columns.decSign < 0 && !keepsMinusZero)
    throw new Error(
      "the Dec has 0 degrees and no sign, so it may be a -00 that lost its minus when it was saved as a number. Use the file as it was downloaded, or write +00 or -00",
    );
  const joined = (first: string, minutes: number, seconds: number) =>
    [whole(first), whole(cellAt(cells, minutes)), cellAt(cells, seconds)].join(" ").trim();
  return [
    joined(ra, columns.raMinutes, columns.raSeconds),
    joined(
      (cellAt(cells, columns.decSign) || (/^\d/.test(dec) ? "+" : "")) + dec,
      columns.decMinutes,
      columns.decSeconds,
    ),
  ];
}
