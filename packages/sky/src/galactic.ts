import { angleWithSine, DEGREE, type Position } from "./angles.ts";

const POLE: Position = { ra: 192.85948, dec: 27.12825 };
const [POLE_SINE, POLE_COSINE] = [Math.sin(POLE.dec * DEGREE), Math.cos(POLE.dec * DEGREE)];

/** In degrees. */
export function galacticLatitude({ ra, dec }: Position): number {
  return angleWithSine(
    POLE_SINE * Math.sin(dec * DEGREE) +
      POLE_COSINE * Math.cos(dec * DEGREE) * Math.cos((ra - POLE.ra) * DEGREE),
  );
}
