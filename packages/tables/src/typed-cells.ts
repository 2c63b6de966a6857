/** Spreadsheets write these in their own language. */
export const isTrue = (cell: string) =>
  /^(true|t|yes|1|wahr|vrai|verdadero|verdadeiro|vero|waar)$/i.test(cell);

/** In milliseconds. Null unless the year comes first, since in other forms the day and the month can be swapped. */
export function timeIn(cell: string): number | null {
  const [, day, time = "00:00", hours = "+00", minutes = "00"] =
    /^(\d{4}-\d\d-\d\d)(?:[T ]([\d:.]+)(?:Z|([+-]\d\d)(?::?(\d\d))?)?)?$/.exec(cell) ?? [];
  return (day && Date.parse(`${day}T${time}${hours}:${minutes}`)) || null;
}
