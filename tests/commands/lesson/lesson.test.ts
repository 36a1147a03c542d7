import { expect, onTestFinished, test } from 'vitest';
import type { Game } from '../../../src/engine/game.js';
import { axe } from '../../../src/games/axe/game.js';
import { rivals } from '../../../src/games/rivals/game.js';
import { stomp } from '../../../src/games/stomp/game.js';
import { DAY, HOUR } from '../../../src/util/time.js';
import { withoutDrawing } from '../../support/by-buttons.js';
import { labelsOf } from '../../support/shamble.js';
import { blueOn, learner } from './learner.js';

/** As a later release might. */
function replaceLessons(game: Game, lessons: Game['lessons']) {
  const { lessons: before } = game;
  Object.assign(game, { lessons });
  onTestFinished(() => void Object.assign(game, { lessons: before }));
}

test('the step’s order is drawn, suggested, and can be typed or given as a command', async () => {
  const { lastAim } = withoutDrawing();
  const me = await learner(stomp);
  expect(lastAim()).toMatchObject({ marks: [{ squares: ['d1', 'd2', 'd3', 'd4', 'd5'] }] });
  expect(await me.tap('Suggest')).toContain('`move d1 d5`');
  expect(await me.tap('Do it')).toContain('✅');
  expect(await me.slash('do', { orders: 'end' })).toContain('This step is done');
  expect(await me.slash('undo')).toContain('👉');
  expect(await me.slash('undo')).toMatch(/nothing to undo/);
  expect(await me.slash('move', { target: 'd4' })).toContain('✅');
  await me.tap('Try again');
  expect(await me.slash('do', { orders: 'move d1 d4; end' })).toMatch(/only the first was played.*✅/s);
  expect(await me.tap('Next')).toMatch(/^### 2 of/);
  expect(await me.slash('do', { orders: 'move d2 d3' })).toMatch(/✋ .*d3/);
});

test('a wrong tap is answered with why, and the blue button leads back from a wrong screen', async () => {
  withoutDrawing();
  const me = await learner(stomp);
  await me.tap('End turn');
  expect(blueOn(me.panel)).toEqual(['Back']);
  expect(await me.tap('End turn anyway')).toContain(stomp.lessons[0]!.steps[0]!.otherwise);
  expect((await me.table()).lesson).toMatchObject({ step: 0, done: false });
});

test('every screen behind More leads back to the step', async () => {
  withoutDrawing();
  const me = await learner(rivals);
  await me.tap('Skip step');
  for (const screen of ['Rules', 'Board', 'Odds', 'Why?']) {
    await me.tap('More');
    await me.tap(screen);
    if (screen === 'Rules') me.panel = (await me.ada.select(me.panel, 'Moving')).message!;
    expect(blueOn(me.panel)).toEqual(['Back to lesson']);
    expect(await me.tap('Back to lesson')).toMatch(/^### 2 of/m);
  }
});

test('it survives a restart and a week in silence, and is put away after a month', async () => {
  withoutDrawing();
  const me = await learner(stomp);
  const { shamble, ada } = me;
  await me.tap('Skip step');
  await shamble.restart();
  await shamble.pass(8 * DAY);
  expect(await me.slash('turn')).toMatch(/^### 2 of/);
  expect((await shamble.click(ada, shamble.lastPost(me.thread()), 'Take turn')).content).toMatch(/^### 2 of/);
  await shamble.pass(30 * DAY);
  expect((await me.table()).phase).toBe('abandoned');
  expect([shamble.posts(me.thread()).length, me.pings()]).toEqual([1, []]);
  me.panel = await shamble.click(ada, shamble.lastPost(me.thread()), 'Take turn');
  expect(await me.tap('Carry on')).toMatch(/^### 2 of/);
});

test('an old Skip or Next skips nothing more', async () => {
  withoutDrawing();
  const me = await learner(stomp);
  const old = me.panel;
  await me.slash('turn');
  await me.tap('Skip step');
  expect((await me.shamble.click(me.ada, old, 'Skip step')).content).toMatch(/^### 2 of.*out of date/s);
});

test('nothing that a real table allows can take it off its script, and nothing breaks on it', async () => {
  withoutDrawing();
  const me = await learner(rivals);
  const { shamble, ada, bea } = me;
  await me.slash('do', { orders: 'activate Ana' });
  await me.tap('Next');
  const before = await me.table();
  const commands: [string, object?][] = [
    ['game pause'],
    ['game rewind'],
    ['game pace', { pace: 'daily' }],
    ['game bot', { seat: 'team-1' }],
    ['game share', { player: bea }],
    ['plan', { orders: 'end', auto: true }],
  ];
  for (const [name, values] of commands) expect(await me.slash(name, values), name).toMatch(/this is a lesson/);
  bea.channel = shamble.discord.threads[0]!;
  expect((await shamble.slash(bea, 'game join')).content).toMatch(/this is a lesson/);
  expect((await shamble.click(bea, shamble.lastPost(me.thread()), 'Take turn')).content).toMatch(/no seat/);
  expect(await me.slash('game export')).toMatch(/dice are scripted/);
  for (const name of ['board', 'recap', 'odds', 'replay', 'games', 'rules']) await me.slash(name);
  await shamble.click(ada, shamble.lastPost(me.thread()), 'Why?');
  expect(await me.table()).toEqual(before);
  expect(shamble.posts(me.thread()).map(({ content }) => content)).toEqual([expect.not.stringMatching(/hash/)]);
});

test.each(['game leave', 'my forget', 'game abandon'])('/%s ends it, and no bot plays on', async (command) => {
  withoutDrawing();
  const me = await learner(stomp);
  await me.slash(command);
  if (command !== 'game leave') await me.tap(labelsOf(me.panel)[0]!);
  expect(await me.table()).toMatchObject({ phase: 'abandoned', turn: 1 });
  expect(me.shamble.posts(me.thread())).toHaveLength(1);
});

test('Learn again goes on with the lesson, and another takes its place', async () => {
  withoutDrawing();
  const me = await learner(axe);
  const learn = async (...labels: string[]) => {
    await me.slash('help');
    for (const label of labels) await me.tap(label);
    return me.slash('turn');
  };
  await me.tap('Skip step');
  expect(await learn('Learn 668 Axe Avenue', 'Campbells')).toMatch(/^### 2 of \d: Shotguns/);
  expect(await learn('Learn 668 Axe Avenue', 'Madmen')).toMatch(/^### 1 of \d: Rush/);
  expect(await me.tap('Suggest')).toContain('`move r21 v21`');
  await me.tap('Back');
  await me.tap('Leave lesson');
  expect(await me.tap('Zombies')).toMatch(/^### 1 of \d: Shamble/);
  expect(me.shamble.discord.threads).toHaveLength(1);
  expect(await learn('Learn Zombie Stomp')).toMatch(/^### 1 of \d: Run/);
});

test('beside a real game, an order is never guessed at until the lesson has been left idle', async () => {
  withoutDrawing();
  const me = await learner(stomp);
  await me.slash('game new', { game: 'axe', thread: true });
  expect(await me.slash('do', { orders: 'end' })).toMatch(/^You have games in/);
  await me.shamble.pass(2 * HOUR);
  expect(await me.slash('turn')).toMatch(/has not started/);
});

test('a stored lesson opens after its steps have changed, or it has been dropped', async () => {
  withoutDrawing();
  const me = await learner(stomp);
  const lesson = stomp.lessons[0]!;
  await me.tap('Skip step');
  replaceLessons(stomp, [{ ...lesson, steps: lesson.steps.map((step) => ({ ...step, text: 'Reworded.' })) }]);
  expect(await me.slash('turn')).toMatch(/^### 2 of.*Reworded/s);

  replaceLessons(stomp, [{ ...lesson, steps: lesson.steps.slice(2) }]);
  expect(await me.tap('Suggest')).toMatch(/has changed/);
  expect(await me.slash('do', { orders: 'end' })).toMatch(/has changed/);
  expect(await me.tap('Start again')).toMatch(/^### 1 of 5: Use the trees/);

  replaceLessons(stomp, []);
  await me.slash('turn');
  expect(labelsOf(me.panel)).toEqual(['Play the bots']);
  expect(await me.tap('Play the bots')).toMatch(/Your game has begun/);
});

test('a game with no lesson is learnt against bots', async () => {
  withoutDrawing();
  replaceLessons(stomp, []);
  const me = await learner(stomp);
  expect(me.panel.content).toMatch(/Your game has begun/);
  expect(await me.table()).toMatchObject({ phase: 'running', settings: { preset: 'balanced', pace: 'none' } });
});

test('a lesson whose thread is deleted alerts nobody, and can be carried on', async () => {
  withoutDrawing();
  const me = await learner(stomp);
  const { shamble, ada } = me;
  await me.tap('Skip step');
  shamble.discord.world.deleteChannel(shamble.discord.threads[0]!);
  await shamble.settle();
  await expect.poll(async () => (await shamble.slash(ada, 'games')).content).toMatch(/no game/);
  await me.tap('Suggest');
  expect([shamble.posts(), me.pings()]).toEqual([[], []]);
  expect(await me.tap('Carry on')).toMatch(/^### 2 of/);
  expect((await me.table()).phase).toBe('running');
});

test('a lesson gives way to a game: its learner’s at once, and anyone’s once it is idle', async () => {
  withoutDrawing();
  const me = await learner(stomp, undefined, { gamesPerServer: 1 });
  const { shamble, ada, bea } = me;
  const beaOpens = async () => (await shamble.slash(bea, 'game new', { game: 'stomp' })).content;
  expect(await beaOpens()).toMatch(/can have 1 game/);
  await shamble.pass(2 * HOUR);
  expect(await beaOpens()).toMatch(/lobby is open/);
  expect(await me.tap('Suggest')).toMatch(/put away/);

  ada.channel = ada.dm;
  await me.slash('help');
  await me.tap('Learn Zombie Stomp');
  expect(await me.slash('game new', { game: 'stomp' })).toMatch(/lobby is open/);
});
