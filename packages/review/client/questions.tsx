import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { DONT_KNOW, type PageData } from "../src/page-data.ts";
import { type Action, Actions } from "./actions.tsx";
import { DoublePressGuard } from "./double-press.ts";
import { Evidence } from "./evidence.tsx";
import { Marking } from "./marking.tsx";
import { Overview } from "./overview.tsx";
import { type Answers, type ClassOrGrade, isAnswered, type Progress } from "./progress.ts";

/** Their keys are 1 to 5, and 0 for the last. */
const CLASSES = ["Supernova", "AGN", "Variable star", "Asteroid", "Bogus", DONT_KNOW];

/** The first unanswered question after `place`, going round at the end. */
function nextOpen(answers: Answers, place: number): number | undefined {
  const open = answers.flatMap((given, at) => (isAnswered(given) ? [] : at));
  return open.find((at) => at > place) ?? open[0];
}

/** A rater's answers, kept up with other tabs. */
function useAnswers(progress: Progress, rater: string): [Answers, refresh: () => Answers] {
  const [answers, setAnswers] = useState(() => progress.answersOf(rater));
  const refresh = () => {
    const stored = progress.answersOf(rater);
    setAnswers(stored);
    return stored;
  };
  useLayoutEffect(() => {
    addEventListener("storage", refresh);
    return () => removeEventListener("storage", refresh);
  }, [rater]);
  return [answers, refresh];
}

/**
 * Each new `visit` brings the question into view, and takes the focus off the last answer. In a short window
 * the page scrolls, but never past a notice, or past the download once all is done.
 */
function useArrival(visit: object, isDone: boolean) {
  const [bar, notices, heading] = [
    useRef<HTMLDivElement>(null),
    useRef<HTMLDivElement>(null),
    useRef<HTMLHeadingElement>(null),
  ];
  useLayoutEffect(() => {
    heading.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
    const alert = document.querySelector(".montage") ?? heading.current;
    if ((alert?.getBoundingClientRect().bottom ?? 0) > innerHeight)
      (isDone ? bar : notices).current?.scrollIntoView();
  }, [visit]);
  return { bar, notices, heading };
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
  const [answers, refresh] = useAnswers(progress, rater);
  const [guard] = useState(() => new DoublePressGuard());
  const [visit, setVisit] = useState(() => ({
    place: nextOpen(answers, -1) ?? 0,
    news: answers.some(Boolean)
      ? `Welcome back, ${rater}. If this is not your work, start again under another name.`
      : "",
  }));
  const { place, news } = visit;
  const { alert: alertPlace = 0, rationale, evidence } = data.questions[place] ?? {};
  const [alert, given] = [data.alerts[alertPlace], answers[place]];
  const [done, total] = [answers.filter(isAnswered).length, answers.length];
  const { bar, notices, heading } = useArrival(visit, done === total);
  if (!alert) return null;

  const go = (to: number, saved?: { key: string; news: string }) => {
    guard.questionShown(saved?.key);
    setVisit({ place: to, news: saved?.news ?? "" });
  };
  const choose = (key: string, label: string, picked: ClassOrGrade): Action => ({
    key,
    label,
    pressed: given?.answer === picked.answer && given?.grade === picked.grade,
    run() {
      progress.answer(rater, place, picked);
      const news = `Your answer to question ${place + 1}: ${picked.answer ?? `grade ${picked.grade}`}.`;
      go(nextOpen(refresh(), place) ?? place, { key, news });
    },
  });
  const choices = rationale
    ? data.briefing.grades.map((label, grade) =>
        choose(
          String(grade),
          label.replace(/^./, (first) => first.toUpperCase()),
          { grade },
        ),
      )
    : CLASSES.map((answer, index) => choose(String((index + 1) % CLASSES.length), answer, { answer }));
  const steps = [
    { key: "ArrowLeft", label: "Previous", disabled: place === 0, run: () => go(place - 1) },
    { key: "ArrowRight", label: "Next", disabled: place === total - 1, run: () => go(place + 1) },
    {
      key: "n",
      label: "First unanswered",
      disabled: done === total,
      run: () => go(nextOpen(answers, -1) ?? place),
    },
  ];
  const dropStrayClick = (event: MouseEvent) => {
    const isIn = (selector: string) => (event.target as Element).closest(selector) !== null;
    // A download does no harm, and must never seem to have happened when it has not.
    if (isIn("#download") || guard.admitsClick(event, isIn(".choices"))) return;
    event.preventDefault();
    event.stopPropagation();
  };

  return (
    <div onClickCapture={dropStrayClick}>
      <div ref={bar} class="buttons bar">
        <output>
          {done} of {total} answered
        </output>
        <progress value={done} max={total} aria-label="Progress" />
        <button
          type="button"
          id="download"
          class={done === total ? "ready" : undefined}
          onClick={() => progress.download(rater)}
        >
          Download answers
        </button>
        <button type="button" onClick={onLeave}>
          Not {rater}?
        </button>
      </div>
      <p class="news note" aria-live="polite">
        {news}
      </p>
      <div ref={notices} role="status">
        {!progress.isSafe && (
          <p class="notice">
            This browser is not saving your progress. Download your answers before you close the tab.
          </p>
        )}
        {done === total && (
          <p class="notice">All done. Download your answers and send the file to whoever asked you.</p>
        )}
      </div>
      <h2 ref={heading} tabIndex={-1}>
        {place + 1}. {alert.oid ?? "An alert without its ID"}
      </h2>
      <Evidence key={`evidence ${place}`} alert={alert} further={evidence} />
      {rationale && (
        <div key={place}>
          <p>
            Model {rationale.code} says: <strong>{rationale.predicted ?? "no class"}</strong>.
            {alert.label && ` The true class is ${alert.label}.`}
          </p>
          <Marking
            texts={rationale.texts}
            spans={given?.marks ?? []}
            onMark={(change) => {
              progress.mark(rater, place, change);
              refresh();
            }}
          />
        </div>
      )}
      <h3>{rationale ? "Then grade the reasoning" : "What is at the centre?"}</h3>
      <Actions kind={`choices ${data.mode}`} actions={choices} blocksKey={(key) => guard.blocksKey(key)} />
      <Actions kind="steps" actions={steps} />
      <Overview answers={answers} place={place} onGo={go} />
    </div>
  );
}
