import type { Asking, Queued } from "./asking.ts";
import { taskKey } from "./folder/format.ts";

interface Queue {
  /** How many tasks were finished already. */
  asked: number;
  tasks: Queued[];
  /** The first of them: those that have a reply to an earlier step, or a request in an open batch. */
  begun: Queued[];
  /** The keys of those that an earlier command went past without finishing. Some may fail every time. */
  leftBehind: Set<string>;
}

/** A run's unfinished tasks, in the order of asking. What has been paid for in part comes first. */
export function queueOf(asking: Asking): Queue {
  const {
    options: { tasks: wanted },
    journal,
  } = asking;
  const reached = wanted.findLastIndex((task) => journal.isFinished(task));
  const passed = wanted.slice(0, reached + 1).filter((task) => !journal.isFinished(task));
  const leftBehind = new Set(passed.map(taskKey));
  const { submitted } = journal.batches;
  const groups = Object.groupBy(
    wanted.filter((task) => !journal.isFinished(task)),
    (task) => {
      const key = taskKey(task);
      return journal.answered.has(key) || submitted.has(key)
        ? "begun"
        : leftBehind.has(key)
          ? "behind"
          : "fresh";
    },
  );
  const { begun = [], fresh = [], behind = [] } = groups;
  const unfinished = [...begun, ...fresh, ...behind];
  const asked = wanted.length - unfinished.length;
  const tasks = unfinished.map((task, index) => ({ task, place: asked + index }));
  return { asked, tasks, begun: tasks.slice(0, begun.length), leftBehind };
}
