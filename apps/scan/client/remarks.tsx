import { ALERT_CLASSES } from "@aab/core/classes";
import { whoText } from "@aab/triage/choices";
import type { Brief } from "@aab/triage/shortlist";
import { DISAGREEMENT, decisionText } from "./chooser.ts";
import type { Scanner } from "./scanner.ts";

interface Props {
  scanner: Scanner;
  brief: Brief;
}

/** What others have said, and the way to settle it where they differ. */
export function Colleagues({ scanner, brief }: Props) {
  const outcome = scanner.chooser.outcomeOn(brief);
  const others = outcome?.choices.filter(
    ({ who, decision, note }) => who !== scanner.person.name && (decision !== "undecided" || note),
  );
  if (!outcome || !others?.length) return null;
  return (
    <div class={outcome.disagreement ? "colleagues notice" : "colleagues"}>
      <ul>
        {others.map((choice) => (
          <li key={choice.who}>
            <b>{whoText(choice.who)}</b>
            {choice.decision !== "undecided" && ` ${decisionText(choice).replace(/^\w+/, "$& it")}`}
            {choice.settles && ", for everybody"}
            {choice.note && `: ${choice.note}`}
          </li>
        ))}
      </ul>
      {outcome.disagreement && (
        <p class="buttons">
          {DISAGREEMENT}
          <button type="button" onClick={() => scanner.settle(brief, "saved")}>
            Settle as saved
          </button>
          <button type="button" onClick={() => scanner.settle(brief, "rejected")}>
            Settle as rejected
          </button>
        </p>
      )}
    </div>
  );
}

export function Remarks({ scanner, brief }: Props) {
  const own = scanner.chooser.ownOn(brief);
  const label = scanner.picks.get(brief.oid) ?? own?.label;
  const after = (act: () => void) => {
    act();
    scanner.show();
  };
  return (
    <div class="remarks">
      <fieldset class="buttons">
        <legend>Your class</legend>
        {ALERT_CLASSES.map((name, at) => (
          <button type="button" key={name} aria-pressed={label === name} onClick={() => scanner.pick(name)}>
            {name}{" "}
            <span aria-hidden="true">
              <kbd>{at + 1}</kbd>
            </span>
          </button>
        ))}
        {own && own.decision !== "undecided" && (
          <button
            type="button"
            class="link"
            onClick={() => after(() => scanner.choose(brief, { decision: "undecided", label: null }))}
          >
            Clear
          </button>
        )}
      </fieldset>
      <label>
        Note
        <textarea
          id="note"
          key={brief.oid}
          rows={1}
          maxLength={2000}
          value={own?.note ?? ""}
          onInput={({ currentTarget }) => after(() => scanner.chooser.note(brief, currentTarget.value))}
        />
      </label>
    </div>
  );
}
