import { isByRules } from "@aab/classifier";
import type { Night } from "../folder/night.ts";
import { groupsOf } from "./group.ts";
import { type Judging, type Measured, measureAlerts, objectOf, type SkyObject } from "./sky-object.ts";

/** A night's objects. A worker asks for them again and again, so only those with new alerts are read. */
export class Objects {
  #measured = new Map<string | undefined, Measured>();
  #last: { version: number; objects: SkyObject[] } | undefined;

  /** A damaged alert is dropped from the tally, and its object is made of the rest. */
  of(night: Pick<Night, "tally" | "screening" | "folders">): SkyObject[] {
    const { tally, screening, folders } = night;
    const { version } = tally;
    if (this.#last?.version === version) return this.#last.objects;
    const stages = new Map(folders.map(({ dir, info }) => [dir, info.screening.firstStage]));
    const judging: Judging = {
      ...screening,
      isByRules: ({ dir, survey }) => isByRules(stages.get(dir)?.[survey]?.id ?? ""),
    };
    const before = this.#measured;
    this.#measured = new Map();
    const objects = groupsOf(tally.kept.values(), tally.traces).flatMap((group) => {
      const { alerts } = group;
      const old = before.get(alerts[0]?.candid);
      const isSame =
        old?.alerts.length === alerts.length && old.alerts.every((one, at) => one === alerts[at]);
      try {
        const measured = isSame ? old : measureAlerts(alerts, judging);
        this.#measured.set(alerts[0]?.candid, measured);
        return objectOf(measured, group, judging);
      } catch (error) {
        if (tally.dropDamaged(alerts)) return [];
        throw error;
      }
    });
    this.#last = { version, objects };
    return this.of(night);
  }
}
