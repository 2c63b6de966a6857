import { isByRules } from "@aab/classifier";
import type { Night } from "../folder/night.ts";
import { groupsOf } from "./group.ts";
import { type Judging, measureAlerts, objectOf, type SkyObject } from "./sky-object.ts";

/** A night's objects. A worker asks for them again and again, so only those with new alerts are read. */
export class Objects {
  #byFirstAlert = new Map<string | undefined, SkyObject>();
  #last: { tally: Night["tally"]; version: number; objects: SkyObject[] } | undefined;

  /** A damaged alert is dropped from the tally, and its object is made of the rest. */
  of(night: Pick<Night, "tally" | "screening" | "folders">): SkyObject[] {
    const { tally, screening, folders } = night;
    const { version } = tally;
    // A folder that is made anew has another tally, which may have reached the same version.
    if (this.#last?.tally === tally && this.#last.version === version) return this.#last.objects;
    const stages = new Map(folders.map(({ dir, info }) => [dir, info.screening.firstStage]));
    const judging: Judging = {
      ...screening,
      isByRules: ({ dir, survey }) => isByRules(stages.get(dir)?.[survey]?.id ?? ""),
    };
    const before = this.#byFirstAlert;
    [this.#byFirstAlert, this.#last] = [new Map(), undefined];
    const objects = groupsOf(tally.kept.values(), tally.traces).flatMap((group) => {
      const { alerts } = group;
      const old = before.get(alerts[0]?.candid);
      before.delete(alerts[0]?.candid);
      const isSame =
        old?.alerts.length === alerts.length && old.alerts.every((one, at) => one === alerts[at]);
      try {
        const object = objectOf(isSame ? old : measureAlerts(alerts, judging), group, judging);
        this.#byFirstAlert.set(alerts[0]?.candid, object);
        return object;
      } catch (error) {
        if (tally.dropDamaged(alerts)) return [];
        throw error;
      }
    });
    this.#last = { tally, version, objects };
    return this.of(night);
  }
}
