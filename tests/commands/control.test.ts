// Ids as they stand on old messages. TABLE stands for the table's id, and COUNTER for the seat's counter.

import { ComponentType } from 'discord.js';
import { expect, test } from 'vitest';
import { controls } from '../../src/commands/list.js';
import type { Message } from '../../src/practice/stand-in/messages.js';
import { type User } from '../../src/practice/stand-in/user.js';
import { seatOf } from '../../src/tables/seats/queries.js';
import { keepControls } from '../../src/tables/storage/long-ids.js';
import { type Shamble, startShamble } from '../support/shamble.js';
import { stompTable } from '../support/stomp.js';
import { threeFriends } from './team/support.js';

const NO_LONGER = /^That control is no longer in use\. <\/turn:\d+> gives you the current ones\.$/;

/** An id, what its answer must hold, and the value that is picked if it is a menu's. */
type Case = [id: string, answer: string | RegExp, picked?: string];

/** Uses a control with this id, as if it stood on the channel's first post. */
async function use(shamble: Shamble, user: User, id: string, picked?: string) {
  const { table } = await shamble.table();
  const custom_id = id.replace('TABLE', table.id).replace('COUNTER', String(seatOf(table, user.id)?.counter));
  const menu = { type: ComponentType.StringSelect, options: [{ value: picked }], min_values: 1, max_values: 1 };
  const components = [{ components: [{ ...(picked ? menu : { type: ComponentType.Button }), custom_id }] }];
  const old = { ...shamble.posts()[0], components } as Message;
  const answer = await (picked ? user.select(old, picked) : user.click(old, custom_id));
  await shamble.settle();
  return answer;
}

async function expectAnswers(shamble: Shamble, user: User, cases: Case[]) {
  for (const [id, answer, picked] of cases) {
    const { content, embeds, components } = (await use(shamble, user, id, picked)).message!;
    expect(content + JSON.stringify([embeds, components]), id).toMatch(answer);
  }
}

const IN_A_LOBBY: Case[] = [
  ['leave TABLE', 'You no longer play'],
  ['join TABLE #9f3c0a7be1d24c56a8f0', 'You play **Zombies**'],
  ['join TABLE #0', 'You play **Ben**', 'survivor-2'],
  ['bot TABLE zombies', 'The normal bot plays **Zombies**'],
  ['bot TABLE zombies none', '**Zombies** is free'],
  ['bot TABLE', 'The normal bot plays **Zombies**'],
  ['preset TABLE balanced', 'the balanced rules'],
  ['lobby TABLE', 'the balanced rules', 'preset balanced'],
  ['lobby TABLE', 'The pace is changed', 'pace relaxed'],
  ['mission TABLE', 'is no mission for this table', 'key'],
  ['join TABLE survivor-1', 'You play **Ann**'],
  ['start TABLE', 'The game has started'],
  ['keep', 'Nothing was changed'],
  ['abandon TABLE', 'The game is abandoned'],
  ['rematch TABLE', 'rematch is open'],
  ['tables 0 stomp', 'Lobbies'],
  ['listed join TABLE', 'You already play'],
  ['learn stomp 1190000000000000001', 'Your lesson is in'],
  ['games', 'as Ann'],
  ['question TABLE 0a1b2c3d', 'no longer open'],
  ['privacy', 'To report a problem'],
  ['standings 1', 'Zombie Stomp', 'stomp'],
  ['season 0a1b2c3d4e5f drop 1', 'That season no longer exists'],
  ['campaign TABLE', 'No campaign'],
  ['next-mission TABLE lock', 'No campaign'],
  ['party TABLE', 'No campaign'],
  ['party-choice TABLE Mara', 'No campaign', '0'],
  ['library TABLE 1', 'library is empty'],
  ['library-entry none', 'no longer in the library', '0a1b2c3d4e5f'],
  ['library-play TABLE 0a1b2c3d4e5f 1190000000000000004', 'no longer in the library'],
  ['library-remove 0a1b2c3d4e5f ask', 'no longer in the library'],
  ['listing no', 'You are now left out'],
];

