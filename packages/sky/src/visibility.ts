import {
  BaryState,
  Body,
  C_AUDAY,
  Equator,
  MakeTime,
  RotateVector,
  Rotation_EQJ_EQD,
  SiderealTime,
  Spherical,
  Vector,
  VectorFromSphere,
} from "astronomy-engine";
import { angleWithSine, DEGREE, type Position, rounded } from "./angles.ts";
import { isoSecond, observerAt, stepsOf } from "./night.ts";
import type { Observing, Visibility } from "./shapes.ts";

const TURN = 2 * Math.PI;
const HOUR_MS = 3_600_000;
const RADIANS_PER_MS = TURN / 86_164_090.5;
/** Airmass 2. */
const SINE_WHEN_UP = 0.5;

/** Works out once what every target shares. The sky then only turns, so each target takes a few sines. */
export function visibilityAt(observing: Observing): (place: Position) => Visibility {
  const { site } = observing;
  const [start, end] = [Date.parse(observing.start), Date.parse(observing.end)];
  const middle = MakeTime(new Date((start + end) / 2));
  const toEquatorOfDate = Rotation_EQJ_EQD(middle);
  const { vx, vy, vz } = BaryState(Body.Earth, middle);
  const moon = Equator(Body.Moon, middle, observerAt(site), true, true).vec;
  const [latitudeSine, latitudeCosine] = [Math.sin(site.latitude * DEGREE), Math.cos(site.latitude * DEGREE)];
  const meridianAtStart = (15 * SiderealTime(new Date(start)) + site.longitude) * DEGREE;
  const turned = (end - start) * RADIANS_PER_MS;
  const turns = stepsOf(observing).map((ms) => (ms - start) * RADIANS_PER_MS);

  return ({ ra, dec }) => {
    const { x, y, z } = VectorFromSphere(new Spherical(dec, ra, 1), middle);
    const aberrated = new Vector(x + vx / C_AUDAY, y + vy / C_AUDAY, z + vz / C_AUDAY, middle);
    const seen = RotateVector(toEquatorOfDate, aberrated);
    const length = seen.Length();
    const mean = (latitudeSine * seen.z) / length;
    const swing = (latitudeCosine * Math.hypot(seen.x, seen.y)) / length;
    // How far the sky turns from the night's start to the next transit.
    const transit = (((Math.atan2(seen.y, seen.x) - meridianAtStart) % TURN) + TURN) % TURN;
    const sineAt = (turn: number) => mean + swing * Math.cos(turn - transit);

    const best = transit <= turned ? transit : sineAt(0) > sineAt(turned) ? 0 : turned;
    const reach = Math.acos(Math.max(-1, Math.min(1, (SINE_WHEN_UP - mean) / swing)));
    const upAround = (centre: number) =>
      Math.max(0, Math.min(turned, centre + reach) - Math.max(0, centre - reach));
    const up = upAround(transit - TURN) + upAround(transit) + upAround(transit + TURN);
    const moonCosine = (seen.x * moon.x + seen.y * moon.y + seen.z * moon.z) / (length * moon.Length());
    return {
      bestAirmass: sineAt(best) > 0 ? rounded(1 / sineAt(best), 4) : null,
      bestTime: isoSecond(start + best / RADIANS_PER_MS),
      hoursUp: rounded(up / RADIANS_PER_MS / HOUR_MS, 3),
      moonDistance: rounded(90 - angleWithSine(moonCosine), 3),
      altitudes: turns.map((turn) => rounded(angleWithSine(sineAt(turn)), 1)),
    };
  };
}
