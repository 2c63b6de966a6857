import { embedded } from "@aab/ui/client";
import { render } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { PageData } from "../src/page-data.ts";
import { Briefing } from "./briefing.tsx";
import { Progress } from "./progress.ts";
import { Questions } from "./questions.tsx";

const SEEN: Record<PageData["mode"], string> = {
  classify: "You see what the benchmark shows models: three cutouts and the alert's fields.",
  grade: "With each model's reasoning, you see what that model is known to have seen of the alert.",
};

function Welcome({ data, onStart }: { data: PageData; onStart(rater: string): void }) {
  const questions = data.questions.length;
  const name = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => name.current?.focus(), []);
  const start = (event: Event) => {
    event.preventDefault();
    onStart(name.current?.value.trim() ?? "");
  };
  return (
    <form onSubmit={start}>
      <p>
        There {questions === 1 ? "is 1 question" : `are ${questions} questions`}. {SEEN[data.mode]} Please
        read the definitions below first, and do not look the objects up.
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
      {rater ? (
        <Questions data={data} progress={progress} rater={rater} onLeave={() => setRater("")} />
      ) : (
        <Welcome data={data} onStart={setRater} />
      )}
      <Briefing data={data} />
    </>
  );
}

const [root, [data]] = [document.getElementById("review"), embedded<PageData>("review")];
if (root && data) render(<Review data={data} progress={new Progress(data)} />, root);
