import { type Answers, isAnswered } from "./progress.ts";

/** Every question by its number, to see which are open and go to one. */
export function Overview({
  answers,
  place,
  onGo,
}: {
  answers: Answers;
  place: number;
  onGo(place: number): void;
}) {
  const open = answers.filter((given) => !isAnswered(given)).length;
  return (
    <details>
      <summary>All questions{open > 0 && ` (${open} not answered)`}</summary>
      <div class="buttons overview">
        {answers.map((given, at) => (
          <button
            key={at}
            type="button"
            class={isAnswered(given) ? "answered" : undefined}
            aria-label={`Question ${at + 1}, ${isAnswered(given) ? "answered" : "not answered"}`}
            aria-current={at === place}
            onClick={() => onGo(at)}
          >
            {at + 1}
            {isAnswered(given) && " ✓"}
          </button>
        ))}
      </div>
    </details>
  );
}
