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

function meaningOfPart(part: string): Meaning | undefined {
  // What follows a slash, or stands in brackets, only refines the type.
  const code = part.replace(/\(.*?\)|\/.*|:/g, "");
  const meaning = /^SN( ?I.*)?$/i.test(code.trim()) ? "SN" : named(code);
  // A colon doubts the type. A star of doubtful type is still a variable one.
  return part.includes(":") && (meaning === "SN" || meaning === "AGN") ? "untyped" : meaning;
}

/** The types of GCVS and VSX, in which + joins two that both hold, and | two of which one does. */
export const variableTypes: Vocabulary = (type) => {
  const meanings = new Set(type.split(/[+|]/).map(meaningOfPart));
  if (meanings.size === 1) return [...meanings][0];
  if (type.includes("|")) return meanings.has(undefined) ? undefined : "untyped";
  if (meanings.has("outside")) return "outside";
  return meanings.has("SN") || meanings.has("AGN") ? "untyped" : meaningOfPart(type.replace(/\+.*/, ""));
};
