import { classNamed } from "@aab/tables";
import { simbadTypes } from "./simbad.ts";
import { transientTypes } from "./transients.ts";
import { strictVariableTypes, variableTypes } from "./variables.ts";
import type { Vocabulary } from "./vocabulary.ts";

export type { Meaning, Vocabulary } from "./vocabulary.ts";
export { simbadTypes, transientTypes, variableTypes };

/** Milliquas's first letter is the object's class. R, X and 2 are radio and X-ray sources there, and S a candidate. */
export const milliquasTypes: Vocabulary = (type) => {
  if (/^[QABKNL][RX2]{0,3}$/.test(type)) return "AGN";
  return /^[Sq]?[RX2]{0,3}$/.test(type) ? "untyped" : undefined;
};

/** For a table that is none of the known ones. Codes that mean different things in different catalogues are unknown. */
export const anyTypes: Vocabulary = (type) =>
  classNamed(type) ??
  transientTypes(type) ??
  (/^(.|I[AB]|UV):?$/i.test(type) ? undefined : (simbadTypes(type) ?? strictVariableTypes(type)));
