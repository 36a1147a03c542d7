import { moment, people, phrase } from '../phrase.js';
import { decline } from '../refusal.js';
import { lapseProposals } from '../seats/lapses.js';
import type { Asked } from '../seats/proposals.js';
import { propose } from '../seats/proposals.js';
import { requireHost } from '../seats/rights.js';
import { requirePhase, seatById, seatNamed } from '../seats/seats.js';
import type { Actor, Services } from '../services.js';
import { changeTable } from '../storage/change.js';
import type { Settings } from '../table.js';
import { deadlineOf } from './deadlines.js';
import { applyPace, LIVE_WARNING, paceText } from './pace.js';
import { extendWait } from './waits.js';

/** By one turn's time, unless `time` says otherwise, for one awaited seat or for all. */
export function extendTurn(
  services: Services,
  tableId: string,
  actor: Actor,
  time?: number,
  seatName?: string,
): Promise<void> {
  return changeTable(services, tableId, actor, (draft) => {
    const { table } = draft;
    requirePhase(table, 'running');
    requireHost(table, actor, 'give more time');
    if (table.settings.pace === 'none') decline('This game has no time limit.');
    const only = seatName ? seatNamed(table, seatName) : undefined;
    const waits = table.waits.filter(({ seat }) => (only ? only.seat === seat : !seatById(table, seat).bot));
    if (waits.length === 0) decline(`${only ? `The clock of ${only.label} is not` : 'No clock is'} running.`);
    const deadlines = waits.flatMap((wait) => {
      extendWait(table, wait, time);
      return phrase` ${seatById(table, wait.seat).label} has until ${moment(deadlineOf(table, wait) ?? draft.now)}.`;
    });
    draft.record({ kind: 'extend' });
    draft.announce(phrase`${people(actor.userId)} has given more time.${deadlines}`);
  });
}

/** A live clock does not stop for the night, so that pace needs every player's yes. */
export function changePace(
  services: Services,
  tableId: string,
  actor: Actor,
  wanted: Partial<Pick<Settings, 'pace' | 'onTimeout'>>,
): Promise<Asked> {
  return changeTable<Asked>(services, tableId, actor, (draft) => {
    const { table } = draft;
    const { settings } = table;
    const { pace = settings.pace, onTimeout = settings.onTimeout } = wanted;
    requirePhase(table, 'lobby', 'running', 'paused');
    if (pace === settings.pace && onTimeout === settings.onTimeout)
      decline(`The pace is ${paceText(settings)}. Give pace or timeout to change it.`);
    requireHost(table, actor, 'change the pace');
    if (pace === 'live' && settings.pace !== 'live') {
      const wish = phrase`${people(actor.userId)} asks to set the pace to ${paceText({ pace, onTimeout })}. ${LIVE_WARNING}`;
      return propose(draft, actor, { kind: 'live', onTimeout }, wish);
    }
    draft.record({ kind: 'pace' });
    applyPace(draft, actor.userId, pace, onTimeout);
    lapseProposals(draft, ({ change }) => change.kind === 'live');
    return { result: 'done' };
  });
}
