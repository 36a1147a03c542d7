import { expect, test } from 'vitest';
import { bold, code, lines, mention, plain, small } from '../../src/commands/format/markup.js';
import { squareText } from '../../src/render/text.js';
import { linesOf } from '../../src/web/lines.js';
import { startShamble } from '../support/shamble.js';
import { ordersLogged } from './by-taps.js';
import { answerTo, buttonsOn, linkIn, linkOf, post, startForest, textOf, visit } from './visitor.js';

const labelsOn = ({ screen }) => buttonsOn(screen).map(({ label }) => label);

async function asAnn() {
  const forest = await startForest();
  const link = await linkOf(forest.shamble, forest.ada);
  return { ...forest, link, ann: await visit(link) };
}

test('a move is given at a tap and can be undone, and a square out of reach says why', async () => {
  const { shamble, ann } = await asAnn();
  expect(ann.screen!.aim).toMatchObject({ selected: [{ at: 'a1' }], targets: [{ at: 'b1' }] });
  expect(ann.screen!.aim.legal).toContain('a3');
  await ann.touch('h3', null);
  expect(ann.said).toMatch(/h3.*point/s);

  await ann.touch('a3', null);
  expect(ann.said).toContain('Ann ran from a1 to a3');
  await ann.press('Undo');
  expect(ann.said).toContain('Took back move a1 a3');
  expect(ann.board.scene.tokens.find(({ name }) => name === 'Ann')!.at).toBe('a1');
  expect(await ordersLogged(shamble)).toEqual(['move a1 a3']);
});

test('what the panel would ask about is asked in its words, and the channel gets its post', async () => {
  const { shamble, ada, ann } = await asAnn();
  const panel = await shamble.click(ada, await shamble.slash(ada, 'turn'), 'End turn');
  await ann.press('End turn');
  expect(ann.said).toContain('You have not used Ann on a1');
  expect(JSON.stringify(panel)).toContain('You have not used Ann on a1');
  expect(await ordersLogged(shamble)).toEqual([]);

  await ann.press('End turn anyway');
  await shamble.settle();
  expect([ann.screen, ann.board.status, shamble.boards().length]).toEqual([undefined, 'Waiting for Zombies.', 2]);
});

test('a target is tapped, and its odds are shown before any die is rolled', async () => {
  const { shamble, ada, bea } = await startForest();
  await shamble.slash(ada, 'do', { orders: 'end' });
  const zombies = await visit(await linkOf(shamble, bea));
  await zombies.touch('b1', 'zombie');
  await zombies.touch('a1', 'Ann');
  expect(zombies.said).toMatch(/%.*bite b1 a1.*cannot be undone/s);
  expect(await ordersLogged(shamble, 'zombies')).toEqual([]);
  await zombies.press('Do it');
  expect(await ordersLogged(shamble, 'zombies')).toEqual(['bite b1 a1']);
});

test('the odds are fetched for the seat whose turn it is, and for no other', async () => {
  const shamble = await startShamble({ web: true });
  const [ada, bea] = shamble.users;
  await shamble.startGame('apocalypse', { 'player-1': ada, zombies: bea });
  const { table } = await shamble.table();
  const [awaited, other] = table.waits[0]!.seat === 'zombies' ? [bea, ada] : [ada, bea];
  const oddsOf = async (user) => (await post(linkIn(await shamble.slash(user, 'board')), 'odds')).json();
  expect(await oddsOf(awaited)).toContainEqual(expect.stringMatching(/in a fight with .* on average/));
  expect(await oddsOf(other)).toEqual([]);
});

test('a plan is shown, and can be played', async () => {
  const { shamble, ada, bea } = await startForest();
  await shamble.slash(bea, 'plan', { orders: 'move h7 g7' });
  await shamble.slash(ada, 'do', { orders: 'end' });
  const zombies = await visit(await linkOf(shamble, bea));
  expect(textOf(zombies.board.seat!.prepared)).toContain('Your plan: move h7 g7');
  await zombies.press('Play my plan');
  expect(await ordersLogged(shamble, 'zombies')).toEqual(['move h7 g7']);
});

test('a tap on squares too small to hit gives no order unasked', async () => {
  const { shamble, ann } = await asAnn();
  await ann.tap({ do: 'square', at: 'a3', token: null, ask: true });
  expect([labelsOn(ann), await ordersLogged(shamble)]).toEqual([['Back', 'Do it'], []]);
});

test('Suggest shows the bot’s orders, and Accept gives them', async () => {
  const { shamble, ann } = await asAnn();
  await ann.press('Suggest');
  const [, line] = /The bot would order (.*)\./.exec(ann.said)!;
  await ann.press('Accept');
  expect((await ordersLogged(shamble)).join('; ')).toBe(line);
});

test('several pieces take one order, towards any square', async () => {
  const { shamble, ada, bea } = await startForest();
  await shamble.slash(ada, 'do', { orders: 'end' });
  const zombies = await visit(await linkOf(shamble, bea));
  await zombies.press('Several…');
  for (const at of ['b1', 'h7', 'b1', 'b1']) await zombies.touch(at, 'zombie');
  expect(zombies.said).toContain('2 pieces');
  await zombies.press('Move');
  await zombies.touch('e4', null);
  await zombies.press('Do it');
  expect((await ordersLogged(shamble, 'zombies')).map((line) => line.slice(0, 7)).sort()).toEqual([
    'move b1',
    'move h7',
  ]);
});

