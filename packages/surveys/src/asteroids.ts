/** In magnitudes. A prediction is for the V band and the mean of a tumbling body, so it is often a magnitude off. */
const MARGIN = 2;

/** Whether a body of this predicted magnitude could give an alert's light. It could if either is unknown. */
export function canExplain(asteroidMagnitude: number, alertMagnitude: number): boolean {
  return !(alertMagnitude > 0 && asteroidMagnitude > alertMagnitude + MARGIN);
}
