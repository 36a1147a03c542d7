import { expect, test } from 'vitest';
import { ana, rex, WITH_CARDS, zombie } from '../games/rivals/support.js';
import { startShamble } from '../support/shamble.js';
import { answerTo, buttonsOn, linkIn, linkOf, post, startForest, textOf, visit } from './visitor.js';

/**
 * Every byte that Blue's page and a spectator's get, but for the Date header, in a game in which the rival team holds
 * this hand and gives these secret orders.
 */
async function allThatIsSent(hand: string[], secretOrders: string[]) {
  const shamble = await startShamble({ web: true });
  const [ada, bea] = shamble.users;
  const hands = { 'team-1': ['feint'], 'team-2': hand };
  const scenario = { ...WITH_CARDS, turn: 'team-2', hands, pieces: [ana('d5'), rex('f5'), zombie('i1')] };
  await shamble.startGame('rivals', { 'team-1': ada, 'team-2': bea }, { scenario });
  const [own, watch] = [await linkOf(shamble, ada), linkIn(shamble.lastPost())];
  const sent = { own: [] as string[], watch: [] as string[] };
  const keep = async (to: keyof typeof sent, route: string, body: object = {}) => {
    const response = await post(to === 'own' ? own : watch, route, body);
    const headers = [...response.headers].filter(([name]) => name !== 'date');
    sent[to].push(JSON.stringify([response.status, headers]) + (await response.text()));
  };
  const lookEverywhere = async () => {
    for (const to of ['own', 'watch'] as const) {
      for (const route of ['look', 'why', 'odds']) await keep(to, route);
      for (const turn of [1, 2, 3]) for (const route of ['turn', 'why']) await keep(to, route, { turn });
    }
  };

  for (const orders of secretOrders) await shamble.slash(bea, 'do', { orders });
  const rivals = JSON.stringify((await visit(await linkOf(shamble, bea))).board);
  await lookEverywhere();
  await shamble.slash(bea, 'do', { orders: 'end' });
  await lookEverywhere();

  const blue = await visit(own);
  await blue.tap({ do: 'step', start: { verb: 'activate', words: [] } });
  await blue.press('Do it');
  const squares = ['d5', 'e5', 'f5', 'i1'].map((at) => ({ do: 'square', at, ask: true }) as const);
  const steps = buttonsOn(blue.screen).flatMap(({ tap }) => (tap?.do === 'step' ? { ...tap, ask: true } : []));
  for (const tap of [...squares, ...steps]) await keep('own', 'tap', { ...blue.attempt(tap), version: '' });
  await lookEverywhere();
  return { sent, rivals, people: [ada.id, bea.id, shamble.discord.guild.id, shamble.discord.channel.id] };
}

test('no byte that a seat or a spectator gets depends on a rival’s cards or secret orders', async () => {
  const one = await allThatIsSent(['grit', 'bandage'], ['arm grit', 'arm grit dying']);
  const other = await allThatIsSent(['sprint', 'feint'], []);
  expect(other.sent).toEqual(one.sent);

  expect(one.rivals).toMatch(/Grit.*armed to be played/);
  expect(other.rivals).toContain('Sprint');
  expect(one.sent.own.join()).toMatch(/Feint.*Your order/);
  expect(one.sent.watch.join()).not.toMatch(new RegExp(['Feint', ...one.people].join('|')));
  expect(one.sent.watch.filter((answer) => answer.startsWith('[200')).length).toBeGreaterThan(15);
});

test('the slider has each turn as it was posted, and none that was rewound', async () => {
  const { shamble, ada, bea } = await startForest();
  const watch = linkIn(shamble.lastPost());
  const toldAt = async (turn: number) => {
    const [past, why] = [await answerTo(watch, 'turn', { turn }), await post(watch, 'why', { turn })];
    return `${past.status} ${textOf(past.news?.lines)} ${await why.text()}`;
  };
  await shamble.slash(ada, 'do', { orders: 'move a1 a4; end' });
  expect(await toldAt(2)).toMatch(/^200 .*a4.*a4/);

  await shamble.slash(ada, 'game rewind', { turn: '1' });
  await shamble.click(bea, shamble.lastPost(), 'Accept');
  expect((await visit(watch)).board.turn).toBe(1);
  for (const turn of [2, 0, -1]) expect(await toldAt(turn)).toBe('400  []');
  await shamble.slash(ada, 'do', { orders: 'move a1 a3; end' });
  expect(await toldAt(2)).toMatch(/^200 .*a3.*a3/);
});
