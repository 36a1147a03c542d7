import { expect, test } from 'vitest';
import { labelsOf } from '../../support/shamble.js';
import { CLEARING, stompTable } from '../../support/stomp.js';

test('bad orders get a private reason and a way on, and change nothing', async () => {
  const { shamble, ann, zed, guest, say } = await stompTable();
  const before = { table: await shamble.table(), posts: shamble.posts() };
  expect(await say(zed, 'end')).toBe(
    `It is not your turn: the game waits for Ann (<@${ann.id}>). </plan:${shamble.services.commandIds.get('plan')}> can hold orders until it is.`,
  );
  expect(await say(guest, 'do', { orders: 'end' })).toMatch(/no seat in this game.*\/game join/);
  expect(await say(ann, 'move', { target: 'd8' })).toContain(
    '`move d8` was refused. d8 is 8 steps from d2, which has 4 action points left.',
  );
  expect(await say(ann, 'move', { piece: 'd5', target: 'd4' })).toContain(
    'The zombie on d5 is not yours. You play d2.',
  );
  expect(await say(ann, 'do', { orders: 'move d3; mvoe d4' })).toMatch(/Did you mean move\?/);
  expect(await say(ann, 'do', { orders: 'end;'.repeat(51) })).toMatch(/50 orders and 1000 characters at most/);
  expect(await say(ann, 'kill')).toMatch(/"kill" is no order in this game/);
  expect(await say(ann, 'undo')).toMatch(/nothing to undo/);
  expect({ table: await shamble.table(), posts: shamble.posts() }).toEqual(before);
});

test('orders stand up to the first that is refused, and undo takes them back one by one', async () => {
  const { shamble, ann, pieces, say } = await stompTable();
  expect(await say(ann, 'do', { orders: 'd2-d4, shove d5, move d5; end' })).toMatch(
    /Ann shoved.*`move d5` was refused/s,
  );
  expect(await pieces()).toBe('d4 h1 d7 a8');
  await shamble.restart();
  expect(await say(ann, 'undo')).toContain('Took back `shove d4 d5`.');
  expect(await pieces()).toBe('d4 h1 d5 a8');
  await say(ann, 'undo');
  await say(ann, 'do', { orders: 'move c2; end' });
  expect(shamble.boards()).toHaveLength(2);
  expect(shamble.lastPost().content).toMatch(
    /^<@\d+>, your turn as \*\*Ben\*\*.*\n\*\*Ann\*\* \(<@\d+>\) ran to c2\.$/,
  );
});

test('undo stops at a roll', async () => {
  const { zed, pieces, say } = await stompTable({ ...CLEARING, turn: 'zombies' });
  await say(zed, 'do', { orders: 'move d5 d3; bite d3 d2; move a8 a7' });
  await say(zed, 'undo');
  expect(await say(zed, 'undo')).toMatch(/nothing to undo/);
  expect(await pieces()).toBe('d2 h1 d3 a8');
});

test('a double click, a stale button and a repeated interaction each apply once', async () => {
  const { shamble, ann, ben, pieces } = await stompTable();
  const panel = await shamble.slash(ann, 'turn');
  const answers = await Promise.all([ann.click(panel, 'd4'), ann.click(panel, 'd4')]);
  expect(answers.filter(({ message }) => message!.content.includes('out of date'))).toHaveLength(1);
  const stale = await shamble.click(ann, panel, 'End turn');
  expect(stale.content).toMatch(/2 action points.*out of date/s);
  expect(labelsOf(stale)).toContain('Undo');
  expect(await pieces()).toBe('d4 h1 d5 a8');

  await ann.slash('end', {}, { twice: true });
  await ben.slash('do', { orders: 'move h2; move h1' }, { twice: true });
  await shamble.settle();
  expect((await shamble.table()).table.story).toHaveLength(2);
  expect(shamble.boards()).toHaveLength(2);
});

