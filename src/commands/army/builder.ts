// The builder: a game's screens as menus and buttons. Each tap is a line of the game's typed edits.

import { BUILDER_START, type BuilderScreen, type BuilderStep } from '../../engine/loadout.js';
import { addLoadout, gameNamed, loadoutByKey, saveLoadout } from '../../tables/index.js';
import { must } from '../../util/result.js';
import type { Request } from '../command.js';
import { control, picked, remainingWords, word } from '../control.js';
import { bold, lines, plain } from '../format/markup.js';
import { type Button, fitsPhone, type Menu, MOST_ROWS, type Reply, type Row } from '../reply.js';
import { fullList, type Workbench, workbenchOf } from './workbench.js';

/** The place of the whole list, which is no screen of the game's. */
const FULL_LIST = '*';
const OUT_OF_DATE = 'That choice is out of date, so nothing has changed.';

/** The last row takes the buttons that every screen has, as far as a message and a phone have room. */
function withCommonButtons(rows: readonly Row[], own: readonly Button[], common: readonly Button[]): Row[] {
  if (rows.length + 2 <= MOST_ROWS) return [...rows, own, common];
  const last = [...own];
  for (const button of common) if (fitsPhone([...last, button])) last.push(button);
  return [...rows, last];
}

export function builderReply(bench: Workbench, place: string, notice?: string): Reply {
  const { game, rules, own, key, table, heading, bringButtons } = bench;
  const screen = rules.screen(own.loadout, place, table);
  const tap = { control: 'build', gameId: game.id, key, place } as const;
  const menus = screen.menus.map(
    ({ key: part, prompt, items, most }): Menu => ({
      prompt,
      action: { ...tap, part },
      items: items.map(({ key: value, label, detail, chosen }) => ({ value, label, detail, chosen })),
      picks: most === undefined ? undefined : { least: 0, most },
    }),
  );
  const buttons = screen.buttons.map(
    ({ key: part, label, style }): Button => ({ label, style, action: { ...tap, part, picks: [] } }),
  );
  const whole: Button = { label: 'Full list', action: { control: 'builder', gameId: game.id, place: FULL_LIST, key } };
  const [total = '', ...rest] = screen.lines;
  return {
    text: lines(notice && plain(notice), heading, bold(total), plain(rest.join('\n'))),
    rows: withCommonButtons(menus, buttons, [...bringButtons, whole]),
  };
}

/** Nothing if the screen no longer offers it. */
function stepOf({ menus, buttons }: BuilderScreen, part: string, picks: readonly string[]): BuilderStep | undefined {
  const menu = menus.find(({ key }) => key === part);
  if (!menu) return buttons.find(({ key }) => key === part);
  const offered = picks.every((pick) => menu.items.some(({ key }) => key === pick));
  return offered && (menu.most !== undefined || picks.length === 1) ? menu.step(picks) : undefined;
}

async function benchAt(request: Request, gameId: string, key: string): Promise<Workbench> {
  const game = gameNamed(gameId);
  return workbenchOf(request, game, await loadoutByKey(request.services, request.actor.userId, game, key));
}

const ANYWHERE = { anywhere: true };

const openControl = control('builder', { gameId: word, place: word, key: picked(word) }, ANYWHERE).runs(
  async (request, { gameId, place, key }) => {
    const bench = await benchAt(request, gameId, key);
    return place === FULL_LIST ? fullList(bench) : builderReply(bench, place);
  },
);

const newControl = control('builder-new', { gameId: word }, ANYWHERE).runs(async (request, { gameId }) => {
  const game = gameNamed(gameId);
  const { name, empty: loadout } = must(game.extras.loadout);
  const standard = { name: `New ${name}`, loadout };
  const own = await addLoadout(request.services, request.actor.userId, game, standard, { suggested: true });
  return builderReply(await workbenchOf(request, game, own), BUILDER_START);
});

const tapControl = control(
  'build',
  { gameId: word, key: word, place: word, part: word, picks: picked(remainingWords) },
  ANYWHERE,
).runs(async (request, { gameId, key, place, part, picks }) => {
  const bench = await benchAt(request, gameId, key);
  const { game, rules, own, table } = bench;
  const step = stepOf(rules.screen(own.loadout, place, table), part, picks);
  if (!step) return builderReply(bench, place, OUT_OF_DATE);
  if (!step.edit) return builderReply(bench, step.place);
  const outcome = rules.edit(own.loadout, step.edit);
  if (!outcome.ok) return builderReply(bench, place, outcome.reason);
  const edited = { name: own.name, loadout: outcome.value };
  await saveLoadout(request.services, request.actor.userId, game, edited);
  return builderReply(await workbenchOf(request, game, edited), step.place);
});

export const builderControls = [openControl, newControl, tapControl] as const;
