import type { AlertDetails, Metadata } from "@aab/core";
import type { Stamp, Triplet } from "@aab/imaging";
import { measureTurnedStamps } from "@aab/imaging/measures";
import type { RubinMetadata } from "@aab/surveys";
import { allOf, anyOf, unless } from "../findings.ts";
import { newSourceRules } from "../new-source-rules.ts";
import { firstThatApplies, type Rule, type Ruling } from "../ruling.ts";
import { isDarkerThanSky, isDipole, staysPut, touchesMask } from "../shared-clues.ts";
import {
  barelyChanged,
  fillsHole,
  fitsPsfBadly,
  hasDoubled,
  hasNegativeLight,
  isFainter,
  isFlaggedDipole,
  isOffCentre,
  isStreak,
  isTooFaintForStar,
  isTooSharp,
  isTooWide,
  isTrailed,
  offSource,
  onGalaxy,
  onSource,
  outlastsSupernovae,
  outshinesQuasars,
} from "./clues.ts";
import { describeFields, type Evidence, gatherEvidence } from "./evidence.ts";

/** In order: artifacts, then changes in a known source, then new sources. */
const RULES: readonly Rule<Evidence>[] = [
  {
    name: "streak",
    predicted: "bogus",
    reason:
      "Satellites, bad columns and bleeding stars draw lines longer than an asteroid moves in one exposure.",
    doubt: "A very close near-Earth asteroid also trails this far.",
    confidence: 0.85,
    find: isStreak,
  },
  {
    name: "bad pixels",
    predicted: "bogus",
    reason:
      "No real source is sharper than the seeing or darker than the sky, and masked pixels spoil a subtraction.",
    doubt: "A real source could lie beside the damage by chance.",
    confidence: 0.85,
    find: (evidence) =>
      anyOf(
        isTooSharp(evidence),
        hasNegativeLight(evidence),
        isDarkerThanSky(evidence),
        touchesMask(evidence),
      ),
  },
  {
    name: "hole",
    predicted: "bogus",
    reason: "Subtracting a hole in the reference leaves light where the sky has none.",
    doubt: "A faint real source could lie on the hole by chance.",
    confidence: 0.85,
    find: fillsHole,
  },
  {
    name: "dipole",
    predicted: "bogus",
    reason: "Light that has moved without changing in total comes from misaligned images.",
    doubt: "A variable star can be poorly subtracted too, and a nearby star really moves.",
    confidence: 0.65,
    find: (evidence) => anyOf(isFlaggedDipole(evidence), isDipole(evidence)),
  },
  {
    name: "nothing to fade",
    predicted: "bogus",
    reason: "Only something that is in the reference can grow fainter.",
    doubt: "The reference's flux may be poorly measured.",
    confidence: 0.9,
    find: (evidence) => allOf(isFainter(evidence), offSource(evidence)),
  },
  {
    name: "leftover",
    predicted: "bogus",
    reason:
      "A constant source leaves a misshapen trace of its light when the two images' seeing is poorly matched.",
    doubt: "A star can really vary by so little.",
    confidence: 0.65,
    find: (evidence) => allOf(onSource(evidence), barelyChanged(evidence), fitsPsfBadly(evidence)),
  },
  {
    name: "trail",
    predicted: "asteroid",
    reason: "A short trail with nothing under it is a body that moved during the exposure.",
    doubt: "A glint from a satellite, or a cosmic ray's track, looks the same.",
    confidence: 0.7,
    find: (evidence) => unless(staysPut(evidence), allOf(offSource(evidence), isTrailed(evidence))),
  },
  {
    name: "wrong shape",
    predicted: "bogus",
    reason: "A new source must have the shape that the seeing gives to a point.",
    doubt: "A comet, or an asteroid with a slight trail, is misshapen too.",
    confidence: 0.7,
    find: (evidence) => allOf(offSource(evidence), anyOf(isTooWide(evidence), fitsPsfBadly(evidence))),
  },
  {
    name: "beside a source",
    predicted: "SN",
    reason: "A new point of light on the flank of a galaxy is most often a supernova.",
    doubt: "It could be an asteroid passing in front, or a star's halo.",
    confidence: 0.7,
    find: (evidence) => unless(isFainter(evidence), allOf(onSource(evidence), isOffCentre(evidence))),
  },
  {
    name: "active nucleus",
    predicted: "AGN",
    reason: "A galaxy's centre that fades, or varies for longer than an explosion lasts, is accreting.",
    doubt: "A supernova that was caught in the reference would look the same.",
    confidence: 0.7,
    find: (evidence) => allOf(onGalaxy(evidence), anyOf(isFainter(evidence), outlastsSupernovae(evidence))),
  },
  {
    name: "host galaxy",
    predicted: "SN",
    reason: "New light on a galaxy, or light that outshines a faint smudge, is most often a supernova.",
    doubt: "It could be an AGN if it is on the nucleus, or an asteroid passing in front.",
    confidence: 0.6,
    find: (evidence) =>
      unless(
        outlastsSupernovae(evidence),
        anyOf(
          onGalaxy(evidence),
          allOf(onSource(evidence), isTooFaintForStar(evidence), hasDoubled(evidence)),
        ),
      ),
  },
  {
    name: "Galactic star",
    predicted: "VS",
    reason: "A point source that is bright, or has more than doubled, belongs to the Milky Way.",
    doubt: "A bright quasar, or a blazar in a flare, would look the same.",
    confidence: 0.75,
    find: (evidence) => allOf(onSource(evidence), anyOf(outshinesQuasars(evidence), hasDoubled(evidence))),
  },
  {
    name: "quasar",
    predicted: "AGN",
    reason: "A faint point source that changes by a part of its light is usually a quasar.",
    doubt: "RR Lyrae stars and eclipsing binaries look the same in one band, and no field gives a colour.",
    confidence: 0.55,
    find: onSource,
  },
  ...newSourceRules(offSource),
];

/** A first stage has the `packet`'s fields too. `baseline/rules` has only those that a prompt shows. */
export function applyRubinRules(
  fields: Metadata,
  panels: Triplet<Stamp> | null,
  packet?: AlertDetails["fields"],
): Ruling {
  const evidence = gatherEvidence(fields as RubinMetadata, panels && measureTurnedStamps(panels), packet);
  return {
    ...firstThatApplies(RULES, evidence),
    fromFields: describeFields(evidence),
    pixels: evidence.pixels,
  };
}
