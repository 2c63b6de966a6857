// The likeliest host of a ZTF alert, from the catalogue matches in its packet. Distances are in arcsec.
import { field, type Host, type Signed, size } from "./signs.ts";

interface Source {
  kind: Exclude<Host["kind"], "none">;
  offset: number;
  magnitude: number;
}

interface Match extends Source {
  /** Its star score says that it is a galaxy. */
  isScored: boolean;
  /** Not scored as a galaxy, and not seen in r. */
  isScrap: boolean;
}

const SAME_PLACE = 1.5;
/** Two catalogues' sources are taken as one if they are this nearly as far from the alert. */
const SAME_DISTANCE = 0.5;
const [UNSCORED, SURE_STAR] = [0.5, 0.76];
/** A point's sharpness in the reference is 0. */
const EXTENDED = 0.1;
/** Gaia sees all of a star's light, and only a galaxy's core, which is fainter by more than this. */
const CORE_DEFICIT = 0.4;
/** For a source that Pan-STARRS1 lists with no magnitude. */
const FAINTEST = 22;
/** A source this much fainter than a galaxy that covers the place is a knot in it. Less will do if it is unscored. */
const [KNOT, UNSCORED_KNOT] = [2.5, 1];
/** Out to this many times its reach, a galaxy may yet be the host. */
const DOUBTFUL_REACH = 2;
/** If the third match is nearer than this, the packet may have had no room for the host. */
const ROOM_FOR_HOST = 10;
/** A galaxy in pieces has this many matches within 30″, and its pieces are within this many magnitudes. */
const [MANY_PIECES, LIKE_PIECES] = [15, 1.5];

const MATCHES = [1, 2, 3].map((rank) => ({
  distance: size(`distpsnr${rank}`),
  starScore: size(`sgscore${rank}`),
  magnitudes: ["r", "i", "g", "z"].map((band) => size(`s${band}mag${rank}`)),
}));
const GAIA = ["", "bright"].map((which) => [size(`neargaia${which}`), size(`maggaia${which}`)] as const);
const CROWDING = size("nmtchps");
const [DISTNR, MAGNR, SHARPNR] = [size("distnr"), size("magnr"), field("sharpnr", -999)];

/** How far out its supernovae lie: 6″ at magnitude 20, and 15″ at 18. Size goes as the root of flux. */
const reachOf = ({ kind, magnitude }: Source) =>
  kind === "star" ? SAME_PLACE : Math.max(2.5, 6 * 10 ** (0.2 * (20 - magnitude)));
const remoteness = (source: Source) => source.offset / reachOf(source);

/** Bright stars and bright nuclei are both left unscored, so Gaia and the reference must tell them apart. */
function kindOf(alert: Signed, starScore: number, offset: number, magnitude: number): Source["kind"] {
  if (starScore < UNSCORED) return "galaxy";
  if (starScore > SURE_STAR) return "star";
  const isSame = (distance: number) => Math.abs(distance - offset) <= SAME_DISTANCE;
  const inGaia = GAIA.find(([distance]) => isSame(distance.of(alert)))?.[1].of(alert) ?? Number.NaN;
  if (inGaia - magnitude < CORE_DEFICIT) return "star";
  return isSame(DISTNR.of(alert)) && SHARPNR.of(alert) > EXTENDED ? "galaxy" : "source";
}

function catalogued(alert: Signed): Match[] {
  return MATCHES.flatMap(({ distance, starScore, magnitudes }) => {
    const [offset, score] = [distance.of(alert), starScore.of(alert)];
    if (Number.isNaN(offset)) return [];
    const bands = magnitudes.map(({ of }) => of(alert));
    const magnitude = bands.find((value) => value > 0) ?? FAINTEST;
    const kind = kindOf(alert, score, offset, magnitude);
    const isScored = score < UNSCORED;
    return { kind, offset, magnitude, isScored, isScrap: !isScored && magnitude !== bands[0] };
  });
}

/** The catalogue splits a large galaxy into many sources, which are faint, unscored or seen in few bands. */
function isKnotIn(galaxy: Match, source: Match): boolean {
  if (galaxy.kind === "star" || source.kind === "star") return false;
  if (galaxy.isScrap !== source.isScrap) return source.isScrap;
  return source.magnitude - galaxy.magnitude >= (source.isScored ? KNOT : UNSCORED_KNOT);
}

/** Three like pieces among many: the galaxy's centre is further off than any match in the packet. */
function isAmongKnots(alert: Signed, matches: Match[], likeliest: Match): boolean {
  const others = matches.filter((match) => match !== likeliest && !match.isScrap);
  return (
    CROWDING.of(alert) >= MANY_PIECES &&
    matches.every(({ kind, offset }) => kind !== "star" && offset < ROOM_FOR_HOST) &&
    matches.some(({ isScored }) => isScored) &&
    others.some(({ magnitude }) => magnitude - likeliest.magnitude < LIKE_PIECES)
  );
}

/** ZTF's reference image goes deeper than the catalogue, but splits galaxies even more, so it comes second. */
function inReference(alert: Signed): Source {
  const kind = SHARPNR.of(alert) > EXTENDED ? "galaxy" : "source";
  return { kind, offset: DISTNR.of(alert), magnitude: kind === "galaxy" ? MAGNR.of(alert) : FAINTEST };
}

export function host(alert: Signed): Host | null {
  const matches = catalogued(alert);
  const covering = matches.filter((match) => remoteness(match) <= 1);
  const [likeliest] = covering
    .filter((match) => !covering.some((other) => isKnotIn(other, match)))
    .sort((a, b) => remoteness(a) - remoteness(b));
  if (likeliest && isAmongKnots(alert, matches, likeliest)) return { kind: "galaxy", offset: null };
  if (likeliest) return { kind: likeliest.kind, offset: likeliest.offset };

  const reference = inReference(alert);
  const isStar = matches.some(
    ({ kind, offset }) => kind === "star" && Math.abs(offset - reference.offset) <= SAME_DISTANCE,
  );
  if (!isStar && remoteness(reference) <= 1)
    return { kind: reference.kind, offset: reference.offset <= SAME_PLACE ? reference.offset : null };

  const wasSearched = typeof alert.fields.distpsnr1 === "number";
  const mayBeUnlisted = Number(matches[2]?.offset) < ROOM_FOR_HOST;
  const mayBeHost = [...matches, ...(isStar ? [] : [reference])].some(
    (source) => remoteness(source) <= DOUBTFUL_REACH,
  );
  return wasSearched && !mayBeUnlisted && !mayBeHost ? { kind: "none" } : null;
}
