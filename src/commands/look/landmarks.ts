// The squares that a typed word means on a board.

import { isSquare, isWithin, type Square } from '../../engine/board/grid.js';
import { wordsOf } from '../../engine/orders/notation.js';
import type { Scene } from '../../engine/scene.js';
import { decline } from '../../tables/index.js';
import { groupedBy, unique } from '../../util/lists.js';
import { must } from '../../util/result.js';
import { didYouMean, quoted } from '../../util/words.js';
import { choicesOf, matching } from '../command.js';
import type { Suggestion } from '../suggestion.js';

/** Places, units, and pieces that share their name with no other. */
function landmarksOf({ places, tokens }: Scene): Map<string, Square[]> {
  const pieces = tokens.filter(({ faction }) => faction);
  const namesakes = groupedBy(pieces, ({ name }) => name);
  // An order calls "Campbell Ma" by the last word alone.
  const alone = pieces.filter(({ name, group }) => !group && namesakes.get(name)?.length === 1);
  const groups = groupedBy(pieces, ({ group }) => group);
  return new Map([
    ...places.map(({ name, from, to }): [string, Square[]] => [name, [from, to]]),
    ...alone.map(({ name, at }): [string, Square[]] => [must(name.split(' ').at(-1)), [at]]),
    ...[...groups].flatMap(([name, all]): [string, Square[]][] => (name ? [[name, all.map(({ at }) => at)]] : [])),
  ]);
}

/** A square, a piece's square, a unit's squares or a place's corners. */
export function squaresNamed(scene: Scene, typed: string): Square[] {
  const wanted = wordsOf(typed).join(' ');
  const landmarks = landmarksOf(scene);
  const named = (text = ''): Square[] | undefined =>
    [...landmarks].find(([name]) => wordsOf(name).join(' ') === text)?.[1];
  const squares = named(wanted) ?? named(wanted.split(' ').at(-1));
  if (squares) return squares;
  if (isSquare(wanted) && isWithin(scene, wanted)) return [wanted];
  const hint = didYouMean(wanted, [...landmarks.keys()]);
  return decline(`${quoted(typed)} is no square, place or piece on this board.${hint}`);
}

export function suggestLandmarks(scene: Scene, typed: string): Suggestion[] {
  const square = typed.trim().toLowerCase();
  const squares = isSquare(square) && isWithin(scene, square) ? [square] : [];
  return matching(typed, choicesOf(unique([...squares, ...landmarksOf(scene).keys()])));
}
