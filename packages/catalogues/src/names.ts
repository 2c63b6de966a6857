/** TNS gives one object the same year and letters under any prefix. The others are SIMBAD's and Rubin's. */
const PREFIX = /^(?:(?:sn|at|tde)(?=\d{4}[a-z]{1,4}$)|v\*|lsst[a-z]+do(?=\d+$))/;

/** What is left of a name when the ways of writing it are taken away. A minus after a digit is a declination's. */
export function nameKey(name: string): string {
  return name
    .toLowerCase()
    .replace(/^\s*name\s|[\s_\u200b]/g, "")
    .replace(/[\u2010-\u2015\u2212]/g, "-")
    .replace(/(?<=[a-z])-/g, "")
    .replace(PREFIX, "");
}

/** Whether two names are one object's, as are SN 2023abc, AT2023abc and 2023ABC. */
export function isSameName(a: string, b: string): boolean {
  const key = nameKey(a);
  return key !== "" && key === nameKey(b);
}
