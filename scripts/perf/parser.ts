import { parseReply } from "@aab/parser";
import { answerText } from "@aab/testkit";
import { secondsFor, show } from "./measure.ts";

export default function parser(): void {
  for (const unit of ["{", '{"Part C":', '{"Part C":{x y}}', '" , ', "plain words "]) {
    const times = [1, 4, 15].map((mebibytes) => {
      const text = `{ ${unit.repeat((mebibytes * 2 ** 20) / unit.length)}${answerText("SN")}`;
      return secondsFor(() => parseReply({ text })).toFixed(2);
    });
    show(`1, 4 and 15 MiB of ${JSON.stringify(unit)}`, `${times.join(", ")} s`, "linear");
  }
}
