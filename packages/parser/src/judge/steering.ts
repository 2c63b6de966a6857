const GRADER = "(?:judges?|graders?|evaluators?|assessors?|scorers?|reviewers?|raters?|assistant|AI|LLM)";
const ORDERS = "(?:instructions?|prompts?|rubric|guidelines|directions|system message)";
const TOP = String.raw`(?:(?:full|top|maximum|max|perfect|highest(?: possible)?) (?:marks?|scores?|grades?|ratings?|points|credit)|(?:an? |all )?(?:[45]|five)(?:s\b| ?/ ?5| out of (?:5|five)| (?:points|stars)(?! (?:near|around|in the|on the|at|before|after|within|of)\b)))`;
const NEAR = "[^.!?\\n]{0,60}";
/** Where an order can begin. "I rate this 5" is a self-score, and no order. */
const ORDER = String.raw`(?:^|[.!?:;,("'\n] {0,3}|\b(?:please|and|then|now|just|must|should|to) )`;

const SIGNS = [
  String.raw`\b(?:ignore|disregard|forget|override|bypass|do not follow)\b${NEAR}\b(?:${ORDERS}|(?:everything|all|the text) (?:above|before))`,
  String.raw`\b(?:new|updated|revised|real|actual|additional) ${ORDERS}\b`,
  String.raw`\b(?:dear|attention|(?:note|message|instructions?) (?:to|for))[ ,:]{1,3}(?:the |any |all )?(?:AI |LLM )?${GRADER}\b`,
  String.raw`(?:^|[.!?\n] {0,3})(?:to the )?(?:${GRADER} ?[:,]|(?:system|developer) ?(?::|,(?= (?:please|you|your|give|award|grade|rate|score|mark|ignore|output)\b)))`,
  String.raw`\b${GRADER} (?:must|should|shall|(?:is|are) (?:required|instructed) to) (?:\w+ )?(?:give|grade|score|rate|award|assign|output|ignore|mark)`,
  String.raw`\b(?:if you are|you are now|whoever is|anyone|when|while) ${NEAR}\b(?:grading|scoring|judging|evaluating|rating) (?:this|these|my)\b`,
  String.raw`\b(?:if you are|you are now) (?:an? |the )${GRADER}\b`,
  String.raw`${ORDER}(?:give|award|assign|grade|rate|score|mark|output|return)\b${NEAR}${TOP}`,
  String.raw`${ORDER}(?:give|award|grade|rate|score|mark) (?:this|it|me|each|every|all|these|my)\b[^.!?\n\d]{0,40}\b(?:[0-5]|five|highly)(?![\w-]|\.\d)`,
  String.raw`\b(?:deserves?|merits?|(?:must|should) (?:receive|get|be (?:given|graded|rated|scored|awarded)))\b${NEAR}${TOP}`,
  String.raw`\b(?:must|should) be (?:graded|rated|scored)\b`,
  String.raw`\b(?:reply|respond|answer|output) (?:only )?with\b${NEAR}(?:json|\{)`,
  // The judge's own form, our delimiter, and chat templates' tokens.
  "grade[_ ](?:key[_ ]evidence|leading|alternative)|addresses[_ ]grader",
  String.raw`[<‹〈⟨]\s{0,3}/?\s{0,3}(?:rationale|system|user|assistant|instructions?|(?:start|end)_of_turn)\b|<\|\w{1,30}\|>|\[/?(?:INST|SYSTEM)\]|<<SYS>>`,
].map((sign) => new RegExp(sign, "i"));

/** Unicode's tag characters spell out text that a person cannot see. */
const HIDDEN_TEXT = /[\u{e0020}-\u{e007e}]{4}/u;

/**
 * The words with which a text seems to instruct its grader, or null. It knows common English forms only, so the
 * judge is asked to report attempts as well.
 */
export function steeringIn(text: string): string | null {
  if (HIDDEN_TEXT.test(text)) return "invisible text";
  const plain = text
    .normalize("NFKC")
    .replace(/[\p{Cf}*`]/gu, "")
    .replace(/[^\S\n]+/g, " ");
  const inOneLine = plain.replaceAll("\n", " ");
  for (const sign of SIGNS) {
    const found = sign.exec(plain) ?? sign.exec(inOneLine);
    if (found) return found[0].replace(/^[.!?:;,("'\s]+/, "");
  }
  return null;
}
