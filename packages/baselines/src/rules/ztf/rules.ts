import type { Metadata } from "@aab/core";
import type { Stamp, Triplet } from "@aab/imaging";
import { measureStamps } from "@aab/imaging/measures";
import type { ZtfMetadata } from "@aab/surveys";
import { allOf, anyOf, unless } from "../findings.ts";
import { newSourceRules } from "../new-source-rules.ts";
import { firstThatApplies, type Rule, type Ruling } from "../ruling.ts";
import { hasFaded, isDarkerThanSky, isDipole, touchesMask } from "../shared-clues.ts";
import { fitsPsfBadly, hasLine, isNotPointLike, outlastsSupernovae } from "./candidate-clues.ts";
import {
  besideBrightStar,
  isUnlikeQuasar,
  offSource,
  onGalaxy,
  onNucleus,
  onPointSource,
  onSource,
} from "./counterpart-clues.ts";
import { describeFields, type Evidence, gatherEvidence } from "./evidence.ts";

/** In order: artifacts, then changes in a known source, then new sources. The first that applies decides. */
const RULES: readonly Rule<Evidence>[] = [
  {
    name: "line",
    predicted: "bogus",
    reason: "Satellites, bad columns and bleeding stars draw lines; a distant source does not.",
    doubt: "A fast near-Earth asteroid also trails, but seldom this far.",
    confidence: 0.9,
    find: (evidence) => unless(onPointSource(evidence), hasLine(evidence)),
  },
  {
    name: "bad pixels",
    predicted: "bogus",
    reason: "A subtraction cannot be trusted on dead pixels or at the rim of masked ones.",
    doubt: "A real source could lie beside the damage by chance.",
    confidence: 0.85,
    find: (evidence) => anyOf(touchesMask(evidence), isDarkerThanSky(evidence)),
  },
  {
    name: "dipole",
    predicted: "bogus",
    reason: "Light that has moved without changing in total comes from misaligned images.",
    doubt: "A variable star can be poorly subtracted too, though one lobe then dominates.",
    confidence: 0.65,
    find: isDipole,
  },
  {
    name: "nothing to fade",
    predicted: "bogus",
    reason: "Only something that is in the reference can grow fainter.",
    doubt: "A variable star could be missing from the catalogue, or have moved since.",
    confidence: 0.9,
    find: (evidence) => allOf(hasFaded(evidence), offSource(evidence)),
  },
  {
    name: "wrong shape",
    predicted: "bogus",
    reason: "A new source must have the shape that the seeing gives to a point.",
    doubt: "A trailed asteroid or a supernova near the noise can be misshapen too.",
    confidence: 0.75,
    find: (evidence) => unless(onSource(evidence), anyOf(fitsPsfBadly(evidence), isNotPointLike(evidence))),
  },
  {
    name: "glare",
    predicted: "bogus",
    reason: "A bright star leaves residuals in its halo.",
    doubt: "The star itself may be varying, with its position poorly measured.",
    confidence: 0.7,
    find: (evidence) => unless(onSource(evidence), besideBrightStar(evidence)),
  },
  {
    name: "Galactic star",
    predicted: "VS",
    reason: "A varying point source that is bright, red or in a crowded field belongs to the Milky Way.",
    doubt: "A rare bright or reddened quasar would look the same.",
    confidence: 0.85,
    find: (evidence) => allOf(onPointSource(evidence), isUnlikeQuasar(evidence)),
  },
  {
    name: "quasar",
    predicted: "AGN",
    reason:
      "A varying point source with no sign of being bright, red or in a crowded field is usually a quasar.",
    doubt: "Halo RR Lyrae stars and cataclysmic variables are faint and blue too.",
    confidence: 0.7,
    find: onPointSource,
  },
  {
    name: "active nucleus",
    predicted: "AGN",
    reason: "A galaxy's centre that fades, or varies for longer than an explosion lasts, is accreting.",
    doubt: "A well-followed nuclear supernova, or one caught in the reference, would look the same.",
    confidence: 0.65,
    find: (evidence) =>
      anyOf(
        allOf(onSource(evidence), hasFaded(evidence)),
        allOf(onNucleus(evidence), outlastsSupernovae(evidence)),
      ),
  },
  {
    name: "host galaxy",
    predicted: "SN",
    reason: "A new point of light on a galaxy is most often a supernova.",
    doubt: "It could be an AGN if it is on the nucleus, or an asteroid passing in front.",
    confidence: 0.75,
    find: onGalaxy,
  },
  ...newSourceRules(offSource),
];

export function applyZtfRules(fields: Metadata, panels: Triplet<Stamp> | null): Ruling {
  const evidence = gatherEvidence(fields as ZtfMetadata, panels && measureStamps(panels));
  return {
    ...firstThatApplies(RULES, evidence),
    fromFields: describeFields(evidence),
    pixels: evidence.pixels,
  };
}