test('autocomplete offers only what is legal, and only to whoever may act', async () => {
  const { ann, zed, say } = await stompTable();
  const offered = async (user: typeof ann, verb: string, values: Record<string, string>, focused: string) =>
    (await user.autocomplete(verb, values, focused)).choices.map(({ value }) => value);
  expect(await offered(ann, 'move', { piece: '' }, 'piece')).toEqual(['d2']);
  expect(await offered(ann, 'move', { target: 'D' }, 'target')).toEqual(['d4', 'd3', 'd1']);
  expect(await offered(ann, 'shove', { target: '' }, 'target')).toEqual([]);
  expect(await offered(zed, 'move', { piece: '' }, 'piece')).toEqual([]);
  await say(ann, 'move', { target: 'd4' });
  expect((await ann.autocomplete('shove', { piece: 'ann', target: '' }, 'target')).choices).toEqual([
    { name: 'd5 ‹Zombie on d5›', value: 'd5' },
  ]);
});

test('what a command leaves out is asked for in the panel, by block and then square', async () => {
  const { shamble, zed, pieces } = await stompTable({ ...CLEARING, turn: 'zombies' });
  const whom = await shamble.slash(zed, 'move');
  expect(labelsOf(whom)).toEqual(['Zombie on d5', 'Zombie on a8', 'Back']);
  const where = await shamble.click(zed, whom, 'Zombie on d5');
  expect(labelsOf(where)).toEqual(['1', '2', '3', '4', 'Back']);
  const home = await zed.click(await shamble.click(zed, where, '2'), 'g6');
  expect(await pieces()).toBe('d2 h1 g6 a8');
  expect(home.message!.content).toContain('shambled to g6');
});

test('End turn asks while much is undone, and orders can be typed or suggested', async () => {
  const { shamble, ann, pieces } = await stompTable();
  const asking = await shamble.click(ann, await shamble.slash(ann, 'turn'), 'End turn');
  expect(asking.content).toContain('You have not used Ann on d2 this turn.');
  const home = await shamble.click(ann, asking, 'Back');
  expect(home.content).toMatch(/\*\*Your goal:\*\*.*(\n- .*){3}/);

  const typed = await ann.submit((await ann.click(home, 'Type')).modal!, { text: 'move c2\nmove b2' });
  expect(await pieces()).toBe('b2 h1 d5 a8');
  expect(typed.message!.content).not.toContain('Your goal');

  const suggestion = await shamble.click(ann, typed.message!, 'Suggest');
  const line = /`(.*end)`/.exec(suggestion.content)![1];
  expect((await ann.click(suggestion, 'Change')).modal!.components[0]!.component.value).toBe(line);
  await shamble.click(ann, suggestion, 'Accept');
  expect(shamble.boards()).toHaveLength(2);
});

test('an order that may cost one’s own piece asks first, however it is given', async () => {
  const own = [
    { kind: 'survivor', at: 'd2' },
    { kind: 'survivor', at: 'd3', bites: 2 },
    { kind: 'zombie', at: 'd5' },
  ];
  const { shamble, ann, pieces } = await stompTable({ ...CLEARING, pieces: own });
  const asking = await shamble.slash(ann, 'do', { orders: 'shove d2 d3; end' });
  expect(asking.content).toContain('free bite that may be the last');
  expect(await pieces()).toBe('d2 d3 d5');
  await shamble.click(ann, asking, 'Do it');
  expect(await pieces()).toBe('d2 d4 d5');
  expect(shamble.boards()).toHaveLength(2);
});

test('what people type never pings, formats or overflows', async () => {
  const { shamble, ann, say } = await stompTable();
  const pings = shamble.discord.notifications.length;
  const answer = await say(ann, 'do', { orders: `**@everyone**<@${ann.id}>` });
  expect(answer).toMatch(/^"\\\*\\\*@\u200beveryone\\\*\\\*\\<@\u200b/);
  expect(await say(ann, 'game join', { seat: '`'.repeat(6000) })).toMatch(/^.{0,100} is no seat here/);
  expect((await say(ann, 'board', { zoom: '_'.repeat(6000) })).length).toBeLessThan(200);
  expect(shamble.discord.notifications).toHaveLength(pings);
});

test('a missing permission is named, and no order is taken without it', async () => {
  const { shamble, ann, pieces, say } = await stompTable();
  shamble.discord.deny(shamble.discord.channel, ['AttachFiles']);
  expect(await say(ann, 'move', { target: 'd3' })).toMatch(/^I need the Attach Files permission here/);
  shamble.discord.deny(shamble.discord.channel, ['CreatePublicThreads']);
  expect(await say(ann, 'game new', { game: 'stomp' })).toMatch(/^I need the Create Public Threads permission here/);
  expect(await pieces()).toBe('d2 h1 d5 a8');
});
