// The only columns of a catalogue that can reach a model as measurements.
import { keyOf } from "@aab/catalogues";

export interface Measurement {
  /** As the prompt describes it. */
  name: string;
  at: number;
  /** To milliarcseconds. */
  scale: number;
  isMagnitude: boolean;
  /** A magnitude's column of errors, or -1. */
  errorAt: number;
}

const MOTIONS = {
  parallax_mas: /^(plx|parallax|plxvalue)$/,
  parallax_error_mas: /^(eplx|(plx|parallax)err(or)?)$/,
  pm_ra_mas_yr: /^pmra(cosdec)?$/,
  pm_ra_error_mas_yr: /^(epmra|sigpmra|pmraerr(or)?)$/,
  pm_dec_mas_yr: /^pmdec?$/,
  pm_dec_error_mas_yr: /^(epmdec?|sigpmdec|pmdec?err(or)?)$/,
};

const BANDS = "G BP RP FUV NUV U B V R I u g r i z Z y Y J H K Ks W1 W2 W3 W4".split(" ");
const ORDER = [...Object.keys(MOTIONS), ...BANDS];
const BAND = `(${BANDS.join("|").toLowerCase()})`;
/** A lone letter is not enough, since z is a redshift and b a latitude. */
const MAGNITUDES = [
  `^${BAND}(?:mag|meanpsfmag|psfmag)$`,
  `^(?:psf)?mag${BAND}$`,
  `^phot${BAND}meanmag$`,
  "^(w[1-4])(?:mpro)?$",
  "^(bp|rp)$",
  "^([jhk])m(?:2mass)?$",
].map((pattern) => new RegExp(pattern));

function bandOf(heading: string, key: string, isGaias: boolean): string | undefined {
  if (/^[GJHK]$/.test(heading.trim())) return heading.trim();
  const band = MAGNITUDES.map((pattern) => pattern.exec(key)?.[1]).find(Boolean);
  if (!band) return undefined;
  if (band === "ks") return "Ks";
  if (band === "g" && key.startsWith("phot")) return "G";
  if (!"ugrizy".includes(band)) return band.toUpperCase();
  // G and g are different bands, and so are R and r. A heading that is all capitals does not say which it is.
  const isCapital =
    !heading.includes("MAG") &&
    new RegExp(`^\\s*${band.toUpperCase()}|_${band.toUpperCase()}\\b`).test(heading);
  return isCapital || (band === "g" && isGaias) ? band.toUpperCase() : band;
}

export function measurementsOf(headings: readonly string[], units: readonly string[]): Measurement[] {
  const keys = headings.map(keyOf);
  const isGaias =
    !headings.includes("Gmag") &&
    (keys.includes("bpmag") ||
      (headings.includes("GMAG") && keys.some((key) => MOTIONS.parallax_mas.test(key))));
  const all = headings.flatMap((heading, at): Measurement | [] => {
    const key = String(keys[at]);
    const motion = Object.entries(MOTIONS).find(([, pattern]) =>
      pattern.test(key.replace(/(mas|arcsec)(yr)?$/, "")),
    );
    if (motion) {
      const scale = /(?<!milli)arcs/i.test(`${heading} ${units[at]}`) ? 1000 : 1;
      return { name: motion[0], at, scale, isMagnitude: false, errorAt: -1 };
    }
    const name = bandOf(heading, key, isGaias);
    if (!name) return [];
    // WISE and 2MASS give an upper limit as a magnitude with no error.
    const band = name.toLowerCase();
    const errors = /^(W\d|[JHK])/.test(name) ? [`e${key}`, `${band}sigmpro`, `${band}msigcom`] : [];
    return { name, at, scale: 1, isMagnitude: true, errorAt: keys.findIndex((one) => errors.includes(one)) };
  });
  // In one order, so that a prompt does not depend on that of the columns.
  return ORDER.flatMap((name) => all.find((one) => one.name === name) ?? []);
}
