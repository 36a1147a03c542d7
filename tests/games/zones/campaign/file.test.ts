import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { listingOf, readUpload } from '../../../../src/engine/campaigns/uploads.js';
import { zones } from '../../../../src/games/zones/game.js';
import { reasonOf, valueOf } from '../../../support/rules.js';

const file = (path: string) => readFileSync(new URL(`../../../../${path}`, import.meta.url), 'utf8');
const SOUND = file('tests/games/zones/campaign/short.yaml');
const read = (text: string) => readUpload(zones, Buffer.from(text));
const changed = (...changes: [string, string][]) => changes.reduce((text, [from, to]) => text.replace(from, to), SOUND);
const mistakesIn = (...changes: [string, string][]) => reasonOf(read(changed(...changes))).split('\n');

test('mistakes of the route, of shared keys and of each mission are named together, and once', () => {
  expect(
    mistakesIn(
      ['# Three missions that a few orders win or lose, for tests.', 'weapons: [{ name: oar, dice: 9 }]'],
      ['gives: vest', 'gives: vets'],
      ['[dogs, home]', '[dogs, hone]'],
      ['start: a1, goal: { exit: c1 }', 'start: a1, goal: { supplies: 1 }'],
      ['ending: Home and Dry', 'next: first'],
    ),
  ).toEqual([
    'line 1, weapons.0.dice: expected a whole number from 1 to 6',
    expect.stringMatching(/^line 8, missions.0.pieces.1.gives: expected a card/),
    expect.stringMatching(/^line 9, missions.0.won.next: no mission is named "hone". Did you mean .?home/),
    expect.stringMatching(/^line 12, missions.1.mission.goal.supplies: there is no room to search/),
    'line 18, missions.2.won.next: first must come further down the file than this mission',
  ]);
});

test.each([
  ['id: home', 'id: dogs', 'line 15, missions.2.id: there is already a mission named dogs'],
  ['title: Home, start: a1,', 'title: Home,', 'line 16, missions.2.mission: a mission of a campaign needs a start'],
  ['next: dogs }', 'next: dogs, ending: Lost }', 'line 10, missions.0.lost.next: expected either this or an ending'],
  ['map: { rows: [".."] }', 'map: { rows: [".."] }\n    weapons: []', 'line 18, missions.2.weapons: no such key'],
  ['game: zones', 'game: stomp', 'line 2, game: expected one of zones'],
])('%s written as %s is one mistake', (sound, slip, message) => {
  expect(mistakesIn([sound, slip])).toEqual([expect.stringContaining(message)]);
});

test('a mission that nothing leads to is a mistake', () => {
  expect(mistakesIn(['[dogs, home]', 'home'], ['next: dogs', 'next: home'])).toEqual([
    'line 11, missions.1.id: no mission leads to this one',
  ]);
});

test('a phone’s capitals and quoted numbers are mended inside a mission', () => {
  const typed = changed(['    map: { rows: ["..."] }', '    Map: { Rows: ["..."] }'], ['count: 2', 'count: "2"']);
  expect(valueOf(read(typed))).toEqual(valueOf(read(SOUND)));
});

test('a listing shows no stacked deck and no event', () => {
  const secrets = '\n    searchDeck: [chainsaw]\n    events: [{ round: 2, text: Boo }]\n    pieces';
  const listing = JSON.stringify(listingOf(zones, valueOf(read(changed(['\n    pieces', secrets])))));
  expect(listing).toMatch(/First Street/);
  expect(listing).not.toMatch(/chainsaw|Boo/);
});

test('the shipped campaign is a file like any other', () => {
  const upload = valueOf(read(file('src/games/zones/content/campaigns/river.json')));
  expect(upload).toEqual({ kind: 'campaign', file: zones.campaigns!.shipped[0]!.file });
});

test('the manual’s campaign has no mistake', () => {
  const example = /```yaml\n(game: zones\ncampaign:[^`]*)```/.exec(file('docs/missions.md'))![1]!;
  expect(listingOf(zones, valueOf(read(example))).missions).toBe(3);
});

test('every shipped mission has a measured difficulty, which the manual gives', () => {
  const { file: river, percentWon } = zones.campaigns!.shipped[0]!;
  const page = file('docs/balance/zones.md');
  for (const { id, mission } of river.missions as { id: string; mission: { title: string } }[]) {
    expect(page).toMatch(new RegExp(`\\| ${mission.title} \\| \\d+ \\| ${percentWon[id]}% \\|`));
  }
});

test('a story with a comma or a colon in it, inside { }, is told to take quotes', () => {
  expect(mistakesIn(['The road forks.', 'The road forks, as roads do.'])).toEqual([
    expect.stringMatching(/^line 9, missions.0.won.as roads do.: .*put that text in quotes$/),
  ]);
  expect(mistakesIn(['Cross it.', 'She says: cross it.'])).toEqual([expect.stringMatching(/^line 6: .*needs quotes$/)]);
  expect(mistakesIn(['story: Cross it.', 'stroy:'])).toEqual([expect.stringContaining('stroy: no such key')]);
});
