import type { Keys } from '../../engine/campaigns/rules.js';
import type { Game } from '../../engine/game.js';
import type { Scene } from '../../engine/scene.js';
import type { StoredState } from '../../engine/stored-state.js';
import { storedState } from '../../engine/stored-state.js';
import type { Entry, TurnRecord } from '../history/log.js';
import type { NewsNotice, Notice, PingingNotice } from '../outbox/notices.js';
import type { Phrase } from '../phrase.js';
import { profilesOf } from '../players/preferences.js';
import type { Profile } from '../players/profile.js';
import { peopleAt } from '../seats/queries.js';
import type { Actor, Services } from '../services.js';
import type { OpenTable, Table } from '../table.js';

/** A table in the middle of one change, with all that the change will write. */
export class Draft implements OpenTable {
  readonly entries: { number: number; entry: Entry }[] = [];
  readonly notices: { number: number; notice: Notice }[] = [];
  readonly held: { number: number; userId: string; notice: PingingNotice }[] = [];
  readonly turns: { number: number; record: TurnRecord; scene: Scene; state: StoredState }[] = [];
  /** The states before the orders that this change adds to `table.undoable`, by depth. */
  readonly undoStates = new Map<number, StoredState>();
  /** How many of the stored undo steps still count. */
  storedUndoDepth: number;
  dropTurnsFrom?: number;
  /** The file of a campaign that now begins at this table, or `null` if one no longer does. */
  campaignFile?: Keys | null;
  readonly profiles = new Map<string, Profile>();
  /** A copy, so that a change which is not saved leaves the table that was loaded as it was. */
  readonly table: Table;
  readonly game: Game;
  readonly #original: OpenTable;
  #state: unknown;

  constructor(
    readonly services: Services,
    original: OpenTable,
    readonly now: number,
    /** Nobody, for what the bot does by itself. */
    readonly actor: Actor | null,
  ) {
    // The state is large, and is replaced rather than changed in place, so it needs no copy.
    const { state, ...rest } = original.table;
    this.table = { ...structuredClone(rest), state };
    this.game = original.game;
    this.#original = original;
    this.storedUndoDepth = rest.undoable.length;
  }

  /** Read when it is first needed, so that a game whose state cannot be read can still be left or ended. */
  get state(): unknown {
    return this.#state ?? this.#original.state;
  }

  set state(state: unknown) {
    this.#state = state;
    this.table.state = storedState(this.game, state);
  }

  /** Adds an entry to the log. A person's change needs one, since the log is what keeps a request from counting twice. */
  record(entry: Entry): number {
    const number = ++this.table.counts.entries;
    this.entries.push({ number, entry });
    return number;
  }

  send(notice: Notice): void {
    this.notices.push({ number: ++this.table.counts.notices, notice });
  }

  /** Ahead of the notices that are waiting. They go out in the order of their numbers, so its number is negative. */
  sendFirst(notice: Notice): void {
    this.notices.push({ number: -++this.table.counts.notices, notice });
  }

  /** Sets a person's ping aside for a round-up. It has a number, since it may come back to the outbox. */
  hold(userId: string, notice: PingingNotice): void {
    this.held.push({ number: ++this.table.counts.notices, userId, notice });
  }

  announce(text: Phrase, more: Partial<Pick<NewsNotice, 'offer' | 'seat' | 'pings'>> = {}): void {
    this.send({ kind: 'news', text, pings: [], ...more });
  }

  /** Gives a function that tells whether anything that would be saved has been altered since now. */
  watch(): () => boolean {
    const { state } = this.table;
    const contents = (): string =>
      JSON.stringify([
        { ...this.table, state: undefined },
        this.turns.length,
        this.undoStates.size,
        this.dropTurnsFrom,
      ]);
    const before = contents();
    return () => this.table.state !== state || contents() !== before;
  }

  /** Keeps only the oldest `depth` orders undoable. */
  limitUndo(depth: number): void {
    this.table.undoable.length = depth;
    this.storedUndoDepth = Math.min(this.storedUndoDepth, depth);
    for (const added of this.undoStates.keys()) if (added >= depth) this.undoStates.delete(added);
  }

  /** Brings in the settings of everyone at the table. The clocks must have been read first. */
  async loadProfiles(): Promise<void> {
    const everyone = peopleAt(this.table);
    const strangers = everyone.filter((user) => !this.profiles.has(user));
    for (const [user, profile] of await profilesOf(this.services, strangers)) this.profiles.set(user, profile);
    this.table.availability = Object.fromEntries(
      everyone.map((user) => {
        const { timeZone, quiet, awayUntil } = this.profiles.get(user) ?? {};
        return [user, { timeZone, quiet, awayUntil }];
      }),
    );
  }
}
