import { readFile } from 'node:fs/promises';
import type { Game } from '../../engine/game.js';
import { games } from '../../games/list.js';
import { decline, gameNamed, loadTable } from '../../tables/index.js';
import { must } from '../../util/result.js';
import { didYouMean, quoted } from '../../util/words.js';
import { type Command, choicesOf, matching } from '../command.js';
import { control, type MenuAction, optional, picked, remainingText, word } from '../control.js';
import { gameMeant, gameOption } from '../here.js';
import { backToPanel } from '../look/back.js';
import { inGroupsOf, MENU_SIZE, type Reply } from '../reply.js';
import { type RuleSection, rulebookOf } from './rulebook.js';

/** By its heading or part of it, or by a verb that it explains. */
function sectionOn(game: Game, topic: string): RuleSection {
  const sections = rulebookOf(game);
  const wanted = topic.trim().toLowerCase();
  const heading = game.verbs.find(({ name }) => name === wanted)?.rule.toLowerCase() ?? wanted;
  const headings = sections.map((section) => section.heading);
  return (
    sections.find((section) => section.heading.toLowerCase() === heading) ??
    sections.find((section) => section.heading.toLowerCase().includes(heading)) ??
    decline(`The rules of ${game.title} have nothing on ${quoted(topic)}.${didYouMean(wanted, headings)}`)
  );
}

async function showRules(
  game: Game,
  topic = '',
  turnPage: MenuAction = { control: 'rules', gameId: game.id },
): Promise<Reply> {
  const sections = rulebookOf(game);
  const { heading, text, diagrams } = topic ? sectionOn(game, topic) : must(sections[0]);
  const items = sections.map((section) => ({
    label: section.heading,
    value: section.heading,
    chosen: section.heading === heading,
  }));
  return {
    text: '',
    page: { title: heading, text },
    files: await Promise.all(
      diagrams.map(async ({ alt, file }, index) => ({
        name: `diagram-${index + 1}.png`,
        alt,
        bytes: await readFile(file),
      })),
    ),
    rows: inGroupsOf(MENU_SIZE, items).map((group, copy) => ({
      prompt: copy === 0 ? 'Read on' : 'More pages',
      action: { ...turnPage, copy },
      items: group,
    })),
  };
}

export const rulesCommand: Command = {
  name: 'rules',
  description: 'Read a game’s rules',
  anywhere: true,
  options: [
    gameOption('By default, the one played here'),
    {
      name: 'topic',
      description: 'A heading, or a verb',
      type: 'text',
      async suggest(request, typed, options) {
        const game = await gameMeant(request, options.text('game'));
        return game ? matching(typed, choicesOf(rulebookOf(game).map(({ heading }) => heading))) : [];
      },
    },
  ],
  async run(request, options) {
    const game = await gameMeant(request, options.text('game'));
    if (game) return showRules(game, options.text('topic'));
    const items = games.map(({ id, title, pitch }) => ({ label: title, value: id, detail: pitch }));
    return { text: 'Which game’s rules?', rows: [{ prompt: 'Pick a game', action: { control: 'rules' }, items }] };
  },
};

export const rulesControl = control(
  'rules',
  { gameId: picked(word), topic: optional(remainingText) },
  { anywhere: true },
).runs((_, { gameId, topic }) => showRules(gameNamed(gameId), topic));

/** The same from a table's screens, where every page keeps the way back. */
export const tableRulesControl = control(
  'table-rules',
  { tableId: word, topic: optional(remainingText) },
  { anywhere: true },
).runs(async ({ services, actor }, { tableId, topic }) => {
  const { table, game } = await loadTable(services, tableId);
  const page = await showRules(game, topic, { control: 'table-rules', tableId });
  return { ...page, rows: [...(page.rows ?? []), backToPanel(table, actor.userId)] };
});
