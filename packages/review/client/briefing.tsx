import type { Passage } from "@aab/prompts";
import { briefingLead, briefingSections } from "../src/briefing-sections.ts";
import type { PageData } from "../src/page-data.ts";

export function Block({ passage }: { passage: Passage }) {
  if (typeof passage === "string") return <p>{passage}</p>;
  const List = passage.ordered ? "ol" : "ul";
  return (
    <List>
      {passage.items.map((item) => {
        const term = /^[\w, ]{1,32}:/.exec(item)?.[0] ?? "";
        return (
          <li key={item}>
            <strong>{term}</strong>
            {item.slice(term.length)}
          </li>
        );
      })}
    </List>
  );
}

export function Briefing({ data }: { data: PageData }) {
  return (
    <details class="briefing" open>
      <summary>Definitions of the classes, the image and the fields</summary>
      <p>{briefingLead(data.mode)}</p>
      {briefingSections(data.briefing).map(([heading, passages]) => (
        <section key={heading}>
          <h3>{heading}</h3>
          {passages.map((passage, index) => (
            <Block key={index} passage={passage} />
          ))}
        </section>
      ))}
    </details>
  );
}
