// Taps that come while an earlier one is still being answered, and answers that Discord is slow to take.
import { expect, onTestFinished, test, vi } from 'vitest';
import { controlsOf } from '../../../src/practice/stand-in/user.js';
import { MINUTE } from '../../../src/util/time.js';
import { onThisThread } from '../../support/services.js';
import { labelsOf } from '../../support/shamble.js';
import { failNext, isAnswer, startDuel } from '../helpers.js';

const until = (check: () => unknown) => expect.poll(check, { timeout: MINUTE, interval: 10 });

/** Holds up whatever next passes it, once it is shut. */
function newGate() {
  let [isShut, open] = [false, () => {}];
  const opened = new Promise<void>((resolve) => (open = resolve));
  onTestFinished(open);
  const gate = {
    isHolding: false,
    shut: () => void (isShut = true),
    open,
    async pass() {
      if (!isShut || gate.isHolding) return;
      gate.isHolding = true;
      await opened;
    },
  };
  return gate;
}

async function startPanel(wishes = {}) {
  const [thinking, drawing, editing] = [newGate(), newGate(), newGate()];
  let drawn = 0;
  const workers = {
    run: (job, lane, server) => thinking.pass().then(() => onThisThread.run(job, lane, server)),
    draw: (board) =>
      drawing
        .pass()
        .then(() => onThisThread.draw(board))
        .finally(() => drawn++),
  };
  const duel = await startDuel({ ...wishes, services: { workers } });
  const { shamble, discord, ada } = duel;
  const serve = discord.api.serve.bind(discord.api);
  vi.spyOn(discord.api, 'serve').mockImplementation(async (request, ...rest) => {
    if (request.method === 'PATCH' && request.url.includes('/webhooks/')) await editing.pass();
    return serve(request, ...rest);
  });
  const { channel_id, id } = await shamble.slash(ada, 'turn');
  const panel = () => discord.messages.find(channel_id, id)!;
  return { ...duel, panel, thinking, drawing, editing, drawn: () => drawn };
}

test('a slow upload does not land on top of the next tap’s answer', async () => {
  const { ada, panel, editing, drawn } = await startPanel();
  const before = drawn();
  editing.shut();
  const first = ada.click(panel(), 'Move');
  await until(() => editing.isHolding).toBe(true);
  const second = ada.click(panel(), 'a5');
  await until(drawn).toBe(before + 2);
  editing.open();
  await Promise.all([first, second]);
  expect(panel().content).toMatch(/to a5/);
});

test('a suggestion that a later tap has overtaken comes apart from the panel', async () => {
  const { ada, panel, thinking } = await startPanel();
  thinking.shut();
  const suggested = ada.click(panel(), /Suggest/);
  await until(() => thinking.isHolding).toBe(true);
  const more = labelsOf((await ada.click(panel(), 'More')).message!);
  thinking.open();
  expect(labelsOf((await suggested).message!)).toContain('Accept');
  expect(labelsOf(panel())).toEqual(more);
});

test('no suggestion is offered for a turn that has ended meanwhile', async () => {
  const { shamble, ada, panel, thinking } = await startPanel();
  thinking.shut();
  const suggested = ada.click(panel(), /Suggest/);
  await until(() => thinking.isHolding).toBe(true);
  await ada.slash('do', { orders: 'end' });
  thinking.open();
  await suggested;
  await shamble.settle();
  expect(panel().content).toMatch(/The game waits for/);
  expect(labelsOf(panel())).not.toContain('Accept');
});

test('a second tap that is refused keeps the buttons that the first has brought', async () => {
  const { discord, ada, panel, drawing } = await startPanel();
  drawing.shut();
  const first = ada.click(panel(), 'a3');
  await until(() => drawing.isHolding).toBe(true);
  discord.deny(discord.channel, ['AttachFiles']);
  const second = ada.click(panel(), 'Move');
  await until(() => controlsOf(panel()).filter(({ emoji }) => emoji?.name === '⏳')).toHaveLength(2);
  drawing.open();
  const moved = labelsOf((await first).message!);
  await second;
  expect(panel().content).toMatch(/Attach Files/);
  expect(labelsOf(panel())).toEqual(moved);
  expect(JSON.stringify(panel())).not.toContain('⏳');
});

test('a note about a wait that Discord is slow to take holds up no other command', async () => {
  const { ada, drawing, editing } = await startPanel();
  for (const gate of [drawing, editing]) gate.shut();
  const board = ada.slash('board');
  await until(() => editing.isHolding).toBe(true);
  drawing.open();
  expect((await ada.slash('games')).message!.content).toMatch(/Zombie Stomp/);
  editing.open();
  expect((await board).message).toMatchObject({ content: expect.not.stringContaining('⏳'), attachments: [{}] });
});

test('a form on a panel has no button for an hourglass, so its wait is told in words', async () => {
  const { ada, panel, drawing } = await startPanel();
  const { modal } = await ada.click(panel(), /^Type/);
  drawing.shut();
  const answer = ada.submit(modal!, { text: 'move a2' });
  await until(() => panel().content).toBe('⏳ Drawing the board. This is taking a while.');
  drawing.open();
  expect((await answer).message!.content).toMatch(/to a2/);
});

test('an answer that meets only 500s leaves word of that, and no wait', async () => {
  const { shamble, ada } = await startDuel();
  failNext(shamble, isAnswer, ...Array(4).fill('500-before'));
  expect((await shamble.slash(ada, 'board')).content).toMatch(/^Discord would not show my answer/);
});
