import { expect, test } from 'vitest';
import { randomOrder } from '../../../src/engine/bots/bots.js';
import { seededDice, seededSource } from '../../../src/engine/chance/dice.js';
import { applyOrder, startGame } from '../../../src/engine/play.js';
import { positionOf } from '../../../src/engine/position.js';
import { armyLoadout } from '../../../src/games/apocalypse/army/loadout.js';
import { CODICES } from '../../../src/games/apocalypse/content/codices.js';
import { apocalypse } from '../../../src/games/apocalypse/game.js';
import { cellsOf, isOnTable } from '../../../src/games/apocalypse/rules/board/cells.js';
import { groundOf } from '../../../src/games/apocalypse/rules/board/terrain.js';
import { boxesOf, onTable, woundsLeft } from '../../../src/games/apocalypse/rules/board/units.js';
import { setUpFor } from '../../support/random-play.js';
import { valueOf } from '../../support/rules.js';

const RIDERS = ['deploy volunteer lorry', 'deploy warden reliquary', 'deploy boss skiff'];
const TRAITS = ['target-priority', 'tenacity', 'master-of-defence'];

/** Between them, every model of every codex with all that it may take, whatever that costs. */
const loadouts = Object.fromEntries(
  CODICES.map(({ id, listings }, index) => {
    const units = listings.flatMap(({ profile: { name, slot, armour }, options }) => [
      `add ${slot === 'hq' || armour ? 1 : 2} ${name}`,
      ...options.map((weapon) => `take ${name} ${weapon.name}`),
    ]);
    const edits = [...units, `warlord ${listings[0]!.profile.name}`, `trait ${TRAITS[index]}`, RIDERS[index]];
    return [
      `player-${index + 1}`,
      valueOf(armyLoadout.edit(armyLoadout.schema.parse({ codex: id, units: [] }), edits.join(';'))),
    ];
  }),
);

test('random play with every model keeps the table sound', () => {
  const [around, dice] = [{ chance: seededSource(1) }, seededDice(-1)];
  let { state } = startGame(apocalypse, { ...setUpFor(apocalypse, 4, { firstZombie: true }), loadouts }, around);
  while (state.awaited.length > 0) {
    const seat = dice.pick(state.awaited);
    const order = randomOrder(apocalypse, positionOf(apocalypse, state, seat), dice);
    const applied = valueOf(applyOrder(apocalypse, state, seat, order, around));
    state = applied.state;
    const boxes = onTable(state).flatMap((unit) => boxesOf(state, unit));
    const cells = boxes.flatMap(cellsOf);
    const names = state.units.map(({ name }) => name);
    expect({
      stacked: cells.length - new Set(cells).size,
      astray:
        boxes.filter((box) => !isOnTable(box)).length +
        cells.filter((cell) => groundOf(state)[cell] === 'building').length,
      dead: state.units.filter(
        ({ models }) => models.length === 0 || models.some((model) => woundsLeft(state, model) <= 0),
      ).length,
      stranded: state.units.filter(({ aboard }) => aboard && !names.includes(aboard)).length,
      namesakes: names.length - new Set(names).size,
    }).toEqual({ stacked: 0, astray: 0, dead: 0, stranded: 0, namesakes: 0 });
    for (const { event } of applied.happenings)
      expect(apocalypse.narrate(event).text).not.toMatch(/undefined|NaN|Infinity|^$/);
  }
  expect(apocalypse.state.schema.parse(state)).toEqual(state);
});
