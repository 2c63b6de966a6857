"""triage_peer.py SOURCE OUT: makes the cuts and reads the survivors' stamps. It classifies nothing and makes no page."""

import collections
import io
import json
import resource
import sys

import fastavro
from packet_files import files_in
from triage_cuts import decide

counts = collections.Counter()
with open(sys.argv[2], "w") as lines:
    for file in files_in(sys.argv[1]):
        for packet in fastavro.reader(io.BytesIO(file)):
            decision = decide(packet)
            counts[decision["stage"]] += 1
            print(json.dumps(decision), file=lines)

usage = resource.getrusage(resource.RUSAGE_SELF)
print(json.dumps({"cpuSeconds": usage.ru_utime + usage.ru_stime, **counts}))