test('on a crowded square a piece is selected, the ground is moved to, and a key offers both', async () => {
  const shamble = await startShamble({ web: true });
  const [ada] = shamble.users;
  await shamble.startGame('zones', { 'player-1': ada });
  const player = await visit(await linkOf(shamble, ada));
  const [first, second] = player.board.scene.tokens.filter(({ faction }) => faction === 'player-1');
  const to = player.screen!.aim.legal![0]!;
  await player.touch(first!.at, first!.name);
  await player.touch(to, null);
  for (const token of [first!.name, undefined]) {
    await player.touch(second!.at, second!.name);
    await player.touch(to, token);
    expect(player.screen!.focus.piece).toBe(first!.name);
    expect(labelsOn(player)[0]).toContain(`${second!.name}: Move ${to}`);
  }
  await player.touch(second!.at, second!.name);
  await player.touch(to, null);
  expect(await ordersLogged(shamble)).toEqual([first, second].map((each) => `move ${each!.name} ${to}`));
});

test('a tap on the piece that is selected already shows what is around it, and still where it can go', async () => {
  const shamble = await startShamble({ web: true });
  const [ada, bea] = shamble.users;
  await shamble.startGame('zones', { 'player-1': ada, 'player-2': bea });
  const page = await visit(await linkOf(shamble, ada));
  const { legal } = page.screen!.aim;
  await page.touch('a2', 'Mara');
  expect(page.said).toContain('Mara is on a2');
  expect(page.screen!.aim.legal).toEqual(legal);
  await page.touch('b2', null);
  expect(await ordersLogged(shamble)).toEqual(['move Mara b2']);
});

test('a tap that is sent twice gives its order once, and both answers say what happened', async () => {
  const { shamble, link, ann } = await asAnn();
  const attempt = { ...ann.attempt({ do: 'square', at: 'a2', token: null }), version: ann.version };
  const answers = await Promise.all([answerTo(link, 'tap', attempt), answerTo(link, 'tap', attempt)]);
  expect(answers.map(({ note }) => textOf(note)).sort()).toEqual([
    '',
    'That order had arrived, and was carried out once.',
  ]);
  await ann.send(attempt);
  expect(ann.said).toContain('carried out once');
  expect(await ordersLogged(shamble)).toEqual(['move a1 a2']);
});

test('a square in a room is not said to be outside too', async () => {
  const shamble = await startShamble({ web: true });
  const [ada, bea] = shamble.users;
  await shamble.startGame('axe', { zombies: ada, campbells: bea });
  const { scene } = (await visit(linkIn(shamble.lastPost()))).board;
  expect(squareText(scene, 'u14')).toBe('u14 · South');
  expect(squareText(scene, 'u5')).toContain('Outside');
});

test('a stale page changes nothing, and is brought up to date', async () => {
  const { shamble, ada, ann } = await asAnn();
  await shamble.slash(ada, 'do', { orders: 'move a1 a2' });
  await ann.touch('a3', null);
  expect(ann.said).toMatch(/moved on, so that tap did nothing.*Ann on a2/s);
  await shamble.slash(ada, 'game pause');
  await ann.touch('a3', null);
  expect([ann.board.status, ann.screen]).toEqual(['The game is paused.', undefined]);
  expect(await ordersLogged(shamble)).toEqual(['move a1 a2']);
});

test('a waiting seat and a spectator follow each order, and are sent nothing between them', async () => {
  const { shamble, bea, ann } = await asAnn();
  const others = [await visit(await linkOf(shamble, bea)), await visit(linkIn(shamble.lastPost()))];
  for (const other of others) expect(await other.look()).toEqual({ status: 200, version: other.version });
  await ann.touch('a3', null);
  for (const other of others) {
    await other.look();
    expect(other.said).toContain('a3');
  }
});

test('a request that cannot be read is refused, and changes nothing', async () => {
  const { shamble, link, ann } = await asAnn();
  const square = (at: unknown) => ({ ...ann.attempt({ do: 'square', at: at as string }), version: '' });
  for (const body of ['', '[', '[]', square('nowhere'), square(7), { ...square('a2'), counter: 'x' }])
    expect(await answerTo(link, 'tap', body)).toMatchObject({
      status: 400,
      message: expect.stringMatching(/could not be read/),
    });
  expect((await answerTo(link, 'tap', square('a'.repeat(40_000)))).status).toBe(413);

  await ann.touch('zz99');
  await ann.tap({ do: 'step', start: { verb: 'fly', words: ['a1'] } });
  expect(ann.said).toContain('fly');
  await ann.tap({ do: 'step', start: { verb: 'move', words: ['b1', 'b2'] } });
  expect(ann.said).toContain('not yours');
  await ann.tap({ do: 'focus', focus: { piece: 'nobody', start: { verb: 'move', words: ['x', 'y', 'z'] } } });
  await ann.tap({ do: 'group', group: ['nobody'], start: { verb: 'move', words: ['nowhere'] } });
  await ann.tap({
    do: 'group',
    group: [(await visit(link)).screen!.focus.piece!],
    start: { verb: 'move', words: ['nowhere'] },
  });
  expect(await ordersLogged(shamble)).toEqual([]);
});

test('markup becomes text, with what a person wrote as they wrote it and nobody’s id', () => {
  const written = '**_a_** `b` <@1> [c] \\ #';
  const shown = linesOf(lines(`${bold(written)} ${mention('123')}`, small(`${plain(written)} ${code('move *')}`)));
  expect(JSON.parse(JSON.stringify(shown).replaceAll('\u200b', ''))).toEqual([
    { small: false, runs: [{ text: written, style: 'bold' }, { text: ' a player' }] },
    { small: true, runs: [{ text: `${written} ` }, { text: 'move *', style: 'code' }] },
  ]);
});
