import { Definitions, Fields } from "@aab/ui/parts";
import { useEffect, useState } from "preact/hooks";
import {
  ALERTS_IN_A_FILE,
  type AlertDetail,
  type BrowserIndex,
  type ReplyDetail,
} from "../src/browser-data.ts";
import { Conversation, Folded, Shown } from "./conversation.tsx";
import { type Row, rowOf } from "./filter.ts";
import { load } from "./load.ts";

export function Montage({ folder, place }: { folder: string; place: number }) {
  return (
    <img
      class="montage"
      src={`${folder}/${place}.png`}
      width={225}
      height={111}
      loading="lazy"
      alt="Science, reference and difference cutouts"
    />
  );
}

export function Predicted({
  row: { label, predicted, outcome, verdict, selfScore, pCorrect, misquoted },
}: {
  row: Row;
}) {
  const confidence = [
    selfScore !== null && `self-score ${selfScore.toFixed(2)}`,
    pCorrect !== null && `P_correct ${pCorrect}`,
  ].filter(Boolean);
  return (
    <span class="verdict">
      <span class={verdict ?? undefined}>
        {verdict === "right" ? "✓ " : verdict === "wrong" ? "✗ " : ""}
        {predicted ?? outcome}
        {label && verdict !== "right" && `, truly ${label}`}
      </span>
      <span class="note">{confidence.join(", ")}</span>
      {misquoted.length > 0 && <span class="note">misquotes {misquoted.join(", ")}</span>}
    </span>
  );
}

/** A rationale with each wrong value marked, and the true one after it. */
function Marked({ text, faults }: { text: string; faults: ReplyDetail["rationale"][number]["faults"] }) {
  return (
    <>
      {faults.flatMap(({ start, end, remark }, at) => [
        text.slice(faults[at - 1]?.end ?? 0, start),
        <mark key={start}>{text.slice(start, end)}</mark>,
        <span key={`${start} remark`} class="wrong">{` [${remark}]`}</span>,
      ])}
      {text.slice(faults.at(-1)?.end ?? 0)}
    </>
  );
}

function Reply({
  reply,
  run,
  place,
  pictures,
}: {
  reply: ReplyDetail;
  pictures: AlertDetail["pictures"];
  run: BrowserIndex["runs"][number];
  place: number;
}) {
  const prediction = run.predictions.find(([alert, repeat]) => alert === place && repeat === reply.repeat);
  return (
    <article>
      <h3>
        <a href={`${run.slug}.html`}>{run.name}</a>
        {run.predictions.some(([alert, repeat]) => alert === place && repeat > 0) &&
          `, repeat ${reply.repeat + 1}`}
      </h3>
      {prediction && <Predicted row={rowOf(prediction)} />}
      {reply.conversation && <Conversation conversation={reply.conversation} pictures={pictures} />}
      {reply.problem && <p>No class: {reply.problem}.</p>}
      {reply.rationale.map(({ heading, text, score, faults }) => (
        <div key={heading}>
          <h4>
            {heading} {score !== null && <span class="note">{score}/5</span>}
          </h4>
          <p>{text === null ? "Not given." : <Marked text={text} faults={faults} />}</p>
        </div>
      ))}
      {reply.judged.map((words) => (
        <p key={words} class="note judged">
          {words}
        </p>
      ))}
      <Folded texts={{ Reasoning: reply.reasoning, "Raw reply": reply.text }} />
    </article>
  );
}

export function OpenAlert({
  folder,
  index,
  place,
  chosenRun,
}: {
  folder: string;
  index: BrowserIndex;
  place: number;
  chosenRun: number;
}) {
  const [detail, setDetail] = useState<AlertDetail | Error | undefined>();
  const fetchDetail = () => {
    setDetail(undefined);
    load<AlertDetail[]>(`${folder}/details-${Math.floor(place / ALERTS_IN_A_FILE)}`).then(
      (details) => setDetail(details[place % ALERTS_IN_A_FILE]),
      setDetail,
    );
  };
  useEffect(fetchDetail, [folder, place]);
  const alert = index.alerts[place];
  const run = index.runs[chosenRun];
  const prediction = run?.predictions.find(([at]) => at === place);
  const label = (prediction ??
    index.runs.flatMap(({ predictions }) => predictions).find(([at]) => at === place))?.[2];
  if (detail instanceof Error) {
    return (
      <p class="notice" role="alert">
        {detail.message}{" "}
        <button type="button" onClick={fetchDetail}>
          Try again
        </button>
      </p>
    );
  }
  if (!detail || !alert) return <p>Loading…</p>;

  return (
    <section class="alert">
      <h2>{alert.oid}</h2>
      <p>
        {label ? `True class: ${label}. ` : "No label. "}
        {detail.page && (
          <a href={detail.page.url} rel="noreferrer">
            See it at {detail.page.broker}
          </a>
        )}
      </p>
      {detail.whereabouts.length > 0 && (
        <p class="note">{detail.whereabouts.map((entry) => entry.join("\u00a0")).join(", ")}.</p>
      )}
      {!prediction && <p class="notice">{run?.name} was not asked about this alert.</p>}
      <div class="evidence">
        {alert.image ? <Montage folder={folder} place={place} /> : <p>The image is missing.</p>}
        <Fields fields={detail.fields} meanings={index.definitions} />
      </div>
      <Definitions title="What the fields mean" terms={Object.entries(index.definitions)} />
      {detail.lightCurve !== null && (
        <figure class="curve">
          <Shown parts={[detail.lightCurve]} pictures={detail.pictures} />
          <figcaption class="note">
            Its light curve. A run saw one only if its name says "light curve" or "tools", and then only up to
            its own horizon.
          </figcaption>
        </figure>
      )}
      <div class="replies">
        {[...detail.replies]
          .sort((a, b) => Number(b.run === chosenRun) - Number(a.run === chosenRun))
          .map((reply) => {
            const run = index.runs[reply.run];
            return (
              run && (
                <Reply
                  key={`${reply.run} ${reply.repeat}`}
                  reply={reply}
                  run={run}
                  place={place}
                  pictures={detail.pictures}
                />
              )
            );
          })}
      </div>
    </section>
  );
}
