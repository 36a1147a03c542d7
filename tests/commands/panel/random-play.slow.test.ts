import { ButtonStyle } from 'discord.js';
import { expect, test } from 'vitest';
import { nameOf } from '../../../src/commands/panel/pieces.js';
import { fitsPhone } from '../../../src/commands/reply.js';
import { isSquare } from '../../../src/engine/board/grid.js';
import { randomOrder } from '../../../src/engine/bots/bots.js';
import { seededDice } from '../../../src/engine/chance/dice.js';
import { isAvailable } from '../../../src/engine/orders/choices.js';
import { foresee } from '../../../src/engine/orders/foresight.js';
import { verbOf } from '../../../src/engine/orders/legality.js';
import { argumentAt, END, orderText, takesPiece } from '../../../src/engine/verb.js';
import type { Message } from '../../../src/practice/stand-in/messages.js';
import { controlsOf } from '../../../src/practice/stand-in/user.js';
import { playByButtons, type Trail, tapsIn, type Wish, withoutDrawing } from '../../support/by-buttons.js';
import { startShamble } from '../../support/shamble.js';

const MOST_TAPS = 3;

/** Any legal order, with each verb as likely as any other. It ends the turn about once in six orders. */
const atRandom: Wish = ({ game, table }, at) => {
  const dice = seededDice(table.counts.entries);
  const verbs = game.verbs.filter((verb) => verb.name !== END && isAvailable(at, verb));
  return [randomOrder(verbs.length > 0 && dice.d6() > 1 ? { ...game, verbs } : game, at, dice)];
};

function expectToFitPhone(panel: Message) {
  for (const { components } of panel.components) {
    const buttons = components.flatMap((control) => ('style' in control ? { label: '', ...control } : []));
    expect(fitsPhone(buttons), buttons.map(({ label }) => label).join(' | ')).toBe(true);
    expect(buttons.filter(({ style }) => style === Number(ButtonStyle.Primary)).length).toBeLessThanOrEqual(1);
  }
  const lists = controlsOf(panel).filter((control) => 'options' in control && control.max_values === 1);
  expect(lists.length, 'menus of one question').toBeLessThanOrEqual(1);
}

/** Gives the taps that selecting the piece took, and those from there to the order's first square. */
function tapsOf({ order, open, steps }: Trail) {
  const verb = verbOf(open.game, order);
  const selecting = steps.findLastIndex(({ tap }) => tap.name === 'piece') + 1;
  const square = order.words.findIndex(
    (word, index) => index >= Number(takesPiece(verb)) && isSquare(word) && argumentAt(verb, index)?.form !== 'name',
  );
  const reaching = steps.findIndex(({ tap }) => tap.name !== 'aim' && tap.words.length > square + 1) + 1;
  return {
    piece: tapsIn(steps.slice(0, selecting)),
    square: square < 0 ? 0 : tapsIn(steps.slice(selecting, reaching)),
  };
}

/** What a home screen has under its likely choices, as it stands from the bottom up. */
function fixedRows({ steps, open, at }: Trail) {
  const rows = steps[0]!.panel.components.map(({ components }) =>
    components.map((each) => 'label' in each && each.label).filter((label) => label !== 'Other…'),
  );
  const [usual = ''] = open.game.advice.mainVerbs(at);
  return rows.slice(rows.findLastIndex(([label]) => label && label.toLowerCase() === usual));
}

/** A turn's controls may change only with its part, as when the madmen follow the Campbells, or when a piece is lost. */
function partOf({ open: { game }, at }: Trail) {
  const first = argumentAt(game.verbs.find(takesPiece)!, 0)!;
  const pieces = [...first.candidates(at, {}, [])].map((each) => typeof each !== 'string' && nameOf(each));
  return JSON.stringify([game.advice.mainVerbs(at), pieces.length > 1, pieces.every(Boolean) && pieces.toSorted()]);
}

test.each([
  ['stomp', ['survivor-1', 'survivor-2', 'zombies'], 'setup: manual, rounds: 6'],
  ['zones', ['player-1', 'player-2'], 'mission: supplies'],
  ['rivals', ['team-1', 'team-2', 'zombies'], 'rounds: 4'],
  ['axe', ['zombies', 'campbells', 'madmen'], 'rounds: 4'],
  ['apocalypse', ['player-1', 'zombies'], ''],
])(
  '%s is played to its end with random orders, by buttons that are few taps away and stay put',
  async (game, seats, options) => {
    withoutDrawing();
    const shamble = await startShamble({ seed: 3 });
    const people = Object.fromEntries(seats.map((seat, index) => [seat, shamble.users[index]!]));
    await shamble.startGame(game, people, options ? { options } : {});
    const most = { piece: 0, square: 0 };

    const taps = await playByButtons(shamble, {
      wish: atRandom,
      afterTurn(_, trails) {
        for (const [index, trail] of trails.entries()) {
          const { order, open, at, steps } = trail;
          const { piece, square } = tapsOf(trail);
          expect(Math.max(piece, square), orderText(order)).toBeLessThanOrEqual(MOST_TAPS);
          Object.assign(most, { piece: Math.max(most.piece, piece), square: Math.max(most.square, square) });
          for (const { panel } of steps) expectToFitPhone(panel);
          if (order.verb !== END && foresee(open.game, at, [order])[0]!.final)
            expect(steps.at(-1)!.tap.name, `${orderText(order)} asks first`).toBe('agree');
          const before = trails[index - 1];
          if (before && partOf(before) === partOf(trail)) expect(fixedRows(trail)).toEqual(fixedRows(before));
        }
      },
    });
    expect(Object.keys(taps).toSorted()).toEqual(seats.toSorted());
    expect(most.piece).toBeGreaterThan(0);
    expect(most.square).toBeGreaterThan(1);
  },
);
