import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { checkFacts } from "../src/index.ts";

const curve = { alsoIn: "lightcurve" };
const match = { alsoIn: "catalogues" };
const fields = [
  { name: "magpsf", quantity: "magnitude", unit: "mag", isOfEachPoint: true, ...curve },
  { name: "sigmapsf", quantity: "magnitude error", unit: "mag" },
  { name: "fwhm", unit: "pixels" },
  { name: "sgscore1", quantity: "score", aliases: ["star score"], ...match },
  { name: "distpsnr1", quantity: "neighbour distance", unit: "arcsec", catalogue: ["PS1"], ...match },
  { name: "sharpnr" },
  { name: "ndethist", isCount: true, quantity: "detections", ...curve },
  { name: "ncovhist", isCount: true, quantity: "visits", ...curve },
  { name: "sgmag1", quantity: "neighbour magnitude", unit: "mag", band: "g", ...match },
  { name: "srmag1", quantity: "neighbour magnitude", unit: "mag", band: "r", ...match },
  { name: "nmtchps", isCount: true, quantity: "neighbours", ...match },
  { name: "deltajd", quantity: "span", unit: "days", ...curve },
];
const SHOWN = {
  magpsf: "18.2671",
  sigmapsf: "0.0834",
  fwhm: "2.35",
  sgscore1: "0.976",
  distpsnr1: "0.437",
  sharpnr: "-0.062",
  ndethist: "12",
  ncovhist: "1342",
  sgmag1: "19.83",
  srmag1: "19.41",
  nmtchps: "7",
  deltajd: "45.9",
};
const check = (text, shown = {}, setting = {}) =>
  checkFacts(text, (field) => ({ ...SHOWN, ...shown })[field], { fields, noMeasurement: -999, ...setting });
const verdicts = (...given) => check(...given).map(({ field, verdict }) => `${field} ${verdict}`);

describe("a claim", () => {
  it.each([
    ["sgscore1", "Here sgscore1 is #.", "0.98", "0.89"],
    ["sgscore1", "sgscore1=#", "0.97", "0.96"],
    ["sgscore1", "sgscore1 #, so it is a star", ".976", ".967"],
    ["sgscore1", "sgscore1=#", "1", "0"],
    ["sgscore1", "The `sgscore1` value of # is decisive.", "0.976", "0.5"],
    ["sgscore1", "**sgscore1**: #", "0.98", "0.2"],
    ["sgscore1", "Its star score is very high (#).", "98%", "89%"],
    ["sgscore1", "sgscore1 is #.", "above 0.9", "below 0.5"],
    ["sgscore1", "sgscore1 is #.", "between 0.9 and 0.99", "between 0.4 and 0.6"],
    ["sgscore1", "No galaxy is here (sgscore1=#).", "0.98", "0.08"],
    ["sgscore1", "A supernova would be odd, given sgscore1=#.", "0.98", "0.78"],
    ["ndethist", "There are # detections.", "12", "13"],
    ["ndethist", "There are # detections.", "twelve", "two"],
    ["ndethist", "It follows # earlier detections.", "11", "10"],
    ["ndethist", "It was detected # times.", "12", "21"],
    ["ndethist", "It has # detections.", "more than 10", "more than 20"],
    ["ndethist", "It has # detections.", "10+", "50+"],
    ["ndethist", "It shows # detections.", "about 11", "about 30"],
    ["ndethist", "NDETHIST = #", "12", "10"],
    ["ndethist", "Stars often have hundreds, but ndethist is only #.", "12", "2"],
    ["ncovhist", "ncovhist=#", "1,342", "1,340"],
    ["ncovhist", "The field had # visits.", "1,300", "1,000"],
    ["ncovhist", "The place was imaged # times.", "~1400", "~400"],
    ["magpsf", "It has a magnitude of #.", "18.3", "17.3"],
    ["magpsf", "A # residual is seen.", "18.2 mag", "18.4 mag"],
    ["magpsf", "magpsf#", "≈18.4", "≈17.5"],
    ["magpsf", "magpsf = #", "18.26712", "18.2691"],
    ["sgmag1", "The neighbour has g=#.", "19.8", "20.8"],
    ["distpsnr1", "It sits # from a PS1 source.", "0.4″", "4.4″"],
    ["distpsnr1", "The nearest PS1 source is only # away.", "0.44 arcsec", "0.54 arcsec"],
    ["distpsnr1", "The PS1 match lies # away.", 'under 1"', 'over 5"'],
    ["fwhm", "The FWHM is #.", "2-3 px", "4-5 px"],
    ["fwhm", "A FWHM of # is normal.", "2.4 pixels", "2.5 pixels"],
    ["sharpnr", "sharpnr=#", "−0.06", "−0.6"],
    ["sharpnr", "sharpnr=#", "-6.2e-2", "-6.2e-1"],
    ["deltajd", "Its detections span #.", "46 days", "64 days"],
    ["nmtchps", "There are # PS1 sources within 30 arcsec.", "7", "17"],
  ])("about %s is read in: %s (%s, %s)", (field, form, right, wrong) => {
    for (const [quoted, verdict] of [
      [right, "right"],
      [wrong, "wrong"],
    ]) {
      const start = form.indexOf("#");
      expect(check(form.replace("#", quoted))).toEqual([
        { field, quoted, verdict, start, end: start + quoted.length, shown: SHOWN[field] },
      ]);
    }
  });

  it.each([
    ["ndethist/ncovhist = 12/300", ["ndethist right", "ncovhist wrong"]],
    ["g=19.8, r=19.9", ["sgmag1 right", "srmag1 wrong"]],
    ["It peaks nowhere. It is at r=18.27.", ["magpsf right"]],
    ["magpsf 18.27 ± 0.18", ["magpsf right", "sigmapsf wrong"]],
    ["sgscore1=0.98 at 2.4″", ["sgscore1 right", "distpsnr1 wrong"]],
    ["12 detections over 45 days", ["ndethist right", "deltajd right"]],
    ["If ndethist were 1, it might move. But ndethist=12.", ["ndethist right"]],
  ])("shares a text with others: %s", (text, expected) => expect(verdicts(text)).toEqual(expected));
});

