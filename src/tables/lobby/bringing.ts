import type { Game } from '../../engine/game.js';
import type { LoadoutReview, LoadoutTable } from '../../engine/loadout.js';
import { must } from '../../util/result.js';
import { announceAndPing } from '../outbox/calls.js';
import { people, phrase } from '../phrase.js';
import { Declined, decline } from '../refusal.js';
import { ownSeat, seatOf } from '../seats/queries.js';
import { type Actor, gameNamed, type Services } from '../services.js';
import { changeTable } from '../storage/change.js';
import type { Draft } from '../storage/draft.js';
import { type TableRef, tablesOf } from '../storage/loading.js';
import { requirePhase, type Table } from '../table.js';
import { acceptanceOf, type Brought, broughtTo, fingerprintOf } from './brought.js';
import { keyOfLoadout, type NamedLoadout } from './loadouts.js';
import { setUpOf } from './start.js';

/** The `kitFrom` of a loadout that is none of its player's own. */
const READY_MADE = '';

/** Nothing if the lobby's options do not fit its scenario, which starting it will say. */
function setUpIfAny(table: Table): Omit<LoadoutTable, 'seat'> | undefined {
  const game = gameNamed(table.gameId);
  try {
    return game.extras.loadout && setUpOf({ table, game });
  } catch (error) {
    if (error instanceof Declined) return undefined;
    throw error;
  }
}

export function loadoutsAt(table: Table): Brought[] {
  const setUp = setUpIfAny(table);
  return setUp ? broughtTo({ table, game: gameNamed(table.gameId) }, setUp) : [];
}

/** The table as a person's loadout would meet it. Nothing unless they can bring one to it. */
export function tableForLoadout(table: Table, game: Game, user: string): LoadoutTable | undefined {
  const seat = seatOf(table, user)?.seat;
  const rules = game.extras.loadout;
  if (table.phase !== 'lobby' || table.gameId !== game.id || !seat || !rules?.broughtBy(seat)) return undefined;
  const setUp = setUpIfAny(table);
  return setUp && !rules.fixedBy(setUp)[seat] ? { ...setUp, seat } : undefined;
}

function broughtBy(draft: Draft, seat: string): Brought | undefined {
  return loadoutsAt(draft.table).find((each) => each.seat.seat === seat);
}

/** The lobby keeps a copy. It is checked again at the start, when the size of the table is known. */
export function bringLoadout(
  services: Services,
  ref: TableRef,
  actor: Actor,
  game: Game,
  { name, loadout }: NamedLoadout,
  source: 'own' | 'ready',
): Promise<Brought> {
  return changeTable(services, ref, actor, (draft) => {
    const { table } = draft;
    const rules = must(game.extras.loadout);
    requirePhase(table, 'lobby');
    const seat = ownSeat(table, actor.userId);
    if (draft.game !== game || !rules.broughtBy(seat.seat)) decline(`Your seat here brings no ${rules.name}.`);
    if (rules.fixedBy(setUpOf(draft))[seat.seat]) decline(`This game’s scenario gives each seat its ${rules.name}.`);
    const before = broughtBy(draft, seat.seat);
    seat.kit = rules.fielded(loadout);
    seat.kitFrom = source === 'own' ? keyOfLoadout(name) : READY_MADE;
    if (must(broughtBy(draft, seat.seat)).fingerprint !== before?.fingerprint) seat.acceptances = undefined;
    draft.record({ kind: 'kit', seat: seat.seat });
    draft.send({ kind: 'lobby' });

    const brought = must(broughtBy(draft, seat.seat));
    // Those who were asked about the last version, and have not answered, need no second ping.
    const asked = before?.review.problems.length === 0 ? before.awaited : [];
    const unasked = brought.awaited.filter((user) => !asked.includes(user));
    if (unasked.length > 0 && brought.review.problems.length === 0) {
      const news = `The list of ${seat.label} has ${brought.review.unverified}. It plays only if you accept it, with /${rules.name} lists.`;
      announceAndPing(draft, unasked, phrase`${people(...unasked)}: ${news}`, { news });
    }
    return brought;
  });
}

/** `fingerprint` is that of the version which they were shown. Says whether it is still the one that would play. */
export function acceptLoadout(
  services: Services,
  ref: TableRef,
  actor: Actor,
  seatId: string,
  fingerprint: string,
): Promise<boolean> {
  return changeTable(services, ref, actor, (draft) => {
    const { table, game } = draft;
    requirePhase(table, 'lobby');
    ownSeat(table, actor.userId);
    const brought = broughtBy(draft, seatId);
    if (brought?.fingerprint !== fingerprint) return false;
    if (!brought.awaited.includes(actor.userId)) return true;
    const { seat } = brought;
    seat.acceptances = [...(seat.acceptances ?? []), acceptanceOf(table, actor.userId, fingerprint)];
    draft.record({ kind: 'kit-accepted', seat: seatId });
    draft.send({ kind: 'lobby' });
    if (table.host && table.host !== actor.userId && loadoutsAt(table).every(({ awaited }) => awaited.length === 0)) {
      const news = `Every ${game.extras.loadout?.name} has been accepted.`;
      announceAndPing(draft, [table.host], phrase`${people(table.host)}: ${news}`, { news });
    }
    return true;
  });
}

/** A table that holds another version of one of a person's loadouts. */
export interface OtherVersion {
  readonly table: Table;
  readonly review: LoadoutReview;
}

export async function otherVersionsOf(
  services: Services,
  user: string,
  game: Game,
  { name, loadout }: NamedLoadout,
): Promise<OtherVersion[]> {
  const rules = must(game.extras.loadout);
  const fingerprintAsPlayed = (each: unknown): string => fingerprintOf(rules.schema.parse(rules.fielded(each)));
  const { tables } = await tablesOf(services, user, 'open');
  return tables.flatMap((table) => {
    const seat = table.gameId === game.id ? seatOf(table, user) : undefined;
    // A lobby that 0.2.0 stored does not say which loadout it was given.
    if (!seat?.kit || (seat.kitFrom ?? keyOfLoadout(name)) !== keyOfLoadout(name)) return [];
    if (fingerprintAsPlayed(rules.schema.parse(seat.kit)) === fingerprintAsPlayed(loadout)) return [];
    return loadoutsAt(table).flatMap((each) =>
      each.seat === seat && !each.fixed ? { table, review: each.review } : [],
    );
  });
}
