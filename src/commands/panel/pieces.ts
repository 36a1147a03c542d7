import type { Spot } from '../../engine/aim.js';
import { kingSteps } from '../../engine/board/grid.js';
import { candidatesAfter, isAble, isAvailable, pieceKey, piecesNamedBy } from '../../engine/orders/choices.js';
import { argumentAt, type Choice, END, fewestWords, type Position, takesPiece, type Verb } from '../../engine/verb.js';
import { paced } from '../../tables/index.js';
import { leastBy } from '../../util/lists.js';
import { capitalised } from '../../util/words.js';
import type { PanelContext } from './context.js';

/** One of the seat's pieces, with the verbs that it can use now. */
export interface Piece extends Choice {
  readonly verbs: readonly Verb[];
}

export interface Selection {
  /** A piece's key. */
  readonly piece?: string;
  /** It was selected by a tap, rather than by having acted last. */
  readonly picked?: boolean;
  /** The key of the piece to go back to; see `Stamp`. */
  readonly kept?: string;
}

function piecesFor({ position }: PanelContext, verb: Verb): Choice[] {
  return piecesNamedBy(position, verb).filter((piece) => isAble(position, verb, piece));
}

function canUseNow({ position }: PanelContext, verb: Verb): boolean {
  return position.remember(`can use ${verb.name}`, () =>
    takesPiece(verb) && fewestWords(verb) > 0
      ? piecesNamedBy(position, verb).some((piece) => isAble(position, verb, piece))
      : verb.name !== END && isAvailable(position, verb),
  );
}

/** All that the seat can do now, besides ending its turn. */
export function availableVerbs(context: PanelContext): readonly Verb[] {
  return context.game.verbs.filter((verb) => canUseNow(context, verb));
}

/** Works out ahead, a piece at a time, what `piecesOf` needs. With a large army it is too much to do at once. */
export async function surveyPieces({ game, position }: PanelContext): Promise<void> {
  const uses = game.verbs.flatMap((verb) => piecesNamedBy(position, verb).map((piece) => ({ verb, piece })));
  for await (const { verb, piece } of paced(uses)) isAble(position, verb, piece);
}

function findPieces(context: PanelContext): Piece[] {
  const { game, position } = context;
  const first = game.verbs.find((verb) => takesPiece(verb) && !verb.refuse?.(position));
  const own = (first ? piecesNamedBy(position, first) : []).filter(
    ({ value }) => first && argumentAt(first, 0)?.read(position, value, {}).ok,
  );
  const pieces = new Map(own.map((choice) => [pieceKey(choice), { ...choice, verbs: [] as Verb[] }]));
  for (const verb of game.verbs) {
    for (const choice of piecesFor(context, verb)) {
      const piece = pieces.get(pieceKey(choice)) ?? { ...choice, verbs: [] };
      piece.verbs.push(verb);
      pieces.set(pieceKey(choice), piece);
    }
  }
  return [...pieces.values()];
}

/** Those that can do nothing too, in the order of the seat's first verb for pieces. */
export function piecesOf(context: PanelContext): readonly Piece[] {
  return context.position.remember('own pieces', () => findPieces(context));
}

/** It has more to do than housekeeping. */
export function isBusy({ verbs, done }: Piece): boolean {
  return !done && verbs.some(({ aside }) => !aside);
}

/** What a piece is called in few letters. One that is known only by its square has no name. */
export function nameOf({ value, at, nickname }: Choice): string | undefined {
  const name = value === at ? nickname : value;
  return name && capitalised(name);
}

/**
 * The piece that was asked for; or else the one that acted last, while it has more to do; or else the one that was kept; or else the nearest that can
 * use the seat's usual verb, or failing that any other.
 */
export function pieceToSelect(context: PanelContext, { piece: key, picked, kept }: Selection = {}): Piece | undefined {
  const pieces = piecesOf(context);
  const wanted = pieces.find((piece) => pieceKey(piece) === key);
  if (wanted && (isBusy(wanted) || (picked && wanted.verbs.length > 0))) return wanted;
  const earlier = pieces.find((piece) => pieceKey(piece) === kept);
  if (earlier && isBusy(earlier)) return earlier;
  const [usual] = context.game.advice.mainVerbs(context.position);
  const steps = ({ at }: Piece): number => (at && wanted?.at ? kingSteps(at, wanted.at) : 0);
  const fresh = pieces.filter(({ verbs }) => verbs.some(({ name }) => name === usual));
  return (
    leastBy(fresh.length > 0 ? fresh : pieces.filter(isBusy), steps) ?? pieces.find(({ verbs }) => verbs.length > 0)
  );
}

export function spotsOf(...choices: readonly (Choice | undefined)[]): Spot[] {
  return choices.flatMap((choice) => (choice?.at ? { at: choice.at, name: nameOf(choice) } : []));
}

function findChoices(position: Position, verb: Verb, words: readonly string[]): Choice[] {
  return words.map((value, index) => {
    if (index > 0 && argumentAt(verb, index)?.form === 'square') return { value, at: value };
    for (const choice of candidatesAfter(position, verb, words.slice(0, index)))
      if (choice.value === value) return choice;
    return { value };
  });
}

/** What the words of an order stand for, as far as they are among the candidates. */
export function choicesIn(position: Position, verb: Verb, words: readonly string[]): readonly Choice[] {
  return position.remember(`choices in ${verb.name} ${words.join(' ')}`, () => findChoices(position, verb, words));
}

/** The piece that gives an order, and whatever else it names on the board. */
export function spotsIn(position: Position, verb: Verb, words: readonly string[]): { piece: Spot[]; targets: Spot[] } {
  const choices = choicesIn(position, verb, words);
  const own = takesPiece(verb) ? 1 : 0;
  return { piece: spotsOf(...choices.slice(0, own)), targets: spotsOf(...choices.slice(own)) };
}
