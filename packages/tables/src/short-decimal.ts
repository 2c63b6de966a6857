/** A whole number of up to 15 digits and its power of ten are both exact, so their quotient is what `Number` gives. */
const MOST_DIGITS = 15;
const POWERS = Array.from({ length: MOST_DIGITS + 1 }, (_, power) => Number(`1e${power}`));
const [ZERO, POINT] = [48, 46];

/** The value of a cell such as -12.345678, quicker than with a pattern and `Number`. NaN for any other. */
export function shortDecimal(cell: string): number {
  let [whole, digits, point] = [0, 0, -1];
  for (let at = cell[0] === "-" || cell[0] === "+" ? 1 : 0; at < cell.length; at++) {
    const code = cell.charCodeAt(at);
    if (code === POINT && point < 0) point = digits;
    else if (code >= ZERO && code < ZERO + 10 && ++digits <= MOST_DIGITS) whole = 10 * whole + (code - ZERO);
    else return Number.NaN;
  }
  const size = digits === 0 ? Number.NaN : whole / (POWERS[point < 0 ? 0 : digits - point] as number);
  return cell[0] === "-" ? -size : size;
}
