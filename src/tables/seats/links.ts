// Links to the touch board. Each ends in a signed key that says whom it admits, so that nothing is stored for it and any
// process can check it. The key is the address's fragment, which a browser puts in no request and no Referer.

import { createHmac, hkdfSync, timingSafeEqual } from 'node:crypto';
import { DAY, HOUR } from '../../util/time.js';
import { type Phrase, phrase } from '../phrase.js';
import { Declined } from '../refusal.js';
import type { Services } from '../services.js';
import { type LoadedTable, openTable } from '../storage/loading.js';
import type { Table, TableSeat } from '../table.js';
import { checksumOf, seatOf } from './queries.js';

const SEAT_LINK_LIFE = 2 * HOUR;
/** As long as the latest post of a slow game stays the latest. */
const SPECTATOR_LINK_LIFE = 7 * DAY;
const SECRET_BYTES = 32;

const NEW_SEAT_LINK = phrase`For a new one, give /turn in the game’s channel and press Open board.`;
const NEW_LINK = phrase`For a new one, give /board in the game’s channel.`;

/** What a key says. Whoever has the key can read it, so a spectator's names no person, channel or server. */
export interface Pass {
  readonly tableId: string;
  readonly until: number;
  /** With their stay in that seat, so that coming back revives no link. */
  readonly holder?: { readonly user: string; readonly seat: string; readonly stay?: string };
  /** For a spectator, a checksum of the channel whose readers were given the link. */
  readonly channel?: string;
}

/** Whoever has come by a good link. A spectator has no `player`. */
export interface Visitor {
  readonly loaded: LoadedTable;
  readonly player?: { readonly user: string; readonly seat: TableSeat };
}

/** The link is no good, and never will be again. */
export class DeadLink extends Declined {
  constructor(why: string, advice: Phrase) {
    super(phrase`${why} ${advice}`);
  }
}

export class Links {
  readonly #secret: Buffer;

  /**
   * Keys are signed with a secret that is derived from the bot's token. All processes share that, no database or backup
   * holds it, and resetting it ends every link.
   */
  constructor(
    readonly url: string,
    token: string,
  ) {
    this.#secret = Buffer.from(hkdfSync('sha256', token, '', 'shamble touch board', SECRET_BYTES));
  }

  /** Only for a private answer to that person. Without a seat, they get a spectator's. */
  forPerson(table: Table, user: string, now: number): string {
    const seat = seatOf(table, user);
    if (!seat) return this.forSpectators(table, now);
    const holder = { user, seat: seat.seat, stay: seat.stays?.[user] };
    return this.#linkOf({ tableId: table.id, until: now + SEAT_LINK_LIFE, holder });
  }

  forSpectators(table: Table, now: number): string {
    const channel = checksumOf(table, table.channelId);
    return this.#linkOf({ tableId: table.id, until: now + SPECTATOR_LINK_LIFE, channel });
  }

  /** For finding out whether an address leads to this bot. It admits nobody. */
  expiredKey(): string {
    return this.#keyOf({ tableId: '', until: 0 });
  }

  /** It needs no database, so a wrong key costs next to nothing. */
  read(key: string, now: number): Pass {
    const [text = ''] = key.split('.');
    const [given, right] = [Buffer.from(key), Buffer.from(this.#signed(text))];
    if (given.length !== right.length || !timingSafeEqual(given, right))
      throw new DeadLink('This link is incomplete, or no longer in use.', NEW_LINK);
    const pass = JSON.parse(Buffer.from(text, 'base64url').toString()) as Pass;
    if (now >= pass.until) throw new DeadLink('This link has expired.', pass.holder ? NEW_SEAT_LINK : NEW_LINK);
    return pass;
  }

  #linkOf(pass: Pass): string {
    return `${this.url}#${this.#keyOf(pass)}`;
  }

  #keyOf(pass: Pass): string {
    return this.#signed(Buffer.from(JSON.stringify(pass)).toString('base64url'));
  }

  #signed(text: string): string {
    return `${text}.${createHmac('sha256', this.#secret).update(text).digest('base64url')}`;
  }
}

/** Checks a pass against its table as that is now. */
export async function admit(services: Services, { tableId, holder, channel }: Pass): Promise<Visitor> {
  const row = await services.store.tables.byId(tableId);
  if (!row) throw new DeadLink('That game no longer exists.', phrase`/game new starts another.`);
  const loaded = openTable(row);
  const { table } = loaded;
  if (!holder) {
    if (channel !== checksumOf(table, table.channelId))
      throw new DeadLink('The game has moved to another channel, so this link is no longer in use.', NEW_LINK);
    return { loaded };
  }
  const seat = seatOf(table, holder.user);
  if (seat?.seat !== holder.seat || seat.stays?.[holder.user] !== holder.stay)
    throw new DeadLink('You have left the seat that this link was for.', NEW_LINK);
  return { loaded, player: { user: holder.user, seat } };
}
