// What the panels show, which is worded the same for every survey.
import { DETECTION, type PanelMeasures } from "@aab/imaging/measures";
import type { Measure } from "./sighting.ts";
import { measured, type Reader, type Topic } from "./topic.ts";

const COUNTERPART = [
  "referenceSignal",
  "counterpartArea",
  "counterpartElongation",
  "counterpartOffset",
] as const;
const RESIDUAL = [
  "differenceSignal",
  "residualArea",
  "residualElongation",
  "darkLobe",
  "darkShare",
  "maskedShare",
] as const;

export function counterpartTopic(
  measure: Measure<Pick<PanelMeasures, (typeof COUNTERPART)[number]>>,
  more: Record<string, Reader>,
): Topic {
  return {
    from: "prompt",
    features: { ...measured(measure, ...COUNTERPART), ...more },
    say(seen) {
      const pixels = seen.pixels(measure);
      if (!pixels) return null;
      if (pixels.referenceSignal >= DETECTION)
        return `${pixels.referenceSignal.toFixed(0)}σ of light under it in the reference`;
      return pixels.counterpartArea > 0
        ? "beside a source in the reference"
        : "nothing under it in the reference";
    },
  };
}

export function residualTopic(
  measure: Measure<Pick<PanelMeasures, (typeof RESIDUAL)[number]>>,
  more: Record<string, Reader>,
): Topic {
  return {
    from: "prompt",
    features: { ...measured(measure, ...RESIDUAL), ...more },
    say(seen) {
      const pixels = seen.pixels(measure);
      if (!pixels) return null;
      const { differenceSignal, residualArea, residualElongation, darkLobe } = pixels;
      const shape = residualArea > 0 ? ` of axis ratio ${residualElongation.toFixed(1)}` : "";
      const lobe = darkLobe >= DETECTION ? `, with an opposite lobe of ${darkLobe.toFixed(0)}σ` : "";
      return `a residual${shape} at ${differenceSignal.toFixed(0)}σ${lobe}`;
    },
  };
}
