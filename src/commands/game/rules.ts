// The menus by which a lobby's host changes what will be played.

import type { Game } from '../../engine/game.js';
import { ORIGINAL, presetsOf } from '../../engine/options.js';
import {
  changePace,
  chooseMission,
  choosePlayable,
  choosePreset,
  gameNamed,
  mayPlayAnother,
  missionAt,
  otherMissions,
  shippedCampaigns,
  type Table,
} from '../../tables/index.js';
import { capitalised } from '../../util/words.js';
import type { Request } from '../command.js';
import { control, oneOf, picked, word } from '../control.js';
import { bold, plain } from '../format/markup.js';
import { libraryScreen } from '../library/screens.js';
import { difficultyOf } from '../posts/campaign.js';
import type { MenuItem, Reply, Row } from '../reply.js';
import { PACE_IDS, paceItems } from './pace.js';
import { askedText } from './proposals.js';

export const ORIGINAL_SUMMARY = 'Exactly as in the game’s source';

/** These values of the mission menu begin with a sign that no mission's id has. */
const LIBRARY = '+library';
const CAMPAIGN = '+campaign-';

function missionItems(game: Game, table: Table): MenuItem[] {
  const { campaign, guildId } = table;
  if (!mayPlayAnother(table)) {
    const branches = campaign?.situation.next.filter(({ id }) => id !== campaign.mission) ?? [];
    return branches.map((offer) => ({
      label: offer.title,
      value: offer.id,
      detail: difficultyOf(offer) ?? offer.story,
    }));
  }
  const campaigns = shippedCampaigns().filter(
    ({ gameId, shipped }) => gameId === game.id && shipped !== campaign?.progress.shipped,
  );
  const library = { label: 'From the library…', value: LIBRARY, detail: 'What people on this server have written' };
  return [
    ...otherMissions(game, table).map(({ id, title, story }) => ({ label: title, value: id, detail: story })),
    ...campaigns.map(({ title, shipped, story }) => ({
      label: `Campaign: ${title}`,
      value: CAMPAIGN + shipped,
      detail: story,
    })),
    ...(game.campaigns && guildId ? [library] : []),
  ];
}

export function missionMenu(game: Game, table: Table): Row {
  const items = missionItems(game, table);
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

/** A campaign or a library's mission brings its own rules, so they are named too. */
export function chosenText(table: Table): string {
  const title = missionAt(gameNamed(table.gameId), table)?.title ?? '';
  const campaign = table.campaign ? ` of the campaign ${bold(table.campaign.situation.title)}` : '';
  const rules = table.settings.scenario === undefined ? '' : `, under the ${plain(table.settings.preset)} rules`;
  return `The mission is ${bold(title)}${campaign}${rules}.`;
}

const missionControl = control('mission', { tableId: word, mission: picked(word) }).runs(
  async (request, { tableId, mission }) => {
    const { services, actor } = request;
    if (mission === LIBRARY) return libraryScreen(request, tableId);
    const campaign = shippedCampaigns().find(({ shipped }) => CAMPAIGN + shipped === mission);
    const table = await (campaign
      ? choosePlayable(services, tableId, actor, campaign)
      : chooseMission(services, tableId, actor, mission));
    return { text: chosenText(table) };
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
