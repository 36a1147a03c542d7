// What a lobby can play besides its game's own missions: a campaign, or an entry of the server's library.

import { campaignIn } from '../../engine/campaigns/file.js';
import type { Upload } from '../../engine/campaigns/uploads.js';
import type { Game } from '../../engine/game.js';
import { ORIGINAL, usualPreset } from '../../engine/options.js';
import { games } from '../../games/list.js';
import { beginCampaignAt } from '../campaign/set-up.js';
import { decline } from '../refusal.js';
import type { Draft } from '../storage/draft.js';
import { hasSharedScenario, type Settings, type Table } from '../table.js';
import { nameFrom } from './names.js';

export interface Playable {
  readonly gameId: string;
  readonly title: string;
  readonly upload: Upload;
  /** Its id among the game's own campaigns. */
  readonly shipped?: string;
  /** Its id in the server's library. */
  readonly library?: string;
}

export function shippedCampaigns(): (Playable & { readonly shipped: string; readonly story?: string })[] {
  return games.flatMap(({ id: gameId, campaigns }) =>
    (campaigns?.shipped ?? []).map(({ id, file }) => ({
      ...campaignIn(file).campaign,
      gameId,
      upload: { kind: 'campaign', file } as const,
      shipped: id,
    })),
  );
}

/** A lobby's settings, back at its game's own missions and usual rules if it had left them. */
export function ownSettings(game: Game, table: Table): Settings {
  const { pace, onTimeout } = table.settings;
  return hasSharedScenario(table) ? { pace, onTimeout, preset: usualPreset(game), options: {} } : table.settings;
}

export function dropPlayable(draft: Draft): void {
  const { table, game } = draft;
  table.settings = ownSettings(game, table);
  if (table.campaign) draft.campaignFile = null;
  // A lobby that was named after its campaign must not keep that name for something else.
  if (table.name === table.campaign?.situation.title) table.name = undefined;
  table.campaign = undefined;
}

/** The lobby takes the rules that bots are measured under. The caller brings its seats up to date. */
export function usePlayable(draft: Draft, { gameId, title, upload, shipped, library }: Playable): void {
  const { table, game } = draft;
  if (gameId !== game.id) decline(`That is not for ${game.title}.`);
  dropPlayable(draft);
  if (upload.kind === 'campaign') {
    table.settings = { ...table.settings, preset: usualPreset(game), library };
    table.name ??= nameFrom(title);
    beginCampaignAt(draft, { file: upload.file, id: shipped });
  } else {
    const { options, position: scenario } = upload.written;
    table.settings = { ...table.settings, preset: ORIGINAL, options, scenario, library };
  }
}