it.each([
  "If ndethist=1, it could be an asteroid.",
  "An asteroid would have ndethist=1.",
  "ndethist=1 would point to an asteroid.",
  "Asteroids have ndethist = 1 and deltajd = 0.",
  "A mover should show only one detection.",
  "Quasars typically reach 200 detections.",
  "A FWHM of 3 pixels is typical for ZTF.",
  "For a galaxy, sgscore1 = 0.1 or so.",
  "Galaxy hosts (e.g. sgscore1=0.1) are different.",
  "An sgscore1 of 0 means a galaxy.",
  "sgscore1 (0 = galaxy, 1 = star) is high.",
  "sgscore1 near 0 marks a galaxy.",
  "sgscore1 < 0.5 points to a galaxy.",
  "I use the sgscore1 = 0.5 threshold.",
  "It passes the cut-off of ndethist=3.",
  "sgscore1 is not 0.5.",
  "sgscore1 isn't below 0.5.",
  "It is not the case that ndethist is 1.",
  "There are not 100 detections.",
  "It recurs, rather than having ndethist=1.",
  "There is no PS1 source within 0.2 arcsec.",
  "The colour g-r=0.42 is blue, as is g − r = 0.42.",
  "sgmag1 - srmag1 = 0.42",
  "ndethist/ncovhist = 0.009",
  "The ratio of ndethist to ncovhist is 0.009.",
  "The difference between magpsf and srmag1 is 1.1.",
  "sgmag1, srmag1 = 19.8, 19.4",
  "g,r ~ 19.8",
  "magpsf is 1.1 mag brighter than the star.",
  "It rose by 0.5 mag.",
  "The limiting magnitude is 20.5.",
  "That implies a total magnitude of 17.9.",
  "Its absolute magnitude is -19.",
  "Gaia has G=17.2.",
  "deltajd is 1.5 months, or deltajd ~ 0.13 yr.",
  "The FWHM is 2.9 arcsec.",
  "The host FWHM is 6 pixels.",
  "fwhm is 1.2 times the seeing.",
  "fwhm=2,35 and ncovhist=1 342",
  "ncovhist=1.3k, or ncovhist = 1.3×10^3",
  "ndethist is 0.9% of the visits.",
  "sharpnr 0.06 is small.",
  "The first 2 detections matter most.",
  "It had 3 detections in one night.",
  "This single detection is clean.",
  "A second PS1 source is 8″ away.",
  "A bright star lies 9″ from it.",
  "A spike lies 9″ from the PS1 source.",
  "sgscore2=0.1 and distpsnr2=8.",
  "Asteroids are out, as those give ndethist=1.",
  "Asteroid: ndethist=1 and deltajd=0 are the signature; neither holds.",
  "The asteroid hypothesis (single epoch, deltajd=0) fails.",
  "A bogus alert has only one detection.",
  "A bright star of about 13 mag is in the corner.",
  "It is near the detection floor of 20.5 mag.",
  "Even 2 detections rule out an asteroid.",
  "It was missed in 1330 observations.",
  "An S/N of 13 detection.",
  "deltajd is 1.5 (in months).",
  "Values like sgscore1=0.5 are ambiguous.",
  "The survey has a 2000-day baseline.",
  "The PS1 source is 5″ in radius.",
  "It has a magpsf error of 0.08 mag.",
  "ncovhist is 100 times ndethist.",
  "It has a low ndethist relative to ncovhist (0.009).",
  "magpsf is brighter than srmag1 (18.3 vs 19.4).",
  "Is ndethist=1?",
  "My first answer said ndethist=3.",
  "The AGN example had ndethist=300.",
  "Stage 1 detection is real; ZTF21abcdefg has 3 panels of 63x63 pixels.",
])("is silent on: %s", (text) => expect(check(text)).toEqual([]));

