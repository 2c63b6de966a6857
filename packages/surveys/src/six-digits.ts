/** C's `%.6g`. */
export function sixDigits(value: number): string {
  // A rounding tie in this range is a multiple of 2⁻¹⁰, and few values are.
  const size = Math.abs(value);
  if (size >= 1e-4 && size < 999_999 && !Number.isInteger(value * 1024))
    return String(Number(value.toPrecision(6)));
  const [digits, power] = roundHalfEven(value).split("e");
  const exponent = Number(power);
  if (exponent >= -4 && exponent < 6) return String(Number(`${digits}e${exponent}`));
  return `${Number(digits)}e${exponent < 0 ? "-" : "+"}${String(Math.abs(exponent)).padStart(2, "0")}`;
}

// JavaScript rounds an exact tie up and C rounds it to even. Ties are real: MJD 58323.25 is one.
function roundHalfEven(value: number): string {
  const tie =
    value.toExponential(6).includes("5e") && /^(-?\d\.\d{4}[02468])50*(e.+)$/.exec(value.toExponential(40));
  return tie ? `${tie[1]}${tie[2]}` : value.toExponential(5);
}
