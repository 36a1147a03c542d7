import {
  botGamesFor,
  dropOldControls,
  type HallChannel,
  HEARTBEAT,
  heartbeat,
  leaseDueHall,
  leaseDueSeasons,
  leaseDueTables,
  packFinishedGames,
  recoverLeases,
  type SeasonChannel,
  type Services,
  type Shards,
  tablesWithNotices,
} from '../tables/index.js';
import { DAY, MINUTE } from '../util/time.js';
import type { Courier } from './delivery/courier.js';
import { type Job, JobRunner } from './job-runner.js';

const TABLES_AT_ONCE = 8;
const SEASONS_AT_ONCE = 2;
const DELIVERIES_AT_ONCE = 16;
const ROUND_UPS_AT_ONCE = 8;
const EDITS_AT_ONCE = 4;
const PACK_EVERY = 10 * MINUTE;

/** All that the bot does unasked: deadlines and bots' turns, seasons, halls, trying uploads, posts, tidying the database, and its own heartbeat. */
export class BackgroundWork {
  readonly #scheduler: JobRunner;
  readonly #seasons: JobRunner;
  readonly #halls: JobRunner;
  readonly #botGames: JobRunner;
  readonly #outbox: JobRunner;
  readonly #roundUps: JobRunner;
  readonly #edits: JobRunner;
  readonly #delivering = new Set<string>();
  readonly #stopping = new AbortController();
  #timers: NodeJS.Timeout[] = [];
  #packing?: Promise<void>;

  constructor(
    private readonly services: Services,
    private readonly courier: Courier,
    seasonChannel: SeasonChannel,
    hallChannel: HallChannel,
    private readonly connectedShards: () => Shards,
    private readonly onError: (error: unknown) => void,
  ) {
    this.#scheduler = new JobRunner(TABLES_AT_ONCE, (most) => leaseDueTables(services, most), onError);
    this.#seasons = new JobRunner(
      SEASONS_AT_ONCE,
      async (most) => (courier.isLoggedIn ? leaseDueSeasons(services, seasonChannel, most) : []),
      onError,
    );
    this.#halls = new JobRunner(
      1,
      async () => (courier.isLoggedIn ? leaseDueHall(services, hallChannel) : []),
      onError,
    );
    this.#botGames = new JobRunner(1, botGamesFor(services, this.#stopping.signal), onError);
    this.#outbox = new JobRunner(DELIVERIES_AT_ONCE, (most) => this.#deliveries(most), onError);
    this.#roundUps = new JobRunner(ROUND_UPS_AT_ONCE, (most) => courier.roundUps(most), onError);
    this.#edits = new JobRunner(EDITS_AT_ONCE, (most) => courier.edits(most), onError);
  }

  async start(): Promise<void> {
    const { services, onError } = this;
    await heartbeat(services, this.connectedShards(), 'always');
    await recoverLeases(services);
    await dropOldControls(services);
    for (const runner of this.#forWhatIsDue) {
      services.signals.on('due', runner.wake);
      runner.start();
    }
    services.signals.on('notice', this.#outbox.wake);
    this.#outbox.start();
    this.#roundUps.start();
    this.#edits.start();
    this.#pack();
    this.#timers = [
      setInterval(() => this.#pack(), PACK_EVERY),
      setInterval(() => void heartbeat(services, this.connectedShards()).catch(onError), HEARTBEAT),
      setInterval(() => void dropOldControls(services).catch(onError), DAY),
    ];
  }

  /** Resolves once all that is due is done and posted. Nothing waits for the bots' trials of uploads. */
  async drain(): Promise<void> {
    await this.#scheduler.drain();
    await this.#seasons.drain();
    // A season's new table can begin with a bot's turn.
    await this.#scheduler.drain();
    await this.#outbox.drain();
    await this.#roundUps.drain();
    // A round-up can give a ping back to its table.
    await this.#outbox.drain();
    await this.#edits.drain();
    await this.#halls.drain();
    await this.#packing;
  }

  /** Finishes the turns that are being played, and posts them. */
  async stop(): Promise<void> {
    for (const timer of this.#timers) clearInterval(timer);
    this.#stopping.abort();
    await this.#packing;
    for (const runner of this.#forWhatIsDue) {
      await runner.stop();
      this.services.signals.off('due', runner.wake);
    }
    await this.#roundUps.stop();
    await this.#outbox.drain();
    await this.#outbox.stop();
    await this.#edits.stop();
    this.services.signals.off('notice', this.#outbox.wake);
  }

  get #forWhatIsDue(): JobRunner[] {
    return [this.#seasons, this.#scheduler, this.#halls, this.#botGames];
  }

  #pack(): void {
    this.#packing ??= packFinishedGames(this.services, this.#stopping.signal)
      .catch(this.onError)
      .finally(() => (this.#packing = undefined));
  }

  async #deliveries(most: number): Promise<Job[]> {
    if (!this.courier.isLoggedIn) return [];
    const waiting = await tablesWithNotices(this.services, most + this.#delivering.size);
    return waiting
      .filter((id) => !this.#delivering.has(id))
      .slice(0, most)
      .map((id) => () => {
        this.#delivering.add(id);
        return this.courier.deliverNext(id).finally(() => this.#delivering.delete(id));
      });
  }
}
