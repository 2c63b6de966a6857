import { readMontage } from "../read-montage.ts";
import { mapTriplet, type Stamp, type Triplet } from "../stamp.ts";
import { darkLobe, darkShare, hole, line, maskedShare, spike } from "./defects.ts";
import { SkyMap } from "./sky-map.ts";
import { countSources, nearestSource } from "./source-shape.ts";

/** How far from the candidate, in pixels, a host galaxy's light may begin. */
const HOST_REACH = 4;

export type PanelMeasures = ReturnType<typeof measurePanels>;

/**
 * What a montage shows, as finite numbers. A signal is in standard deviations of its panel's
 * noise. The stretch clips the brightest 1% of pixels, so strong signals are lower limits.
 * Throws if the PNG is not a montage.
 */
export function measurePanels(png: Uint8Array) {
  return measureStamps(readMontage(png));
}

export function measureStamps(panels: Triplet<Stamp>) {
  return measureMaps(mapTriplet((name) => new SkyMap(panels[name])));
}

/** The candidate must be bright in the difference. */
export function measureMaps({ science, reference, difference }: Triplet<SkyMap>) {
  const { referenceSignal, referenceNoise, ...counterpart } = measureReference(reference);
  return {
    scienceSignal: science.signal(0, 0),
    scienceNoise: science.noise,
    scienceHole: hole(science),
    referenceSignal,
    referenceNoise,
    referenceSources: countSources(reference),
    ...counterpart,
    ...measureDifference(difference),
  };
}

export function measureReference(reference: SkyMap) {
  const counterpart = nearestSource(reference, HOST_REACH);
  return {
    referenceSignal: reference.signal(0, 0),
    referenceNoise: reference.noise,
    counterpartArea: counterpart.area,
    counterpartElongation: counterpart.elongation,
    counterpartOffset: counterpart.offset,
  };
}

export function measureDifference(difference: SkyMap) {
  const residual = nearestSource(difference, 1.5);
  return {
    differenceSignal: difference.signal(0, 0),
    differenceNoise: difference.noise,
    residualArea: residual.area,
    residualElongation: residual.elongation,
    residualSpike: spike(difference),
    darkLobe: darkLobe(difference),
    darkShare: darkShare(difference),
    line: line(difference),
    maskedShare: maskedShare(difference),
  };
}
