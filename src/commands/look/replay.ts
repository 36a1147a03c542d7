import { setImmediate as nextTurnOfLoop } from 'node:timers/promises';
import { type Scene, withMarks } from '../../engine/scene.js';
import { askWorker, loadTable, type OpenTable, replayStep, type Table, tableName } from '../../tables/index.js';
import { range } from '../../util/lists.js';
import type { Command, Request } from '../command.js';
import { control, integer, word } from '../control.js';
import { bold, lines } from '../format/markup.js';
import { pictureOf } from '../format/pictures.js';
import { marksOf, storyText } from '../format/story.js';
import { type Button, LONGEST_TEXT, type Reply } from '../reply.js';
import { gameLookedBackOn, pastGameOption } from './past-games.js';

const MOST_FRAMES = 120;
/** Discord's lowest upload limit, less some room for the rest of the request. */
const MOST_GIF_BYTES = 9_500_000;

async function showTurn({ services }: Request, { table }: OpenTable, number: number): Promise<Reply> {
  const { chapter, scene } = await replayStep(services, table, number);
  const heading = `${bold(tableName(table))} · turn ${number} of ${table.turn}`;
  const step = (label: string, to: number, index: number): Button => ({
    label,
    action: { control: 'replay', tableId: table.id, turn: to, copy: index },
    disabled: to < 1 || to > table.turn || to === number,
  });
  const steps = Object.entries({ First: 1, Previous: number - 1, Next: number + 1, Last: table.turn });
  return {
    text: lines(heading, storyText([chapter], LONGEST_TEXT - heading.length - 1)),
    files: [pictureOf(withMarks(scene, marksOf([chapter])))],
    rows: [
      steps.map(([label, to], index) => step(label, to, index)),
      [{ label: 'Animate', action: { control: 'gif', tableId: table.id } }],
    ],
  };
}

async function animationOf({ services, uploadBytes }: Request, table: Table): Promise<Uint8Array> {
  const frames = Math.min(table.turn, MOST_FRAMES);
  const scenes: Scene[] = [];
  for (const frame of range(frames)) {
    const { chapter, scene } = await replayStep(
      services,
      table,
      1 + Math.round((frame * (table.turn - 1)) / Math.max(1, frames - 1)),
    );
    scenes.push(withMarks(scene, marksOf([chapter])));
    await nextTurnOfLoop();
  }
  const input = { scenes, mostBytes: Math.min(uploadBytes, MOST_GIF_BYTES) };
  return askWorker(services, table, { name: 'animate', input }, 'animation');
}

async function showAnimation(request: Request, { table, game }: OpenTable): Promise<Reply> {
  const bytes = await request.slowly('Making the animation', () => animationOf(request, table));
  return {
    text: `${bold(tableName(table))}, turn by turn.`,
    files: [
      { name: 'replay.gif', bytes, alt: `An animation of the ${table.turn} turns of this game of ${game.title}` },
    ],
    rows: [[{ label: 'Step through it', action: { control: 'replay', tableId: table.id, turn: 1 } }]],
  };
}

export const replayCommand: Command = {
  name: 'replay',
  description: 'Step through a game, or watch it as an animation',
  options: [
    pastGameOption,
    { name: 'turn', description: 'Where to begin', type: 'integer', least: 1 },
    { name: 'animate', description: 'Make an animation of the whole game', type: 'flag' },
  ],
  async run(request, options) {
    const open = await gameLookedBackOn(request, options);
    return options.flag('animate')
      ? showAnimation(request, open)
      : showTurn(request, open, options.integer('turn') ?? 1);
  },
};

export const replayControl = control('replay', { tableId: word, turn: integer }).runs(
  async (request, { tableId, turn }) => showTurn(request, await loadTable(request.services, tableId), turn),
);

export const gifControl = control('gif', { tableId: word }).runs(async (request, { tableId }) =>
  showAnimation(request, await loadTable(request.services, tableId)),
);
