"""Inspect AI, on the requests that aab sent.

inspect_peer.py run BODIES BASE_URL LOGS: sends them, scores the class in each reply and saves a log.
inspect_peer.py score LOGS: scores that log again.
"""

import json
import resource
import sys
from pathlib import Path

import inspect_ai
from inspect_ai.dataset import Sample
from inspect_ai.log import read_eval_log
from inspect_ai.model import ChatMessageSystem, ChatMessageUser, ContentImage, ContentText, get_model
from inspect_ai.scorer import Score, accuracy, scorer, stderr


@scorer(metrics=[accuracy(), stderr()])
def named_class():
    async def score(state, target):
        return Score(value=json.loads(state.output.completion)["Part C"]["stage3"] == target.text)

    return score


def sample_of(line):
    system, user = json.loads(line)["messages"]
    image, text = user["content"]
    content = [ContentImage(image=image["image_url"]["url"]), ContentText(text=text["text"])]
    return Sample([ChatMessageSystem(content=system["content"]), ChatMessageUser(content=content)], target="supernova")


if sys.argv[1] == "run":
    bodies, base_url, logs = sys.argv[2:]
    task = inspect_ai.Task([sample_of(line) for line in open(bodies)], scorer=named_class())
    model = get_model("openai-api/peer/open-model", base_url=base_url, api_key="made-up")
    [log] = inspect_ai.eval(task, model=model, max_connections=32, log_dir=logs, display="none")
else:
    [path] = Path(sys.argv[2]).glob("*.eval")
    log = inspect_ai.score(read_eval_log(path), named_class(), model="mockllm/model", action="overwrite", display="none")

if log.error:
    sys.exit(log.error.message[-2000:])
usage = resource.getrusage(resource.RUSAGE_SELF)
used = {"cpuSeconds": usage.ru_utime + usage.ru_stime, "peakMb": usage.ru_maxrss / 1024}
print(json.dumps({"scored": log.results.scores[0].scored_samples, **used}))