const ON_A_PANEL: Case[] = [
  ['turn TABLE', 'your turn to'],
  ['piece TABLE COUNTER', 'your turn to'],
  ['piece TABLE COUNTER 1', 'your turn to'],
  ['piece TABLE COUNTER', 'Which piece?', '…'],
  ['step TABLE COUNTER move d2 d3', 'from d2 to d3'],
  ['step TABLE COUNTER move d3 #0', 'from d3 to c3', 'c3'],
  ['undo TABLE COUNTER', 'Took back `move d3 c3`'],
  ['step TABLE COUNTER', 'from d3 to e3', 'move d3 e3'],
  ['undo TABLE COUNTER', 'Took back `move d3 e3`'],
  ['step TABLE COUNTER move d3', 'Pick its block', '…'],
  ['browse TABLE COUNTER move d3 *', 'Pick its block'],
  ['browse TABLE COUNTER move d3 #0', /^(?!.*move d3 e3).*move d3 c3/s, 'c'],
  ['suggest TABLE COUNTER', 'The bot would order'],
  ['plan TABLE COUNTER', 'You have no plan for this turn'],
  ['give TABLE COUNTER move d3 c3; move c3 b3', 'Do it'],
  ['sure TABLE COUNTER move d3 c3; move c3 b3', /from d3 to c3.*to b3/s],
  ['sure TABLE COUNTER move b3 b2', 'from b3 to b2'],
  ['step TABLE 0 end', 'out of date'],
  ['typed TABLE COUNTER mvoe', 'Did you mean move'],
  // These came after 0.2.0. The digests are not those of these orders.
  ['agree TABLE COUNTER AAAAAA end', 'That has changed'],
  ['ask-plan TABLE COUNTER', 'You have no plan'],
  ['ask TABLE COUNTER end', 'Your order: `end`'],
  ['aim TABLE COUNTER a1:c3 end', 'Your order: `end`'],
  ['pieces TABLE COUNTER a1:c3', 'Which piece?'],
  ['other TABLE COUNTER 1', 'What else'],
  ['gather TABLE COUNTER * 1', 'Which pieces?'],
  ['pieces TABLE COUNTER @1 a1:c3', 'Which piece?'],
  ['several TABLE COUNTER', 'What do they do?', '1'],
  ['group TABLE COUNTER 1,2 * move', 'What do they do?'],
  ['accept TABLE COUNTER AAAAAA end', 'That has changed'],
  ['confirm TABLE COUNTER AAAAAA.b-_BBB end; end', 'That has changed'],
  ['give TABLE COUNTER end', 'The game waits for Ben'],
];

const IN_A_LESSON: Case[] = [
  ['lesson stomp survivor', '1 of'],
  ['lesson-step TABLE COUNTER next', '2 of'],
  ['lesson-step TABLE COUNTER again', '2 of'],
  ['lesson-leave TABLE', 'put away'],
  ['lesson stomp survivor TABLE 2', '3 of'],
  ['lesson-leave TABLE', 'put away'],
  ['play-bots TABLE', 'Your game has begun'],
];

const BESIDE_A_GAME: Case[] = [
  ['board TABLE', 'As text'],
  ['board TABLE whole', 'As text'],
  ['board TABLE text', 'Whole picture'],
  ['share TABLE 1190000000000000002 whole', 'Shared'],
  ['share TABLE 1190000000000000003 a1 c3', 'Shared'],
  ['share TABLE 1190000000000000003 a1 c3', 'done already'],
  ['why TABLE', 'Why?'],
  ['why TABLE 2 2', 'to b2'],
  ['why TABLE 1 1', /^(?!.*to b2)\*\*Why/s],
  ['replay TABLE 1', 'turn 1 of 2'],
  ['replay TABLE 2 #3', 'turn 2 of 2'],
  ['gif TABLE', 'turn by turn'],
  ['odds TABLE', '**Odds**'],
  ['more TABLE', 'Your goal'],
  ['rules', '"title":"Dead Zones"', 'zones'],
  ['rules stomp', '"title":"Zombie Stomp"'],
  ['table-rules TABLE', 'Read on'],
  ['rules stomp', '"title":"Moving"', 'Moving'],
  ['~T0fxXn0J6ErcuBKigAALiGAn #9f3c0a7be1d24c56a8f0', '"title":"Moving"'],
  ['stand zones #0', 'Your standing orders in Dead Zones', 'split west'],
  ['nudge TABLE', 'It is too soon'],
  ['resume TABLE', 'already under way'],
  ['zone Europe/Paris', 'Europe/Paris'],
  ['zone', 'Asia/Tokyo', 'Asia/Tokyo'],
  ['forget', 'I have forgotten you'],
];

const IN_A_TEAM: Case[] = [
  ['team TABLE', 'Your team'],
  ['tip TABLE', 'Orders to propose', 'player-2'],
  ['sketch TABLE player-2 noise Bob; move Bob', /noise Bob; move Bob b1/, 'b1'],
  ['propose TABLE player-2 1190000000000000004 noise Bob', 'Proposed'],
  ['play-tip TABLE player-1 COUNTER AAAAAA noise Ann', 'That has changed'],
  ['typed-tip TABLE player-2', 'Give at least one order'],
  ['pointed TABLE', 'is no square'],
  ['play-after TABLE', 'Your clock has stopped', 'player-2'],
  ['reopen TABLE', 'your turn to'],
];

