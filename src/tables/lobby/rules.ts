// The host's changes to a lobby's rules.

import type { Game } from '../../engine/game.js';
import { quoted } from '../../util/words.js';
import { isFirstTable } from '../campaign/campaign.js';
import { takeBranch } from '../campaign/set-up.js';
import { phrase } from '../phrase.js';
import { dropProposals } from '../proposals/pending.js';
import { decline } from '../refusal.js';
import { seatWithHolder } from '../seats/queries.js';
import { requireHost } from '../seats/rights.js';
import type { Actor, Services } from '../services.js';
import { changeTable } from '../storage/change.js';
import type { Draft } from '../storage/draft.js';
import type { TableRef } from '../storage/loading.js';
import { requirePhase, type Table } from '../table.js';
import { seatsFor } from './lobby.js';
import { mayPlayAnother, missionIds, withMission } from './missions.js';
import { dropPlayable, type Playable, usePlayable } from './playable.js';

/** Other rules can offer other seats, or need other ones filled. Everybody stays where they sit. */
function reseat(game: Game, table: Table): void {
  const offered = seatsFor(game, table.settings);
  const isGone = (id: string): boolean => !offered.some(({ seat }) => seat === id);
  const lost = table.seats.find(({ seat, players }) => players.length > 0 && isGone(seat));
  if (lost) decline(phrase`That would leave no seat for ${seatWithHolder(lost)}.`);
  dropProposals(table, ({ change }) => 'seat' in change && isGone(change.seat));
  table.seats = offered.map((offer) => {
    const held = table.seats.find(({ seat }) => seat === offer.seat);
    return held ? { ...held, label: offer.label, ifEmpty: offer.ifEmpty } : offer;
  });
}

function changeRules(
  services: Services,
  ref: TableRef,
  actor: Actor,
  kind: 'preset' | 'mission',
  change: (draft: Draft) => Promise<void> | void,
): Promise<Table> {
  return changeTable(services, ref, actor, async (draft) => {
    const { table, game } = draft;
    requirePhase(table, 'lobby');
    requireHost(table, actor, kind === 'preset' ? 'change the rules' : 'change the mission');
    await change(draft);
    reseat(game, table);
    draft.record({ kind });
    draft.send({ kind: 'lobby' });
    return table;
  });
}

export function choosePreset(services: Services, ref: TableRef, actor: Actor, preset: string): Promise<Table> {
  return changeRules(services, ref, actor, 'preset', ({ table }) => {
    table.settings = { ...table.settings, preset };
  });
}

/** One of the game's own, or in a campaign that is under way, another branch. */
export function chooseMission(services: Services, ref: TableRef, actor: Actor, mission: string): Promise<Table> {
  return changeRules(services, ref, actor, 'mission', async (draft) => {
    const { table, game } = draft;
    if (table.campaign && !isFirstTable(table.campaign)) return takeBranch(draft, mission);
    if (!missionIds(game, table).includes(mission)) decline(`${quoted(mission)} is no mission for this table.`);
    dropPlayable(draft);
    table.settings = withMission(table.settings, mission);
  });
}

export function choosePlayable(services: Services, ref: TableRef, actor: Actor, playable: Playable): Promise<Table> {
  return changeRules(services, ref, actor, 'mission', (draft) => {
    if (!mayPlayAnother(draft.table)) decline(`${quoted(playable.title)} is no mission for this table.`);
    usePlayable(draft, playable);
  });
}
