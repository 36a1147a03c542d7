import { openState } from '../engine/stored-state.js';
import { listOf } from '../engine/words.js';
import { propose } from './asking.js';
import { changeTable } from './change.js';
import type { Actor, Club } from './club.js';
import { decline } from './declined.js';
import { documents } from './documents.js';
import type { Draft } from './draft.js';
import type { TurnRecord } from './history.js';
import { people, phrase } from './phrase.js';
import { postBoard } from './posts.js';
import { turnsBetween } from './recap.js';
import { onDuty, requireHostOrPlayer, requirePhase, seatOf } from './seats.js';
import type { Table } from './table.js';
import { awaitSeats, dropProposals } from './turns.js';

const FURTHEST_BACK = 10;

export interface RecentTurn extends TurnRecord {
  readonly number: number;
}

/** Newest first. */
export async function recentTurns(club: Club, table: Table): Promise<RecentTurn[]> {
  return (await turnsBetween(club, table.id, table.turn - FURTHEST_BACK, table.turn)).reverse();
}

export function turnName({ number, round, labels }: RecentTurn): string {
  return `turn ${number} (round ${round}, ${listOf(labels)})`;
}

function seenSince({ counts }: Table, turn: RecentTurn): string {
  return counts.reveals > turn.reveals
    ? 'Dice or cards have been seen since then, and will fall afresh.'
    : 'No dice or cards have been seen since then.';
}

export async function rewindTo(draft: Draft, number: number): Promise<void> {
  const { table, game, club } = draft;
  const row = (await club.store.history.turn(table.id, number)) ?? decline('That turn has been rewound already.');
  const turn = { ...documents.turn.read(row.document), number };
  draft.state = openState(game, documents.state.read(row.state));
  draft.dropTurnsFrom = number + 1;
  draft.limitUndo(0);
  dropProposals(table, ({ kind }) => kind === 'rewind');
  const turningPoints = table.turningPoints.filter((point) => point.turn <= number);
  const calls = table.calls.filter((call) => 'proposal' in call);
  Object.assign(table, {
    turn: number,
    story: [],
    unposted: [],
    waits: [],
    calls,
    turningPoints,
  } satisfies Partial<Table>);
  for (const seat of table.seats) {
    Object.assign(seat, { plan: undefined, counter: seat.counter + 1, seenUntil: Math.min(seat.seenUntil, number) });
  }
  awaitSeats(draft);
  draft.record({ kind: 'rewind', back: number });
  postBoard(draft, phrase`The game was rewound to the start of ${turnName(turn)}. ${seenSince(table, turn)}`);
}

/** Without a number: the asker's own last turn, or the one under way if they have given orders in it. */
function turnMeant(table: Table, turns: readonly RecentTurn[], user: string, number?: number): RecentTurn | undefined {
  if (number !== undefined) return turns.find((turn) => turn.number === number);
  const label = seatOf(table, user)?.label;
  const begun = turns.filter((turn) => turn.number < table.turn || table.story.length > 0);
  return begun.find(({ labels }) => !label || labels.includes(label));
}

/** Rewinds at once where no other person plays, and otherwise asks them. Says which. */
export function askToRewind(club: Club, tableId: string, actor: Actor, number?: number): Promise<'asked' | 'rewound'> {
  return changeTable(club, tableId, actor, async (draft) => {
    const { table } = draft;
    requirePhase(table, 'running', 'paused');
    requireHostOrPlayer(table, actor, 'ask for a rewind');
    const turn =
      turnMeant(table, await recentTurns(club, table), actor.userId, number) ??
      decline(`Pick one of the last ${FURTHEST_BACK} turns from the list that /game rewind offers.`);
    const others = table.seats.filter((seat) => !seat.bot && seat !== seatOf(table, actor.userId));
    if (others.length === 0) {
      await rewindTo(draft, turn.number);
      return 'rewound';
    }
    const deciders = others.flatMap(onDuty);
    const wish = phrase`${people(actor.userId)} asks to rewind to the start of ${turnName(turn)}. ${seenSince(table, turn)}`;
    const undecided = others.map(({ seat }) => seat);
    const text = phrase`${wish} It needs a yes from ${people(...deciders)} before this turn ends.`;
    await propose(draft, { kind: 'rewind', by: actor.userId, to: turn.number, undecided }, deciders, text);
    return 'asked';
  });
}
