/** Where a condition that holds at `from` stops holding, on the way to `to`. The result lies strictly between them. */
export function bisect(from: number, to: number, holds: (at: number) => boolean): number {
  for (let step = 0; step < 32; step++) {
    const middle = (from + to) / 2;
    if (holds(middle)) from = middle;
    else to = middle;
  }
  return (from + to) / 2;
}
