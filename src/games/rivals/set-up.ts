import type { Dice } from '../../engine/chance/dice.js';
import type { SeatOffer, SetUp } from '../../engine/game.js';
import { must } from '../../util/result.js';
import type { DeckName } from './content/cards.js';
import { missionOf } from './content/missions/list.js';
import type { Play } from './events.js';
import type { Options } from './options.js';
import { addZombie, remove, zombiesAt } from './rules/board.js';
import { cardsOf, deckOf, fullDeck } from './rules/decks.js';
import { recruit } from './rules/recruits.js';
import { sideName, TEAMS, ZOMBIES } from './rules/sides.js';
import { advance, beginTurn } from './rules/turns.js';
import { spawn } from './rules/zombies-turn.js';
import { healthOf, heroesIn, positionSchema, type Scenario, teamsIn } from './scenario.js';
import { type State, type Team } from './state.js';

const TEAM_SIZE = 2;
const STARTING_DICE = 2;

type Table = Omit<SetUp<Options, Scenario>, 'seats'>;

function scenarioOf({ options, scenario }: Table): Scenario {
  return scenario ?? positionSchema.parse({ ...missionOf(options).scenario, mission: options.mission });
}

/** Teams come first, so that two people are rivals and a bot runs the zombies. */
export function seats(table: Table): SeatOffer[] {
  const scenario = scenarioOf(table);
  const teams = teamsIn(scenario);
  const fewest = Math.max(missionOf(scenario).cooperative ? 1 : 2, teams.indexOf(scenario.turn) + 1);
  const needed = heroesIn(scenario).length > 0 ? teams.length : fewest;
  return [
    ...teams.map(
      (seat, index): SeatOffer => ({
        seat,
        label: `${sideName(seat)} team`,
        ifEmpty: index < needed ? 'wait' : 'left-out',
      }),
    ),
    { seat: ZOMBIES, label: 'Zombies', ifEmpty: 'bot' },
  ];
}

/** Teams without heroes draw lots for the homes, and are owed their heroes. */
function teamsOf(scenario: Scenario, seated: readonly string[], dice: Dice): Team[] {
  const heroes = heroesIn(scenario);
  const teams = TEAMS.filter((seat) => seated.includes(seat));
  const lots = scenario.homes.slice(0, teams.length);
  return teams.map((seat) => {
    const first = heroes.find((hero) => hero.seat === seat);
    if (first) return { seat, home: scenario.homes[TEAMS.indexOf(seat)] ?? first.at, crates: 0, owed: 0 };
    const home = dice.pick(lots);
    remove(lots, home);
    const owed = missionOf(scenario).teamSize?.(teams.length) ?? TEAM_SIZE;
    return { seat, home, crates: 0, owed };
  });
}

function placePieces(state: State, scenario: Scenario): void {
  for (const piece of scenario.pieces) {
    if (piece.kind === 'item') state.loot.push({ at: piece.at, item: piece.item });
    if (piece.kind !== 'zombie') continue;
    const { at, name, wounds, count } = piece;
    for (let added = 0; added < count; added++)
      addZombie(state, at, name ? { name, wounds, health: healthOf(piece) } : undefined);
  }
  state.heroes = heroesIn(scenario).map(({ kind, down, stepsLeft, ...hero }) => ({
    ...hero,
    downAmong: down ? zombiesAt(state, hero.at).map(({ id }) => id) : [],
  }));
}

/** Cards that start in a hand or on the board come out of their deck. */
function stockDecks(state: State): void {
  const pileOf = (deck: DeckName): State['decks'][DeckName]['pile'] => state.decks[deck].pile;
  for (const deck of ['heroes', 'zombies'] as const) pileOf(deck).push(...fullDeck(deck));
  for (const { item } of state.loot) remove(pileOf('heroes'), item);
  for (const item of state.heroes.flatMap(({ items }) => items)) remove(pileOf('heroes'), item);
  for (const seat of Object.keys(state.hands))
    for (const card of cardsOf(state, seat)) remove(pileOf(deckOf(seat)), card);
  pileOf('heroes').push(...(missionOf(state).extraCards?.(state.options) ?? []));
}

export function setUp(table: SetUp<Options, Scenario>, dice: Dice): State {
  const scenario = structuredClone(scenarioOf(table));
  const { mission = null, map, pits, truck = null, turn, round } = scenario;
  const teams = teamsOf(scenario, table.seats, dice);
  const dealt = new Map(Object.entries(scenario.hands));
  const hands = [ZOMBIES, ...teams.map(({ seat }) => seat)].map(
    (seat) => [seat, (dealt.get(seat) ?? []).map((card) => ({ card, armed: null }))] as const,
  );
  const state: State = {
    options: table.options,
    ...{ mission, map, pits, truck, teams, turn, round },
    ...{ turnNumber: 0, heroes: [], zombies: [], nextId: 1, loot: [], curses: [] },
    decks: { heroes: { pile: [], discards: [] }, zombies: { pile: [], discards: [] } },
    hands: Object.fromEntries(hands),
    ...{ spawnDue: false, go: null, gone: [], fought: [], clash: null, picked: null },
    ...{ kills: 0, deaths: 0, outcome: null },
  };
  placePieces(state, scenario);
  if (mission) stockDecks(state);
  return state;
}

export function begin(play: Play): void {
  const { state } = play;
  if (state.heroes.length === 0) {
    for (const team of state.teams) recruit(play, team);
    spawn(play, STARTING_DICE);
  }
  const zombiesWait = state.options.grace && state.round === 1 && state.turn === ZOMBIES;
  beginTurn(play, zombiesWait ? must(state.teams[0]).seat : state.turn);
  advance(play);
}
