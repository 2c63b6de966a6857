"""stream_peer.py BROKER TOPIC COUNT OUT: makes the cuts on a Kafka topic, reads the survivors' stamps, and commits what is on disk."""

import collections
import io
import json
import os
import resource
import sys

import fastavro
from confluent_kafka import Consumer
from triage_cuts import decide

broker, topic, count, out = sys.argv[1:]
consumer = Consumer(
    {"bootstrap.servers": broker, "group.id": f"peer-{os.getpid()}", "auto.offset.reset": "earliest", "enable.auto.commit": False}
)
consumer.subscribe([topic])
counts = collections.Counter()
with open(out, "w") as lines:
    while counts.total() < int(count):
        messages = consumer.consume(500, timeout=1)
        for message in messages:
            for packet in fastavro.reader(io.BytesIO(message.value())):
                decision = decide(packet)
                counts[decision["stage"]] += 1
                print(json.dumps(decision), file=lines)
        if messages:
            lines.flush()
            os.fdatasync(lines)
            consumer.commit(asynchronous=False)
consumer.close()

usage = resource.getrusage(resource.RUSAGE_SELF)
print(json.dumps({"cpuSeconds": usage.ru_utime + usage.ru_stime, **counts}))
