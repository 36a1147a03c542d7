import { seededDice } from '../../engine/chance/dice.js';
import type { Game, Mission } from '../../engine/game.js';
import { optionHelp } from '../../engine/options.js';
import type { Scene } from '../../engine/scene.js';
import { isFirstTable } from '../campaign/campaign.js';
import { hasSharedScenario, type Settings, type Table } from '../table.js';
import { ownSettings } from './playable.js';
import { playerCount, readRules } from './start.js';

/**
 * The mission, with what everyone would see of the smallest table, laid out with dice that are not the game's. Rules
 * that cannot be played have none, and Start says why.
 */
function previewOf(game: Game, table: Table, settings: Settings): { mission: Mission; view: unknown } | undefined {
  const rules = game.mission && readRules(game, settings, playerCount(table));
  if (!rules?.ok) return undefined;
  const seats = game.seats(rules.value).flatMap(({ seat, ifEmpty }) => (ifEmpty === 'left-out' ? [] : seat));
  const view = game.secrets.view(game.setUp({ ...rules.value, seats }, seededDice(1)), null);
  const mission = game.mission?.(view);
  return mission && { mission, view };
}

export function missionAt(game: Game, table: Table, settings = table.settings): Mission | undefined {
  return previewOf(game, table, settings)?.mission;
}

/** The mission's board, without the sides' cards, since nobody knows yet who will play. */
export function missionMap(game: Game, table: Table): Scene | undefined {
  const preview = previewOf(game, table, table.settings);
  if (!preview) return undefined;
  return { ...game.scene(preview.view, null), title: preview.mission.title, status: 'The map', cards: [], marks: [] };
}

/** A lobby keeps to a file that its host brought, and to a campaign that is under way. */
export function mayPlayAnother(table: Table): boolean {
  const { campaign, settings } = table;
  return campaign ? isFirstTable(campaign) : settings.scenario === undefined || hasSharedScenario(table);
}

/** The values of the option `mission`, if the lobby can take one. */
export function missionIds(game: Game, table: Table): readonly string[] {
  if (!game.mission || !mayPlayAnother(table)) return [];
  return optionHelp(game).find(({ name }) => name === 'mission')?.values ?? [];
}

export function withMission(settings: Settings, mission: string): Settings {
  return { ...settings, options: { ...settings.options, mission } };
}

/** Those that the host can change to. */
export function otherMissions(game: Game, table: Table): (Mission & { readonly id: string })[] {
  const current = hasSharedScenario(table) ? undefined : missionAt(game, table);
  return missionIds(game, table).flatMap((id) => {
    const mission = missionAt(game, table, withMission(ownSettings(game, table), id));
    return mission && mission.title !== current?.title ? { ...mission, id } : [];
  });
}
