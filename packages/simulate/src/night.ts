import { ALERT_CLASSES, type AlertClass, JD_AT_MJD_ZERO, type Place } from "@aab/core";
import type { Alert } from "@aab/surveys";
import { rounded } from "./observe.ts";
import { Random } from "./random.ts";
import { simulateZtfAlert } from "./ztf-alert.ts";

/** The night of 31 December 2026 at Palomar. */
const DUSK_MJD = 61406.09;
const NIGHT_DAYS = 0.45;

/** Of every 20 alerts. Supernovae are far rarer on a real night. */
const MIX: Record<AlertClass, number> = { SN: 2, AGN: 2, VS: 8, asteroid: 4, bogus: 4 };
const TURNS = ALERT_CLASSES.flatMap((label) => Array<AlertClass>(MIX[label]).fill(label));

/** ZTF alerts from one made-up night, with the scores and asteroid matches that cuts need. `label` is what each was drawn as. */
export function* simulateNight(count = 300, seed = 1): Generator<Alert & Place & { label: AlertClass }> {
  for (let index = 0; index < count; index++) {
    const label = TURNS[index % TURNS.length] as AlertClass;
    // Not the seed of a simulated dataset, on which a classifier may have been trained.
    const drawn = simulateZtfAlert(-seed, index, label) as unknown as Alert & Place;
    const random = new Random(seed, index, "night");
    const { mjd } = rounded({ mjd: DUSK_MJD + (NIGHT_DAYS * index) / count }, 5);
    const moved = (time: number) => rounded({ time: time + mjd - drawn.mjd }, 5).time;
    const firstmjd = moved(Number(drawn.metadata.firstmjd));
    const looksReal = random.chance(label === "bogus" ? 0.15 : 0.99);
    const fields = rounded(
      {
        jd: mjd + JD_AT_MJD_ZERO,
        jdstarthist: firstmjd + JD_AT_MJD_ZERO,
        drb: looksReal ? random.between(0.9, 1) : random.between(0, 0.4),
        ssdistnr: label === "asteroid" && random.chance(0.9) ? random.integer(0, 2) : -999,
      },
      5,
    );
    const lightCurve = drawn.details.lightCurve.map((point) => ({ ...point, mjd: moved(point.mjd) }));
    yield {
      ...drawn,
      survey: "ztf",
      label,
      mjd,
      metadata: { ...drawn.metadata, firstmjd },
      details: { lightCurve, fields },
    };
  }
}
