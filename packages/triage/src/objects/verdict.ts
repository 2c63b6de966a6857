// What an object's alerts say together. One poor alert is a flag, and not the end.
import { compareText, counted, type SurveyName } from "@aab/core";
import { NIGHT_DAYS, SAME_EXPOSURE_DAYS, spells } from "../curve/points.ts";

/** An alert is good if it is likely enough to be listed. `cut` is null for one that passed the cuts. */
export interface Vote {
  survey: SurveyName;
  mjd: number;
  isGood: boolean;
  cut: string | null;
}

interface Verdict {
  /** Why it is no longer a candidate. */
  left: string | null;
  hasPoorLastAlert: boolean;
}

/** So that an object's distant past does not outvote its present. */
const VOTERS = 10;
/** Fewer bogus alerts before a good one are a source coming up through the noise. */
const LEAST_BOGUS = 3;

const BOGUS = ["real-bogus", "bogus-on-gaia-source"];
const isBogus = ({ cut }: Vote) => BOGUS.includes(cut ?? "");
const isPassing = ({ cut }: Vote) => cut === "asteroid";

/** These cuts fault one alert, and any other is about the object. A cut on a field is named for its rule, which has spaces. */
export const spoils = (cut: string | null) =>
  cut !== null && ([...BOGUS, "asteroid"].includes(cut) || cut.includes(" "));

const isPoor = ({ isGood, cut }: Vote) => !isGood && (cut === null || spoils(cut));

const bestFirst = (a: Vote, b: Vote) =>
  Number(b.isGood) - Number(a.isGood) ||
  Number(isPoor(a)) - Number(isPoor(b)) ||
  compareText(a.cut ?? "", b.cut ?? "");

/** Leaves out the alerts that cannot speak against an earlier good one. Earliest first. */
function counting(all: readonly Vote[], trusted: SurveyName | null): Vote[] {
  let goodMjd: number | undefined;
  return all
    .toSorted((a, b) => a.mjd - b.mjd || bestFirst(a, b))
    .filter((vote) => {
      if (vote.isGood) goodMjd = vote.mjd;
      if (trusted && vote.survey !== trusted && isPoor(vote)) return false;
      if (goodMjd === undefined) return true;
      // An object is not young for having a new ID, nor faint for being so in one band.
      return vote.cut === "faint" ? vote.mjd - goodMjd > NIGHT_DAYS : vote.cut !== "young";
    });
}

/** `trusted` is the survey whose trees find the object likely, if any do. Another's poor alerts do not outvote them. */
export function verdictOn(all: readonly Vote[], trusted: SurveyName | null): Verdict {
  // Overlapping images can give an object two alerts in one exposure.
  const votes = spells(counting(all, trusted), SAME_EXPOSURE_DAYS).map(
    (same) => same.sort(bestFirst)[0] as Vote,
  );
  const hasPoorLastAlert = isPoor(votes.at(-1) as Vote);
  const sound = votes.findLast((vote) => !isPoor(vote));
  if (sound && !sound.isGood) return { left: `a later alert was cut by ${sound.cut}`, hasPoorLastAlert };

  const recent = votes.filter((vote) => !isPassing(vote)).slice(-VOTERS);
  const [poor, bogus] = [recent.filter(isPoor).length, recent.filter(isBogus).length];
  const isMost = (count: number) => 2 * count > recent.length;
  const of = `of its last ${counted(recent.length, "alert")}`;
  if (bogus >= LEAST_BOGUS && isMost(bogus)) return { left: `${bogus} ${of} were bogus`, hasPoorLastAlert };
  const hasFailed = isMost(poor) && !recent.at(-1)?.isGood;
  return { left: hasFailed ? `${poor} ${of} were poor or unlikely` : null, hasPoorLastAlert };
}
