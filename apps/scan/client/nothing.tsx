import { useEffect, useState } from "preact/hooks";
import type { Scanner } from "./scanner.ts";

const TYPING_MS = 400;

/** What became of an ID or a name that no candidate has. */
function Why({ scanner: { night }, id }: { scanner: Scanner; id: string }) {
  const [lines, setLines] = useState(["Looking among all the alerts…"]);
  useEffect(() => {
    const timer = setTimeout(async () => {
      const answer = await night.why?.(id).catch((error: Error) => ({ verdict: error.message, lines: [] }));
      setLines(
        answer?.verdict
          ? [`${id}: ${answer.verdict}`, ...(answer.lines.length > 1 ? answer.lines : [])]
          : [`${id} is not among the alerts that have been read.`],
      );
    }, TYPING_MS);
    return () => clearTimeout(timer);
  }, [id]);
  return (
    <>
      {lines.map((line) => (
        <p key={line}>{line}</p>
      ))}
    </>
  );
}

function reasonFor({ filters, night, inTab, changed }: Scanner): string {
  if (night.briefs.length === 0) return "There is no candidate. The counts below say where the alerts went.";
  if (filters.find.trim())
    return "Nothing on this page matches. The command aab why says what became of any ID.";
  if (inTab.length === 0 && filters.tab === "new") return "Nothing has come since you last looked.";
  if (inTab.length === 0 && filters.tab === "changed")
    return changed.length > 0 ? "None of these has a new alert." : "No saved object has changed.";
  return "No candidate is left to show here.";
}

export function Nothing({ scanner }: { scanner: Scanner }) {
  const id = scanner.filters.find.trim();
  return (
    <div class="card panel empty" role="status">
      {id && scanner.night.why ? <Why key={id} scanner={scanner} id={id} /> : reasonFor(scanner)}
    </div>
  );
}
