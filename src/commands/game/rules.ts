// The menus by which a lobby's host changes what will be played.

import type { Game } from '../../engine/game.js';
import { ORIGINAL, presetsOf } from '../../engine/options.js';
import {
  changePace,
  chooseMission,
  choosePreset,
  gameNamed,
  missionAt,
  otherMissions,
  type Table,
} from '../../tables/index.js';
import { capitalised } from '../../util/words.js';
import type { Request } from '../command.js';
import { control, oneOf, picked, word } from '../control.js';
import { bold, plain } from '../format/markup.js';
import type { MenuItem, Reply, Row } from '../reply.js';
import { PACE_IDS, paceItems } from './pace.js';
import { askedText } from './proposals.js';

export const ORIGINAL_SUMMARY = 'Exactly as in the game’s source';

export function missionMenu(game: Game, table: Table): Row {
  const items = otherMissions(game, table).map(({ id, title, story }) => ({ label: title, value: id, detail: story }));
  const action = { control: 'mission', tableId: table.id } as const;
  return items.length > 0 ? { prompt: 'Change the mission', action, items } : [];
}

/** The two share a menu, because a message holds only five rows. */
export function rulesAndPaceMenu(game: Game, { id: tableId, settings }: Table): Row {
  const presets = presetsOf(game)
    .filter((preset) => preset !== settings.preset)
    .map(
      (preset): MenuItem => ({
        label: `${capitalised(preset)} rules`,
        value: `preset ${preset}`,
        detail: preset === ORIGINAL ? ORIGINAL_SUMMARY : game.balance.presets[preset]?.summary,
      }),
    );
  const paces = paceItems()
    .filter(({ value }) => value !== settings.pace)
    .map((item) => ({ ...item, value: `pace ${item.value}` }));
  return {
    prompt: presets.length > 0 ? 'Change the rules or the pace' : 'Change the pace',
    action: { control: 'lobby', tableId },
    items: [...presets, ...paces],
  };
}

const missionControl = control('mission', { tableId: word, mission: picked(word) }).runs(
  async ({ services, actor }, { tableId, mission }) => {
    const table = await chooseMission(services, tableId, actor, mission);
    return { text: `The mission is ${bold(missionAt(gameNamed(table.gameId), table)?.title ?? mission)}.` };
  },
);

async function usePreset({ services, actor }: Request, tableId: string, preset: string): Promise<Reply> {
  await choosePreset(services, tableId, actor, preset);
  return { text: `The game will use the ${plain(preset)} rules.` };
}

const lobbyControl = control('lobby', {
  tableId: word,
  setting: picked(oneOf('preset', 'pace')),
  value: picked(word),
}).runs(async (request, { tableId, setting, value }) => {
  if (setting === 'preset') return usePreset(request, tableId, value);
  const asked = await changePace(request.services, tableId, request.actor, { pace: oneOf(...PACE_IDS).read([value]) });
  return { text: askedText(asked, 'The pace is changed.') };
});

/** Lobbies that were posted by 0.2.0 have it as a button. */
const presetControl = control('preset', { tableId: word, preset: word }).runs((request, { tableId, preset }) =>
  usePreset(request, tableId, preset),
);

export const rulesControls = [missionControl, lobbyControl, presetControl] as const;
