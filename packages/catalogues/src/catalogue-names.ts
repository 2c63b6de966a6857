/** How people write each catalogue's name, in lower case with spaces for punctuation. */
const SPELLINGS = {
  "the Bright Transient Survey": /\b(bts|bright transient survey)\b/,
  TNS: /\b(tns|transient name server)\b/,
  SIMBAD: /\bsimbad\b/,
  GCVS: /\bgcvs\d?\b/,
  VSX: /\bvsx\b/,
  Milliquas: /\bmilliquas\d?\b/,
  "3HSP": /\b3?hsp\b/,
  "4LAC": /\b4lac\b/,
  // With digits after it, "Gaia DR3" is one star's name.
  "Gaia DR3": /\bgaia ?dr3\b(?! \d{6})/,
  AllWISE: /\ballwise\b(?! j\d)/,
};
export type CatalogueName = keyof typeof SPELLINGS;

/** The known catalogues that any of these texts names. */
export function cataloguesNamedIn(texts: readonly string[]): string[] {
  const plain = texts.map((text) => text.toLowerCase().replace(/[^a-z0-9]+/g, " "));
  return Object.entries(SPELLINGS).flatMap(([name, spelling]) =>
    plain.some((text) => spelling.test(text)) ? name : [],
  );
}
