import type { Game } from '../../engine/game.js';
import { must } from '../../util/result.js';
import { clipped, listOf, quoted } from '../../util/words.js';
import { decline } from '../refusal.js';
import type { Services } from '../services.js';
import { documents } from '../storage/documents.js';
import { fingerprintOf } from './brought.js';

const KEY_LENGTH = 10;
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

/** Stands for a name in a button's id or a table's document: one short word, whatever the name holds. */
export function keyOfLoadout(name: string): string {
  return fingerprintOf(name).slice(0, KEY_LENGTH);
}

export async function loadoutByKey(services: Services, user: string, game: Game, key: string): Promise<NamedLoadout> {
  const noun = game.extras.loadout?.name;
  return (
    (await loadoutsOf(services, user, game)).find(({ name }) => keyOfLoadout(name) === key) ??
    decline(`You no longer have that ${noun}. /${noun} new starts another.`)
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

function freeName(name: string, loadouts: readonly NamedLoadout[]): string {
  let free = clipped(name, LONGEST_LOADOUT_NAME);
  for (let copy = 2; loadouts.some((kept) => sameName(kept.name, free)); copy++)
    free = `${clipped(name, LONGEST_LOADOUT_NAME - 3)} ${copy}`;
  return free;
}

/** Never replaces one that the player has. A name that they typed must be free, and one that is `suggested` is made so. */
export async function addLoadout(
  services: Services,
  user: string,
  game: Game,
  given: NamedLoadout,
  { suggested = false } = {},
): Promise<NamedLoadout> {
  const rules = must(game.extras.loadout);
  const loadouts = await loadoutsOf(services, user, game);
  const tidy = given.name.replace(/[\s\p{C}]+/gu, ' ').trim();
  const name = suggested ? freeName(tidy || rules.name, loadouts) : tidy;
  if (name === '' || name.length > LONGEST_LOADOUT_NAME) decline(`A name has 1 to ${LONGEST_LOADOUT_NAME} characters.`);
  if (loadouts.some((kept) => sameName(kept.name, name)))
    decline(`You already have one named ${quoted(name)}. Give another name.`);
  if (loadouts.length >= MOST_LOADOUTS) decline(`You can keep ${MOST_LOADOUTS}. Delete one first.`);
  const hasOwnName = suggested && given.loadout !== rules.empty;
  const added = { name, loadout: hasOwnName ? given.loadout : rules.named(given.loadout, name) };
  await saveLoadout(services, user, game, added);
  return added;
}

export function deleteLoadout(services: Services, userId: string, game: Game, name: string): Promise<void> {
  return services.store.players.removeLoadout({ userId, gameId: game.id, name });
}
