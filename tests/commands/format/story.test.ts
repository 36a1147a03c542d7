import { expect, test } from 'vitest';
import { fitsScreen, rowsOf } from '../../../src/commands/format/phone.js';
import { marksOf, storyText } from '../../../src/commands/format/story.js';
import { countOf, fateTopics, type Gist, placeTopic } from '../../../src/engine/gists.js';
import type { TableSeat } from '../../../src/tables/table.js';
import { range } from '../../../src/util/lists.js';

const turn = (label: string, ...gists: Gist[]) => ({
  label,
  hand: 'player' as const,
  told: gists.map((gist) => ({ text: '', rule: '', by: label, gists: [gist] })),
});
const went = (who: string, to: string): Gist => ({
  who,
  did: 'went',
  what: `to ${to}`,
  weight: 'minor',
  topics: [placeTopic(who)],
});
const killed = (who: string, count: number, kind = 'walker'): Gist => ({
  who,
  did: 'killed',
  what: countOf(count, kind),
});
const died = (who: string): Gist => ({ who, did: 'died', weight: 'major', topics: fateTopics(who) });
const shambled = (...ids: number[]): Gist => ({ who: countOf(ids, 'zombie'), did: 'shambled', weight: 'minor' });

test.each([
  [
    'Ann and Bob went to b1, and Cat to c4.',
    [went('Ann', 'a1'), went('Ann', 'b1'), went('Bob', 'b1'), went('Cat', 'c4')],
  ],
  ['Ann killed 3 walkers and 1 runner.', [killed('Ann', 1), killed('Ann', 1, 'runner'), killed('Ann', 2)]],
  ['Ann and Bob killed 2 walkers each.', [killed('Ann', 2), killed('Bob', 2)]],
  ['Ann killed 1 walker and went to b1.', [killed('Ann', 1), went('Ann', 'b1')]],
  ['3 zombies shambled.', [shambled(1, 2), shambled(2), shambled(7)]],
  ['Ann and Bob were seen.', ['Ann', 'Bob'].map((who) => ({ who, did: 'was seen' }))],
  [
    'Ann shoved Bob, and Cat shoved Dan.',
    [
      { who: 'Ann', did: 'shoved', what: 'Bob' },
      { who: 'Cat', did: 'shoved', what: 'Dan' },
    ],
  ],
  ['A, B, C, D, E and 3 more waited.', [...'ABCDEFGH'].map((who) => ({ who, did: 'waited' }))],
])('like deeds are one sentence: %s', (text, gists) => {
  expect(storyText([turn('Red', ...gists)], 2000)).toBe(`**Red**: ${text}`);
});

test('deaths lead, then wounds and finds, and a death outdates the moves before it', () => {
  const found: Gist = { who: 'Bob', did: 'found', what: 'the axe', weight: 'notable' };
  const chapters = [
    turn('Red', went('Ann', 'b1'), found, killed('Bob', 1)),
    turn('Zombies', { did: 'attacked' }, died('Ann')),
  ];
  expect(storyText(chapters, 2000).split('\n')).toEqual([
    '**Ann died.**',
    'Bob found the axe.',
    '**Red**: Bob killed 1 walker.',
    '**Zombies** attacked.',
  ]);
});

test('a crowd’s moves and the picture’s marks are those of its last turn, not a sum of all', () => {
  const moved = (at: string, count: number) => ({
    label: 'Zombies',
    told: [
      {
        text: '',
        rule: '',
        gists: [{ ...shambled(), who: countOf(count, 'zombie') }],
        marks: [{ kind: 'arrived' as const, at }],
      },
    ],
  });
  const chapters = [moved('a1', 9), moved('b2', 8)];
  expect(storyText(chapters, 2000)).toBe('**Zombies**: 8 zombies shambled.');
  expect(marksOf(chapters)).toEqual([{ kind: 'arrived', at: 'b2' }]);
});

test('an earlier turn’s dice are not drawn where a piece has since left, or rolled again', () => {
  const turn = (label: string, ...marks) => ({ label, told: [{ text: '', rule: '', marks }] });
  const dice = (at: string, face: number) => ({ kind: 'dice', at, faces: [face] });
  const run = { kind: 'way', squares: ['a1', 'a2'] };
  const chapters = [turn('Zombies', dice('a1', 1), dice('b1', 2), dice('c1', 3)), turn('Ann', run, dice('b1', 4))];
  expect(marksOf(chapters)).toEqual([dice('c1', 3), run, dice('b1', 4)]);
});

test('what does not fit is left to Why?, but never a death or a whole seat', () => {
  const chatter = (seat: number) => range(20).map((deed) => ({ who: `Hero${seat}`, did: `did deed ${deed}` }));
  const text = storyText(
    [turn('First', died('Ann')), ...range(6).map((seat) => turn(`Seat ${seat}`, ...chatter(seat)))],
    2000,
  );
  expect(fitsScreen(text)).toBe(true);
  expect(text).toMatch(/^\*\*Ann died\.\*\*\n(\*\*Seat \d\*\*: .*\n){6}-# \d+ more under Why\?$/);
  expect(storyText([turn('Red', died('Ann'), ...chatter(1))], 60).length).toBeLessThanOrEqual(60);
});

test('filler is told only where there is nothing else', () => {
  const missed: Gist = { who: 'Ann', did: 'missed', weight: 'filler' };
  const chapters = [turn('Red', missed, killed('Ann', 1)), turn('Blue', { ...missed, who: 'Bob' })];
  expect(storyText(chapters, 2000)).toBe('**Red**: Ann killed 1 walker.\n**Blue**: Bob missed.');
});

test('names from a scenario stay text', () => {
  expect(storyText([turn('*Red*', went('<@1>', 'b1'))], 2000)).toBe('**\\*Red\\***: \\<@\u200b1> went to b1.');
});

test('rows are counted as a phone wraps them, by words and with mentions as names', () => {
  const words = (count: number) => Array(count).fill('zombie').join(' ');
  expect([words(6), words(7), 'x'.repeat(85), `<@${'1'.repeat(19)}> ${words(4)}`, 'a\nb'].map(rowsOf)).toEqual([
    1, 2, 3, 1, 2,
  ]);
});

test('a recap tells of the game’s opening only if somebody was hurt in it', () => {
  const reader = { seat: 'red', label: 'Red' } as TableSeat;
  const later = [turn('Blue', went('Bob', 'b1')), turn('Green', went('Cat', 'c1'))];
  const recapAfter = (gist: Gist, affects?: string[]) =>
    storyText([{ told: [{ text: '', rule: '', gists: [gist], affects }] }, ...later], 2000, { reader });
  expect(recapAfter(died('Ann'), ['red'])).toMatch(/^\*\*For you:\*\* Ann died\./);
  expect(recapAfter(shambled(1, 2))).not.toContain('shambled');
});
