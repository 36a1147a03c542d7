import type { z } from 'zod';
import type { Format } from '../../util/schemas.js';
import type { Seat } from '../events.js';
import type { Scene } from '../scene.js';

/** Keys of a file, as they were written. */
export type Keys = Readonly<Record<string, unknown>>;

/**
 * Who holds each seat, by any key that stays the same from one mission to the next. A progress stores these keys, so
 * with a member's number in place of an account it holds nothing personal.
 */
export type Players = Readonly<Record<Seat, string>>;

/**
 * A game's part in campaigns: what its missions hand on to each other, which is called the party, `P`. The engine has
 * the story and the route. The layers above use progress.ts, and never this.
 */
export interface CampaignRules<S = unknown, P = unknown> {
  readonly shipped: readonly ShippedCampaign[];
  /** The game's keys at the top of a campaign file, which every mission shares. */
  readonly sharedKeys: readonly string[];
  /** The game's keys in each mission. */
  readonly missionKeys: readonly string[];
  /** Checks one mission's keys together with the shared ones. The functions below are given both as `mission`. */
  readonly missionSchema: z.ZodType;

  readonly party: Format<P>;
  readonly firstParty: P;
  /** The keys of a scenario file in which the party plays a mission. Any seats can play it, named here or not. */
  scenarioFor(mission: Keys, party: P, players: Players): Keys;
  partyAfter(mission: Keys, party: P, finished: S, players: Players): P;

  choices(party: P): readonly PartyChoice[];
  /** The values are among those that the choice offers, and are not too many. */
  choose(party: P, key: string, values: readonly string[]): P;
  /** A plain line for each of the living. */
  roll(party: P): readonly string[];
  /** Who lived, and who fell where. */
  scene(party: P, heading: Pick<Scene, 'title' | 'status'>, played: readonly PlayedMission[]): Scene;
}

export interface ShippedCampaign {
  readonly id: string;
  readonly file: Keys;
  /** By mission: how often bots won it, with the parties that arrived there. */
  readonly percentWon: Readonly<Record<string, number | undefined>>;
}

export interface PlayedMission {
  readonly id: string;
  readonly title: string;
  readonly won: boolean;
}

/** A menu between missions. It is answered already, so nobody waits, and can be changed until the next mission starts. */
export interface PartyChoice {
  /** One word. */
  readonly key: string;
  /** Whose choice it is. Without one, it is anybody's. */
  readonly player?: string;
  /** "What does Mara keep?" */
  readonly prompt: string;
  /** From one item to this many can be ticked. */
  readonly most: number;
  readonly items: readonly {
    readonly value: string;
    readonly label: string;
    readonly detail: string;
    readonly chosen: boolean;
  }[];
}
