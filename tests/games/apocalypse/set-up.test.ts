import { describe, expect, test } from 'vitest';
import { scriptedSource, seededDice, seededSource } from '../../../src/engine/chance/dice.js';
import { startGame } from '../../../src/engine/play.js';
import { armyLoadout } from '../../../src/games/apocalypse/army/loadout.js';
import { apocalypse } from '../../../src/games/apocalypse/game.js';
import { boxAt, cellOf, cellsOf, gap } from '../../../src/games/apocalypse/rules/board/cells.js';
import { zoneOf } from '../../../src/games/apocalypse/rules/board/terrain.js';
import { boxesOf, isSurvivor, onTable, unitNamed } from '../../../src/games/apocalypse/rules/board/units.js';
import { range } from '../../../src/util/lists.js';
import { setUpFor } from '../../support/random-play.js';
import { valueOf } from '../../support/rules.js';

describe('set-up', () => {
  test.each([1, 2, 3])('%i ready-made armies deploy wholly in the zone, one model to a square', (players) => {
    const state = apocalypse.setUp(setUpFor(apocalypse, players) as never, seededDice(1));
    const cells = onTable(state)
      .filter(isSurvivor)
      .flatMap((unit) => boxesOf(state, unit).flatMap(cellsOf));
    expect(new Set(cells).size).toBe(cells.length);
    expect(cells.filter((cell) => gap(boxAt(cell), zoneOf(state)) > 0)).toEqual([]);
  });

  test('2D6 and the players come at each edge, and the roll-off is repeated on a tie', () => {
    const faces = [...range(8).map(() => 2), 3, 3, 5, 1];
    const { state, happenings } = startGame(apocalypse, setUpFor(apocalypse, 3), { chance: scriptedSource(faces) });
    expect(happenings[0]!.event).toMatchObject({ edges: range(4).map(() => ({ placed: 7 })) });
    expect([state.first, state.awaited, faces]).toEqual(['survivors', ['player-1', 'player-2', 'player-3'], []]);
  });

  test('a list’s deployment is kept, and units of one name are told apart', () => {
    const loadout = valueOf(
      armyLoadout.edit(
        armyLoadout.readyMade.find(({ id }) => id === 'militia-500')!.loadout,
        'deploy captain t20; deploy dockers lorry; deploy gunners fishers',
      ),
    );
    const setUp = {
      ...setUpFor(apocalypse, 2),
      loadouts: { 'player-1': loadout, 'player-2': armyLoadout.readyMade[0]!.loadout },
    };
    const state = apocalypse.setUp(setUp as never, seededDice(1));
    expect(unitNamed(state, 'captain').models[0]!.at).toBe(cellOf('t20'));
    expect([unitNamed(state, 'dockers').aboard, unitNamed(state, 'fishers').models.length]).toEqual(['lorry', 15]);
    expect(state.units.filter(({ seat }) => seat === 'player-2').map(({ name }) => name)).toEqual([
      'captain-2',
      'dockers-2',
      'fishers-2',
      'gunners-2',
    ]);
  });

  test('armies too large for the zone spill round it', () => {
    const loadout = valueOf(
      armyLoadout.edit(
        armyLoadout.schema.parse({ codex: 'militia', units: [] }),
        'add 66 volunteer; warlord volunteer',
      ),
    );
    const loadouts = { 'player-1': loadout, 'player-2': loadout, 'player-3': loadout };
    const { state } = startGame(apocalypse, { ...setUpFor(apocalypse, 3), loadouts }, { chance: seededSource(1) });
    expect(new Set(state.units.filter(isSurvivor).flatMap(({ models }) => models.map(({ at }) => at))).size).toBe(198);
  });
});
