import { transientTypes } from "./transients.ts";
import { listed, type Meaning, type Vocabulary } from "./vocabulary.ts";

const named = listed({
  VS: `* ACEP ACV ACVO ACYG AHB1 AM BCEP BCEPS BE BLAP BLBOO BXCIR BY CBSS CEP CTTS CV CW CWA CWB DCEP DCEPS DPV DQ DSCT
    DSCTC DWLYN DYPER E EA EB EC ED ELL EP ESD EW EXOR FF FKCOM FSCMA FU GCAS GDOR GWLIB HADS HB HMXB I IA IB IBWD IMXB IN
    INA INAT INB INS INSA INSB INST INT IS ISA ISB IT L LB LC LERI LMXB LPB LPV M MISC NL NSIN ORG PPN PSR PULS PVTEL
    PVTELI PVTELII PVTELIII R RCB ROAM ROAP ROT RPHS RR RRA RRAB RRB RRB01 RRC RRD RS RV RVA RVB S SPB SPBE SR SRA SRB SRC
    SRD SRS SXARI SXPHE SXPXE TTS UG UGER UGSS UGSU UGWZ UGZ UV UVN UXOR V1093HER V361HYA VY WR WTTS X XB XBI XBN XBND XBPR XF
    XI XJ XM XN XND XNDR XNG XNGP XNP XP XPM XPNG XPR XPRM XR XRM YSO ZAND ZZ ZZA ZZB ZZLEP ZZO`,
  AGN: "AGN BLLAC QSO",
  // Novae and luminous blue variables are outside the five here too. CST is a star that proved constant.
  outside: "N NA NAB NB NC NR SDOR V838MON CST NON-CV GAL GRB MICROLENS",
  untyped: "VAR APER TRANSIENT",
});

/** What may follow a slash and is no type of its own, such as the kinds of eclipsing binary. */
const REFINEMENT = /^(AR|D|DM|DS|DW|GS|HW|K|KE|KW|PN|SD|WD|BL|DIP|V)$/i;
const SUPERNOVA = /^SN ?(II?([a-d]?[nx]?|-?[PL]))?(-(pec|BL|CSM|\d\d[a-z]{1,2})(-like)?)?$/i;

const meaningOfCode = (code: string) => (SUPERNOVA.test(code) ? "SN" : named(code));

function meaningOfPart(part: string, isStrict: boolean): Meaning | undefined {
  const [code = "", ...others] = part
    .replace(/\((B|YY):?\)|:/gi, "")
    .split("/")
    .map((word) => word.trim());
  // Elsewhere, Ia and Ib are more often supernovae than irregular stars.
  if (isStrict && /^I[AB]$/i.test(code)) return undefined;
  const meaning = meaningOfCode(code);
  if (meaning !== "SN" && meaning !== "AGN" && meaning !== "VS") return meaning;
  // A slash refines a star's type, but people also write one between rivals.
  const rivals = others
    .filter((other) => meaning !== "VS" || !REFINEMENT.test(other))
    .map((other) => transientTypes(other) ?? meaningOfCode(other))
    .filter((other) => other !== meaning);
  if (rivals.some(Boolean)) return "untyped";
  if (rivals.length > 0 && (isStrict || meaning !== "VS")) return undefined;
  // A colon doubts the type. A star of doubtful type is still a variable one.
  return part.includes(":") && meaning !== "VS" ? "untyped" : meaning;
}

function meaningOf(type: string, isStrict: boolean): Meaning | undefined {
  const parts = type.split(/[+|]/).map((part) => meaningOfPart(part, isStrict));
  const meanings = new Set(parts);
  if (meanings.size === 1) return parts[0];
  if (meanings.has(undefined) && (isStrict || type.includes("|"))) return undefined;
  if (type.includes("|")) return "untyped";
  if (meanings.has("outside")) return "outside";
  return meanings.has("SN") || meanings.has("AGN") ? "untyped" : parts[0];
}

/** The types of GCVS and VSX, in which + joins two that both hold, and | two of which one does. */
export const variableTypes: Vocabulary = (type) => meaningOf(type, false);

/** The same in any other table, where a word that is not known may be a doubt or a denial. */
export const strictVariableTypes: Vocabulary = (type) => meaningOf(type, true);
