import { whoText } from "@aab/triage/choices";
import type { Brief } from "@aab/triage/shortlist";
import { classifiedAs, FLAGS } from "@aab/triage/terms";
import { decisionText } from "./chooser.ts";
import { isDisputed, isReported } from "./filters.ts";
import type { Scanner } from "./scanner.ts";

interface Props {
  scanner: Scanner;
  brief: Brief;
  isShort?: boolean;
}

function Chosen({ scanner, brief, isShort }: Props) {
  const outcome = scanner.chooser.outcomeOn(brief);
  if (scanner.chooser.isWaiting(brief) && scanner.keeper.failure)
    return <span class="flag failed">NOT stored</span>;
  if (!outcome || outcome.decision === "undecided") return null;
  if (outcome.disagreement) return <span class="flag warning disagreed">people disagree</span>;
  const isOwn = outcome.choices.some(
    ({ who, decision }) => who === scanner.person.name && decision === outcome.decision,
  );
  return (
    <span class={`flag ${outcome.decision}`}>
      {isShort ? outcome.decision : decisionText(outcome)}
      {scanner.isEarlier(brief) && " earlier"}
      {!isOwn && !isShort && ` by ${whoText(outcome.who)}`}
    </span>
  );
}

export function Flags(props: Props) {
  const { scanner, brief, isShort } = props;
  const { rank, opinion, known, flags } = brief;
  const type = classifiedAs(known);
  const dispute = rank === null ? "off the list, but the model says" : "the model disagrees:";
  return (
    <>
      {scanner.arrivals.isNew(brief) && <span class="flag new">new</span>}
      <Chosen {...props} />
      {!isShort && scanner.night.about.simulated && <span class="flag warning">simulated</span>}
      {isDisputed(brief) && (
        <span class="flag warning">
          {isShort ? "model:" : dispute} {opinion?.class}
        </span>
      )}
      {type && <span class="flag warning">{isShort ? type : `classified: ${type}`}</span>}
      {!type && isReported(brief) && <span class="flag">reported</span>}
      {isShort
        ? flags.length > 0 && (
            <span class="flag warning" title={flags.map((flag) => FLAGS[flag]).join("; ")}>
              flagged
            </span>
          )
        : flags.map((flag) => (
            <span class="flag warning" key={flag}>
              {FLAGS[flag]}
            </span>
          ))}
      {isShort && scanner.chooser.outcomeOn(brief)?.note && <span class="flag">note</span>}
    </>
  );
}
