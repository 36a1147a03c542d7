import { expect, test } from 'vitest';
import { games } from '../../src/games/list.js';
import { grunts } from '../games/apocalypse/table.js';
import { startShamble } from '../support/shamble.js';
import { STANDOFF, stompTable } from '../support/stomp.js';

const SEAT_ID = /\b(team|player|survivor)-\d\b/;

test('/do undo points to the command', async () => {
  const { ann, say } = await stompTable(STANDOFF);
  expect(await say(ann, 'do', { orders: 'Undo.' })).toMatch(/Undo is not an order: use .*undo/);
});

test.each([
  ['axe', 'campbells', ['Ma', 'hob', '“Pa”.', 'madman Ike', 'the centre']],
  ['apocalypse', 'player-1', ['captain', 'Dockers']],
])('/board zooms to the names that orders take in %s', async (game, seat, names) => {
  const shamble = await startShamble();
  const [ada] = shamble.users;
  await shamble.startGame(game, { [seat]: ada, ...(game === 'axe' && { madmen: 'bot', zombies: 'bot' }) });
  const offered = (await ada.autocomplete('board', { zoom: '' }, 'zoom')).choices.map(({ value }) => String(value));
  for (const zoom of [...names, ...offered.slice(0, 2)])
    expect((await shamble.slash(ada, 'board', { zoom })).attachments, zoom).toHaveLength(1);
});

test('/board zooms to a unit that has one model left', async () => {
  const shamble = await startShamble();
  const [ada] = shamble.users;
  const captain = { kind: 'survivor', model: 'captain', at: 'c3', warlord: true };
  const pieces = [captain, { kind: 'survivor', model: 'volunteer', unit: 'dockers', at: 'x23' }, grunts('x40')];
  await shamble.startGame('apocalypse', { 'player-1': ada }, { scenario: { pieces } });
  expect((await shamble.slash(ada, 'board', { zoom: 'Dockers' })).attachments).toHaveLength(1);
});

test.each(games)('no answer in $id shows a seat’s id', async (game) => {
  const shamble = await startShamble();
  const [ada, bea, cy] = shamble.users;
  const seen: string[] = [];
  const say = async (user, name: string, options = {}) => seen.push((await shamble.slash(user, name, options)).content);
  await say(ada, 'game new', { game: game.id });
  await say(bea, 'game join', { seat: 'nowhere' });
  await say(bea, 'game join');
  await say(ada, 'game start');
  for (const user of [ada, bea, cy]) {
    await say(user, 'game join', { seat: 'nowhere' });
    await say(user, 'game bot', { seat: 'nowhere' });
    for (const name of ['turn', 'recap', 'games', 'odds', 'undo']) await say(user, name);
    await say(user, 'board', { text: true });
    await say(user, 'plan', { orders: 'move a1' });
    for (const { name } of game.verbs.filter(({ name }) => name !== 'end')) await say(user, name);
  }
  await say(ada, 'end');
  const texts = [...seen, ...shamble.posts().map(({ content }) => content)];
  expect(texts.filter((text) => SEAT_ID.test(text))).toEqual([]);
});
