import { useLayoutEffect, useState } from "preact/hooks";
import { DONT_KNOW, GRADED_FIELDS, type Mark, type PageAnswer, type PageData } from "../src/page-data.ts";
import { MarkedText, withSelectionMarked } from "./marking.tsx";
import { isAnswered, type Progress } from "./progress.ts";

const CLASSES = { 1: "Supernova", 2: "AGN", 3: "Variable star", 4: "Asteroid", 5: "Bogus", 0: DONT_KNOW };
const GRADES = [
  "Wrong or invented",
  "Unsupported",
  "Generic",
  "Plausible but vague",
  "Small gaps",
  "Specific and grounded",
];
const MARKERS: [key: string, label: string, mark: Mark | null][] = [
  ["c", "Correct", "correct"],
  ["p", "Partly right", "partly"],
  ["f", "Flawed", "flawed"],
  ["u", "Unmark", null],
];

interface Action {
  key: string;
  label: string;
  run(): void;
  pressed?: boolean;
  look?: string | undefined;
}

function Buttons({ actions }: { actions: readonly Action[] }) {
  return (
    <div class="buttons">
      {actions.map(({ key, label, run, pressed, look }) => (
        // Pressing a button would otherwise clear the selected text.
        <button
          key={key}
          type="button"
          aria-pressed={pressed}
          onClick={run}
          onMouseDown={(event) => event.preventDefault()}
        >
          <kbd>{{ ArrowLeft: "←", ArrowRight: "→" }[key] ?? key}</kbd>{" "}
          {look ? <mark class={look}>{label}</mark> : label}
        </button>
      ))}
    </div>
  );
}

export function Questions({
  data,
  progress,
  rater,
  onLeave,
}: {
  data: PageData;
  progress: Progress;
  rater: string;
  onLeave(): void;
}) {
  const total = data.questions.length;
  const [answers, setAnswers] = useState(() => progress.answersOf(rater));
  const firstOpen = () =>
    Math.max(
      0,
      data.questions.findIndex((_, at) => !isAnswered(answers[at])),
    );
  const [place, setPlace] = useState(firstOpen);
  const { alert: alertPlace = 0, rationale } = data.questions[place] ?? {};
  const [alert, given] = [data.alerts[alertPlace], answers[place]];
  const done = Object.values(answers).filter(isAnswered).length;

  const move = (step: number) => setPlace(Math.max(0, Math.min(total - 1, place + step)));
  const record = (changes: Partial<PageAnswer>) =>
    setAnswers(
      progress.save(rater, place, {
        ...given,
        id: alert?.id ?? "",
        rationale: rationale?.code,
        at: new Date().toISOString(),
        ...changes,
      }),
    );
  const choose = (key: string, label: string, changes: Partial<PageAnswer>, pressed: boolean): Action => ({
    key,
    label,
    pressed,
    run() {
      record(changes);
      move(1);
    },
  });
  const choices = rationale
    ? GRADES.map((label, grade) => choose(String(grade), label, { grade }, given?.grade === grade))
    : Object.entries(CLASSES)
        .sort(([a], [b]) => (Number(a) || 9) - (Number(b) || 9))
        .map(([key, answer]) => choose(key, answer, { answer }, given?.answer === answer));
  const markers = (rationale ? MARKERS : []).map(([key, label, mark]) => ({
    key,
    label,
    look: mark ?? undefined,
    run: () => record({ marks: withSelectionMarked(given?.marks ?? [], mark) }),
  }));
  const steps = [
    { key: "ArrowLeft", label: "Previous", run: () => move(-1) },
    { key: "ArrowRight", label: "Next", run: () => move(1) },
  ];

  useLayoutEffect(() => {
    const onKey = ({ key, repeat, ctrlKey, metaKey, altKey }: KeyboardEvent) => {
      if (!(repeat || ctrlKey || metaKey || altKey))
        [...choices, ...markers, ...steps]
          .find((action) => action.key.toLowerCase() === key.toLowerCase())
          ?.run();
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });
  if (!alert) return null;

  return (
    <>
      <div class="bar">
        <output>
          {done} of {total} answered
        </output>
        <progress value={done} max={total} aria-label="Progress" />
        <button
          type="button"
          class={done === total ? "ready" : undefined}
          onClick={() => progress.download(rater)}
        >
          Download answers
        </button>
        <button type="button" onClick={onLeave}>
          Not {rater}?
        </button>
      </div>
      {!progress.canSave && (
        <p class="notice">
          This browser is not saving your progress. Download your answers before you close the tab.
        </p>
      )}
      {done === total && (
        <p class="notice">All done. Download your answers and send the file to whoever asked you.</p>
      )}
      <h2>
        {place + 1}. {alert.oid}
      </h2>
      <div class="evidence">
        <img src={alert.image} alt="Science, reference and difference cutouts" />
        <dl>
          {alert.fields.map(([name, value]) => (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
      </div>
      {rationale && (
        <div key={place}>
          <p>
            Model {rationale.code} says: <strong>{rationale.predicted ?? "no class"}</strong>.
            {alert.label && ` The true class is ${alert.label}.`}
          </p>
          {GRADED_FIELDS.map((field) => (
            <MarkedText key={field} field={field} text={rationale.texts[field]} spans={given?.marks ?? []} />
          ))}
          <h3>If you like, select some text and mark it</h3>
          <Buttons actions={markers} />
        </div>
      )}
      <h3>{rationale ? "Then grade the reasoning" : "What is at the centre?"}</h3>
      <Buttons actions={choices} />
      <Buttons actions={steps} />
    </>
  );
}
