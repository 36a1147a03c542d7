import type { Game, SeatOffer } from '../../engine/game.js';
import { ORIGINAL, readOptions, usualPreset } from '../../engine/options.js';
import type { Scenario } from '../../engine/scenarios/scenario.js';
import { DAY } from '../../util/time.js';
import { counted } from '../../util/words.js';
import type { Pace } from '../clocks/clock.js';
import { ABSENCE_PER_GAME } from '../clocks/clock.js';
import { makeRoomOn } from '../lessons/giving-way.js';
import { phrase } from '../phrase.js';
import { newSecret } from '../play/dice-secret.js';
import { decline, orDecline } from '../refusal.js';
import { type Actor, gameNamed, type Services } from '../services.js';
import { saveNewTable } from '../storage/change.js';
import { Draft } from '../storage/draft.js';
import type { Settings, Table, TableSeat, TimeoutPolicy } from '../table.js';
import { inviteToDraft } from './invitations.js';
import { defaultName, nameFrom } from './names.js';
import { type Playable, usePlayable } from './playable.js';
import { sitDown } from './seating.js';
import { rulesOf } from './start.js';

const ID_BYTES = 6;
const UNSTARTED_A_DAY = 12;
export const USUAL_PACE: Pace = 'daily';
/** What a host who does not play gives as their seat. */
export const NO_SEAT = 'none';

export interface Venue {
  readonly guildId: string | null;
  readonly channelId: string;
}

/** Gives the channel for a new table, and may open a thread. It is called only once nothing else can go wrong. */
export type FindChannel = (table: Table) => Promise<string>;

export interface NewGame {
  readonly game: string;
  readonly name?: string;
  readonly seat?: string;
  readonly friends?: readonly string[];
  readonly pace?: Pace;
  readonly onTimeout?: TimeoutPolicy;
  readonly preset?: string;
  readonly options?: string;
  readonly scenario?: Scenario['written'];
  /** In place of a preset, options and a scenario. */
  readonly playable?: Playable;
}

/** A scenario file is played by the original rules, as the referee plays it, unless a preset is asked for. */
export function settingsFrom(wanted: NewGame): { game: Game; settings: Settings } {
  const game = gameNamed(wanted.game);
  const { scenario } = wanted;
  const settings = {
    pace: wanted.pace ?? USUAL_PACE,
    onTimeout: wanted.onTimeout ?? 'bot',
    preset: wanted.preset?.trim().toLowerCase() ?? (scenario ? ORIGINAL : usualPreset(game)),
    options: { ...scenario?.options, ...orDecline(readOptions(game, wanted.options ?? '')) },
    scenario: scenario?.position,
  };
  return { game, settings };
}

export function emptySeat({ seat, label, ifEmpty }: SeatOffer): TableSeat {
  return {
    seat,
    label,
    ifEmpty,
    players: [],
    bot: null,
    formerHolders: [],
    counter: 0,
    briefed: false,
    seenUntil: 0,
    timeoutsInARow: 0,
    silence: 0,
    absenceLeft: ABSENCE_PER_GAME,
    standing: {},
    luck: { dice: 0, pips: 0 },
  };
}

/** The empty seats of a lobby. Declines settings that cannot be played. */
export function seatsFor(game: Game, settings: Settings): TableSeat[] {
  return game.seats(rulesOf(game, settings, game.players.least)).map(emptySeat);
}

/** A lobby that is not saved yet, so that all can be checked before a thread is opened for it. */
export async function draftLobby(
  services: Services,
  venue: Venue,
  actor: Actor | null,
  game: Game,
  settings: Settings,
): Promise<Draft> {
  if (venue.guildId && !(await makeRoomOn(services, venue.guildId))) {
    decline(
      phrase`A server can have ${counted(services.gamesPerServer, 'game')} at a time. Finish one, or end it with /game abandon.`,
    );
  }
  const now = services.now();
  const table: Table = {
    id: services.randomHex(ID_BYTES),
    gameId: game.id,
    name: venue.guildId ? await defaultName(services, venue.guildId, game) : undefined,
    guildId: venue.guildId,
    channelId: venue.channelId,
    createdAt: now,
    readAt: now,
    age: 0,
    phase: 'lobby',
    host: actor?.userId ?? null,
    hostHeardAt: 0,
    settings,
    seats: seatsFor(game, settings),
    secret: newSecret(services),
    earlierSecrets: [],
    counts: { rolls: 0, reveals: 0, entries: 0, notices: 0 },
    turn: 0,
    story: [],
    unposted: [],
    turningPoints: [],
    undoable: [],
    waits: [],
    interrupted: [],
    calls: [],
    availability: {},
    silentSeats: [],
    proposals: [],
    recentProposals: [],
  };
  const draft = new Draft(services, { table, game, state: undefined }, now, actor);
  draft.record({ kind: 'open' });
  return draft;
}

/** Each lobby can ping people, open a thread and take one of the server's places for a week. */
export async function requireFewLobbies(services: Services, { guildId }: Venue, actor: Actor): Promise<void> {
  if (!guildId || actor.moderates) return;
  const since = new Date(services.now() - DAY);
  if ((await services.store.tables.countUnstarted(guildId, actor.userId, since)) >= UNSTARTED_A_DAY)
    decline(`You have opened ${UNSTARTED_A_DAY} lobbies here in a day that did not start. Start one, or try tomorrow.`);
}

export async function openLobby(
  services: Services,
  venue: Venue,
  actor: Actor,
  wanted: NewGame,
  findChannel: FindChannel,
): Promise<Table> {
  const { game, settings } = settingsFrom(wanted);
  await requireFewLobbies(services, venue, actor);
  const draft = await draftLobby(services, venue, actor, game, settings);
  const { playable } = wanted;
  const title = playable?.upload.kind === 'campaign' ? playable.title : undefined;
  draft.table.name = nameFrom(wanted.name) ?? nameFrom(title) ?? draft.table.name;
  if (playable) {
    usePlayable(draft, playable);
    draft.table.seats = seatsFor(game, draft.table.settings);
  }
  if (wanted.seat?.trim().toLowerCase() !== NO_SEAT) sitDown(draft, actor.userId, wanted.seat);
  draft.send({ kind: 'lobby' });
  for (const friend of wanted.friends ?? []) await inviteToDraft(draft, actor, friend);
  draft.table.channelId = await findChannel(draft.table);
  await saveNewTable(draft);
  return draft.table;
}
