import { render } from "preact";
import { useState } from "preact/hooks";
import type { PageData } from "../src/page-data.ts";
import { Progress } from "./progress.ts";
import { Questions } from "./questions.tsx";

function Review({ data, progress }: { data: PageData; progress: Progress }) {
  const [rater, setRater] = useState(progress.rater);
  const become = (name: string) => {
    progress.rater = name;
    setRater(name);
  };
  const start = (event: Event) => {
    event.preventDefault();
    become(String(new FormData(event.currentTarget as HTMLFormElement).get("rater")).trim());
  };
  return (
    <>
      <h1>
        {data.mode === "classify" ? "Classify" : "Grade models' reasoning about"}{" "}
        {data.simulated ? "simulated" : "ZTF"} alerts
      </h1>
      {rater ? (
        <Questions data={data} progress={progress} rater={rater} onLeave={() => become("")} />
      ) : (
        <form onSubmit={start}>
          <p>
            There are {data.questions.length} questions. You see what the models saw: three cutouts with the
            candidate at the centre, and the alert's fields, where -999 is no measurement. Please do not look
            the objects up.
          </p>
          <p>
            Your progress stays in this browser, and nothing is sent anywhere. Results show an alias in place
            of your name.
          </p>
          <label>
            Your name <input name="rater" required autofocus />
          </label>{" "}
          <button type="submit">Start</button>
        </form>
      )}
    </>
  );
}

const root = document.querySelector<HTMLElement>("[data-review]");
if (root) {
  const data: PageData = JSON.parse(root.dataset.review ?? "");
  render(<Review data={data} progress={new Progress(data)} />, root);
}
