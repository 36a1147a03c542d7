import { storedState } from '../../engine/stored-state.js';
import { awaitSeats } from '../clocks/waits.js';
import { chapterFor, publicScene } from '../outbox/boards.js';
import { lapseProposals } from '../proposals/pending.js';
import { seatById } from '../seats/queries.js';
import type { Draft } from '../storage/draft.js';
import type { Table } from '../table.js';
import type { Chapter } from './story.js';

const MOST_TURNING_POINTS = 6;

/** Ends a table, and drops all that was pending. A stand-in keeps the seat, so that they see the game's end. */
export function closeTable(draft: Draft, phase: 'finished' | 'abandoned'): void {
  const { table } = draft;
  const nothingPending = {
    pause: undefined,
    waits: [],
    interrupted: [],
    calls: [],
    proposals: [],
    recentProposals: [],
  };
  Object.assign(table, { phase, ...nothingPending } satisfies Partial<Table>);
  for (const seat of table.seats)
    Object.assign(seat, { plan: undefined, formerHolders: [], counter: seat.counter + 1 });
  draft.limitUndo(0);
}

function stopDisturbedPlans({ seats, story }: Table): void {
  for (const seat of seats) {
    if (seat.plan?.automatic && story.some(({ affects }) => affects?.includes(seat.seat))) {
      seat.plan = { stopped: 'another order has affected your pieces', ...seat.plan };
    }
  }
}

/** Closes the story so far as a chapter, and opens the next turn. */
export function openTurn(draft: Draft, ended: Omit<Chapter, 'told'>): void {
  const { table, game, state } = draft;
  const chapter = { ...ended, told: table.story };
  const open = chapterFor(null, chapter);
  const { round, outcome, awaited } = game.status(state);
  stopDisturbedPlans(table);
  draft.limitUndo(0);
  lapseProposals(draft, ({ change }) => change.kind === 'rewind');
  table.story = [];
  table.turn++;
  table.unposted.push(open);
  const major = open.told.filter(({ weight }) => weight === 'major').map(({ text }) => ({ turn: table.turn, text }));
  table.turningPoints = [...table.turningPoints, ...major].slice(-MOST_TURNING_POINTS);

  if (outcome) closeTable(draft, 'finished');
  else awaitSeats(table, awaited);
  const labels = table.waits.map(({ seat }) => seatById(table, seat).label);
  draft.turns.push({
    number: table.turn,
    record: { round, labels, chapter, reveals: table.counts.reveals },
    scene: publicScene(draft),
    state: storedState(game, state),
  });
}
