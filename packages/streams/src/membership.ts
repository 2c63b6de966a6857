import {
  Admin,
  Consumer,
  cooperativeStickyAssigner,
  type GroupPartitionsAssigner,
  type MessagesStream,
} from "@platformatic/kafka";
import { type Address, topicsMatching } from "./address.ts";

/** A dead worker's partitions move after this, and one heartbeat more. */
export const SESSION_MS = 15_000;
const HEARTBEAT_MS = 1500;
const REBALANCE_MS = 25_000;
const FETCH_BYTES = 4 * 2 ** 20;
const EARLIEST = -2n;

export interface Delivery {
  topic: string;
  partition: number;
  offset: bigint;
  key: Buffer | undefined;
  value: Buffer | undefined;
}

/** Where to go on from in each partition, and the candidates among the messages before that. */
interface Progress {
  turn: number;
  offsets: Map<string, { topic: string; partition: number; offset: bigint; leaderEpoch: number }>;
  candids: string[];
}

/** In messages. */
export interface Backlog {
  own: number;
  group: number;
  /** What the group has gone past, of what the broker still holds. */
  passed: number;
  /** What the broker deleted before the group had read it. */
  expired: number;
  partitions: number;
}

/** The client's default deals out the leader's topics, whichever the other members follow. */
const bySubscription: GroupPartitionsAssigner = (leader, members, _topics, metadata) =>
  cooperativeStickyAssigner(
    leader,
    new Map(members.entries().map(([id, member]) => [id, { ...member, ownedPartitions: [] }])),
    new Set(metadata.topics.keys()),
    metadata,
  );

export async function findTopics(address: Address): Promise<string[]> {
  const admin = new Admin(address.client);
  try {
    return topicsMatching(address, await admin.listTopics());
  } finally {
    await admin.close();
  }
}

/**
 * One stay in a consumer group. Each rebalance begins a new turn, in which every partition starts again from what
 * the group has committed. So nothing that was fetched in an earlier turn is passed on, or committed.
 */
export class Membership {
  readonly topics: string[];
  /** When its partitions last changed. */
  joinedAt = Date.now();
  /** It is in the middle of a message. */
  isTaking = false;
  readonly #consumer: Consumer<Buffer, { bytes: Buffer | undefined; turn: number }, Buffer, Buffer>;
  #stream: MessagesStream<Buffer, { bytes: Buffer | undefined; turn: number }, Buffer, Buffer> | undefined;
  #progress: Progress = { turn: 0, offsets: new Map(), candids: [] };
  #committing: unknown[] = [];
  #partitions: number | undefined;

  constructor({ client }: Address, group: string, topics: string[]) {
    this.topics = topics;
    this.#consumer = new Consumer({
      ...client,
      groupId: group,
      sessionTimeout: SESSION_MS,
      heartbeatInterval: HEARTBEAT_MS,
      rebalanceTimeout: REBALANCE_MS,
      leaveGroupTimeout: 3000,
      partitionAssigner: bySubscription,
      deserializers: { value: (bytes) => ({ bytes, turn: this.#progress.turn }) },
    });
    this.#consumer.on("consumer:group:join", () => {
      this.joinedAt = Date.now();
      this.#progress = { turn: this.#progress.turn + 1, offsets: new Map(), candids: [] };
      // The client would send a refused commit again, and take the group back to where this worker was.
      this.#committing.length = 0;
      // The client would go on from its own place in a partition for which nothing has been committed.
      this.#stream?.offsetsToFetch.clear();
    });
    this.#consumer.on("error", (error) => this.#stream?.destroy(error));
  }

  /** Hands over each message in turn, until `leave` or a fault. `take` returns the candidates that it found. */
  async consume(take: (delivery: Delivery) => Promise<string[]>, stop: AbortSignal): Promise<void> {
    this.#stream = await this.#consumer.consume({
      topics: [...this.topics],
      mode: "committed",
      fallbackMode: "earliest",
      autocommit: false,
      maxBytes: FETCH_BYTES,
      maxWaitTime: 500,
      highWaterMark: 16,
    });
    for await (const { topic, partition, offset, leaderEpoch, key, value } of this.#stream) {
      if (stop.aborted) return;
      if (value.turn !== this.#progress.turn) continue;
      this.isTaking = true;
      const candids = await take({ topic, partition, offset, key, value: value.bytes });
      this.isTaking = false;
      if (value.turn !== this.#progress.turn) continue;
      this.#progress.offsets.set(`${topic}:${partition}`, {
        topic,
        partition,
        offset: offset + 1n,
        leaderEpoch,
      });
      this.#progress.candids.push(...candids);
    }
  }

  get hasJoined(): boolean {
    return this.#stream !== undefined;
  }

  /** All that has been taken since the last call. */
  takeProgress(): Progress {
    const progress = this.#progress;
    this.#progress = { turn: progress.turn, offsets: new Map(), candids: [] };
    return progress;
  }

  /** False if a rebalance came first, so that those messages will be delivered again. */
  async commit({ turn, offsets }: Progress): Promise<boolean> {
    if (turn !== this.#progress.turn) return false;
    const sent = [...offsets.values()];
    this.#committing = sent;
    try {
      if (sent.length > 0) await this.#consumer.commit({ offsets: sent });
      return sent.length === offsets.size;
    } catch (error) {
      if (turn === this.#progress.turn) throw error;
      return false;
    }
  }

  /** Null if a topic has gained partitions, which takes joining again. */
  async backlog(): Promise<Backlog | null> {
    const consumer = this.#consumer;
    const beatAt = Math.max(this.joinedAt, Number(consumer.lastHeartbeat));
    if (Date.now() - beatAt > REBALANCE_MS + SESSION_MS) throw new Error("The group's heartbeat has stopped");
    const ends = await consumer.listOffsets({ topics: [...this.topics] });
    const starts = await consumer.listOffsets({ topics: [...this.topics], timestamp: EARLIEST });
    const all = [...ends].map(([topic, offsets]) => ({ topic, partitions: [...offsets.keys()] }));
    const count = all.flatMap(({ partitions }) => partitions).length;
    this.#partitions ??= count;
    if (count !== this.#partitions) return null;
    const committed = await consumer.listCommittedOffsets({ topics: all });

    const backlog = { own: 0, group: 0, passed: 0, expired: 0, partitions: count };
    for (const { topic, partitions } of all) {
      const own = consumer.assignments?.find((assignment) => assignment.topic === topic)?.partitions ?? [];
      for (const partition of partitions) {
        const [start = 0, end = 0, at = -1] = [starts, ends, committed].map((of) =>
          Number(of.get(topic)?.[partition] ?? -1),
        );
        const taken = Number(this.#progress.offsets.get(`${topic}:${partition}`)?.offset ?? 0);
        const left = Math.max(0, end - Math.max(start, at, taken));
        backlog.group += left;
        backlog.own += own.includes(partition) ? left : 0;
        backlog.passed += Math.max(0, at - start);
        backlog.expired += at < 0 ? 0 : Math.max(0, start - at);
      }
    }
    return backlog;
  }

  async leave(): Promise<void> {
    this.#stream?.destroy();
    await this.#consumer.close(true).catch(() => {});
  }
}
