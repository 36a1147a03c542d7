// All that the layers above need to run a campaign. Every text that comes out is an author's, and must be escaped.

import { z } from 'zod';
import { must, ok, type Result, refused } from '../../util/result.js';
import { currentVersion, type ReadonlyOf, readStored } from '../../util/schemas.js';
import { counted } from '../../util/words.js';
import type { Game, Mission } from '../game.js';
import type { Scenario } from '../scenarios/scenario.js';
import type { Scene } from '../scene.js';
import { storedStateSchema } from '../stored-state.js';
import { type Campaign, type CampaignMission, campaignIn, idsAfter, keysOf, rulesOf } from './file.js';
import { previewOf } from './preview.js';
import type { Keys, PartyChoice, PlayedMission, Players } from './rules.js';

/** A campaign under way, as plain JSON. It holds its own copy of the file, stacked decks included, so it is secret. */
export const progressSchema = z.object({
  file: z.record(z.string(), z.unknown()),
  /** The id of the shipped campaign that the file is. */
  shipped: z.string().optional(),
  played: z.array(z.object({ id: z.string(), title: z.string(), won: z.boolean() })),
  /** The game's own, with the version of its shape. */
  party: storedStateSchema,
});
export type Progress = ReadonlyOf<typeof progressSchema>;

export interface MissionOnOffer extends Mission {
  readonly id: string;
  /** By bots. Known only for a shipped campaign. */
  readonly percentWon?: number;
}

/** What everyone may know of a campaign. */
export interface Situation {
  readonly title: string;
  /** The opening, or what came of the last mission. It may be empty. */
  readonly story: string;
  readonly played: readonly PlayedMission[];
  /** The group picks one where there are several, at most three. Empty exactly when there is an `ending`. */
  readonly next: readonly MissionOnOffer[];
  /** A campaign is won if the mission that ends it is. */
  readonly ending: { readonly title: string; readonly won: boolean } | null;
  /** A plain line for each of the living. */
  readonly roll: readonly string[];
}

function partyOf(game: Game, { party: { version, state } }: Progress): unknown {
  return readStored(rulesOf(game).party, version, state);
}

function storedParty(game: Game, party: unknown): Progress['party'] {
  return { version: currentVersion(rulesOf(game).party), state: party };
}

function missionNamed({ missions }: Campaign, id: string): CampaignMission {
  return must(
    missions.find((mission) => mission.id === id),
    `a mission named ${id}`,
  );
}

/** Takes a file that `readUpload` has accepted, or one of `game.campaigns.shipped`. */
export function beginCampaign(game: Game, { file, id }: { readonly file: Keys; readonly id?: string }): Progress {
  return { file, ...(id && { shipped: id }), played: [], party: storedParty(game, rulesOf(game).firstParty) };
}

/** The missions that can be played next. None once the campaign is over. */
export function nextIds({ file, played }: Progress): string[] {
  const campaign = campaignIn(file);
  const last = played.at(-1);
  if (!last) return [must(campaign.missions[0]).id];
  return idsAfter(campaign, campaign.missions.indexOf(missionNamed(campaign, last.id)), last.won ? 'won' : 'lost');
}

/**
 * A mission as a lobby's scenario, to be played under the game's usual preset. Any seats can play it. Ask again as the
 * table starts, so that the latest choices count and each player gets their own pieces back.
 */
export function missionSetUp(game: Game, progress: Progress, id: string, players: Players): Scenario['written'] {
  const rules = rulesOf(game);
  const campaign = campaignIn(progress.file);
  const mission = missionNamed(campaign, id);
  return {
    options: { ...campaign.options, ...mission.options },
    position: rules.scenarioFor(keysOf(rules, campaign, mission), partyOf(game, progress), players),
  };
}

/** Takes the state of a table that has ended. One that ended with no outcome, as by giving up, counts as lost. */
export function afterMission(game: Game, progress: Progress, id: string, state: unknown, players: Players): Progress {
  if (!nextIds(progress).includes(id)) throw new Error(`The campaign does not stand at ${id}`);
  const rules = rulesOf(game);
  const campaign = campaignIn(progress.file);
  const keys = keysOf(rules, campaign, missionNamed(campaign, id));
  const won = (game.status(state).outcome?.winners.length ?? 0) > 0;
  return {
    ...progress,
    played: [...progress.played, { id, title: must(game.mission?.(state)).title, won }],
    party: storedParty(game, rules.partyAfter(keys, partyOf(game, progress), state, players)),
  };
}

export function situationOf(game: Game, progress: Progress): Situation {
  const rules = rulesOf(game);
  const campaign = campaignIn(progress.file);
  const last = progress.played.at(-1);
  const sequel = last && missionNamed(campaign, last.id)[last.won ? 'won' : 'lost'];
  const measured = rules.shipped.find(({ id }) => id === progress.shipped)?.percentWon;
  const next = nextIds(progress).map((id): MissionOnOffer => {
    const { title, story } = previewOf(game, missionSetUp(game, progress, id, {}));
    return { id, title, story, percentWon: measured?.[id] };
  });
  const isOver = last && next.length === 0;
  return {
    title: campaign.campaign.title,
    story: (sequel ?? campaign.campaign).story ?? '',
    played: progress.played,
    next,
    ending: isOver ? { title: sequel?.ending ?? (last.won ? 'Victory' : 'Defeat'), won: last.won } : null,
    roll: rules.roll(partyOf(game, progress)),
  };
}

/** What can be chosen before the next mission. */
export function choicesIn(game: Game, progress: Progress): readonly PartyChoice[] {
  return nextIds(progress).length > 0 ? rulesOf(game).choices(partyOf(game, progress)) : [];
}

/** Whether this player may make the choice is for the caller to say. */
export function withChoice(game: Game, progress: Progress, key: string, values: readonly string[]): Result<Progress> {
  const choice = choicesIn(game, progress).find((each) => each.key === key);
  const chosen = choice?.items.map(({ value }) => value).filter((value) => values.includes(value));
  if (!choice || chosen?.length !== values.length) return refused('That is no longer on offer.');
  if (chosen.length === 0 || chosen.length > choice.most) return refused(`Pick from 1 to ${choice.most}.`);
  return ok({ ...progress, party: storedParty(game, rulesOf(game).choose(partyOf(game, progress), key, chosen)) });
}

/** Who lives, and who fell where: the closing picture, which can also be shown on the way. */
export function campaignScene(game: Game, progress: Progress): Scene {
  const { title, ending, played } = situationOf(game, progress);
  const status = ending?.title ?? `After ${counted(played.length, 'mission')}`;
  return rulesOf(game).scene(partyOf(game, progress), { title, status }, played);
}
