// The words that make a number something other than a statement about this alert.
import { endingWith, isAt, startingWith } from "../patterns.ts";
import type { Quote } from "./quotes.ts";

const KINDS =
  "supernovae|SNe|SNs|AGNs|quasars|QSOs|stars|variables|asteroids|galaxies|artifacts|artefacts|transients|movers|moving objects|events|alerts|counterparts|subtractions|minor planets|cosmic rays";
const CLASSES = `${KINDS}|objects|sources|detections|values|scores`;
const VERDICT =
  "ruled|excluded|rejected|(?:dis)?favou?red|supported|(?:un)?likely|(?:im)?plausible|(?:im)?possible|(?:in)?consistent|considered";
const SUPPOSING = String.raw`if|unless|whether|suppose|supposing|assuming|assume|imagine|hypothetical\w{0,2}|were it|had it|had the|when|whenever|where|once|only (?:with|for|at)|guess\w{0,3}|perhaps(?= [~\d])|wants?|ought|(?:it|that) takes|\w{1,4}['’]d`;
/** The value is corrected, combined, or of another time. */
const ADJUSTING = String.raw`correct(?:ed|ing|ions?)|dereddened|rest[ -]frame|Vega|excluding|(?:not )?counting|adding|subtracting|removing|rescal\w{1,3}|convert\w{0,3}|at (?:discovery|first|the time)|before (?:tonight|this)|first (?:epoch|night|alert) had|error bar|of (?:them|these|those|which)|complete(?:ness)? (?:at|to)`;
const ONE_OF_A_CLASS =
  "AGN|SN|star|galaxy|quasar|asteroid|mover|supernova|point source|artifact|artefact|bogus alert";
const GENERAL = [
  String.raw`would|should|typical(?:ly)?|usual(?:ly)?|normally|generally|commonly|often|tends?|expect\w{0,6}|predict\w{0,4}`,
  String.raw`requir\w{1,6}|needs?|needed|thresholds?|cut-?offs?|criteri\w{1,2}|rule of thumb|ideal(?:ly)?|perfect|nominal|average|median|defaults?`,
  String.raw`e\.g|such as|say|(?:values?|scores?) like|a value of(?= [a-z])|even(?= \d)|(?:they|those) (?:have|show|give)`,
  String.raw`(?:can|could|may|might|must|will) (?:\w{1,12} )?(?:have|show|reach|give|yield|produce)`,
  String.raw`(?:${CLASSES}|AGN)(?: \w{1,12}ly)? (?:have|show|exhibit|reach)|(?:most|many|real|true|genuine) (?:${CLASSES}|AGN)`,
  String.raw`an? (?:\w{1,12} )?(?:${ONE_OF_A_CLASS}) (?:has|shows|gives|appears as|means|implies)`,
  String.raw`for (?:an? )?(?:\w{1,12} )?(?:${CLASSES}|${ONE_OF_A_CLASS}),`,
].join("|");
const DENYING = String.raw`not|no|never|neither|nor|none|cannot|\w{1,6}n['’]t|without|lacks?|lacking|absence|rather than|instead of|unlike|contrary to|versus|vs|compared (?:to|with)|far from|short of`;

const CONTRAST = "but|however|whereas|yet|here";
const GROUNDS = `${CONTRAST}|given|because|since|despite|although|though|while`;

/** One of `cues` earlier in the clause, with none of `ends` or `marks` since. */
const inForce = (cues: string, ends: string, marks: string) =>
  endingWith(String.raw`\b(?:${cues})(?!\w)(?:(?!\b(?:${ends})\b)[^${marks}]){0,300}?`);

const ANY_CUE = new RegExp(String.raw`\b(?:${SUPPOSING}|${ADJUSTING}|${GENERAL}|${DENYING})(?!\w)`, "i");
const SUPPOSED = inForce(SUPPOSING, CONTRAST, ";");
const GENERALISED = inForce(`${GENERAL}|${ADJUSTING}`, GROUNDS, ";");
// In "unlike g (fid=1)" the brackets belong to the other thing.
const SET_AGAINST = inForce("unlike|contrary to", GROUNDS, ";,");
const DENIED = inForce(DENYING, `${GROUNDS}|so`, ";");
// In "no match (nmtchps=0)" the value is the reason, and is not itself denied.
const DENIED_OUTRIGHT = inForce(DENYING, `${GROUNDS}|so|and`, ";(,:");

// "An asteroid (ndethist=1)" may say what an asteroid is like.
const DESCRIBES_CLASS = endingWith(
  String.raw`(?:\b(?:asteroids?|movers?|supernovae?|SNe?|AGNs?|hypothesis|scenario|end|${KINDS}) \(|\b(?:signature|hallmark)(?:,| is| of) ?|^\s{0,4}(?:${CLASSES}|${ONE_OF_A_CLASS}): )[^();]{0,60}`,
);

