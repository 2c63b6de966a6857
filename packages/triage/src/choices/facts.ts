import type { Shortlist, Target } from "../shortlist.ts";

/** What the data say of a target: all that an export needs. A choices file keeps it, so a saved target outlives its list. */
export interface Facts
  extends Pick<
    Target,
    "oid" | "ra" | "dec" | "band" | "magnitude" | "magnitudeError" | "rise" | "riseIsLimit" | "age"
  > {
  candid: string | null;
  mjd: number | null;
  detections: number | null;
  simulated: boolean;
}

export function factsOf(
  target: Omit<Facts, "simulated">,
  { simulated }: Pick<Shortlist, "simulated">,
): Facts {
  const { oid, candid, ra, dec, mjd, band, magnitude, magnitudeError, rise, riseIsLimit, age, detections } =
    target;
  return {
    oid,
    candid,
    ra,
    dec,
    mjd,
    band,
    magnitude,
    magnitudeError,
    rise,
    riseIsLimit,
    age,
    detections,
    simulated,
  };
}

export type CsvCell = string | number | boolean | null | undefined;

export const fixed = (value: number | null | undefined, decimals: number) =>
  value === null || value === undefined ? null : Number(value.toFixed(decimals)).toFixed(decimals);

/** Under the same headings in every CSV. */
export const FACT_COLUMNS = {
  ra: ({ ra }) => fixed(ra, 7),
  dec: ({ dec }) => fixed(dec, 7),
  mjd: ({ mjd }) => fixed(mjd, 5),
  band: ({ band }) => band,
  magnitude: ({ magnitude }) => fixed(magnitude, 3),
  magnitude_error: ({ magnitudeError }) => fixed(magnitudeError, 3),
  rise_per_day: ({ rise }) => fixed(rise, 4),
  rise_is_limit: ({ riseIsLimit }) => riseIsLimit,
  age_days: ({ age }) => fixed(age, 4),
  detections: ({ detections }) => detections,
  simulated: ({ simulated }) => simulated,
} satisfies Record<string, (facts: Facts) => CsvCell>;
