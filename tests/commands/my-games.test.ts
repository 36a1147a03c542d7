import { expect, test } from 'vitest';
import { HOUR } from '../../src/util/time.js';
import { regularPlayer } from '../support/regular.js';
import { labelsOf } from '../support/shamble.js';

test('/games shows questions and offers, and once what timed out and what ended', async () => {
  const { shamble, ann, zed, at } = await regularPlayer(3);
  await at(0, zed, 'end');
  await at(1, zed, 'game extend', { hours: 48 });
  await at(1, ann, 'game bot', { seat: 'survivor-1' });
  await shamble.click(zed, await at(2, zed, 'game abandon'), /Abandon/);
  await shamble.pass(45 * HOUR);
  await at(0, zed, 'game rewind');

  const first = await at(0, ann, 'games');
  expect(first.content).toMatch(
    /Game 1.*\n {2}- \*\*Your answer\*\* is wanted about the rewind.\n {2}- Your time ran out <t:/,
  );
  expect(first.content).toMatch(/Game 2.*\n {2}- \*\*The bot holds your seat/);
  expect(first.content).toMatch(/Ended since you last looked\*\*\n- \[Game 3.*abandoned/);
  expect((await at(0, ann, 'games')).content).not.toMatch(/ran out|Game 3/);

  const question = await shamble.click(ann, first, 'Answer: Game 1');
  expect(question.content).toContain('asks to rewind to the start of turn');
  expect((await shamble.click(ann, question, 'Accept')).content).toBe('Done.');
  const seat = await shamble.click(ann, await at(0, ann, 'games'), 'Take back: Game 2');
  expect(labelsOf(seat)).toContain('Take my seat back');
});

test('ending a turn offers the most urgent game that waits, until none does', async () => {
  const { shamble, ann, zed, at } = await regularPlayer(3);
  for (const index of [2, 1, 0]) {
    await at(index, zed, 'end');
    await shamble.pass(HOUR);
  }
  const ended = await at(0, ann, 'end');
  expect(ended.content).toMatch(/\*\*Next:\*\* your turn in \[Game 3\].*1 more game waits after it/);
  expect((await shamble.click(ann, ended, 'Next: Game 3')).content).toMatch(/^-# This is \[Game 3.*your turn to/s);
  expect(labelsOf(await at(2, ann, 'end'))[0]).toBe('Next: Game 2');
  expect((await at(1, ann, 'end')).content).not.toContain('Next');
});

test('a table’s name stays text in a link', async () => {
  const { ann, at } = await regularPlayer(1, { name: 'a](https://x.test) @everyone' });
  expect((await at(0, ann, 'games')).content).toMatch(
    /^- \[a\)\(https:\u200b\/\/x.test\) @\u200beveryone\]\(https:\/\/discord/,
  );
});
