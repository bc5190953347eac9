import { randomUUID } from 'node:crypto';
import { readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { mapConcurrently } from '../../pipeline/concurrency';
import type { Message, Queue } from '../../pipeline/queue/jobs';
import { type DataPaths, ownFilesIn, writeWhole } from './files';

interface Delivery {
  message: Message;
  failures: number;
  /** Where it is kept until it has been handled. */
  file?: string;
}

const concurrency = 8;
/** With waits that double from a second, about 17 minutes. */
const maxFailures = 10;

const keyOf = ({ file, message }: Delivery): string => file ?? JSON.stringify(message);

/** The queues in one process. What `send` takes survives a crash. */
export class LocalQueue implements Queue {
  private readonly urgent: Delivery[] = [];
  /** By file, or by content for a message that is not kept: two of those that are equal do the work of one. */
  private readonly waiting = new Map<string, Delivery>();
  private readonly running = new Set<Promise<void>>();
  /** For each running message, an equal one that came meanwhile. Side by side, both would do all the work. */
  private readonly repeats = new Map<string, Delivery | undefined>();
  private readonly timers = new Set<NodeJS.Timeout>();
  private handle?: (message: Message) => Promise<void>;
  private isStopped = false;

  constructor(
    private readonly paths: DataPaths,
    private readonly onFailure: (message: Message, error: unknown, willRetry: boolean) => void,
  ) {}

  async send(messages: readonly Message[], { delaySeconds = 0 } = {}): Promise<void> {
    const dueAt = Date.now() + delaySeconds * 1000;
    await mapConcurrently(messages, async (message) => {
      const file = join(this.paths.queue, `${randomUUID()}.json`);
      await writeWhole(this.paths, file, JSON.stringify({ message, dueAt }));
      this.schedule({ message, file, failures: 0 }, dueAt);
    });
  }

  /** For work that the next start would find again by itself. */
  push(message: Message, { urgent = false } = {}): void {
    if (urgent) this.urgent.push({ message, failures: 0 });
    else this.schedule({ message, failures: 0 }, 0);
    this.fill();
  }

  /** Begins with what the last run left. */
  async start(handle: (message: Message) => Promise<void>): Promise<void> {
    for (const file of await ownFilesIn(this.paths.queue)) {
      const { message, dueAt } = JSON.parse(await readFile(file, 'utf8'));
      this.schedule({ message, file, failures: 0 }, dueAt);
    }
    this.handle = handle;
    this.fill();
  }

  /** Resolves when all but the delayed messages have been handled. */
  async idle(): Promise<void> {
    while (this.running.size > 0) await Promise.all(this.running);
  }

  async stop(): Promise<void> {
    this.isStopped = true;
    for (const timer of this.timers) clearTimeout(timer);
    await this.idle();
  }

  private schedule(delivery: Delivery, dueAt: number): void {
    if (this.isStopped) return;
    if (dueAt > Date.now()) {
      const timer = setTimeout(() => {
        this.timers.delete(timer);
        this.schedule(delivery, 0);
      }, dueAt - Date.now());
      this.timers.add(timer);
    } else {
      this.waiting.set(keyOf(delivery), delivery);
      this.fill();
    }
  }

  private takeWaiting(): Delivery | undefined {
    const [key = '', delivery] = this.waiting.entries().next().value ?? [];
    this.waiting.delete(key);
    return delivery;
  }

  private fill(): void {
    while (this.handle && !this.isStopped && this.running.size < concurrency) {
      const delivery = this.urgent.shift() ?? this.takeWaiting();
      if (!delivery) return;
      if (this.repeats.has(keyOf(delivery))) this.repeats.set(keyOf(delivery), delivery);
      else this.run(delivery, this.handle);
    }
  }

  private run(delivery: Delivery, handle: (message: Message) => Promise<void>): void {
    const key = keyOf(delivery);
    this.repeats.set(key, undefined);
    const run = this.deliver(delivery, handle).finally(() => {
      const repeat = this.repeats.get(key);
      if (repeat) this.urgent.push(repeat);
      this.repeats.delete(key);
      this.running.delete(run);
      this.fill();
    });
    this.running.add(run);
  }

  private async deliver(delivery: Delivery, handle: (message: Message) => Promise<void>): Promise<void> {
    const { message, file, failures } = delivery;
    try {
      await handle(message);
      if (file) await rm(file, { force: true });
    } catch (error) {
      if (this.isStopped) return;
      this.onFailure(message, error, failures < maxFailures);
      if (failures < maxFailures) {
        this.schedule({ ...delivery, failures: failures + 1 }, Date.now() + 1000 * 2 ** failures);
      }
    }
  }
}
