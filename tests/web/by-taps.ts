import { expect } from 'vitest';
import { choicesIn } from '../../src/commands/panel/pieces.js';
import { draftOrders } from '../../src/engine/bots/bots.js';
import { pieceKey } from '../../src/engine/orders/choices.js';
import { legalOrder, verbOf } from '../../src/engine/orders/legality.js';
import { positionOf } from '../../src/engine/position.js';
import { type Choice, END, MOVE, type Order, orderText, takesPiece } from '../../src/engine/verb.js';
import { piecesAt } from '../../src/render/aim/spots.js';
import { documents } from '../../src/tables/storage/documents.js';
import { valueOf } from '../support/rules.js';
import type { Shamble } from '../support/shamble.js';
import { buttonsOn, type Surface } from './visitor.js';

const YES = ['Do it', 'Go ahead', 'End turn anyway'];
const MOST_TAPS = 20;

/** Each game, with every kind of seat held by a person. */
export const TABLES = [
  { game: 'stomp', seats: ['survivor-1', 'zombies'] },
  { game: 'axe', seats: ['zombies', 'campbells', 'madmen'] },
  { game: 'rivals', seats: ['team-1', 'team-2', 'zombies'] },
  { game: 'zones', seats: ['player-1', 'player-2'] },
  { game: 'apocalypse', seats: ['player-1', 'zombies'] },
];

export async function ordersLogged(shamble: Shamble, seat?: string) {
  const { table } = await shamble.table();
  const entries = (await shamble.services.store.history.log(table.id)).map(({ document }) =>
    documents.entry.read(document),
  );
  return entries.flatMap((entry) => (entry.order && (!seat || entry.seat === seat) ? entry.order : []));
}

/** What the seat's bot would order next, in full. */
export async function nextOrder(shamble: Shamble, seat: string, seed: number) {
  const { game, state } = await shamble.table();
  const position = positionOf(game, state, seat);
  return valueOf(legalOrder(game, position, draftOrders(game, position, 'normal', seed)[0]!));
}

/**
 * Gives an order as a person would: on the board for whatever stands or lies there, and else by a button. Gives the
 * number of taps, apart from a yes.
 */
export async function giveByTaps(shamble: Shamble, surface: Surface, seat: string, wanted: Order) {
  const { game, state } = await shamble.table();
  const verb = verbOf(game, wanted);
  const choices = choicesIn(positionOf(game, state, seat), verb, wanted.words);
  const piece = takesPiece(verb) ? choices[0] : undefined;
  const { counter } = surface.board.seat!;
  const tokenOf = ({ at, value, nickname }: Choice) =>
    piecesAt(surface.board.scene, { at: at!, name: value === at ? nickname : value })[0]?.name ?? null;
  const leadsOn = (start?: Order) =>
    start?.verb === wanted.verb && start.words.every((word, index) => word === wanted.words[index]);
  let [taps, mayTouch] = [0, true];

  for (let round = 0; surface.board.seat!.counter === counter; round++) {
    const screen = surface.screen!;
    if (round > MOST_TAPS) throw new Error(`"${orderText(wanted)}" is out of reach of ${JSON.stringify(screen.rows)}`);
    const { start } = screen.focus;
    const buttons = buttonsOn(screen);
    const yes = buttons.find(
      ({ label, tap }) => YES.includes(label) && tap?.do === 'give' && tap.line === orderText(wanted),
    );
    const [onward] = buttons
      .flatMap(({ label, tap }) =>
        tap?.do === 'step' && leadsOn(tap.start) ? { label, known: tap.start.words.length } : [],
      )
      .filter(({ known }) => !leadsOn(start) || screen.confirms || known > start!.words.length)
      .sort((a, b) => b.known - a.known);
    const selects = buttons.find(
      ({ label, tap }) => label !== 'Back' && tap?.do === 'focus' && piece && tap.focus.piece === pieceKey(piece),
    );
    const next = leadsOn(start) ? choices[start!.words.length] : undefined;
    const isSelected = !piece || screen.focus.piece === pieceKey(piece);
    taps += Number(!yes);

    if (yes) await surface.press(yes.label);
    else if (wanted.verb === END && !start) await surface.press('End turn');
    else if (!isSelected && piece.at && mayTouch && !start && round === 0)
      await surface.touch(piece.at, tokenOf(piece));
    else if (!isSelected && selects) await surface.press(selects.label);
    else if (!isSelected && piece.at && round < 3 && !start) await surface.touch(piece.at, tokenOf(piece));
    else if (wanted.verb === MOVE && isSelected && mayTouch && !start) {
      mayTouch = false;
      await surface.touch(choices[1]!.at!, null);
    } else if (onward) await surface.press(onward.label);
    else if (next?.at && !screen.confirms) await surface.touch(next.at, next.id ? tokenOf(next) : null);
    else await surface.press('Back');
  }
  expect((await ordersLogged(shamble, seat)).at(-1)).toBe(orderText(wanted));
  return taps;
}
