import { expect, test } from 'vitest';
import { randomOrder } from '../../../src/engine/bots/bots.js';
import { type Dice, seededDice, seededSource } from '../../../src/engine/chance/dice.js';
import { maySee } from '../../../src/engine/events.js';
import { offerAfter } from '../../../src/engine/orders/choices.js';
import { legalOrder, previewOf } from '../../../src/engine/orders/legality.js';
import { applyOrder } from '../../../src/engine/play.js';
import { positionOf, viewOf } from '../../../src/engine/position.js';
import { order } from '../../../src/engine/verb.js';
import { CARDS, isAction } from '../../../src/games/rivals/content/cards.js';
import { rivals } from '../../../src/games/rivals/game.js';
import type { State } from '../../../src/games/rivals/state.js';
import { range } from '../../../src/util/lists.js';
import { randomPlay } from '../../support/random-play.js';
import { valueOf } from '../../support/rules.js';
import { ASK, ana, rex, start, sue, WITH_CARDS } from './support.js';

/** The same position with every card that `seat` cannot see swapped, and armed, at random. */
function redealt(state: State, seat: string, dice: Dice) {
  const other = structuredClone(state);
  for (const [holder, hand] of Object.entries(other.hands)) {
    const { pile } = other.decks[holder === 'zombies' ? 'zombies' : 'heroes'];
    for (const held of holder === seat ? [] : hand) {
      pile.push(held.card!);
      const card = dice.pick(pile.filter((each) => each in CARDS)) as keyof typeof CARDS;
      pile.splice(pile.indexOf(card), 1);
      Object.assign(held, { card, armed: isAction(card) ? null : [null, 'next', 'dying'][dice.d6() % 3] });
    }
  }
  return other;
}

/** All that a seat can get without giving an order, and what its next orders would do short of rolling. */
function allThatReaches(state: State, seat: string) {
  const at = positionOf(rivals, state, seat);
  const publicView = viewOf(rivals, state, null);
  const seen = [at.view, publicView, rivals.scene(at.view, seat), rivals.scene(publicView, null), rivals.status(state)];
  const advice = [
    rivals.advice.briefing(at),
    rivals.advice.notes(at),
    rivals.advice.odds?.(at),
    rivals.threats.enemies(at),
  ];
  const refusals = Object.keys(CARDS).flatMap((card) =>
    ['play', 'arm'].map((verb) => legalOrder(rivals, at, order(verb, card))),
  );
  if (rivals.status(state).awaited[0]?.seat !== seat) return [seen, advice, refusals];

  const dice = seededDice(1);
  const offers = rivals.verbs.map((verb) => verb.refuse?.(at) ?? offerAfter(at, verb, []).choices);
  const orders = [rivals.bots.normal(at, dice)[0]!, ...range(3).map(() => randomOrder(rivals, at, dice))];
  const tried = orders.map((each) => {
    const applied = valueOf(applyOrder(rivals, state, seat, each, { chance: seededSource(1) }));
    const told = applied.happenings.filter((happening) => maySee(seat, happening));
    return [
      each,
      previewOf(rivals, at, applied.order),
      applied.revealing || [told, viewOf(rivals, applied.state, seat)],
    ];
  });
  return [seen, advice, refusals, offers, rivals.advice.shortcuts(at), tried];
}

test.each(['standing', 'ask'])('nothing that a seat gets depends on others’ cards, with reactions: %s', (reactions) => {
  const dice = seededDice(7);
  const states = [...randomPlay(rivals, 3, 3, { mission: 'last-truck', reactions })].map(({ state }) => state);
  let changed = 0;
  for (const state of states.filter((_, index) => index % 3 === 0)) {
    // Random play seldom searches, so each team is dealt a card.
    for (const { seat } of state.teams) {
      const { pile } = state.decks.heroes;
      const index = pile.findIndex((card) => card in CARDS);
      state.hands[seat]!.push({ card: pile.splice(index, 1)[0] as keyof typeof CARDS, armed: null });
    }
    for (const seat of [rivals.status(state).awaited[0]?.seat ?? 'zombies', 'team-2']) {
      const other = redealt(state, seat, dice);
      if (JSON.stringify(other.hands) !== JSON.stringify(state.hands)) changed++;
      expect(allThatReaches(other, seat)).toEqual(allThatReaches(state, seat));
    }
  }
  expect(changed).toBeGreaterThan(40);
});

test.each([{}, ASK])('a fight in which no card is spent is told alike whatever is held and armed: %j', (options) => {
  const fight = (hand: string[], arming: string) => {
    const table = { ...WITH_CARDS, ...options, turn: 'team-2', hands: { 'team-2': hand } };
    const pieces = [ana('d5'), rex('e5'), sue('e5', { items: ['fuel'] })];
    const town = start(pieces, table, { standing: { 'team-2': { defend: 'best' } } }).do(`${arming}; end`, [1, 1]);
    // When the defenders are asked, no fight is rolled yet.
    const after = town.do('activate; move e5', options === ASK ? [1] : [1, 2, 1, 6, 5]);
    return [after.told, rivals.status(after.state), viewOf(rivals, after.state, 'team-1').heroes];
  };
  expect(fight(['grit', 'feint'], 'arm grit carrier; arm feint')).toEqual(fight(['bandage', 'sprint'], ''));
});

test('a hand shows to its holder alone, and so do drawing and arming', () => {
  const town = start([ana('d5'), rex('e5')], {
    ...WITH_CARDS,
    hands: { 'team-1': ['grit'] },
  }).do('arm grit');
  const { state, happenings } = town;
  const shown = (seat: string) =>
    JSON.stringify([rivals.advice.notes(town.position(seat)), rivals.scene(town.position(seat).view, seat)]);
  expect(['team-1', 'team-2', 'zombies'].map((seat) => shown(seat).includes('Grit'))).toEqual([true, false, false]);
  expect(viewOf(rivals, state, null).hands['team-1']).toEqual([{ card: null, armed: null }]);
  expect(happenings).toMatchObject([{ event: { type: 'armed' }, seenBy: ['team-1'] }]);

  const indoors = start([ana('a1')], WITH_CARDS).with(({ decks }) => (decks.heroes.pile = ['feint']));
  const found = indoors.do('activate; search', [1]).happenings;
  const reaches = (seat: string | null) => JSON.stringify(found.filter((happening) => maySee(seat, happening)));
  expect([reaches('team-1').includes('feint'), reaches(null).includes('feint')]).toEqual([true, false]);
});
