import { describe, expect, test } from 'vitest';
import { scriptedSource, seededDice, seededSource } from '../../../src/engine/chance/dice.js';
import { startGame } from '../../../src/engine/play.js';
import { armyLoadout } from '../../../src/games/apocalypse/army/loadout.js';
import { apocalypse } from '../../../src/games/apocalypse/game.js';
import { boxAt, cellOf, cellsOf, gap } from '../../../src/games/apocalypse/table/cells.js';
import { zoneOf } from '../../../src/games/apocalypse/table/terrain.js';
import { boxesOf, isSurvivor, onTable, unitNamed } from '../../../src/games/apocalypse/table/units.js';
import { range } from '../../../src/util/lists.js';
import { setUpFor } from '../../support/random-play.js';
import { reasonOf, refereed, scenarioOf, valueOf } from '../../support/rules.js';
import { duel, grunts, squad, TRUCK, table } from './table.js';

const lord = (at: string, piece = {}) => squad('lord', at, {}, { warlord: true, ...piece });
const outcome = (game: ReturnType<typeof table>) => apocalypse.status(game.state).outcome;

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

describe('turns and victory', () => {
  const others = (at: string) => squad('other', at, {}, { warlord: true, seat: 'player-2' });

  test('the survivors end in any order, and fights wait for the last', () => {
    const game = table([lord('x24'), others('a1'), squad('men', 'j3'), grunts('j4')]);
    expect(game.do('player-2: end').events).toEqual([]);
    expect(game.why('player-2: end')).toMatch(/waits for player-1/);
    expect(game.do('end', [], 1).clashes()).toHaveLength(4);
    expect(apocalypse.status(game.state)).toMatchObject({
      round: 2,
      awaited: [{ seat: 'player-1' }, { seat: 'player-2' }],
    });
  });

  test('each warlord in the zone wins, after both sides have finished round 6', () => {
    const game = duel([lord('s19'), others('r19')], { round: 6 });
    expect(game.preview('player-2: end').ask).toBe('always');
    expect(outcome(game.do('end; end'))).toBeNull();
    expect(outcome(game.do('end'))?.winners).toEqual(['player-1']);
  });

  test('a transport that is partly in the zone is enough', () => {
    expect(
      outcome(table([squad('truck', 'q17', TRUCK), lord('a1', { aboard: 'truck' })], { round: 6 }).do('end'))?.winners,
    ).toEqual(['player-1']);
  });

  test('otherwise a zombie player wins, at once if no warlord is left', () => {
    expect(outcome(table([lord('a1')], { round: 6 }).do('end'))).toMatchObject({
      winners: [],
      ending: 'nobody was in the zone',
    });
    expect(outcome(duel([lord('j3'), grunts('j4')]).do('end', [1, 1, 1, 5, 4, 1]))).toMatchObject({
      winners: ['zombies'],
      ending: 'every warlord fell',
    });
  });
});

describe('scenarios', () => {
  const captain = { kind: 'survivor', model: 'captain', at: 'x24', warlord: true };

  test('the pieces that the referee reports make the same position again', () => {
    const pieces = [
      { ...captain, upgrades: ['ws'], lost: 1 },
      { kind: 'survivor', model: 'lorry', at: 'j10' },
      { kind: 'survivor', model: 'volunteer', unit: 'dockers', at: 'a1', count: 3, aboard: 'lorry' },
      { kind: 'brute', model: 'warden', at: 'a40' },
      grunts('c3', 5),
      { kind: 'barricade', at: 'r20', upright: true, hullPoints: 9, seat: 'player-1' },
      { kind: 'ruin', at: 'e30', to: 'h33' },
    ];
    const once = refereed(apocalypse, { pieces }).pieces;
    expect(once).toHaveLength(13);
    expect(refereed(apocalypse, { pieces: once }).pieces).toEqual(once);
  });

  test.each([
    [[{ ...captain, model: 'captian' }], /Did you mean captain/],
    [[{ ...captain, warlord: false }], /warlord: true/],
    [[captain, grunts('x24')], /pieces.1.at: there is no room/],
    [[captain, grunts('aw1')], /a1 to av48/],
    [[captain, grunts('a1', 1, { lost: 2 })], /fewer than 2/],
    [[{ ...captain, aboard: 'lorry' }], /no lorry/],
    [[grunts('x24')], /left clear/],
    [[captain, grunts('a1', 1000), grunts('a48', 1000)], /at most 1500/],
  ])('%j is refused', (pieces, reason) => expect(reasonOf(scenarioOf(apocalypse, { pieces }))).toMatch(reason));

  test('600 grunts take under 25 bytes each', () => {
    const size = (count: number) =>
      JSON.stringify(refereed(apocalypse, { pieces: [captain, grunts('a1', count)] }).state).length;
    expect((size(601) - size(1)) / 600).toBeLessThan(25);
  });
});
