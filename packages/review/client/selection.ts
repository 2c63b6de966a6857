import { GRADED_FIELDS } from "../src/page-data.ts";
import type { Stretch } from "./spans.ts";

/** What the browser's own selection covers of each rationale text. */
export function selectedStretches(): Stretch[] {
  const selection = getSelection();
  if (!selection || selection.rangeCount === 0) return [];
  const selected = selection.getRangeAt(0);
  return GRADED_FIELDS.flatMap((field) => {
    const text = document.getElementById(field);
    if (!text || !selected.intersectsNode(text)) return [];
    const offsetOf = (node: Node, offset: number, outside: number) => {
      if (!text.contains(node)) return outside;
      const before = new Range();
      before.setStart(text, 0);
      before.setEnd(node, offset);
      return before.toString().length;
    };
    const [start, end] = [
      offsetOf(selected.startContainer, selected.startOffset, 0),
      offsetOf(selected.endContainer, selected.endOffset, text.textContent.length),
    ];
    return start < end ? { field, start, end } : [];
  });
}