describe("what was shown", () => {
  it("makes a value for a hidden field neither right nor wrong", () => {
    expect(check("deltajd=45.9, and its detections span 3 days", { deltajd: null })).toMatchObject([
      { field: "deltajd", verdict: "unshown", shown: null },
    ]);
  });

  it("leaves a number alone if a field that it may mean is not known", () => {
    expect(verdicts("srmag1=12, a magnitude of 12, magpsf=12", { srmag1: undefined })).toEqual([
      "magpsf wrong",
    ]);
  });

  it("holds no measurement where it has -999 or N/A", () => {
    const none = { sgscore1: "-999", distpsnr1: "-999", fwhm: "N/A" };
    expect(verdicts("sgscore1=-999, distpsnr1=3, fwhm=2", none)).toEqual([
      "sgscore1 right",
      "distpsnr1 wrong",
      "fwhm wrong",
    ]);
    expect(verdicts("The nearest PS1 source is over 30″ away.", none)).toEqual([]);
  });

  it("includes evidence, from which a count, a magnitude or a distance may come", () => {
    const text = "It has 5 detections, magpsf=19.1, ndethist=5, and sits 3″ from a PS1 source.";
    expect(verdicts(text, {}, { evidence: ["lightcurve"] })).toEqual(["ndethist wrong", "distpsnr1 wrong"]);
    expect(verdicts(text, {}, { evidence: ["catalogues"] })).toEqual([
      "ndethist wrong",
      "magpsf wrong",
      "ndethist wrong",
    ]);
  });

  it("includes examples, once the text turns to them", () => {
    const text = "Here fwhm=3. One labelled AGN is close. It had ndethist=300.";
    expect(verdicts(text, {}, { hasExamples: true })).toEqual(["fwhm wrong"]);
  });
});

const PIECES = [
  ...Object.keys(SHOWN),
  ...[
    "=",
    " ",
    " is ",
    "/",
    "±",
    "~",
    "-",
    ".",
    ",",
    "(",
    "″",
    "%",
    "1",
    "0.5",
    "19",
    "1e99",
    "e",
    "\n",
    "😀",
  ],
  ...[
    " detections",
    " over ",
    " days",
    "between ",
    " and ",
    " PS1 source ",
    "g=",
    " mag",
    "if ",
    "constructor",
  ],
];

it("gives spans that are in order, apart, and hold what is quoted", () => {
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...PIECES), { maxLength: 40, size: "max" }), (pieces) => {
      const text = `ndethist=12.\n${pieces.join("")}`;
      const claims = check(text);
      expect(claims.length).toBeGreaterThan(0);
      for (const [index, { start, end, quoted }] of claims.entries()) {
        expect(text.slice(start, end)).toBe(quoted);
        expect(start).toBeGreaterThanOrEqual(claims[index - 1]?.end ?? 0);
      }
    }),
    { seed: 1, numRuns: 1000 },
  );
});

it("never accuses a value that is rounded or cut short", () => {
  fc.assert(
    fc.property(
      fc.integer({ min: -999_999, max: 999_999 }),
      fc.integer({ min: 0, max: 4 }),
      (whole, digits) => {
        const value = whole / 1e4;
        const cut = value.toFixed(4).slice(0, digits === 0 ? -5 : digits - 4 || undefined);
        expect(
          verdicts(`sharpnr=${value.toFixed(digits)}, sharpnr=${cut}`, { sharpnr: String(value) }),
        ).toEqual(["sharpnr right", "sharpnr right"]);
      },
    ),
    { seed: 1, numRuns: 500 },
  );
});

it("reads a reply that loops on one sentence", () => {
  expect(check("ndethist=12, ".repeat(20_000))).toHaveLength(20_000);
});
