// Positions that are not J2000, which would match nothing or the wrong thing.

const EQUATORIAL = /^\W*_?(r\.?a|right.?asc|de|coord|pos)/i;

/** The frame that a heading such as "RA (B1950)" or "GLON" names, unless it is J2000's. */
export function otherFrameOf(heading: string): string | undefined {
  if (/^_?(glon|glat|gal(actic)?[\W_]*(l|b|lon|lat|long\w*|latitude))(?![a-z])/i.test(heading))
    return "galactic";
  if (/^_?(elon|elat|ecl(iptic)?[\W_]*(lon|lat))/i.test(heading)) return "ecliptic";
  if (!EQUATORIAL.test(heading)) return undefined;
  return /[BJ]?(?<!\d)1[89]\d[05](?!\d)|FK4|galactic/i.exec(heading)?.[0];
}

/** Such as `galactic positions ("GLON")`, for the first column of positions in another frame. */
export function otherFrameIn(
  headings: readonly string[],
  stated: readonly string[] = [],
): string | undefined {
  const bare = headings.map((heading) => heading.toLowerCase().replace(/^\w+\.|[\s_]*[([]?deg[)\]]?$/g, ""));
  const frames = headings.map(
    (heading, at) =>
      stated[at] || otherFrameOf(heading) || (bare[at] === "l" && bare.includes("b") && "galactic"),
  );
  const at = frames.findIndex(Boolean);
  return at < 0 ? undefined : `${frames[at]} positions (${JSON.stringify(headings[at])})`;
}
