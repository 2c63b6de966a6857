import type { Brief, Shortlist, Target } from "../shortlist.ts";
import { classifiedAs } from "../terms.ts";

type Measured =
  "band" | "magnitude" | "magnitudeError" | "rise" | "riseError" | "riseIsLimit" | "age" | "ageIsLimit";

/** What the data say of a target: all that an export needs. A choices file keeps it, so a saved target outlives its list. */
export interface Facts extends Pick<Target, "oid" | "ra" | "dec" | Measured> {
  candid: string | null;
  mjd: number | null;
  detections: number | null;
  simulated: boolean;
  /** In a choice, its type when the choice was made. */
  classifiedAs: string | null;
}

export function factsOf(target: Brief, { simulated }: Pick<Shortlist, "simulated">): Facts {
  const { oid, candid, ra, dec, mjd, band, magnitude, magnitudeError, detections } = target;
  const { rise, riseError, riseIsLimit, age, ageIsLimit, known } = target;
  return {
    ...{ oid, candid, ra, dec, mjd, band, magnitude, magnitudeError, detections, simulated },
    ...{ rise, riseError, riseIsLimit, age, ageIsLimit, classifiedAs: classifiedAs(known) },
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

/** These follow a table's other columns, whose places scripts rely on. */
export const LAST_FACT_COLUMNS = {
  rise_error: ({ riseError }) => fixed(riseError, 4),
  age_is_limit: ({ ageIsLimit }) => ageIsLimit,
  classified_as: ({ classifiedAs }) => classifiedAs,
} satisfies Record<string, (facts: Facts) => CsvCell>;
