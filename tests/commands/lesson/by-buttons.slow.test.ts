import { expect, test } from 'vitest';
import { lessonText } from '../../../src/commands/lesson/guide.js';
import { attemptStep, stageOf } from '../../../src/engine/lesson.js';
import { orderText } from '../../../src/engine/verb.js';
import { withoutDrawing } from '../../support/by-buttons.js';
import { everyLesson, legalOrders } from '../../support/lessons.js';
import { labelsOf } from '../../support/shamble.js';
import { blueOn, learner } from './learner.js';

const MOST_TAPS_A_STEP = 5;

test.each(everyLesson)('$name: wrong moves change nothing, and blue buttons lead to a real game', async (each) => {
  const { game, lesson } = each;
  withoutDrawing();
  const me = await learner(game, lesson);
  const { shamble, ada } = me;
  for (const [index, step] of lesson.steps.entries()) {
    expect(me.panel.content).toMatch(new RegExp(`^### ${index + 1} of ${lesson.steps.length}: ${step.title}`));

    const before = await me.table();
    const wrong = legalOrders(game, stageOf(game, lesson, index).state, lesson.seat).flatMap((order) => {
      const answer = attemptStep(step, order);
      return answer.ok ? [] : [[answer.reason, orderText(order)] as const];
    });
    for (const [why, orders] of new Map(wrong)) expect(await me.slash('do', { orders })).toContain(lessonText(why));
    expect(await me.table()).toEqual(before);

    const tapped = [];
    while (!labelsOf(me.panel).includes('Next')) {
      expect(blueOn(me.panel)).toEqual([expect.not.stringMatching(/^(Suggest|Back)$/)]);
      expect(tapped.push(blueOn(me.panel)[0]), `${step.title}: ${tapped.join()}`).toBeLessThanOrEqual(MOST_TAPS_A_STEP);
      await me.tap(blueOn(me.panel)[0]!);
    }
    expect(me.panel.content).toContain(lessonText(step.result));
    await me.tap('Next');
  }
  expect(me.panel.content).toMatch(/^### You are ready.*<\/game new:.*\*\*Join\*\*/s);
  expect(shamble.posts(me.thread())).toHaveLength(1);
  expect([shamble.posts(), me.pings()]).toEqual([[], []]);
  expect(await me.slash('stats')).toContain(': 0 games played');

  me.panel = await shamble.click(ada, shamble.lastPost(me.thread()), 'Take turn');
  await me.tap('Play the bots');
  const table = await me.table();
  expect(shamble.discord.threads).toHaveLength(1);
  expect(table).toMatchObject({ phase: 'running', settings: { pace: 'none' } });
  expect(table.lesson).toBeUndefined();
  if ('balanced' in game.balance.presets) expect(table.settings.preset).toBe('balanced');
  expect(table.seats.filter(({ bot }) => !bot)).toMatchObject([{ seat: lesson.seat, players: [ada.id] }]);
  expect(table.seats.length).toBeGreaterThanOrEqual(lesson.players);
  expect(await me.slash('turn')).toMatch(/your turn/);
});
