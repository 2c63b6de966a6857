import type { Observing } from "./shapes.ts";

/** Degrees north and east, and metres. */
export type Site = Observing["site"];

type Row = [name: string, latitude: number, longitude: number, height: number, otherNames: string];

const OBSERVATORIES: Row[] = [
  ["Apache Point", 32.7803, -105.8203, 2788, "apo"],
  ["Calar Alto", 37.2236, -2.5461, 2168, "caha"],
  ["Cerro Pachón", -30.2446, -70.7494, 2663, "pachon rubin verarubin veracrubin lsst geminisouth soar"],
  ["Cerro Tololo", -30.1691, -70.8063, 2207, "tololo ctio blanco"],
  ["Haleakalā", 20.7075, -156.2561, 3055, "panstarrs ftn faulkesnorth"],
  ["Hanle", 32.7794, 78.9642, 4500, "iao hct"],
  ["Haute-Provence", 43.9308, 5.7133, 650, "ohp"],
  ["Kitt Peak", 31.9583, -111.5967, 2096, "kpno mayall"],
  ["La Silla", -29.2567, -70.73, 2347, "ntt"],
  ["Las Campanas", -29.0146, -70.6926, 2380, "magellan"],
  ["Lick", 37.3414, -121.6429, 1283, "hamilton shane"],
  ["Lijiang", 26.6951, 100.03, 3193, "gaomeigu"],
  ["Lowell Discovery", 34.7443, -111.4223, 2360, "ldt dct"],
  ["Maunakea", 19.8263, -155.4747, 4145, "keck wmkeck keck1 keck2 kecki keckii gemininorth subaru cfht"],
  ["McDonald", 30.6717, -104.0217, 2075, "het"],
  ["Mount Graham", 32.7013, -109.8891, 3221, "lbt"],
  ["Mount Hopkins", 31.6883, -110.885, 2608, "mmt flwo whipple"],
  ["Mount John", -43.9867, 170.465, 1029, ""],
  ["Palomar", 33.3563, -116.865, 1712, "ztf p48 p60 p200 hale sedm"],
  ["Paranal", -24.6272, -70.4043, 2635, "vlt"],
  ["Roque de los Muchachos", 28.7606, -17.8816, 2326, "roque orm lapalma gtc not wht tng liverpool"],
  ["San Pedro Mártir", 31.0439, -115.4637, 2830, "spm"],
  ["Siding Spring", -31.2733, 149.0644, 1165, "sso aat fts faulkessouth"],
  ["Sutherland", -32.3783, 20.8105, 1798, "saao salt"],
  ["Teide", 28.3, -16.5097, 2390, "tenerife"],
  ["Xinglong", 40.3958, 117.5775, 900, "lamost"],
];

export const SITE_NAMES = OBSERVATORIES.map(([name]) => name);

const FILLERS = /^(the|eso|mount|mt|cerro)+|(national)?(observatory|observatorio|telescope|mountain)/g;
const keyOf = (name: string) =>
  name
    .normalize("NFD")
    .toLowerCase()
    .replace(/[^a-z0-9]/g, "")
    .replace(FILLERS, "");

const FORM =
  "LAT,LON or LAT,LON,HEIGHT, in decimal degrees north and east and in metres, such as 33.36,-116.86,1712";

/** An observatory by any of its usual names, or a place as "LAT,LON[,HEIGHT]". */
export function siteNamed(text: string): Site {
  const key = keyOf(text);
  const row = OBSERVATORIES.find(
    ([name, , , , others]) => key && [keyOf(name), ...others.split(" ")].includes(key),
  );
  if (row) return { name: row[0], latitude: row[1], longitude: row[2], height: row[3] };
  if (/^[\s([]*[-+−–]?[\d.]/.test(text)) return siteAt(text);
  throw new Error(
    `No site is called ${JSON.stringify(text)}. Name one of ${SITE_NAMES.join(", ")}. Or give ${FORM}.`,
  );
}

function siteAt(text: string): Site {
  const fault = (what: string) => new Error(`The site ${JSON.stringify(text)} ${what}. Give ${FORM}.`);
  const tidy = text
    .replace(/[−–]/g, "-")
    .replace(/[()[\]°]/g, "")
    .replace(/\s+(?=[nsewm]\b)/gi, "")
    .trim();
  // Spaces alone could as well divide degrees from minutes.
  const parts = tidy.split(
    /[,;]/.test(tidy) || (tidy.split(/\s+/).length > 2 && !tidy.includes(".")) ? /\s*[,;]\s*/ : /\s+/,
  );
  const numberAt = (at: number, positive: string, negative = "") => {
    const [, sign, digits, letter = ""] =
      /^([+-]?)(\d+\.?\d*|\.\d+)([a-z]?)$/.exec((parts[at] ?? "0").toLowerCase()) ?? [];
    const isNegative = letter !== "" && letter === negative;
    if (!digits || ![positive, negative, ""].includes(letter) || (sign && isNegative))
      throw fault("cannot be read");
    return (sign === "-" || isNegative ? -1 : 1) * Number(digits);
  };
  if (parts.length < 2 || parts.length > 3)
    throw fault("is not two or three numbers, with points for decimals");
  const [latitude, east, height] = [numberAt(0, "n", "s"), numberAt(1, "e", "w"), numberAt(2, "m")];
  if (Math.abs(latitude) > 90) throw fault("has a latitude beyond 90°, so its longitude may have come first");
  if (Math.abs(east) > 360) throw fault("has a longitude beyond 360°");
  if (height < -500 || height > 9000) throw fault("has a height outside −500 to 9,000 metres");
  const longitude = Math.abs(east) > 180 ? Number((east - Math.sign(east) * 360).toFixed(8)) : east;
  const name = `${Math.abs(latitude)}° ${latitude < 0 ? "S" : "N"}, ${Math.abs(longitude)}° ${longitude < 0 ? "W" : "E"}`;
  return { name, latitude, longitude, height };
}
