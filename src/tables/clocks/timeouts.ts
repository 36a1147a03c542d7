import { dropCalls } from '../outbox/calls.js';
import { phrase } from '../phrase.js';
import { pauseDraft } from '../play/pausing.js';
import { giveToBot } from '../seats/changing-hands.js';
import { automaticPlayer, onDuty, seatById, seatWithHolder } from '../seats/queries.js';
import type { Draft } from '../storage/draft.js';
import type { Wait } from '../table.js';

const TIMEOUTS_TO_LOSE_SEAT = 3;
const TIMEOUTS_KEPT = 5;

function handToBot(draft: Draft, wait: Wait): void {
  const { table } = draft;
  const seat = seatById(table, wait.seat);
  wait.timedOut = true;
  dropCalls(table, seat.seat);
  if (!table.silentSeats.includes(seat.seat)) table.silentSeats.push(seat.seat);
  if (++seat.timeoutsInARow < TIMEOUTS_TO_LOSE_SEAT) return;
  const lost = phrase`${seatWithHolder(seat)} ran out of time ${TIMEOUTS_TO_LOSE_SEAT} times in a row, so the bot holds the seat.`;
  giveToBot(draft, seat, 'normal', lost);
}

export function applyTimeouts(draft: Draft): void {
  const { table } = draft;
  const late = table.waits.filter((wait) => wait.clock.left === 0 && !wait.timedOut && !automaticPlayer(table, wait));
  const deserted = table.seats.every(({ seat, bot }) => bot !== null || table.silentSeats.includes(seat));
  for (const wait of late) {
    const { onTimeout } = table.settings;
    const seat = seatById(table, wait.seat);
    draft.record({ kind: 'timeout', seat: wait.seat });
    // It is no missed turn, or a teammate could cost someone their seat by asking.
    if (wait.isRequest) {
      wait.timedOut = true;
      continue;
    }
    seat.timedOutAt = [...(seat.timedOutAt ?? []), draft.now].slice(-TIMEOUTS_KEPT);
    if (onTimeout === 'remind') {
      wait.timedOut = true;
    } else if (onTimeout === 'bot' && !deserted) {
      handToBot(draft, wait);
    } else {
      const others = table.seats.filter((other) => other !== seat).flatMap(onDuty);
      if (onTimeout === 'pause') pauseDraft(draft, `${seat.label} ran out of time`, others);
      else pauseDraft(draft, 'nobody has acted for a whole round');
      return;
    }
  }
}
