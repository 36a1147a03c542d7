import { sameTurn } from '../engine/play.js';
import { storedState } from '../engine/stored-state.js';
import { callSeat, dropCalls } from './calls.js';
import { newClock } from './clock.js';
import type { Draft } from './draft.js';
import { chapterFor, publicScene } from './posts.js';
import { seatById } from './seats.js';
import type { Chapter } from './story.js';
import type { Table } from './table.js';

const MOST_TURNING_POINTS = 6;

export function closeTable(draft: Draft, phase: 'finished' | 'abandoned'): void {
  const { table } = draft;
  Object.assign(table, { phase, pause: undefined, waits: [], calls: [], proposals: [] } satisfies Partial<Table>);
  for (const seat of table.seats)
    Object.assign(seat, { plan: undefined, standIn: undefined, counter: seat.counter + 1 });
  draft.limitUndo(0);
}

export function dropProposals(table: Table, isDropped: (proposal: Table['proposals'][number]) => boolean): void {
  table.proposals = table.proposals.filter((proposal) => !isDropped(proposal));
  table.calls = table.calls.filter((call) => 'seat' in call || table.proposals.some(({ id }) => id === call.proposal));
}

/** Starts a clock and owes a ping for each seat that is newly awaited. The others' clocks run on. */
export function awaitSeats({ table, game, state, now }: Draft): void {
  const before = table.waits;
  table.waits = game.status(state).awaited.map(
    (awaited) =>
      before.find((wait) => sameTurn(wait, awaited)) ?? {
        ...awaited,
        clock: newClock(table.settings.pace, now),
        openedAt: now,
        reminders: 0,
      },
  );
  for (const { seat } of before.filter((wait) => !table.waits.includes(wait))) dropCalls(table, seat);
  for (const { seat } of table.waits.filter((wait) => !before.includes(wait))) {
    seatById(table, seat).counter++;
    callSeat(table, seat);
  }
}

function stopDisturbedPlans({ seats, story }: Table): void {
  for (const seat of seats) {
    if (seat.plan?.automatic && story.some(({ affects }) => affects?.includes(seat.seat))) {
      seat.plan = { stopped: 'your pieces were attacked or moved', ...seat.plan };
    }
  }
}

/** Closes the story so far as a chapter, and opens the next turn. */
export function openTurn(draft: Draft, ended: Omit<Chapter, 'told'>): void {
  const { table, game, state } = draft;
  const chapter = { ...ended, told: table.story };
  const open = chapterFor(null, chapter);
  const { round, outcome } = game.status(state);
  stopDisturbedPlans(table);
  draft.limitUndo(0);
  dropProposals(table, ({ kind }) => kind === 'rewind');
  table.story = [];
  table.turn++;
  table.unposted.push(open);
  const major = open.told.filter(({ weight }) => weight === 'major').map(({ text }) => ({ turn: table.turn, text }));
  table.turningPoints = [...table.turningPoints, ...major].slice(-MOST_TURNING_POINTS);

  if (outcome) closeTable(draft, 'finished');
  else awaitSeats(draft);
  const labels = table.waits.map(({ seat }) => seatById(table, seat).label);
  draft.turns.push({
    number: table.turn,
    record: { round, labels, chapter, reveals: table.counts.reveals },
    scene: publicScene(draft),
    state: storedState(game, state),
  });
}
