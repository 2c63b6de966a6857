import {
  ageText,
  dateOfMjd,
  degreesOf,
  detailsOf,
  isNegative,
  knownText,
  magnitudeText,
  otherIdsOf,
  peakText,
  sexagesimalOf,
  signed,
  trendText,
} from "@aab/follow-up/formats";
import type { Brief } from "@aab/triage/shortlist";
import { directionOf } from "@aab/triage/terms";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Airmass } from "./airmass.tsx";
import { FirstStage, ModelOpinion, percent } from "./assessment.tsx";
import { Flags } from "./flags.tsx";
import { LightCurve } from "./light-curve.tsx";
import type { Detail } from "./night.ts";
import { Colleagues, Remarks } from "./remarks.tsx";
import type { Scanner } from "./scanner.ts";
import { Stamps } from "./stamps.tsx";

interface Props {
  scanner: Scanner;
  brief: Brief;
}

function Copyable({ text }: { text: string }) {
  const [copied, setCopied] = useState("");
  async function copy({ currentTarget }: Event) {
    // Where the clipboard is forbidden, the text is at least selected.
    const code = (currentTarget as Element).previousElementSibling;
    if (code) getSelection()?.selectAllChildren(code);
    await navigator.clipboard?.writeText(text).then(
      () => setCopied(text),
      () => {},
    );
  }
  return (
    <span class="copyable">
      <code>{text}</code>
      <button type="button" class="link" aria-label={`Copy ${text}`} onClick={copy}>
        {copied === text ? "Copied" : "Copy"}
      </button>
    </span>
  );
}

/** Leaves out what is not known. */
function Terms({ name, terms }: { name: string; terms: Record<string, ComponentChildren> }) {
  return (
    <dl class={name}>
      {Object.entries(terms)
        .filter(([, text]) => text)
        .map(([heading, text]) => (
          <div key={heading}>
            <dt>{heading}</dt>
            <dd>{text}</dd>
          </div>
        ))}
    </dl>
  );
}

/** What a decision rests on. The rest is under the stamps. */
function Measurements({ sought, target }: { sought: string; target: Detail }) {
  const facts = {
    [`Chance of ${sought}`]: !target.byRules && percent(target.probability),
    [isNegative(target) ? "Magnitude of the deficit" : "Magnitude"]: magnitudeText(target) ?? "unknown",
    "Peak so far": peakText(target),
    "Age at the alert": ageText(target) ?? "unknown",
    Trend: <span class={directionOf(target) ? "" : "quiet"}>{trendText(target) ?? "unknown"}</span>,
  };
  return <Terms name="facts" terms={facts} />;
}

function Details({ target }: { target: Detail }) {
  const { detections, galacticLatitude, candid, mjd, known } = target;
  const details = {
    Detections: String(detections),
    ...detailsOf(target, (then) => `on day ${signed(then - mjd, 1)}`),
    "Galactic latitude": `${signed(galacticLatitude, 1)}°`,
    Known: known.map(knownText).join("; "),
    Alert: `${candid}, ${dateOfMjd(mjd)}`,
  };
  return <Terms name="details" terms={details} />;
}

/** A broker's page is of one ID, which its address names. */
function Links({ target: { links, ids, oid }, id }: { target: Detail; id: string }) {
  const idIn = (url: string) => url.split(/[/?=&#]/).find((part) => ids.includes(part)) ?? oid;
  return (
    <span class="links">
      {links
        .filter(({ url }) => /^https?:\/\//.test(url) && idIn(url) === id)
        .map(({ broker, url }) => (
          <a key={url} href={url} title={id} target="_blank" rel="noreferrer">
            {broker.replace(` (${id})`, "")}
          </a>
        ))}
    </span>
  );
}

function Standing({ scanner: { night, order }, target }: { scanner: Scanner; target: Detail }) {
  const { ids, standing, standings } = target;
  return (
    <>
      {otherIdsOf(target).map((id) => (
        <p class="title other-id" key={id}>
          <span>
            Also <b>{id}</b>
          </span>
          <Links target={target} id={id} />
        </p>
      ))}
      <Terms
        name="details standing"
        terms={{
          [standings[order] ? "Why here" : "Not in this order"]: standings[order] ?? standing,
          "Since it was saved": night.about.saved.find(({ oid }) => ids.includes(oid))?.news,
        }}
      />
    </>
  );
}

/** The note's box must survive the target's arrival, or the rest of a note being typed would be taken for keys. */
export function Card({ scanner, brief }: Props) {
  const { night, filters, order } = scanner;
  const { observing, model, target: sought } = night.about;
  const target = night.detailOf(brief);
  return (
    <article class="card panel" aria-busy={!target}>
      <div class="title">
        <h2>
          <span class="rank">{brief.ranks[order]}</span> <span class="oid">{brief.oid}</span>
        </h2>
        <Flags scanner={scanner} brief={brief} />
        {target && <Links target={target} id={brief.oid} />}
      </div>
      {target && <Standing scanner={scanner} target={target} />}
      <Colleagues scanner={scanner} brief={brief} />
      {target ? (
        <Measurements sought={sought} target={target} />
      ) : (
        <p class="note">Waiting for its alerts…</p>
      )}
      <div class="panes">
        <div class="images">
          <Stamps oid={brief.oid} montage={night.montageOf(brief)} />
          <p class="position">
            <Copyable text={sexagesimalOf(brief).join(" ")} />
            <Copyable text={degreesOf(brief)} />
          </p>
          {target && <Details target={target} />}
        </div>
        {target && (
          <LightCurve
            target={target}
            inFlux={filters.flux !== ""}
            onToggle={() => scanner.show({ flux: scanner.filters.flux ? "" : "1" })}
          />
        )}
        <div class="assessment" key="assessment">
          {target && <FirstStage target={target} />}
          <Remarks scanner={scanner} brief={brief} />
        </div>
        {observing && target?.visibility && <Airmass observing={observing} visibility={target.visibility} />}
      </div>
      {target?.opinion && <ModelOpinion opinion={target.opinion} model={model?.name ?? "The model"} />}
    </article>
  );
}
