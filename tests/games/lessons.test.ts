import { describe, expect, test } from 'vitest';
import { attemptStep, fitsPattern, orderOf, stageOf } from '../../src/engine/lesson.js';
import { checkOrder } from '../../src/engine/orders/checked.js';
import { orderText } from '../../src/engine/verb.js';
import { games } from '../../src/games/list.js';
import { everyLesson, legalOrders } from '../support/lessons.js';

test('every game has a lesson, and Axe one for each side', () => {
  expect(games.filter(({ lessons }) => lessons.length === 0)).toEqual([]);
  const axe = games.find(({ id }) => id === 'axe')!;
  expect(axe.lessons.map(({ seat }) => seat)).toEqual(['campbells', 'zombies', 'madmen']);
});

describe.each(everyLesson)('$name', ({ game, lesson }) => {
  test.each(lesson.steps.map((step, index) => ({ step, index, title: step.title })))('$title', ({ step, index }) => {
    const { state } = stageOf(game, lesson, index);
    const checked = checkOrder(game, state, lesson.seat, orderOf(game, step));
    expect(checked).toMatchObject({ ok: true });
    if (!checked.ok) return;
    expect(orderText(checked.value)).toBe(step.order);
    expect(attemptStep(step, checked.value)).toMatchObject({ ok: true });

    // No legal order breaks the script, and nothing is said of an order that cannot be given.
    const tried = legalOrders(game, state, lesson.seat).map((order) => ({ order, answer: attemptStep(step, order) }));
    const reasons = tried.flatMap(({ answer }) => (answer.ok ? [] : answer.reason));
    expect(reasons).toEqual(expect.arrayContaining(Object.values(step.mistakes ?? {})));
    const accepted = tried.filter(({ answer }) => answer.ok).map(({ order }) => order);
    expect(step.accepts?.filter((pattern) => !accepted.some((order) => fitsPattern(order, pattern))) ?? []).toEqual([]);

    for (const text of [step.text, step.task, step.result]) expect(text.length).toBeLessThanOrEqual(220);
  });
});

test('a lesson whose last step is the goal ends in the learner’s win', () => {
  const endings = everyLesson.map(({ game, lesson, name }) => {
    const { state } = stageOf(game, lesson, lesson.steps.length);
    return game.status(state).outcome?.winners.includes(lesson.seat) ? [] : name;
  });
  expect(endings.flat()).toEqual(['axe, madmen', 'rivals, team']);
});
