import { Fields } from "@aab/ui/parts";
import { ABOUT_EVIDENCE } from "../src/briefing-sections.ts";
import type { PageAlert, PageEvidence } from "../src/page-data.ts";
import { Block } from "./briefing.tsx";

/** What a model saw of an alert. */
export function Evidence({ alert, further }: { alert: PageAlert; further: PageEvidence | undefined }) {
  return (
    <>
      <div class="evidence">
        {alert.image ? (
          <img
            class="montage"
            src={alert.image}
            width={675}
            height={333}
            alt="Science, reference and difference cutouts"
          />
        ) : (
          <p>The model saw no image.</p>
        )}
        {alert.fields.length > 0 ? <Fields fields={alert.fields} /> : <p>The model saw no fields.</p>}
      </div>
      {further?.sections.map(({ heading, parts }) => (
        <section key={heading} class="further">
          <h3>{heading}</h3>
          <div class="evidence">
            {parts.map((part, at) =>
              "text" in part ? (
                <pre key={at}>{part.text}</pre>
              ) : (
                <img key={at} src={part.image} alt="A plot or close-up that the model saw" />
              ),
            )}
          </div>
        </section>
      ))}
      {further?.about[0] && (
        <details class="briefing">
          <summary>{ABOUT_EVIDENCE}</summary>
          {further.about.map((passage, at) => (
            <Block key={at} passage={passage} />
          ))}
        </details>
      )}
    </>
  );
}