const DETERMINER = "the|its|this|that|these|those|our|their";
/** A class, a hypothesis or a survey as the subject of a verb other than a verdict, such as "is unlikely". */
const GENERAL_SUBJECT = inForce(
  String.raw`(?:(?<=^\s{0,4}|[,;:(—] ?|\b(?:${GROUNDS}|as|and|that|so) )(?:(?:(?!${DETERMINER})[a-z-]{1,14} ){0,2}(?:${KINDS})|(?:an?|any|every) (?:[a-z-]{1,14} ){0,2}(?:${ONE_OF_A_CLASS}|moving object|minor planet|cosmic ray|hot pixel|glitch|alert|Ia)|ZTF|Rubin|LSST|the survey)|(?:${ONE_OF_A_CLASS}), which|hypothesis|scenario|interpretation|signature|for (?:${KINDS}))(?=(?:, with)? (?!\(|(?:is|are|was|were|seems?|remains?|can be) (?:\w{1,12}ly |also |less |more |not )?(?:${VERDICT})))`,
  GROUNDS,
  ";",
);

const UNDONE_AFTER = startingWith(
  String.raw`(?:(?!\b(?:${GROUNDS}|and|which|that)\b)[^;,(]){0,40}?\b(?:would|could have|suffices?|enough|level|threshold|cut|cut-?off|limit|or (?:more|less|fewer|so|above|below|higher|lower|greater|brighter|fainter|~?\d+)|(?:is|are) (?:\w{1,12} )?(?:typical|usual|common|expected|needed|required)|is the (?:most|least|m(?:ax|in)imum|boundary|value)|(?:is|was) (?:not|wrong|incorrect|absent))\b`,
);
/** The value names a class's mark, or is given with a margin: "the ndethist=1 signature", "0 within noise". */
const QUALIFIED_AFTER = startingWith(
  String.raw`\)? (?:(?:signature|hallmark|pattern|profile|case|regime|behaviou?r|characteristic|limit)s?\b|(?:seen |found )?(?:of|for|in) an? (?:\w{1,12} )?(?:${ONE_OF_A_CLASS})\b|(?:to )?within (?:the |its )?(?:noise|errors?|uncertaint|scatter|\d ?(?:σ|sigma)))`,
);
const DERIVED_AFTER = startingWith(
  String.raw` ?(?:\w{1,10} )?(?:brighter|fainter|dimmer|larger|smaller|higher|lower|wider|more|less|fewer|above|below|beyond|short|per|apart)\b| times (?:the|as|that|its|what)\b| \(?in (?:years|months|weeks|hours|units)| is [ugrizy]\b| (?:typical|expected|needed|required)\b|\)? (?:for|in) (?:most|typical|real|${CLASSES})\b| ?(?:=|->|→)| [-+−*×] \d`,
);

/** A sentence that may be about another alert, or about what was said before. */
export const OF_SOMETHING_ELSE =
  /\b(?:examples?|exemplars?|(?:first|previous|prior|earlier|original|initial) (?:answer|response|pass|analysis|reply|rationale|assessment|reasoning)|I (?:\w{1,12}ly |had |first )?(?:said|wrote|stated|quoted|claimed|cited|reported)|mis(?:read|quot|stat|report)\w{0,5}|mistaken(?:ly)?|wrongly|incorrectly|erroneous(?:ly)?)\b/i;

/** With examples in the prompt, all that follows these words may be about one. */
export const TURNS_TO_EXAMPLES =
  /\b(?:examples?|exemplars?|labell?ed|shots?|training|demonstrations?|cases?|unlike|similar(?:ly)?|resembl\w{1,4}|compar\w{1,6}|(?:like|as with|as in|match\w{0,3}) the|(?:other|another|earlier|previous|first|second|third|fourth|fifth|last) (?:alert|object|one)s?|(?:AGN|SN|supernova|asteroid|bogus|variable star)(?:['’]s|\s(?:above|shown|had|has)))\b|\b[A-Z]{3}\d\d[a-z]{7}\b|\d{15}/i;

export const hasHedge = (sentence: string) => ANY_CUE.test(sentence);

/** Whether words before `start` suppose, generalise or deny. `isPlain` is for a value that is given by name or by a verb. */
export function isHedgedBefore(sentence: string, start: number, isPlain: boolean): boolean {
  return [SUPPOSED, GENERALISED, SET_AGAINST, isPlain ? DENIED_OUTRIGHT : DENIED].some((cue) =>
    isAt(cue, sentence, start),
  );
}

/** Whether the words next to a number make it a class's, a limit or a difference. */
export function isHedgedInPlace(sentence: string, { start, end }: Quote): boolean {
  return (
    isAt(DESCRIBES_CLASS, sentence, start) ||
    isAt(GENERAL_SUBJECT, sentence, start) ||
    isAt(QUALIFIED_AFTER, sentence, end) ||
    isAt(DERIVED_AFTER, sentence, end) ||
    isAt(UNDONE_AFTER, sentence, end)
  );
}
