import { ALERT_CLASSES } from "@aab/core/classes";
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
import type { Target } from "@aab/triage/shortlist";
import { classifiedAs, directionOf, FLAGS } from "@aab/triage/terms";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Airmass } from "./airmass.tsx";
import { FirstStage, ModelOpinion, percent } from "./assessment.tsx";
import { isDisputed } from "./filters.ts";
import { LightCurve } from "./light-curve.tsx";
import { choiceText, type Scanner } from "./scanner.ts";
import { Stamps } from "./stamps.tsx";

interface Props {
  scanner: Scanner;
  target: Target;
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

export function Flags({ scanner, target, isBrief }: Props & { isBrief?: boolean }) {
  const choice = scanner.choiceOn(target);
  const { rank, opinion, known, flags } = target;
  const type = classifiedAs(known);
  const dispute = rank === null ? "off the list, but the model says" : "the model disagrees:";
  return (
    <>
      {choice && choice.decision !== "undecided" && (
        <span class={`flag ${choice.decision}`}>
          {isBrief ? choice.decision : choiceText(choice)}
          {scanner.isEarlier(target) && " earlier"}
        </span>
      )}
      {!isBrief && scanner.list.simulated && <span class="flag warning">simulated</span>}
      {isDisputed(target) && (
        <span class="flag warning">
          {isBrief ? "model:" : dispute} {opinion?.class}
        </span>
      )}
      {type && <span class="flag warning">{isBrief ? type : `classified: ${type}`}</span>}
      {!type && known.some((row) => row.type === null) && <span class="flag">reported</span>}
      {isBrief
        ? flags.length > 0 && <span class="flag warning">flagged</span>
        : flags.map((flag) => (
            <span class="flag warning" key={flag}>
              {FLAGS[flag]}
            </span>
          ))}
      {isBrief && choice?.note && <span class="flag">note</span>}
    </>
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
function Measurements({ scanner, target }: Props) {
  const facts = {
    [`Chance of ${scanner.list.target}`]: !target.byRules && percent(target.probability),
    [isNegative(target) ? "Magnitude of the deficit" : "Magnitude"]: magnitudeText(target) ?? "unknown",
    "Peak so far": peakText(target),
    "Age at the alert": ageText(target) ?? "unknown",
    Trend: <span class={directionOf(target) ? "" : "quiet"}>{trendText(target) ?? "unknown"}</span>,
  };
  return <Terms name="facts" terms={facts} />;
}

function Details({ target }: { target: Target }) {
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
function Links({ target: { links, ids, oid }, id }: { target: Target; id: string }) {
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

function Remarks({ scanner, target }: Props) {
  const choice = scanner.choiceOn(target);
  return (
    <div class="remarks">
      <fieldset class="buttons">
        <legend>Your class</legend>
        {ALERT_CLASSES.map((name, at) => (
          <button
            type="button"
            key={name}
            aria-pressed={choice?.label === name}
            onClick={() => scanner.pick(name)}
          >
            {name}{" "}
            <span aria-hidden="true">
              <kbd>{at + 1}</kbd>
            </span>
          </button>
        ))}
        {choice && choice.decision !== "undecided" && (
          <button type="button" class="link" onClick={() => scanner.clear()}>
            Clear
          </button>
        )}
      </fieldset>
      <label>
        Note
        <textarea
          id="note"
          key={target.oid}
          rows={1}
          maxLength={2000}
          value={choice?.note ?? ""}
          onInput={({ currentTarget }) => scanner.note(target, currentTarget.value)}
        />
      </label>
    </div>
  );
}

export function Card({ scanner, target }: Props) {
  const { list, filters } = scanner;
  const { oid, ids, rank, standing, opinion, visibility } = target;
  const news = list.saved.find((saved) => ids.includes(saved.oid))?.news;
  return (
    <article class="card panel">
      <div class="title">
        <h2>
          {rank !== null && <span class="rank">{rank}</span>} <span class="oid">{oid}</span>
        </h2>
        <Flags scanner={scanner} target={target} />
        <Links target={target} id={oid} />
      </div>
      {otherIdsOf(target).map((id) => (
        <p class="title other-id" key={id}>
          <span>
            Also <b>{id}</b>
          </span>
          <Links target={target} id={id} />
        </p>
      ))}
      {(standing || news) && (
        <Terms name="details standing" terms={{ "Why here": standing, "Since it was saved": news }} />
      )}
      <Measurements scanner={scanner} target={target} />
      <div class="panes">
        <div class="images">
          <Stamps target={target} />
          <p class="position">
            <Copyable text={sexagesimalOf(target).join(" ")} />
            <Copyable text={degreesOf(target)} />
          </p>
          <Details target={target} />
        </div>
        <LightCurve
          target={target}
          inFlux={filters.flux !== ""}
          onToggle={() => scanner.show({ flux: filters.flux ? "" : "1" })}
        />
        <div class="assessment">
          <FirstStage target={target} />
          <Remarks scanner={scanner} target={target} />
        </div>
        {list.observing && visibility && <Airmass observing={list.observing} visibility={visibility} />}
      </div>
      {opinion && <ModelOpinion opinion={opinion} model={list.model?.name ?? "The model"} />}
    </article>
  );
}
