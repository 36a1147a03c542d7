import { describe, expect, test } from 'vitest';
import { botTurn } from '../../../../src/engine/bots/bots.js';
import { lineUpFor } from '../../../../src/engine/bots/simulation.js';
import { seededDice, seededSource } from '../../../../src/engine/chance/dice.js';
import { startGame } from '../../../../src/engine/play.js';
import { rivals } from '../../../../src/games/rivals/game.js';
import { range } from '../../../../src/util/lists.js';
import { valueOf } from '../../../support/rules.js';
import { ana, item, rex, start, sue, WITH_CARDS, zombie, zombiesIn } from '../support.js';

const WITH_FIREBOMB = { ...WITH_CARDS, hands: { 'team-1': ['firebomb'] } };

describe('a firebomb works on rivals as on zombies', () => {
  test('each in the space is wounded on 3+', () => {
    const town = start([ana('e5'), rex('g5'), sue('g5'), zombie('g5')], WITH_FIREBOMB);
    const burnt = town.do('activate Ana; play firebomb g5', [1, 3, 3, 2]);
    expect(zombiesIn(burnt)).toEqual({});
    expect(burnt.pieces({ seat: 'team-2' }).map(({ wounds }) => wounds)).toEqual([1, 0]);
  });

  test('a rival alone is a target, and a friend is none', () => {
    const pieces = [ana('e5'), rex('g5')];
    expect(start(pieces, WITH_FIREBOMB).do('activate Ana', [1]).allows('play firebomb g5')).toBe(true);
    const friends = start(pieces, { ...WITH_FIREBOMB, mission: 'hold-out' });
    expect(friends.do('activate Ana', [1]).allows('play firebomb g5')).toBe(false);
  });
});

describe('grace', () => {
  const pieces = [ana('e5', { items: ['revolver'] }), rex('f5')];
  const table = { ...WITH_FIREBOMB, options: { grace: true } };

  test('nobody attacks, shoots or burns a team before its first turn', () => {
    const town = start(pieces, table).do('activate Ana', [3]);
    for (const order of ['move Ana f5', 'shoot Ana Rex'])
      expect(town.why(order)).toMatch(/Rex is safe until Orange has had/);
    expect(town.allows('play firebomb f5')).toBe(false);
    expect(town.do('end; activate Rex', [3]).allows('move e5')).toBe(true);
    expect(
      start(pieces, { ...table, round: 2 })
        .do('activate Ana', [3])
        .allows('move f5'),
    ).toBe(true);
  });

  test.each(['supply-run', 'last-truck', 'hold-out'])('in a balanced %s every team begins unhurt', (mission) => {
    const { setUp } = valueOf(lineUpFor(rivals, { players: 3, preset: 'balanced', options: { mission } }));
    for (const seed of range(8)) {
      const inputs = { chance: seededSource(seed) };
      let { state } = startGame(rivals, setUp, inputs);
      for (const { seat, home } of state.teams) {
        expect(state.turn).toBe(seat);
        expect(state.heroes.filter((hero) => hero.seat === seat && (hero.wounds > 0 || hero.at !== home))).toEqual([]);
        state = [...botTurn(rivals, state, { seat, level: 'normal', dice: seededDice(seed) }, inputs)].at(-1)!.state;
      }
    }
  });
});

describe('relentless', () => {
  const pieces = [ana('a5'), rex('e9'), zombie('e5'), item('e5', 'crate')];
  const night = (relentless: boolean) => start(pieces, { turn: 'zombies', options: { relentless } });

  test('a zombie cannot be left standing on a crate', () => {
    expect(zombiesIn(night(false).do('end'))).toEqual({ e5: 1 });
    expect(zombiesIn(night(true).do('end'))).not.toHaveProperty('e5');
  });

  test('its player picks the hero, but cannot turn away from them all', () => {
    expect(['d4', 'f6'].map((to) => night(true).allows(`move e5 ${to}`))).toEqual([true, true]);
    expect(night(true).why('move e5 f4')).toMatch(/each must bring it nearer to a hero/);
    expect(zombiesIn(night(false).do('horde i1'))).toEqual({ f4: 1 });
    expect(zombiesIn(night(true).do('horde i1'))).not.toHaveProperty('f4');
  });
});
