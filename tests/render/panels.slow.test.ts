import { expect, onTestFinished, test, vi } from 'vitest';
import { choicesIn } from '../../src/commands/panel/pieces.js';
import type { Spot } from '../../src/engine/aim.js';
import { draftOrders, randomOrder } from '../../src/engine/bots/bots.js';
import { seededDice } from '../../src/engine/chance/dice.js';
import type { Game } from '../../src/engine/game.js';
import { candidatesAfter, pieceKey } from '../../src/engine/orders/choices.js';
import { verbOf } from '../../src/engine/orders/legality.js';
import { positionOf } from '../../src/engine/position.js';
import type { Scene } from '../../src/engine/scene.js';
import { order, type Position, takesPiece } from '../../src/engine/verb.js';
import type { Message } from '../../src/practice/stand-in/messages.js';
import { distanceFrom, squaresOfSpot } from '../../src/render/aim/spots.js';
import * as pictures from '../../src/render/picture.js';
import { survey } from '../../src/render/survey.js';
import { ownSeat } from '../../src/tables/seats/queries.js';
import { giveByButtons, type Tap, tapsOn } from '../support/by-buttons.js';
import { labelsOf, startShamble } from '../support/shamble.js';

const TURNS = 6;
/** After this many orders a turn is ended, so that the test gets on to later rounds. */
const MOST_ORDERS = 5;
const LONG_LINE = 4;
const LEAST_PIXELS = 20;
const LEAST_BYTES = 32;

/** What a button or a menu item names on the board, read from its id and not from what the panel told the picture. */
function namedBy({ name, words: [first = '', ...rest], label = '' }: Tap, game: Game, at: Position): Spot[] {
  if (['Back', 'Elsewhere', 'Next piece'].includes(label)) return [];
  if (name === 'piece') {
    const pieces = [...candidatesAfter(at, game.verbs.find(takesPiece)!, [])];
    return pieces.flatMap((piece) =>
      pieceKey(piece) === first && piece.at ? { at: piece.at, name: piece.value } : [],
    );
  }
  if (!['step', 'ask', 'give', 'accept', 'confirm', 'agree'].includes(name)) return [];
  const [line = '', ...later] = [first, ...rest].join(' ').split(';');
  const [verb = '', ...words] = line.split(' ');
  // A button for a whole turn's orders stands for the first piece to move.
  const named = later.length >= LONG_LINE ? words.slice(0, 1) : words;
  return choicesIn(at, verbOf(game, order(verb)), named).flatMap(({ at, value }) => (at ? { at, name: value } : []));
}

/** Those that tie for nearest to the selection, or to any of the seat's pieces. */
function nearestEnemies(scene: Scene, { threats }: Game, at: Position): Spot[] {
  const spots = scene.aim?.selected?.length ? scene.aim.selected : threats.ownSquares(at).map((at) => ({ at }));
  const own = spots.flatMap((spot) => squaresOfSpot(scene, spot));
  const nearness = distanceFrom(scene, own);
  const enemies = threats.enemies(at);
  const least = Math.min(...enemies.map(nearness));
  return enemies.filter((enemy) => nearness(enemy) === least).map((enemy) => ({ at: enemy }));
}

function faultsOf(
  scene: Scene,
  framing: pictures.Framing | undefined,
  named: readonly Spot[],
  game: Game,
  position: Position,
) {
  const enemies = nearestEnemies(scene, game, position);
  const own = game.threats.ownSquares(position).flatMap((at) => squaresOfSpot(scene, { at }));
  const picture = survey(scene, framing);
  const { selected = [], targets = [], threats = [], blocks = [], others = [], marks = [] } = scene.aim ?? {};
  const isLost = ({ at }: Spot) => !picture.shows(at) && !picture.pointsTo(at);
  const isUntold = ({ at }: Spot) => !picture.shows(at) && !picture.spellsOut(at);
  const isSmall = (spot: Spot) => (picture.pieceWidth(spot) ?? LEAST_PIXELS) < LEAST_PIXELS;
  const spots = [...named, ...selected, ...targets];
  const moving = marks.flatMap((mark) => (mark.kind === 'way' ? { at: mark.squares[0]! } : []));
  return [
    ...(enemies.length > 0 && enemies.every(isUntold) ? ['the nearest enemy is missing'] : []),
    ...spots.filter(isLost).map(({ at }) => `${at} is neither shown nor pointed to`),
    ...[...named.filter(({ at }) => !own.includes(at)), ...targets, ...threats]
      .filter(isUntold)
      .map(({ at }) => `${at} is out of the frame, with no name and distance`),
    ...[...spots, ...others, ...moving].filter(isSmall).map(({ at }) => `the piece on ${at} is too small`),
    ...blocks
      .filter(({ from, to }) => !picture.shows(from) || !picture.shows(to))
      .map(({ label }) => `block ${label} is cut`),
  ];
}

