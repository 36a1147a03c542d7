import { z } from 'zod';
import { recordOf } from '../../util/lists.js';
import { must } from '../../util/result.js';
import { didYouMean, quoted } from '../../util/words.js';
import type { Game } from '../game.js';
import { type Problem, parseWritten, textUpTo } from '../scenarios/mistakes.js';
import { type Check, checkEach, withSense } from '../scenarios/sense.js';
import type { CampaignRules, Keys } from './rules.js';

const MOST_MISSIONS = 20;
const MOST_BRANCHES = 3;

const ID = 'expected a name of up to 20 letters, digits and hyphens';
const id = z
  .string(ID)
  .trim()
  .toLowerCase()
  .regex(/^[a-z\d-]{1,20}$/, ID);

/** What follows a mission. With neither `next` nor `ending`, that is the mission below it, or the end after the last. */
const sequel = z.strictObject({
  story: textUpTo(600).optional(),
  next: z.preprocess((ids) => [ids].flat(), z.array(id).min(1).max(MOST_BRANCHES)).optional(),
  ending: textUpTo(40).optional(),
});

const RESULTS = ['won', 'lost'] as const;
type MissionResult = (typeof RESULTS)[number];

const heading = z.strictObject({ title: textUpTo(40), story: textUpTo(600).optional() });
const route = { id, won: sequel.prefault({}), lost: sequel.prefault({}) };

/** The engine's keys of a campaign file, with the game's left as they were written. */
const campaignSchema = z.looseObject({
  campaign: heading,
  options: z.record(z.string(), z.unknown()).optional(),
  missions: z.array(z.looseObject({ ...route, options: z.record(z.string(), z.unknown()).optional() })),
});
export type Campaign = z.infer<typeof campaignSchema>;
export type CampaignMission = Campaign['missions'][number];

/** For a file that has been checked. */
export function campaignIn(file: Keys): Campaign {
  return campaignSchema.parse(file);
}

export function rulesOf({ campaigns, title }: Game): CampaignRules {
  return must(campaigns, `campaigns of ${title}`);
}

function picked(keys: Keys, names: readonly string[]): Keys {
  return recordOf(
    names.filter((name) => keys[name] !== undefined),
    (name) => keys[name],
  );
}

/** The game's keys of a mission, with those that all missions share. */
export function keysOf({ sharedKeys, missionKeys }: CampaignRules, campaign: Keys, mission: Keys): Keys {
  return { ...picked(campaign, sharedKeys), ...picked(mission, missionKeys) };
}

/** The ids of the missions that can follow one. None if the campaign ends there. */
export function idsAfter({ missions }: Campaign, index: number, result: MissionResult): string[] {
  const { next, ending } = must(missions[index])[result];
  return next ?? (ending ? [] : missions.slice(index + 1, index + 2).map((mission) => mission.id));
}

function checkIds(file: Campaign, problem: Problem): void {
  const seen = new Set<string>();
  checkEach(
    () => file.missions,
    (mission, index) => {
      if (seen.has(mission.id)) problem(`there is already a mission named ${mission.id}`, 'missions', index, 'id');
      seen.add(mission.id);
    },
  );
}

/** A mission leads only down the file, so every campaign ends. */
function checkSequels(file: Campaign, problem: Problem): void {
  const ids = file.missions.map((mission) => mission.id);
  for (const result of RESULTS) {
    checkEach(
      () => file.missions,
      ({ [result]: { next = [], ending } }, index) => {
        const report = (message: string): void => problem(message, 'missions', index, result, 'next');
        if (next.length > 0 && ending) report('expected either this or an ending');
        if (new Set(next).size < next.length) report('a mission is named twice');
        for (const name of next) {
          if (!ids.includes(name)) report(`no mission is named ${quoted(name)}.${didYouMean(name, ids)}`);
          else if (ids.indexOf(name) <= index) report(`${name} must come further down the file than this mission`);
        }
      },
    );
  }
}

function checkRoutes(file: Campaign, problem: Problem): void {
  const followers = file.missions.flatMap((_, index) => RESULTS.flatMap((result) => idsAfter(file, index, result)));
  for (const [index, mission] of file.missions.entries()) {
    if (index > 0 && !followers.includes(mission.id)) problem('no mission leads to this one', 'missions', index, 'id');
  }
}

/** It leaves the game's keys for the game to check. */
export function campaignFormOf(game: Game): z.ZodType<Campaign> {
  const { sharedKeys, missionKeys } = rulesOf(game);
  const unchecked = (keys: readonly string[]): z.ZodRawShape => recordOf(keys, () => z.unknown().optional());
  const options = game.options.optional();
  return z.strictObject({
    campaign: heading,
    options,
    ...unchecked(sharedKeys),
    missions: z
      .array(z.strictObject({ ...route, options, ...unchecked(missionKeys) }))
      .min(1)
      .max(MOST_MISSIONS),
  }) as z.ZodType<Campaign>;
}

/** The game's mistakes in each mission. One in a shared key is named once, at the top of the file. */
function issuesIn(rules: CampaignRules, file: Campaign): z.core.$ZodIssue[] {
  const issues = new Map<string, z.core.$ZodIssue>();
  checkEach(
    () => (file.missions.length > MOST_MISSIONS ? [] : file.missions),
    (mission, index) => {
      for (const issue of parseWritten(rules.missionSchema, keysOf(rules, file, mission)).error?.issues ?? []) {
        const path = rules.sharedKeys.includes(String(issue.path[0])) ? issue.path : ['missions', index, ...issue.path];
        issues.set(`${path.join('.')} ${issue.message}`, { ...issue, path });
      }
    },
  );
  return [...issues.values()];
}

/** The keys of a campaign file, other than `game`. */
export function campaignFileSchema(game: Game): z.ZodType {
  const form = campaignFormOf(game);
  const checkMissions: Check<Campaign> = (file, _, passOn) => issuesIn(rulesOf(game), file).forEach(passOn);
  return withSense(() => form, [checkMissions, checkIds], [checkSequels], [checkRoutes]);
}
