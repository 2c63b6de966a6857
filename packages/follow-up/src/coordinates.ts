import type { Position } from "@aab/sky/angles";

/** From a whole number of the last digit's steps, so that rounding has already carried. */
function sexagesimal(steps: number, decimals: number, separator: string): string {
  const perMinute = 60 * 10 ** decimals;
  const minutes = Math.floor(steps / perMinute);
  const seconds = ((steps % perMinute) / 10 ** decimals).toFixed(decimals).padStart(3 + decimals, "0");
  return [
    ...[Math.floor(minutes / 60), minutes % 60].map((part) => String(part).padStart(2, "0")),
    seconds,
  ].join(separator);
}

/** Such as ["23:59:59.99", "-00:30:00.0"]. */
export function sexagesimalOf({ ra, dec }: Position, separator = ":"): [ra: string, dec: string] {
  const [centiseconds, tenthsOfArcsec] = [
    Math.round(ra * 24_000) % 8_640_000,
    Math.round(Math.abs(dec) * 36_000),
  ];
  return [
    sexagesimal(centiseconds, 2, separator),
    (dec < 0 && tenthsOfArcsec > 0 ? "-" : "+") + sexagesimal(tenthsOfArcsec, 1, separator),
  ];
}

export const degreesOf = ({ ra, dec }: Position) => `${ra.toFixed(6)} ${dec < 0 ? "" : "+"}${dec.toFixed(6)}`;
