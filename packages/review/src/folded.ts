/** Letter case, spacing and Unicode form do not make another rater, object or model. */
export const folded = (name: string) => name.normalize("NFKC").trim().replace(/\s+/g, " ").toLowerCase();