test.each([
  ['stomp', ['survivor-1', 'survivor-2', 'zombies']],
  ['zones', ['player-1', 'player-2']],
  ['rivals', ['team-1', 'team-2', 'zombies']],
  ['axe', ['zombies', 'campbells', 'madmen']],
  ['apocalypse', ['player-1', 'zombies']],
])(
  'every panel of %s shows its targets and the nearest enemy at 20 px, or gives name and distance',
  async (id, seats) => {
    const drawn: Parameters<typeof pictures.drawBoard>[] = [];
    const drawing = vi.spyOn(pictures, 'drawBoard').mockImplementation((...what) => {
      // A picture's size says which it is, since two can have the same description.
      return Buffer.alloc(LEAST_BYTES + drawn.push(what) - 1);
    });
    onTestFinished(() => drawing.mockRestore());
    const shamble = await startShamble({ seed: 5 });
    await shamble.startGame(id, Object.fromEntries(seats.map((seat, index) => [seat, shamble.users[index]!])));
    const faults: string[] = [];
    const checked = new Set<string>();

    for (let turn = 0, user = await shamble.awaited(); user && turn < TURNS; turn++, user = await shamble.awaited()) {
      const player = user;
      const check = async (panel: Message, game: Game, at: Position) => {
        const [scene, framing] = drawn[panel.attachments[0]!.size - LEAST_BYTES]!;
        const blocks = scene.aim?.blocks?.map(({ label }) => label) ?? [];
        const taps = (await tapsOn(shamble, player, panel)).filter(({ label = '' }) => !blocks.includes(label));
        const named = taps.flatMap((tap) => namedBy(tap, game, at));
        const found = faultsOf(scene, framing, named, game, at);
        faults.push(...new Set(found.map((fault) => `${fault}, with ${labelsOf(panel).join(' | ')}`)));
        if (named.length > 0) checked.add(at.seat);
      };

      let panel = await shamble.click(player, shamble.boards().at(-1)!, 'Take turn');
      const started = (await shamble.table()).table.turn;
      for (let given = 0, open = await shamble.table(); open.table.turn === started; open = await shamble.table()) {
        const { game, state, table } = open;
        const { seat, counter } = ownSeat(table, player.id);
        const at = positionOf(game, state, seat);
        if (given === 1 && (await tapsOn(shamble, player, panel)).some(({ label }) => label === 'Suggest')) {
          const suggestion = await shamble.click(player, panel, 'Suggest');
          await check(suggestion, game, at);
          panel = await shamble.click(player, suggestion, 'Back');
        }
        if (++given > MOST_ORDERS) {
          await shamble.slash(player, 'do', { orders: 'end' });
          if ((await shamble.table()).table.turn !== started) break;
          panel = await shamble.slash(player, 'turn');
        }
        const wanted =
          given % 2 === 0 && given <= MOST_ORDERS
            ? [randomOrder(game, at, seededDice(counter))]
            : draftOrders(game, at, 'normal', counter);
        const played = await giveByButtons(shamble, player, panel, wanted);
        for (const step of played.trail.steps) await check(step.panel, game, at);
        panel = played.panel;
      }
      await shamble.settle();
    }
    expect(faults).toEqual([]);
    expect([...checked].toSorted()).toEqual(seats.toSorted());
  },
);
