import type { Migration } from '../../util/schemas.js';
import { LONG_SILENCE, PACES, type Pace } from '../clocks/clock.js';

/** The parts of a format 1 table that format 2 changes. */
interface Format1 {
  readonly createdAt: number;
  readonly phase: string;
  readonly settings: { pace: Pace };
  readonly pause?: { at: number };
  readonly seats: { seat: string; players: string[]; bot: string | null; standIn?: { until: number } }[];
  readonly waits: { clock: { readAt: number }; openedAt: number; nudgedAt?: number }[];
  readonly proposals: { id: string; by: string; at: number; kind: string; until?: number; undecided?: string[] }[];
}

/** Format 1 does not say who began in a seat, or who played its turns, so its result goes to whoever holds it. */
function entrantOf({ phase, seats }: Format1, { players: [user, guest], bot }: Format1['seats'][number]): unknown {
  const isContest = phase !== 'lobby' && phase !== 'abandoned' && seats.every((seat) => seat.bot !== 'random');
  return isContest && user && !guest ? { user, turns: 0, turnsByOthers: 0, gaveUp: bot ? 0 : undefined } : undefined;
}

/**
 * Format 2 stores times as the table's age, has one `readAt` for all clocks, lists who has agreed to a proposal, and
 * says whose each seat's result is.
 */
function toFormat2(stored: unknown): unknown {
  const table = stored as Format1;
  const { createdAt, phase, settings, pause, seats, waits, proposals } = table;
  const ageAt = (time: number | undefined): number | undefined => time && time - createdAt;
  const readAt = waits[0]?.clock.readAt ?? createdAt;
  const voters = (undecided: readonly string[]): string[] =>
    seats.flatMap(({ seat, bot, players }) => (bot || undecided.includes(seat) ? [] : players.slice(0, 1)));
  return {
    ...table,
    readAt,
    age: ageAt(readAt),
    hostHeardAt: ageAt(readAt),
    endedAt: phase === 'finished' ? createdAt : undefined,
    earlierSecrets: [],
    interrupted: [],
    recentProposals: [],
    pause: pause && { ...pause, at: ageAt(pause.at) },
    seats: seats.map(({ standIn, ...seat }) => ({
      ...seat,
      standIn: standIn && { ...standIn, until: ageAt(standIn.until) },
      entrant: entrantOf(table, seat),
      formerHolders: [],
      silence: 0,
    })),
    waits: waits.map((wait) => ({
      ...wait,
      clock: { ...wait.clock, span: PACES[settings.pace] ?? 0, waited: 0, overdueAfter: LONG_SILENCE },
      openedAt: ageAt(wait.openedAt),
      nudgedAt: ageAt(wait.nudgedAt),
    })),
    proposals: proposals.map(({ id, by, at, until, undecided, ...change }) => ({
      id,
      by,
      at: ageAt(at),
      pingedAt: ageAt(readAt),
      change: { user: by, ...change, until: ageAt(until) },
      agreed: [by, ...(undecided ? voters(undecided) : [])],
      hostAgreed: change.kind !== 'request' && !seats.some(({ players }) => players.includes(by)),
    })),
  };
}

export const tableMigrations: readonly Migration[] = [toFormat2];
