import { ALERT_CLASSES, RATIONALE_FIELDS, RATIONALE_HEADINGS } from "@aab/core/classes";
import type { Opinion } from "@aab/triage/shortlist";
import type { Detail } from "./night.ts";

/** Rounding never claims certainty. */
export function percent(probability: number): string {
  return probability > 0.99 ? ">99%" : probability < 0.01 ? "<1%" : `${Math.round(100 * probability)}%`;
}

export function FirstStage({ target: { probabilities, reasons, byRules } }: { target: Detail }) {
  return (
    <section class="first-stage">
      <h3>{byRules ? "Passed by rules of thumb" : "First stage"}</h3>
      <div class={byRules ? "" : "scored"}>
        {!byRules && (
          <ul class="probabilities">
            {ALERT_CLASSES.map((name) => (
              <li key={name}>
                {name}
                <span class="meter">
                  <span style={{ width: `${100 * probabilities[name]}%` }} />
                </span>
                <span>{percent(probabilities[name])}</span>
              </li>
            ))}
          </ul>
        )}
        <ul class="reasons">
          {reasons.map((reason) => (
            <li key={reason}>{reason}</li>
          ))}
        </ul>
      </div>
    </section>
  );
}

export function ModelOpinion({ opinion, model }: { opinion: Opinion; model: string }) {
  return (
    <section class="opinion">
      <h3>
        {model} {opinion.class ? `says ${opinion.class}` : "named no class"}
        {opinion.earlierAlert && ", of an earlier alert"}
      </h3>
      {RATIONALE_FIELDS.filter((field) => opinion.rationale[field]).map((field) => (
        <p key={field}>
          <b>{RATIONALE_HEADINGS[field]}.</b> {opinion.rationale[field]}
        </p>
      ))}
      <p class="note">These are the model's words, and its numbers may be wrong.</p>
    </section>
  );
}
