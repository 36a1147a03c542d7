import { openState } from '../../engine/stored-state.js';
import { listOf } from '../../util/words.js';
import { awaitSeats } from '../clocks/waits.js';
import type { TurnRecord } from '../history/log.js';
import { turnsBetween } from '../history/recap.js';
import { postBoard } from '../outbox/boards.js';
import { phrase } from '../phrase.js';
import { lapseProposals } from '../proposals/pending.js';
import { decline } from '../refusal.js';
import type { Services } from '../services.js';
import { documents } from '../storage/documents.js';
import type { Draft } from '../storage/draft.js';
import type { Table } from '../table.js';

export const FURTHEST_BACK = 10;

export interface RecentTurn extends TurnRecord {
  readonly number: number;
}

/** Newest first. */
export async function recentTurns(services: Services, table: Table): Promise<RecentTurn[]> {
  return (await turnsBetween(services, table.id, table.turn - FURTHEST_BACK, table.turn)).reverse();
}

export function turnName({ number, round, labels }: RecentTurn): string {
  return `turn ${number} (round ${round}, ${listOf(labels)})`;
}

export function seenSince({ counts }: Table, turn: RecentTurn): string {
  return counts.reveals > turn.reveals
    ? 'Dice or cards have been seen since then, and will fall afresh.'
    : 'No dice or cards have been seen since then.';
}

export async function rewindTo(draft: Draft, number: number): Promise<void> {
  const { table, game, services } = draft;
  const row = (await services.store.history.turn(table.id, number)) ?? decline('That turn has been rewound already.');
  const turn = { ...documents.turn.read(row.document), number };
  draft.state = openState(game, documents.state.read(row.state));
  draft.dropTurnsFrom = number + 1;
  draft.limitUndo(0);
  lapseProposals(draft, ({ change }) => change.kind === 'rewind');
  const turningPoints = table.turningPoints.filter((point) => point.turn <= number);
  const calls = table.calls.filter((call) => !('seat' in call));
  Object.assign(table, {
    turn: number,
    rewound: true,
    story: [],
    unposted: [],
    waits: [],
    interrupted: [],
    calls,
    turningPoints,
  } satisfies Partial<Table>);
  for (const seat of table.seats) {
    const plan = seat.plan && { ...seat.plan, stopped: 'the game was rewound', madeDuring: undefined };
    Object.assign(seat, { plan, counter: seat.counter + 1, seenUntil: Math.min(seat.seenUntil, number) });
  }
  awaitSeats(table, game.status(draft.state).awaited);
  draft.record({ kind: 'rewind', back: number });
  postBoard(
    draft,
    phrase`The game was rewound to the start of ${turnName(turn)}. ${seenSince(table, turn)} Any plans are kept, but will not play by themselves.`,
  );
}
