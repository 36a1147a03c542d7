import type { Game } from '../../engine/game.js';
import type { KitReview } from '../../engine/loadout.js';
import { must } from '../../util/result.js';
import { listOf, quoted } from '../../util/words.js';
import { decline } from '../refusal.js';
import { ownSeat, requirePhase } from '../seats/seats.js';
import type { Actor, Club } from '../services.js';
import { changeTable } from '../storage/change.js';
import { documents } from '../storage/documents.js';
import { setUpOf } from './start.js';

const MOST_KITS = 25;
export const LONGEST_KIT_NAME = 40;

export interface NamedKit {
  readonly name: string;
  readonly kit: unknown;
}

export async function kitsOf(club: Club, user: string, game: Game): Promise<NamedKit[]> {
  const rows = await club.store.players.kitsOf(user, game.id);
  return rows.map(({ name, document }) => ({ name, kit: documents.kit(game).read(document) }));
}

function sameName(a: string, b: string): boolean {
  return a.trim().toLowerCase() === b.trim().toLowerCase();
}

/** The name can be left out by someone who has only one. */
export async function ownKit(club: Club, user: string, game: Game, name?: string): Promise<NamedKit> {
  const kits = await kitsOf(club, user, game);
  const found = name === undefined && kits.length === 1 ? kits[0] : kits.find((kit) => sameName(kit.name, name ?? ''));
  if (found) return found;
  const command = `/${game.extras.kit?.name}`;
  if (kits.length === 0) decline(`You have none yet. Make one with ${command} new or ${command} import.`);
  return decline(
    `Name one of yours: ${listOf(
      kits.map((kit) => quoted(kit.name)),
      'or',
    )}.`,
  );
}

export function saveKit(club: Club, userId: string, game: Game, { name, kit }: NamedKit): Promise<void> {
  return club.store.players.saveKit({ userId, gameId: game.id, name }, documents.kit(game).write(kit));
}

/** Never replaces one that the player has. */
export async function addKit(club: Club, user: string, game: Game, { name: typed, kit }: NamedKit): Promise<NamedKit> {
  const name = typed.replace(/[\s\p{C}]+/gu, ' ').trim();
  const kits = await kitsOf(club, user, game);
  if (name === '' || name.length > LONGEST_KIT_NAME) decline(`A name has 1 to ${LONGEST_KIT_NAME} characters.`);
  if (kits.some((kept) => sameName(kept.name, name)))
    decline(`You already have one named ${quoted(name)}. Give another name.`);
  if (kits.length >= MOST_KITS) decline(`You can keep ${MOST_KITS}. Delete one first.`);
  await saveKit(club, user, game, { name, kit });
  return { name, kit };
}

export function deleteKit(club: Club, userId: string, game: Game, name: string): Promise<void> {
  return club.store.players.removeKit({ userId, gameId: game.id, name });
}

/** The lobby keeps a copy. It is checked again at the start, when the size of the table is known. */
export function bringKit(club: Club, tableId: string, actor: Actor, game: Game, kit: unknown): Promise<KitReview> {
  return changeTable(club, tableId, actor, (draft) => {
    const { table } = draft;
    const rules = must(game.extras.kit);
    requirePhase(table, 'lobby');
    const seat = ownSeat(table, actor.userId);
    if (draft.game !== game || !rules.broughtBy(seat.seat)) decline(`Your seat here brings no ${rules.name}.`);
    seat.kit = kit;
    draft.record({ kind: 'kit', seat: seat.seat });
    draft.send({ kind: 'lobby' });
    return rules.review(kit, { ...setUpOf(draft), seat: seat.seat });
  });
}
