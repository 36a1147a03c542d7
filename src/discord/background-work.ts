import { leaseDueTables, recoverLeases } from '../tables/clocks/scheduler.js';
import { HEARTBEAT, heartbeat, type Shards } from '../tables/clocks/uptime.js';
import { tablesWithMail } from '../tables/outbox/delivery.js';
import type { Club } from '../tables/services.js';
import { dropOldControls } from '../tables/storage/controls.js';
import { DAY } from '../util/time.js';
import type { Courier } from './delivery/courier.js';
import { type Job, Pump } from './job-runner.js';

const TABLES_AT_ONCE = 8;
const DELIVERIES_AT_ONCE = 16;

/** All that the bot does unasked: deadlines and bots' turns, posts, and its own heartbeat. */
export class Chores {
  readonly #scheduler: Pump;
  readonly #mail: Pump;
  readonly #delivering = new Set<string>();
  #timers: NodeJS.Timeout[] = [];

  constructor(
    private readonly club: Club,
    private readonly courier: Courier,
    private readonly connectedShards: () => Shards,
    private readonly onError: (error: unknown) => void,
  ) {
    this.#scheduler = new Pump(TABLES_AT_ONCE, (most) => leaseDueTables(club, most), onError);
    this.#mail = new Pump(DELIVERIES_AT_ONCE, (most) => this.#deliveries(most), onError);
  }

  async start(): Promise<void> {
    const { club, onError } = this;
    await heartbeat(club, this.connectedShards(), 'always');
    await recoverLeases(club);
    await dropOldControls(club);
    club.signals.on('due', this.#scheduler.wake).on('mail', this.#mail.wake);
    this.#scheduler.start();
    this.#mail.start();
    this.#timers = [
      setInterval(() => void heartbeat(club, this.connectedShards()).catch(onError), HEARTBEAT),
      setInterval(() => void dropOldControls(club).catch(onError), DAY),
    ];
  }

  /** Resolves once all that is due is done and posted. */
  async drain(): Promise<void> {
    await this.#scheduler.drain();
    await this.#mail.drain();
  }

  /** Finishes the turns that are being played, and posts them. */
  async stop(): Promise<void> {
    for (const timer of this.#timers) clearInterval(timer);
    await this.#scheduler.stop();
    await this.#mail.drain();
    await this.#mail.stop();
    this.club.signals.off('due', this.#scheduler.wake).off('mail', this.#mail.wake);
  }

  async #deliveries(most: number): Promise<Job[]> {
    if (!this.courier.isLoggedIn) return [];
    const waiting = await tablesWithMail(this.club, most + this.#delivering.size);
    return waiting
      .filter((id) => !this.#delivering.has(id))
      .slice(0, most)
      .map((id) => () => {
        this.#delivering.add(id);
        return this.courier.deliverAll(id).finally(() => this.#delivering.delete(id));
      });
  }
}
