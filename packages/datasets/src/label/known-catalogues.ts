import type { AlertClass, LabelKind } from "@aab/core";
import type { CatalogueName } from "./catalogue-names.ts";
import {
  milliquasTypes,
  simbadTypes,
  transientTypes,
  type Vocabulary,
  variableTypes,
} from "./types/index.ts";

export interface KnownCatalogue {
  name: CatalogueName;
  kind: LabelKind;
  /** It has one of these sets of columns. */
  marks: string[][];
  types?: Vocabulary;
  /** Its columns are common ones, so most of its types must be in its vocabulary too. */
  isToldByTypes?: true;
  /** The class of every row, where it has no types. */
  class?: AlertClass;
  /** In arcseconds. */
  radius?: number;
  /** Its supernovae go back a century, so one with no date is not taken for a recent alert at its place. */
  isHistorical?: true;
}

const KNOWN: KnownCatalogue[] = [
  {
    name: "the Bright Transient Survey",
    kind: "spectra",
    marks: [["ztfid", "peakt"]],
    types: transientTypes,
  },
  {
    name: "TNS",
    kind: "spectra",
    marks: [["internalnames"], ["discinternalname"], ["nameprefix", "declination"]],
    types: transientTypes,
    // Its positions come from many telescopes, some with wide pixels.
    radius: 3,
  },
  {
    name: "SIMBAD",
    kind: "catalogues",
    marks: [["otype"], ["otypetxt"], ["maintype"], ["identifier", "typ"]],
    types: simbadTypes,
    isHistorical: true,
  },
  {
    name: "GCVS",
    kind: "catalogues",
    marks: [["vartype"]],
    types: variableTypes,
    isToldByTypes: true,
    isHistorical: true,
  },
  {
    name: "VSX",
    kind: "catalogues",
    marks: [["name", "type", "period"]],
    types: variableTypes,
    isToldByTypes: true,
    isHistorical: true,
  },
  {
    name: "Milliquas",
    kind: "catalogues",
    marks: [["name", "type", "z"], ["broadtype"]],
    types: milliquasTypes,
    isToldByTypes: true,
  },
  { name: "3HSP", kind: "catalogues", marks: [["3hspsourcename"], ["3hsp"]], class: "AGN" },
];

/** The catalogue that a table is, by its columns' keys and some of its types. */
export function recognise(
  keys: readonly string[],
  sampleTypes: readonly string[],
): KnownCatalogue | undefined {
  return KNOWN.find(
    ({ marks, types, isToldByTypes }) =>
      marks.some((mark) => mark.every((key) => keys.includes(key))) &&
      (!isToldByTypes || 2 * sampleTypes.filter((type) => types?.(type)).length > sampleTypes.length),
  );
}
