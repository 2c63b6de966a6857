import { listed, type Vocabulary } from "./vocabulary.ts";

// Each type has a short code, a long name, and often an older long name.
const named = listed({
  SN: "SN* SN Supernova",
  AGN: "AGN QSO Bla Blazar BLL BLLac OVV SyG Seyfert Sy1 Seyfert1 Sy2 Seyfert2 LIN LINER LeQ LensedQ",
  VS: `V* Variable* Ir* IrregularV* Er* Eruptive* Ro* RotV* Pu* PulsV* Or* OrionV* TT* TTauri* TTau* FU* FUOr Fl* Flare*
    RC* RCrBV* Erupt*RCrB a2* alf2CVnV* RotV*alf2CVn El* EllipVar BY* BYDraV* BYDra RS* RSCVnV* RSCVn RR* RRLyrae RRLyr
    Ce* Cepheid cC* ClassicalCep deltaCep WV* Type2Cep PulsV*WVir RV* RVTauV* PulsV*RVTau dS* delSctV* PulsV*delSct
    gD* gammaDorV* gammaDor SX* SXPheV* pulsV*SX bC* bCepV* PulsV*bCep LP* LongPeriodV* LPV* Mi* Mira sr* semi-regV*
    ZZ* pulsWD* EB* EclBin Al* EB*Algol bL* EB*betLyr WU* EB*WUMa CV* CataclyV* DN* DwarfNova NL* Nova-like AM* AMHer
    DQ* DQHer Sy* Symbiotic* XB* XB XrayBin LXB LMXB LowMassXBin HXB HMXB HighMassXBin WR* WolfRayet*
    RI* Rapid_Irreg_V*`,
  outside: "No* Nova gB gammaBurst Lev LensingEv GWE GravWaveEvent rB radioBurst",
  // A host galaxy, or a star that is not known to vary, says nothing of what raised the alert.
  untyped: `* Star ** SB* PM* HighPM* LM* Low-Mass* BD* BrownD* WD* WhiteDwarf HS* HotSubdwarf HB* HorBranch* RG* RGB* AB*
    AGB* pA* post-AGB* C* S* OH* OH/IR* Em* EmLine* Be* Ae* Pe* ChemPec* BS* BlueStraggler MS* MainSequence* Ev* Evolved*
    Ma* Massiv* sg* Supergiant s*r RedSG s*y YellowSG s*b BlueSG Y*O YSO pr* HH HerbigHaroObj N* Neutron* Psr Pulsar Pl
    Planet PN PlanetaryNeb HII HIIReg SNR SNRemnant Cl* Cluster* GlC GlobCluster OpC OpenCluster As* Association G Galaxy
    GiC GinCl GtowardsCl GiG GinGroup GtowardsGroup GiP GinPair BiC BrightestCG EmG EmissionG SBG StarburstG H2G HIIG LSB
    LowSurfBrghtG bCG BlueCompG rG RadioG IG InteractingG PaG PairG GrG GroupG CGG Compact_Gr_G ClG PoG PartofG gLe GravLens
    gLS GravLensSystem LeI LensedImage LeG LensedG Rad Radio mR metricRad cm cmRad mm mmRad smm smmRad HI Mas Maser IR
    Infrared FIR FarIR MIR MidIR NIR NearIR Opt Optical UV X ULX gam gamma blu blue EmO EmObj ev Transient var Variable
    mul Blend err Inexistent Unknown`,
});

export const simbadTypes: Vocabulary = (type) => (/\?|candidate/i.test(type) ? "untyped" : named(type));
