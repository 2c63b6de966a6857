import { render } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { PageData } from "../src/page-data.ts";
import { Definitions } from "./definitions.tsx";
import { Progress } from "./progress.ts";
import { Questions } from "./questions.tsx";

function Welcome({ questions, onStart }: { questions: number; onStart(rater: string): void }) {
  const name = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => name.current?.focus(), []);
  const start = (event: Event) => {
    event.preventDefault();
    onStart(name.current?.value.trim() ?? "");
  };
  return (
    <form onSubmit={start}>
      <p>
        There {questions === 1 ? "is 1 question" : `are ${questions} questions`}. You see what the models saw:
        three cutouts and the alert's fields. Please read the definitions below first, and do not look the
        objects up.
      </p>
      <p>
        Your progress stays in this browser, and nothing is sent anywhere. To go on where you stopped, give
        the same name again. Results show an alias in place of your name.
      </p>
      <label>
        Your name <input ref={name} name="rater" required pattern=".*\S.*" autocomplete="off" />
      </label>{" "}
      <button type="submit">Start</button>
    </form>
  );
}

function Review({ data, progress }: { data: PageData; progress: Progress }) {
  // Never stored, since whoever opens the file next may be someone else.
  const [rater, setRater] = useState("");
  useLayoutEffect(() => {
    // The Back button can bring the page back as it was left.
    addEventListener("pageshow", ({ persisted }) => persisted && setRater(""));
  }, []);
  return (
    <>
      <h1>
        {data.mode === "classify" ? "Classify" : "Grade models' reasoning about"}{" "}
        {data.simulated && "simulated "}
        {data.survey} alerts
      </h1>
      {rater ? (
        <Questions data={data} progress={progress} rater={rater} onLeave={() => setRater("")} />
      ) : (
        <Welcome questions={data.questions.length} onStart={setRater} />
      )}
      <Definitions data={data} />
    </>
  );
}

const root = document.querySelector<HTMLElement>("[data-review]");
if (root) {
  const data: PageData = JSON.parse(root.dataset.review ?? "");
  render(<Review data={data} progress={new Progress(data)} />, root);
}
