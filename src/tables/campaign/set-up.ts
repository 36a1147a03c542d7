// Making a lobby one of a campaign's missions.

import { beginCampaign, missionSetUp, nextIds, type Progress, situationOf } from '../../engine/campaigns/progress.js';
import type { Keys, Players } from '../../engine/campaigns/rules.js';
import { must } from '../../util/result.js';
import { tableName } from '../lobby/names.js';
import { decline } from '../refusal.js';
import { isEmpty } from '../seats/queries.js';
import type { Draft } from '../storage/draft.js';
import type { Table } from '../table.js';
import type { Chain } from './campaign.js';
import { requireNotKept } from './kept-places.js';
import { chainOf, progressBefore, returningPlayers, tableBefore } from './progress.js';

type Place = Pick<Chain, 'id' | 'number' | 'name' | 'after' | 'mission'>;

/** The lobby's scenario and its copy of the progress are only ever changed together, here. */
export function setMission(draft: Draft, place: Place, progress: Progress, players: Players = {}): void {
  const { table, game } = draft;
  if (!nextIds(progress).includes(place.mission)) decline('The campaign does not lead to that mission from here.');
  const { options, position: scenario } = missionSetUp(game, progress, place.mission, players);
  const { file, ...withoutFile } = progress;
  table.settings = { ...table.settings, options, scenario };
  table.campaign = { ...place, progress: withoutFile, situation: situationOf(game, progress) };
}

/** `id` is that of a shipped campaign. */
export function beginCampaignAt(draft: Draft, campaign: { readonly file: Keys; readonly id?: string }): void {
  const { table, game } = draft;
  const progress = beginCampaign(game, campaign);
  setMission(draft, { id: table.id, number: 0, name: tableName(table), mission: must(nextIds(progress)[0]) }, progress);
  draft.campaignFile = campaign.file;
}

export async function takeBranch(draft: Draft, mission: string): Promise<void> {
  const { services, table } = draft;
  setMission(draft, { ...chainOf(table), mission }, await progressBefore(services, table));
}

/** Pieces follow their players and not their seats, so whoever sits last can fill a needed seat that was left. */
function fillNeededSeats({ seats }: Table): void {
  for (const needed of seats.filter((seat) => isEmpty(seat) && seat.ifEmpty === 'wait')) {
    const last = seats.findLast((seat) => !isEmpty(seat) && seat.ifEmpty === 'left-out');
    if (!last) return;
    Object.assign(needed, { players: last.players, bot: last.bot });
    Object.assign(last, { players: [], bot: null });
  }
}

/** Just before the start, when it is known who plays. */
export async function dealParty(draft: Draft): Promise<void> {
  const { services, table } = draft;
  if (!table.campaign) return;
  requireNotKept(table, table.proposals);
  fillNeededSeats(table);
  const players = returningPlayers(table, await tableBefore(services, table));
  setMission(draft, table.campaign, await progressBefore(services, table), players);
}
