import { Fields } from "@aab/ui/parts";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { PageAlert } from "../src/page-data.ts";

/** What a model saw of an alert. Each new `visit` brings it into view, and takes the focus off the last answer. */
export function Evidence({ alert, number, visit }: { alert: PageAlert; number: number; visit: object }) {
  const [heading, image] = [useRef<HTMLHeadingElement>(null), useRef<HTMLImageElement>(null)];
  useLayoutEffect(() => {
    heading.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
    if ((image.current?.getBoundingClientRect().bottom ?? 0) > innerHeight) heading.current?.scrollIntoView();
  }, [visit]);
  return (
    <>
      <h2 ref={heading} tabIndex={-1}>
        {number}. {alert.oid}
      </h2>
      <div class="evidence">
        <img
          ref={image}
          class="montage"
          src={alert.image}
          width={675}
          height={333}
          alt="Science, reference and difference cutouts"
        />
        <Fields fields={alert.fields} />
      </div>
    </>
  );
}
