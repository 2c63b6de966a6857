import { DAY_MS } from "@aab/core";
import {
  Body,
  Equator,
  Horizon,
  Illumination,
  Observer,
  SearchAltitude,
  SearchHourAngle,
} from "astronomy-engine";
import { rounded } from "./angles.ts";
import type { Observing } from "./shapes.ts";
import type { Site } from "./sites.ts";

const ASTRONOMICAL = -18;
/** The Sun's altitudes at the end of astronomical, nautical and civil twilight, and at sunset. */
const TWILIGHTS = [ASTRONOMICAL, -12, -6, -0.833];
const STEPS = 24;

export const observerAt = ({ latitude, longitude, height }: Site) =>
  new Observer(latitude, longitude, height);

/** The times, in milliseconds, for which altitudes are given. */
export function stepsOf({ start, end }: Pick<Observing, "start" | "end">): number[] {
  const [from, to] = [Date.parse(start), Date.parse(end)];
  return Array.from({ length: STEPS + 1 }, (_, step) => from + ((to - from) * step) / STEPS);
}

export const isoSecond = (ms: number) =>
  new Date(Math.round(ms / 1000) * 1000).toISOString().replace(".000", "");
const isoDay = (ms: number) => new Date(ms).toISOString().slice(0, 10);

/** How far the site's mean solar time is ahead of UTC. Local dates go by it, so no time zone is needed. */
const aheadMs = (site: Site) => (site.longitude / 360) * DAY_MS;

/** The night that begins on a local date. Without one, it is the night under way, or else the coming one. */
export function nightAt(site: Site, eveningDate?: string, now = new Date()): Observing {
  if (eveningDate !== undefined && !/^\s*tonight\s*$/i.test(eveningDate))
    return darkNight(site, dayIn(eveningDate));
  const lastNoon = Date.parse(isoDay(now.getTime() + aheadMs(site) - DAY_MS / 2));
  const last = nightAfter(site, lastNoon);
  return last && now.getTime() < Date.parse(last.end) ? last : darkNight(site, lastNoon + DAY_MS);
}

function dayIn(text: string): number {
  const parts =
    /^(\d{4})[-/.](\d\d?)[-/.](\d\d?)$/.exec(text.trim()) ?? /^(\d{4})(\d\d)(\d\d)$/.exec(text.trim());
  const [year = 0, month = 0, day = 0] = parts?.slice(1).map(Number) ?? [];
  const date = new Date(Date.UTC(year, month - 1, day));
  if (year < 1900 || year > 2200 || date.getUTCMonth() !== month - 1)
    throw new Error(
      `The night ${JSON.stringify(text)} is not a date from 1900 to 2200. Give the local date on which it begins, as YYYY-MM-DD.`,
    );
  return date.getTime();
}

function darkNight(site: Site, day: number): Observing {
  const night = nightAfter(site, day);
  if (night) return night;
  throw new Error(
    `The Sun does not set at ${site.name} on ${isoDay(day)}. Choose another \`site\` or \`night\`.`,
  );
}

function altitudeOf(body: Body, observer: Observer, time: Date): number {
  const { ra, dec } = Equator(body, time, observer, true, true);
  return Horizon(time, observer, ra, dec).altitude;
}

/** Between the darkest twilights that the day has. A polar night runs from noon to noon. */
function nightAfter(site: Site, day: number): Observing | null {
  const observer = observerAt(site);
  const noon = day + DAY_MS / 2 - aheadMs(site);
  const midnight = SearchHourAngle(Body.Sun, observer, 12, new Date(noon)).time.date;
  const lowest = altitudeOf(Body.Sun, observer, midnight);
  const twilight = TWILIGHTS.find((altitude) => lowest < altitude - 0.01);
  if (twilight === undefined) return null;
  const crossing = (direction: 1 | -1) =>
    SearchAltitude(Body.Sun, observer, direction, midnight, direction / 2, twilight)?.date.getTime() ??
    midnight.getTime() + (direction * DAY_MS) / 2;
  const ends = { start: isoSecond(crossing(-1)), end: isoSecond(crossing(1)) };
  return {
    site,
    night: isoDay(day),
    ...ends,
    ...(twilight !== ASTRONOMICAL && { twilight }),
    moonIllumination: rounded(Illumination(Body.Moon, midnight).phase_fraction, 3),
    moonAltitudes: stepsOf(ends).map((ms) => rounded(altitudeOf(Body.Moon, observer, new Date(ms)), 1)),
  };
}
