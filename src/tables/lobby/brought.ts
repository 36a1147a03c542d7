// What each seat brings, as the whole table sees it, and whose yes it still needs.

import { createHash } from 'node:crypto';
import type { SetUp } from '../../engine/game.js';
import type { LoadoutReview } from '../../engine/loadout.js';
import { people, phrase } from '../phrase.js';
import { decline } from '../refusal.js';
import { checksumOf } from '../seats/queries.js';
import type { OpenTable, Table, TableSeat } from '../table.js';

const FINGERPRINT_LENGTH = 16;

export interface Brought {
  readonly seat: TableSeat;
  readonly review: LoadoutReview;
  /** Changes with any change to the loadout. */
  readonly fingerprint: string;
  /** A scenario gave it, so no rule of list building binds it. */
  readonly fixed: boolean;
  /** Those who have yet to accept it. */
  readonly awaited: readonly string[];
}

export function fingerprintOf(value: unknown): string {
  return createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, FINGERPRINT_LENGTH);
}

/** One person's yes to one version. It is void for anybody else, and once the loadout changes. */
export function acceptanceOf(table: Table, user: string, fingerprint: string): string {
  return `${checksumOf(table, user)} ${fingerprint}`;
}

/** A scenario's loadout may be meant to cheat its own seat, so that seat is asked too. */
function judgesOf({ seats }: Table, seat: TableSeat, fixed: boolean): string[] {
  const everyone = seats.flatMap(({ players }) => players);
  if (fixed) return everyone.length > 1 ? everyone : [];
  return everyone.filter((user) => !seat.players.includes(user));
}

export function broughtTo({ table, game }: Pick<OpenTable, 'table' | 'game'>, setUp: SetUp): Brought[] {
  const rules = game.extras.loadout;
  if (!rules) return [];
  const given = rules.fixedBy(setUp);
  return table.seats.flatMap((seat) => {
    const fixed = seat.seat in given;
    const loadout = given[seat.seat] ?? setUp.loadouts?.[seat.seat];
    if (!loadout || !setUp.seats.includes(seat.seat)) return [];
    const review = rules.review(loadout, { ...setUp, seat: seat.seat });
    const fingerprint = fingerprintOf(loadout);
    const judges = review.unverified && table.phase === 'lobby' ? judgesOf(table, seat, fixed) : [];
    const awaited = judges.filter((user) => !seat.acceptances?.includes(acceptanceOf(table, user, fingerprint)));
    // A preset may have gained a limit since the game began.
    const isBound = !fixed && table.phase === 'lobby';
    return [{ seat, review: isBound ? review : { ...review, problems: [] }, fingerprint, fixed, awaited }];
  });
}

export function requireFairLoadouts(open: Pick<OpenTable, 'table' | 'game'>, setUp: SetUp): void {
  const noun = open.game.extras.loadout?.name ?? '';
  for (const { seat, review, awaited } of broughtTo(open, setUp)) {
    const [problem] = review.problems;
    if (problem) decline(`The list of ${seat.label} cannot play at this table: ${problem}`);
    if (awaited.length > 0) {
      decline(
        phrase`The list of ${seat.label} has ${review.unverified ?? ''}, and waits for ${people(...awaited)} to accept it with /${noun} lists.`,
      );
    }
  }
}
