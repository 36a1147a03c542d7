import type { Game } from '../../engine/game.js';
import type { LoadoutReview } from '../../engine/loadout.js';
import { must } from '../../util/result.js';
import { listOf, quoted } from '../../util/words.js';
import { decline } from '../refusal.js';
import { ownSeat } from '../seats/queries.js';
import type { Actor, Services } from '../services.js';
import { changeTable } from '../storage/change.js';
import { documents } from '../storage/documents.js';
import type { TableRef } from '../storage/loading.js';
import { requirePhase } from '../table.js';
import { setUpOf } from './start.js';

const MOST_LOADOUTS = 25;
export const LONGEST_LOADOUT_NAME = 40;

export interface NamedLoadout {
  readonly name: string;
  readonly loadout: unknown;
}

export async function loadoutsOf(services: Services, user: string, game: Game): Promise<NamedLoadout[]> {
  const rows = await services.store.players.loadoutsOf(user, game.id);
  return rows.map(({ name, document }) => ({ name, loadout: documents.loadout(game).read(document) }));
}

function sameName(a: string, b: string): boolean {
  return a.trim().toLowerCase() === b.trim().toLowerCase();
}

/** The name can be left out by someone who has only one. */
export async function ownLoadout(services: Services, user: string, game: Game, name?: string): Promise<NamedLoadout> {
  const loadouts = await loadoutsOf(services, user, game);
  const found =
    name === undefined && loadouts.length === 1
      ? loadouts[0]
      : loadouts.find((loadout) => sameName(loadout.name, name ?? ''));
  if (found) return found;
  const command = `/${game.extras.loadout?.name}`;
  if (loadouts.length === 0) decline(`You have none yet. Make one with ${command} new or ${command} import.`);
  return decline(
    `Name one of yours: ${listOf(
      loadouts.map((loadout) => quoted(loadout.name)),
      'or',
    )}.`,
  );
}

export function saveLoadout(
  services: Services,
  userId: string,
  game: Game,
  { name, loadout }: NamedLoadout,
): Promise<void> {
  return services.store.players.saveLoadout({ userId, gameId: game.id, name }, documents.loadout(game).write(loadout));
}

/** Never replaces one that the player has. */
export async function addLoadout(
  services: Services,
  user: string,
  game: Game,
  { name: typed, loadout }: NamedLoadout,
): Promise<NamedLoadout> {
  const name = typed.replace(/[\s\p{C}]+/gu, ' ').trim();
  const loadouts = await loadoutsOf(services, user, game);
  if (name === '' || name.length > LONGEST_LOADOUT_NAME) decline(`A name has 1 to ${LONGEST_LOADOUT_NAME} characters.`);
  if (loadouts.some((kept) => sameName(kept.name, name)))
    decline(`You already have one named ${quoted(name)}. Give another name.`);
  if (loadouts.length >= MOST_LOADOUTS) decline(`You can keep ${MOST_LOADOUTS}. Delete one first.`);
  await saveLoadout(services, user, game, { name, loadout });
  return { name, loadout };
}

export function deleteLoadout(services: Services, userId: string, game: Game, name: string): Promise<void> {
  return services.store.players.removeLoadout({ userId, gameId: game.id, name });
}

/** The lobby keeps a copy. It is checked again at the start, when the size of the table is known. */
export function bringLoadout(
  services: Services,
  ref: TableRef,
  actor: Actor,
  game: Game,
  loadout: unknown,
): Promise<LoadoutReview> {
  return changeTable(services, ref, actor, (draft) => {
    const { table } = draft;
    const rules = must(game.extras.loadout);
    requirePhase(table, 'lobby');
    const seat = ownSeat(table, actor.userId);
    if (draft.game !== game || !rules.broughtBy(seat.seat)) decline(`Your seat here brings no ${rules.name}.`);
    seat.kit = loadout;
    draft.record({ kind: 'kit', seat: seat.seat });
    draft.send({ kind: 'lobby' });
    return rules.review(loadout, { ...setUpOf(draft), seat: seat.seat });
  });
}