const WITH_ARMIES: Case[] = [
  ['kit TABLE', 'Which army do you bring?'],
  ['kit TABLE own', 'You bring **The #1 Crew**', 'The #1 Crew'],
  ['builder-new apocalypse', 'Choose a codex'],
  ['builder apocalypse start', 'Add a unit', 'ab98c63ae4'],
  ['build apocalypse ab98c63ae4 unit:gunners size', '2 × gun-crew', '2'],
  ['kit TABLE key ab98c63ae4', 'You bring **The #1 Crew**'],
  ['lists TABLE player-1', '2 × gun-crew'],
  ['list-accept TABLE player-1 0123456789abcdef', 'has changed since you looked'],
  ['kit TABLE ready', 'You bring **Harbour Militia', 'militia-400'],
  ['bot TABLE', 'bot plays'],
  ['start TABLE', 'The game has started'],
  ['standing TABLE #0', /Standing orders at this table.*"value":"support yes"/s, 'support no'],
];

test('a lobby’s old buttons keep their meaning', async () => {
  const shamble = await startShamble();
  const [ada] = shamble.users;
  await shamble.slash(ada, 'game new', { game: 'stomp' });
  await expectAnswers(shamble, ada, IN_A_LOBBY);
});

test('so do those of a panel and of posts', async () => {
  const { shamble, ann } = await stompTable();
  await keepControls(shamble.services, ['rules stomp Moving']);
  await expectAnswers(shamble, ann, [...ON_A_PANEL, ...BESIDE_A_GAME]);
});

test('so do those of a team', async () => {
  const { shamble, ada } = await threeFriends();
  await expectAnswers(shamble, ada, IN_A_TEAM);
  expect((await use(shamble, ada, 'point TABLE')).modal?.title).toBe('Point at the board');
  expect((await use(shamble, ada, 'type-tip TABLE player-2 end')).modal?.title).toBe('Orders to propose');
});

test('so do those of a lesson', async () => {
  const shamble = await startShamble();
  const [ada] = shamble.users;
  await shamble.slash(ada, 'game new', { game: 'stomp' });
  await expectAnswers(shamble, ada, [
    ['abandon TABLE', 'abandoned'],
    ['lesson stomp survivor TABLE', '1 of'],
    ...IN_A_LESSON,
  ]);
});

test('so do the menus of armies and standing orders', async () => {
  const shamble = await startShamble();
  const [ada] = shamble.users;
  await shamble.slash(ada, 'army new', { from: 'militia-400', name: 'The #1 Crew' });
  await shamble.slash(ada, 'game new', { game: 'apocalypse' });
  await expectAnswers(shamble, ada, WITH_ARMIES);
});

test('so do the form, Snooze, and the answers to a proposal', async () => {
  const { shamble, ann, guest, pieces } = await stompTable();
  expect((await use(shamble, ann, 'type TABLE COUNTER')).modal!.components[0]!.component.value).toBeUndefined();
  const { modal } = await use(shamble, ann, 'type TABLE COUNTER move d2 c2; move c2 b2');
  expect(modal!.custom_id).toMatch(/^typed \w+ \d+$/);
  await ann.submit(modal!, {});
  expect(await pieces()).toBe('b2 h1 d5 a8');

  const { waits } = (await shamble.table()).table;
  await expectAnswers(shamble, ann, [
    ['snooze TABLE another turn', 'an earlier turn'],
    [`snooze TABLE ${waits[0]!.turn}`, 'Snoozed'],
  ]);
  for (const [answer, text] of Object.entries({ no: 'You said no', yes: 'Done' })) {
    await shamble.slash(ann, 'game share', { player: guest });
    const { proposals } = (await shamble.table()).table;
    await expectAnswers(shamble, guest, [[`answer TABLE ${proposals[0]!.id} ${answer}`, text]]);
  }
});

test('every control has an id above', () => {
  const listed = [IN_A_LOBBY, IN_A_LESSON, IN_A_TEAM, ON_A_PANEL, BESIDE_A_GAME, WITH_ARMIES]
    .flat()
    .map(([id]) => id.split(' ')[0]);
  const tested = [
    ...listed,
    'point',
    'type-tip',
    'type',
    'typed',
    'snooze',
    'answer',
    'new',
    'new-form',
    'my',
    'settings',
  ];
  expect(controls.map(({ name }) => name).filter((name) => !tested.includes(name))).toEqual([]);
});

test('no two controls share a name', () => {
  expect(new Set(controls.map(({ name }) => name)).size).toBe(controls.length);
});

test('an id that cannot be read is no longer in use, and changes nothing', async () => {
  const { shamble, ann } = await stompTable();
  const before = await shamble.table();
  const unreadable = [
    'gone TABLE',
    'turn',
    'turn TABLE extra',
    'step TABLE COUNTER',
    'give TABLE soon end',
    'type TABLE',
    'why TABLE 1',
    'answer TABLE 0a1b2c3d perhaps',
    'bot TABLE zombies clever',
    '~AAAAAAAAAAAAAAAAAAAAAAAA',
  ];
  for (const id of unreadable) expect((await use(shamble, ann, id)).message!.content, id).toMatch(NO_LONGER);
  expect(await shamble.table()).toEqual(before);
});
