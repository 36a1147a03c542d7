// The host's changes to a lobby's rules.

import type { Game } from '../../engine/game.js';
import { quoted } from '../../util/words.js';
import { phrase } from '../phrase.js';
import { dropProposals } from '../proposals/pending.js';
import { decline } from '../refusal.js';
import { seatWithHolder } from '../seats/queries.js';
import { requireHost } from '../seats/rights.js';
import type { Actor, Services } from '../services.js';
import { changeTable } from '../storage/change.js';
import type { TableRef } from '../storage/loading.js';
import { requirePhase, type Settings, type Table } from '../table.js';
import { seatsFor } from './lobby.js';
import { missionIds, withMission } from './missions.js';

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
  changed: (game: Game, settings: Settings) => Settings,
): Promise<Table> {
  return changeTable(services, ref, actor, (draft) => {
    const { table, game } = draft;
    requirePhase(table, 'lobby');
    requireHost(table, actor, kind === 'preset' ? 'change the rules' : 'change the mission');
    table.settings = changed(game, table.settings);
    reseat(game, table);
    draft.record({ kind });
    draft.send({ kind: 'lobby' });
    return table;
  });
}

export function choosePreset(services: Services, ref: TableRef, actor: Actor, preset: string): Promise<Table> {
  return changeRules(services, ref, actor, 'preset', (_, settings) => ({ ...settings, preset }));
}

export function chooseMission(services: Services, ref: TableRef, actor: Actor, mission: string): Promise<Table> {
  return changeRules(services, ref, actor, 'mission', (game, settings) =>
    missionIds(game, settings).includes(mission)
      ? withMission(settings, mission)
      : decline(`${quoted(mission)} is no mission for this table.`),
  );
}
