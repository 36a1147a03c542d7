// Ordinary typing that 0.2.0 refused or misread, sent through the commands themselves.

import { expect, test } from 'vitest';
import { startShamble } from '../support/shamble.js';
import { CLEARING, stompTable } from '../support/stomp.js';

/** Each of some forms, parted by `|`, with the answer that they must get. */
const eachOf = (rows: [string, string | RegExp][]) =>
  rows.flatMap(([forms, answer]) => forms.split(' | ').map((typed) => [typed, answer] as const));

test('/my timezone sets what is plain, and asks about the rest', async () => {
  const shamble = await startShamble();
  for (const [zone, answer] of eachOf([
    ['York | UK | England | London, UK', 'Europe/London'],
    ['Ulm | CEST | München | Deutschland', 'Europe/Berlin'],
    ['ET | NYC | Boston | Miami | Atlanta', 'America/New'],
    ['Seattle | California', 'America/Los'],
    ['Texas', 'America/Chicago'],
    ['AEDT', 'Australia/Sydney'],
    ['EEST', 'Europe/Athens'],
    ['Wien', 'Europe/Vienna'],
    ['Cambridge', /^Do you mean Cambridge/],
    ['BST', /^Do you mean London/],
    ['USA | EST | GMT-5', /^Do you mean New York/],
    ['UTC+2', /^Do you mean .*Athens/],
  ]))
    expect((await shamble.slash(shamble.users[0], 'my timezone', { zone })).content, zone).toMatch(answer);
});

test('/my away and /my quiet', async () => {
  // A Thursday.
  const shamble = await startShamble({ start: Date.UTC(2026, 11, 31, 12) });
  const say = async (name, options) => (await shamble.slash(shamble.users[0], name, options)).content;
  const january = (day: number) => `until <t:${Date.UTC(2027, 0, day) / 1000}`;
  await say('my timezone', { zone: 'London' });
  for (const [until, answer] of eachOf([
    ['next week | a week | in a week | Thurs', january(7)],
    ['two weeks', january(14)],
    ['for 3 days', january(3)],
    ['tmrw | this Friday | until Friday | on Friday', january(1)],
    ['Tues', january(5)],
    ['next Friday', 'Do you mean Fri 1 Jan or Fri 8 Jan?'],
    ['Fri 15 Jan | Friday, January 15 | the 15th | 15jan | Fri 15', january(15)],
    ['30 Dec', 'That is 30 Dec 2027, and it can be 21 days ahead at most.'],
    ['Off.', '**Away:** no'],
  ]))
    expect(await say('my away', { until }), until).toContain(answer);
  for (const [hours, answer] of eachOf([
    ['22:00-07:00. | 10pm til 7am | between 10pm and 7am', '**Quiet hours:** 22:00 to 07:00'],
    ['21:00-10:00 | 22:00-11:00 | 20-9', 'from a minute to 12 hours'],
    ['Off.', '**Quiet hours:** none'],
  ]))
    expect(await say('my quiet', { hours }), hours).toContain(answer);
});

test('/do takes a move as a sentence', async () => {
  const { ann, say, pieces } = await stompTable(CLEARING);
  for (const orders of ['move from d2 to d4', '‘move d2 d4’', 'move d2 d4!', 'Move to d4 from d2']) {
    await say(ann, 'do', { orders });
    expect(await pieces(), orders).toMatch(/^d4 /);
    await say(ann, 'undo');
    expect(await pieces()).toMatch(/^d2 /);
  }
});

test.each(['Move d2 to d4. End.', 'move d2 d4, then end', 'Done'])('/do %s ends the turn', async (orders) => {
  const { shamble, ann, say } = await stompTable(CLEARING);
  await say(ann, 'do', { orders });
  expect(await shamble.awaited()).not.toBe(ann);
});

test('a seat, a preset and options are taken as a phone types them', async () => {
  const shamble = await startShamble();
  const [ada, bea, cy] = shamble.users;
  const join = async (user, seat) => (await shamble.slash(user, 'game join', { seat })).content;
  await shamble.slash(ada, 'game new', { game: 'rivals', seat: 'none', preset: 'original' });
  expect(await join(bea, 'team')).toMatch(/is no seat here/);
  expect(await join(bea, 'Orange.')).toContain('You play **Orange team**');
  expect(await join(cy, 'zombie')).toContain('You play **Zombies**');
  await shamble.slash(ada, 'game new', { game: 'stomp', options: 'Bites: 2 and setup: manual' });
  expect(shamble.posts(shamble.discord.threads[0]!.id)[0]!.content).toContain('`bites: 2`, `setup: manual`');
});

test('neither an old seat menu nor a file for another game shows an id', async () => {
  const shamble = await startShamble();
  const [ada, bea] = shamble.users;
  await shamble.slash(ada, 'game new', { game: 'zones' });
  const lobby = shamble.lastPost();
  await shamble.slash(ada, 'game start');
  expect((await bea.select(lobby, 'Player 3')).message!.content).toBe('That is no seat here. The seats are Player 1.');
});
