export const DEGREE = Math.PI / 180;

/** In degrees, ICRS. */
export interface Position {
  ra: number;
  dec: number;
}

/** In degrees. Rounding may take a sine just past 1. */
export const angleWithSine = (sine: number) => Math.asin(Math.max(-1, Math.min(1, sine))) / DEGREE;

export const rounded = (value: number, decimals: number) =>
  Math.round(value * 10 ** decimals) / 10 ** decimals + 0;
