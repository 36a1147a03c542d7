import { sum, unique } from '../../../../util/lists.js';
import { MOST_MODELS, MOST_UNITS } from '../../army/restrictions.js';
import type { Piece } from '../../scenario.js';
import { FEATURES, PLAYER_SEATS } from '../../state.js';

/** What a scenario has too many of, if anything. A player's limits are those of the largest army. */
export function excessIn(pieces: readonly Piece[]): string | undefined {
  const modelsIn = (some: readonly Piece[]): number => sum(some.map((piece) => ('count' in piece ? piece.count : 0)));
  const survivors = pieces.filter((piece) => piece.kind === 'survivor');
  // A piece that names no horde is one by itself.
  const hordes = pieces.flatMap((piece, index) =>
    'count' in piece && piece.kind !== 'survivor' ? [piece.horde ?? index] : [],
  );
  const limits = [
    { most: 1500, of: 'models', count: modelsIn(pieces) },
    { most: 200, of: 'hordes', count: unique(hordes).length },
    { most: 100, of: 'barricades', count: pieces.filter(({ kind }) => kind === 'barricade').length },
    {
      most: 200,
      of: 'pieces of terrain',
      count: pieces.filter(({ kind }) => FEATURES.some((it) => it === kind)).length,
    },
    ...PLAYER_SEATS.flatMap((seat) => {
      const own = survivors.filter((piece) => piece.seat === seat);
      return [
        { most: MOST_UNITS, of: `units of ${seat}`, count: unique(own.map(({ unit, model }) => unit ?? model)).length },
        { most: MOST_MODELS, of: `models of ${seat}`, count: modelsIn(own) },
      ];
    }),
  ];
  const passed = limits.find(({ most, count }) => count > most);
  return passed && `expected at most ${passed.most} ${passed.of}`;
}
