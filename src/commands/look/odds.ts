import { positionOf } from '../../engine/position.js';
import { runTool, type ToolParameter } from '../../engine/tool.js';
import { games } from '../../games/list.js';
import { decline, loadTable, type OpenTable, orDecline, ownSeat, paced, requirePhase } from '../../tables/index.js';
import type { Command, OptionSpec } from '../command.js';
import { control, word } from '../control.js';
import { longText } from '../format/markup.js';
import { tableHere } from '../here.js';
import type { Reply } from '../reply.js';
import { backToPanel } from './back.js';

const calculator = games.flatMap(({ extras: { tools } }) => tools).find(({ name }) => name === 'odds');

function optionFor(parameter: ToolParameter): OptionSpec {
  const { name, description } = parameter;
  return parameter.type === 'flag' ? { name, description, type: 'flag' } : { ...parameter, required: false };
}

/** None, in a game that shows no odds. */
export async function oddsLines({ game, state }: OpenTable, seat: string): Promise<string[]> {
  const lines: string[] = [];
  for await (const line of paced(game.advice.odds?.(positionOf(game, state, seat)) ?? [])) lines.push(line);
  return lines;
}

async function oddsAt(open: OpenTable, user: string): Promise<Reply> {
  const { table, game } = open;
  requirePhase(table, 'running', 'paused');
  if (!game.advice.odds) decline(`${game.title} shows no odds.`);
  const odds = await oddsLines(open, ownSeat(table, user).seat);
  return {
    ...longText('**Odds**', odds.join('\n'), 'odds.txt'),
    rows: [backToPanel(table, user)],
  };
}

export const oddsCommand: Command = {
  name: 'odds',
  description: 'Your chances in the game here, or those of a shot that you describe',
  anywhere: true,
  options: calculator?.parameters.map(optionFor),
  async run(request, options) {
    const input = Object.fromEntries(
      (calculator?.parameters ?? []).map(({ name, type }) => [name, options[type](name)]),
    );
    if (!calculator || Object.values(input).every((value) => value === undefined))
      return oddsAt(await tableHere(request), request.actor.userId);
    return longText('**Odds**', orDecline(runTool(calculator, input)).lines.join('\n'), 'odds.txt');
  },
};

export const oddsControl = control('odds', { tableId: word }).runs(async ({ services, actor }, { tableId }) =>
  oddsAt(await loadTable(services, tableId), actor.userId),
);
