// What the party takes on to the next mission. It is chosen in that mission's lobby.

import { choicesIn, type Progress, withChoice } from '../../engine/campaigns/progress.js';
import type { PartyChoice } from '../../engine/campaigns/rules.js';
import { decline, orDecline } from '../refusal.js';
import { invitationsAt, seatOf } from '../seats/queries.js';
import type { Actor, Services } from '../services.js';
import { changeTable } from '../storage/change.js';
import type { TableRef } from '../storage/loading.js';
import type { OpenTable } from '../table.js';
import { chainOf, ownerIn, progressBefore, tableBefore } from './progress.js';
import { setMission } from './set-up.js';

/** A person's own, and those whose owner is neither seated nor invited. */
async function choicesOpenTo(
  services: Services,
  { table, game }: OpenTable,
  progress: Progress,
  user: string,
): Promise<PartyChoice[]> {
  const isHere = (person: string): boolean =>
    !!seatOf(table, person) || invitationsAt(table).some((each) => each.user === person);
  if (table.phase !== 'lobby' || !isHere(user)) return [];
  const before = await tableBefore(services, table);
  return choicesIn(game, progress).filter(({ player }) => {
    const owner = ownerIn(before, player);
    return !owner || owner === user || !isHere(owner);
  });
}

export async function choicesFor(services: Services, open: OpenTable, user: string): Promise<PartyChoice[]> {
  return choicesOpenTo(services, open, await progressBefore(services, open.table), user);
}

/** `items` are places in the choice's list. */
export function makeChoice(
  services: Services,
  ref: TableRef,
  actor: Actor,
  key: string,
  items: readonly number[],
): Promise<void> {
  return changeTable(services, ref, actor, async (draft) => {
    const { table, game } = draft;
    if (table.phase !== 'lobby') decline('That mission’s lobby has closed, so this can no longer be changed.');
    const progress = await progressBefore(services, table);
    const choice =
      (await choicesOpenTo(services, draft, progress, actor.userId)).find((each) => each.key === key) ??
      decline('That is for another player to choose.');
    const values = items.map((item) => choice.items[item]?.value ?? '');
    setMission(draft, chainOf(table), orDecline(withChoice(game, progress, key, values)));
    draft.record({ kind: 'campaign-choice' });
  });
}
