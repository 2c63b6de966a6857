import { ALERT_CLASSES } from "@aab/core/classes";
import {
  ageText,
  dateOfMjd,
  degreesOf,
  isNegative,
  knownText,
  magnitudeText,
  riseText,
  sexagesimalOf,
} from "@aab/follow-up/formats";
import type { Target } from "@aab/triage/shortlist";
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
  const choice = scanner.store.of(target.oid);
  const { rank, opinion, known } = target;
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
      {(isBrief ? known.slice(0, 1) : known).map((row, at) => (
        <span class="flag" key={at}>
          {isBrief ? "known" : `known: ${knownText(row)}`}
        </span>
      ))}
      {isBrief && choice?.note && <span class="flag">note</span>}
    </>
  );
}

function Measurements({ scanner, target }: Props) {
  const { age, probability } = target;
  const facts = {
    [`Chance of ${scanner.list.target}`]: percent(probability),
    [isNegative(target) ? "Magnitude of the deficit" : "Magnitude"]: magnitudeText(target),
    Trend: riseText(target),
    "Age at the alert": age === null ? null : ageText(age),
  };
  return (
    <dl class="facts">
      {Object.entries(facts).map(([name, text]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{text ?? "unknown"}</dd>
        </div>
      ))}
    </dl>
  );
}

function Remarks({ scanner, target }: Props) {
  const choice = scanner.store.of(target.oid);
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
  const { oid, rank, links, opinion, visibility } = target;
  return (
    <article class="card panel">
      <div class="title">
        <h2>
          {rank !== null && <span class="rank">{rank}</span>} <span class="oid">{oid}</span>
        </h2>
        <Flags scanner={scanner} target={target} />
        <span class="links">
          {links
            .filter(({ url }) => /^https?:\/\//.test(url))
            .map(({ broker, url }) => (
              <a key={url} href={url} target="_blank" rel="noreferrer">
                {broker}
              </a>
            ))}
        </span>
      </div>
      <Measurements scanner={scanner} target={target} />
      <div class="panes">
        <div class="images">
          <Stamps target={target} />
          <p class="position">
            <Copyable text={sexagesimalOf(target).join(" ")} />
            <Copyable text={degreesOf(target)} />
          </p>
          <p class="note">
            Galactic latitude {target.galacticLatitude.toFixed(1).replace("-", "−")}°. Alert {target.candid},{" "}
            {dateOfMjd(target.mjd)}. Detections: {target.detections}.
          </p>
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
