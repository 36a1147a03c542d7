import { storedState } from '../../engine/stored-state.js';
import { awaitSeats } from '../clocks/waits.js';
import { tableName } from '../lobby/names.js';
import { chapterFor, publicScene } from '../outbox/boards.js';
import { announceAndPing } from '../outbox/calls.js';
import { people, phrase } from '../phrase.js';
import { lapseProposals } from '../proposals/pending.js';
import { onDuty, seatById, waitOf } from '../seats/queries.js';
import type { Draft } from '../storage/draft.js';
import type { Table, Wait } from '../table.js';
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
  Object.assign(table, { phase, endedAt: draft.now, ...nothingPending } satisfies Partial<Table>);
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

/** Marks the turns in which the public has now heard from their seats, and says what kind of turn has ended. */
function kindOfTurn(table: Table, { label, told, kind }: Chapter): Chapter['kind'] {
  const labelOf = ({ seat }: Wait): string => seatById(table, seat).label;
  for (const wait of table.waits) {
    if (told.some(({ by, gists }) => by === labelOf(wait) && gists?.length !== 0)) wait.begun = true;
  }
  const ended = table.waits.find((wait) => labelOf(wait) === label);
  if (ended?.offTurn) return 'choice';
  return kind ?? (ended && !ended.begun ? 'pass' : undefined);
}

/** A seat without a piece is not called again, so its players would hear nothing until the result. */
function tellThoseOut(draft: Draft, { told }: Chapter): void {
  const { table } = draft;
  for (const [index, { out }] of told.entries()) {
    const seat = table.seats.find((each) => each.seat === out);
    const users = seat && !waitOf(table, seat.seat) ? onDuty(seat) : [];
    if (!seat || users.length === 0) continue;
    const death = told.slice(0, index).findLast((each) => each.death && each.affects?.includes(seat.seat));
    const loss = `you have lost your last piece as ${seat.label}`;
    const rest = `${death ? `${death.text} ` : ''}I will call you with the result, or if you have a turn again.`;
    // What is kept for later is read as our own words, so it must not hold the table's name.
    announceAndPing(draft, users, phrase`${people(...users)}, ${loss} in ${tableName(table)}. ${rest}`, {
      news: `${loss}. ${rest}`,
    });
  }
}

/** Closes the story so far as a chapter, and opens the next turn. */
export function openTurn(draft: Draft, ended: Pick<Chapter, 'label' | 'hand' | 'kind'>): void {
  const { table, game, state } = draft;
  const kind = kindOfTurn(table, chapterFor(null, { ...ended, told: table.story }));
  const tenure = table.seats.find(({ label }) => label === ended.label)?.tenure;
  const chapter = { ...ended, kind, tenure, told: table.story };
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
  else {
    awaitSeats(table, awaited);
    tellThoseOut(draft, open);
  }
  const labels = table.waits.map(({ seat }) => seatById(table, seat).label);
  draft.turns.push({
    number: table.turn,
    record: { round, labels, chapter, reveals: table.counts.reveals },
    scene: publicScene(draft),
    state: storedState(game, state),
  });
}
