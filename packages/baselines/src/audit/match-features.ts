import type { Match } from "@aab/core";

const COLOURS = ["g r", "r i", "i z", "BP RP", "J K", "W1 W2", "W2 W3"].map((pair) => pair.split(" "));
const MOTIONS = [
  ["parallax_mas", "parallax_error_mas"],
  ["pm_ra_mas_yr", "pm_ra_error_mas_yr"],
  ["pm_dec_mas_yr", "pm_dec_error_mas_yr"],
];

/** Of each catalogue: how many matches it has, and the nearest one's values, colours and motions in errors. */
function valuesOf(matches: readonly Match[]): Map<string, number | string> {
  const entries = [...Map.groupBy(matches, ({ catalogue }) => catalogue)].flatMap(([catalogue, all]) => {
    const { distance, values } = all[0] as Match;
    const value = (name = "") => Number(values[name]);
    return [
      ...Object.entries({ ...values, matches: all.length, distance: distance ?? Number.NaN }),
      ...COLOURS.map(([a, b]) => [`${a} − ${b}`, value(a) - value(b)] as const),
      ...MOTIONS.map(([a, b]) => [`${a} in errors`, Math.abs(value(a) / value(b))] as const),
    ].map(([name, one]) => [`${catalogue}: ${name}`, one] as const);
  });
  return new Map(entries.filter(([, one]) => typeof one === "string" || Number.isFinite(one)));
}

/** Each alert's matches, nearest first, as numbers under the same names. A word is its place in the alphabet. */
export function matchFeatures(alerts: readonly (readonly Match[])[]): Record<string, number | null>[] {
  const rows = alerts.map(valuesOf);
  const names = [...new Set(rows.flatMap((row) => [...row.keys()]))].sort();
  const words = new Set(rows.flatMap((row) => [...row.values()].filter((one) => typeof one === "string")));
  const placeOf = new Map([...words].sort().map((word, place) => [word, place]));
  const asNumber = (one: number | string | undefined) =>
    (typeof one === "string" ? placeOf.get(one) : one) ?? null;
  return rows.map((row) => Object.fromEntries(names.map((name) => [name, asNumber(row.get(name))])));
}
