import { listed, type Vocabulary } from "./vocabulary.ts";

const SUBTYPES =
  `I I-faint I-rapid Ia Ia-91bg Ia-91bg-like Ia-91T Ia-91T-like Ia-Ca-rich Ia-CSM Ia-pec Ia-SC Iax
  Iax[02cx-like] Ib Ib-Ca-rich Ib-pec Ib/c Ib/c-Ca-rich Ibn Ibn/Icn Ic Ic-BL Ic-Ca-rich Ic-pec Icn Ien II II-pec IIb IIL
  IIn IIn-pec IIP Ca-rich-Ca`.split(/\s+/);

const named = listed({
  SN: `SN SLSN SLSN-I SLSN-II SLSN-R Ca-rich ${SUBTYPES.map((subtype) => `SN${subtype}`).join(" ")}`,
  AGN: "AGN QSO Quasar Blazar",
  VS: "Varstar CV M_dwarf WR WR-WC WR-WN WR-WO",
  outside: `TDE TDE-H TDE-He TDE-H-He TDE-featureless Nova LBV ILRT LRN Impostor-SN Gap Gap_I Gap_II Kilonova Afterglow FBOT FRB
    Light-Echo Galaxy Other`,
  untyped: "Std-spec Computed-Ia Computed-IIb Computed-IIn Computed-IIP Computed-PISN",
});

/** The types of TNS and the Bright Transient Survey. A bare "Ia" keeps its case, since IA is a kind of variable star. */
export const transientTypes: Vocabulary = (type) =>
  named(type) ?? (type !== "I" && SUBTYPES.includes(type) ? "SN" : undefined);
