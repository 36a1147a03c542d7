import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import type { Bot } from '../discord/bot.js';
import type { Meter, Outcome } from '../discord/meter.js';
import { faultIn } from '../store/faults.js';
import type { Services } from '../tables/index.js';
import { SECOND } from '../util/time.js';
import { CliError } from './error.js';

const DATABASE_ANSWERS_WITHIN = 3 * SECOND;
/** Checking the database writes to the disk, so requests that come close together share one check. */
const CHECK_REUSED_FOR = SECOND;

type Page = readonly [status: number, text: string];

/** Serves /health and Prometheus's /metrics. Neither names a person, a server or a game. */
export class Monitor implements Meter {
  readonly #registry = new Registry();
  readonly #answers = new Histogram({
    ...this.#metric('interaction_seconds', 'Time from an interaction to its answer'),
    labelNames: ['outcome'],
  });
  readonly #posts = new Counter({ ...this.#metric('posts_total', 'Tries to post'), labelNames: ['outcome'] });
  readonly #games = new Gauge({ ...this.#metric('games', 'Stored games'), labelNames: ['phase'] });
  readonly #outbox = new Gauge(this.#metric('outbox_messages', 'Posts that Discord has not confirmed'));
  readonly #overdue = new Gauge(this.#metric('overdue_seconds', 'How long the most overdue game has waited'));
  readonly #connected = new Gauge(this.#metric('connected', 'Whether every shard of this process is connected'));
  #server?: Server;
  #databaseCheck?: Promise<Page>;
  /** Until it has logged in, the process is not healthy. */
  bot?: Pick<Bot, 'isConnected'>;

  constructor(private readonly services: Services) {
    collectDefaultMetrics({ register: this.#registry });
  }

  answered(outcome: Outcome, seconds: number): void {
    this.#answers.observe({ outcome }, seconds);
  }

  posted(outcome: string): void {
    this.#posts.inc({ outcome });
  }

  async listen(host: string, port: number): Promise<void> {
    this.#server = createServer((request, response) => {
      void this.#page(request.url?.split('?')[0])
        .catch((error: unknown) => this.#failed(error))
        .then(([status, text]) => response.writeHead(status, { 'Content-Type': this.#registry.contentType }).end(text));
    }).listen(port, host);
    await once(this.#server, 'listening').catch((error: Error) => {
      throw new CliError(`Check MONITOR_HOST and MONITOR_PORT: ${error.message}`);
    });
    this.services.log.info(
      { host, port: (this.#server.address() as AddressInfo).port },
      'serving /health and /metrics',
    );
  }

  close(): void {
    this.#server?.close().closeAllConnections();
  }

  #metric(name: string, help: string): { name: string; help: string; registers: Registry[] } {
    return { name: `shamble_${name}`, help, registers: [this.#registry] };
  }

  async #page(path: string | undefined): Promise<Page> {
    if (path === '/metrics') return [200, await this.#metrics()];
    if (path !== '/health') return [404, 'There are /health and /metrics.\n'];
    if (!this.bot?.isConnected()) return [503, 'Not connected to Discord.\n'];
    this.#databaseCheck ??= this.#checkDatabase()
      .catch((error: unknown) => this.#failed(error))
      .finally(() => setTimeout(() => (this.#databaseCheck = undefined), CHECK_REUSED_FOR).unref());
    return this.#databaseCheck;
  }

  /** The page leaves out the error's own words, which may hold an address or a game. */
  #failed(err: unknown): Page {
    this.services.log.error({ err }, 'the database fails');
    return [503, `${faultIn(err, 'The database') ?? 'The database does not answer, or fails. See the log.'}\n`];
  }

  async #checkDatabase(): Promise<Page> {
    const late = sleep(DATABASE_ANSWERS_WITHIN, undefined, { ref: false }).then(() =>
      Promise.reject(new Error(`No answer within ${DATABASE_ANSWERS_WITHIN / SECOND} seconds`)),
    );
    await Promise.race([this.services.store.rehearse(), late]);
    return [200, 'ok\n'];
  }

  async #metrics(): Promise<string> {
    const { tables, outbox } = this.services.store;
    const now = this.services.now();
    const [oldest] = await tables.due(new Date(now), 1);
    const phases = await tables.countByPhase();
    this.#outbox.set(await outbox.size());
    this.#overdue.set((now - (oldest?.dueAt?.getTime() ?? now)) / SECOND);
    this.#connected.set(Number(this.bot?.isConnected() ?? false));
    this.#games.reset();
    for (const { phase, count } of phases) this.#games.set({ phase }, count);
    return this.#registry.metrics();
  }
}
