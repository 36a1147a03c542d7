import type { LessonPosition } from '../../../../engine/lesson.js';
import { balance } from '../../balance.js';
import { optionsSchema } from '../../options.js';

export const PLAYERS = 3;

/** The numbers of the game that the lessons teach. */
export const RULES = optionsSchema.parse(balance.presets?.balanced?.options(PLAYERS));

/** Each kind's squares, with spaces between them. Campbells and madmen are named in the order given. */
type Pieces = Partial<Record<'campbell' | 'madman' | 'zombie' | 'pack', string>>;

export function house(turn: string, pieces: Pieces): LessonPosition {
  return {
    turn,
    round: 2,
    dice: [1, 2, 1],
    pieces: Object.entries(pieces).flatMap(([kind, squares]) => squares.split(' ').map((at) => ({ kind, at }))),
  };
}

/** As many of some squares as leave a room one short of being overrun. */
export function oneShort(squares: string): string {
  return squares
    .split(' ')
    .slice(0, RULES.threshold - 1)
    .join(' ');
}
