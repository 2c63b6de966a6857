import type { ModelSettings } from "@aab/core";
import { familyOf } from "./family.ts";
import { levelsBut } from "./settings.ts";
import { vendorNamed } from "./vendors/index.ts";

/** Refuses a setting that the model is known to reject or ignore, so that no run records one that was not applied. */
export function checkSettings(settings: ModelSettings): void {
  const { model, decoding, standsFor = model.id } = settings;
  const { reasoning, temperature, server } = decoding;
  const [vendor, family] = [vendorNamed(model.api), familyOf(settings)];
  if (model.provider !== null || !vendor) return;
  const isSwitched = family?.hasOnlySwitch && server !== "openrouter" && server !== "tinker";
  const levels = levelsBut(family?.lacks ?? vendor.lacks ?? (isSwitched ? levelsBut(["none", "on"]) : []));
  if (reasoning !== null && !levels.includes(reasoning)) {
    throw new Error(
      `${standsFor} ${reasoning === "none" ? "cannot stop thinking" : `has no reasoning level "${reasoning}"`}. Set its reasoning to one of: ${levels.join(", ")}.`,
    );
  }
  if (temperature !== null && family?.takesTemperature?.(reasoning) === false) {
    throw new Error(
      `${standsFor} rejects or ignores a temperature${family.takesTemperature("none") ? ' unless its reasoning is "none"' : ""}. Leave the temperature out.`,
    );
  }
  vendor.check?.({ ...settings, family });
}
