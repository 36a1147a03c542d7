import type { SeatOffer, SetUp } from '../../engine/game.js';
import { unique } from '../../util/lists.js';
import { must } from '../../util/result.js';
import { searchDeck } from './content/cards.js';
import { MISSIONS } from './content/missions/index.js';
import { kindsIn, mobOfAll } from './content/zombies.js';
import type { Options } from './options.js';
import { actionsLeft, allowanceOf } from './rules/actions.js';
import { addNoise, addZombies, infestedZones, mobAt } from './rules/board.js';
import { groundAt, isRoom } from './rules/map.js';
import { scenarioSchema } from './rules/mission-checks/checks.js';
import { dealtTo, partyOfSize, readyToPlay } from './rules/party.js';
import {
  isZombies,
  type ListedSurvivor,
  lastRoundOf,
  MOST_ROUNDS,
  mapOf,
  piecesOf,
  type Scenario,
  seatsNamed,
} from './scenario.js';
import { SEATS, type State, type Survivor } from './state.js';

type Table = SetUp<Options, Scenario>;

const NO_MISSION = { title: 'Dead Zones', story: '', goal: null, driving: true, rounds: MOST_ROUNDS };

function builtIn(mission: Options['mission']): Scenario {
  const { game, ...position } = MISSIONS[mission];
  return scenarioSchema.parse(position);
}

function seatsIn(scenario: Scenario): string[] {
  return seatsNamed(piecesOf(scenario, 'survivor').map(({ seat }) => seat));
}

export function seats({ scenario }: Omit<Table, 'seats'>): SeatOffer[] {
  const named = scenario ? seatsIn(scenario) : [];
  const most = (scenario && piecesOf(scenario, 'survivor').length) || SEATS.length;
  return (named.length > 0 ? named : SEATS.slice(0, most)).map((seat, index) => ({
    seat,
    label: seat.replace('player-', 'Player '),
    ifEmpty: index === 0 || named.length > 0 ? 'wait' : 'left-out',
  }));
}

function partyOf(table: Table, scenario: Scenario): ListedSurvivor[] {
  const at = scenario.mission?.start;
  if (!at) return piecesOf(scenario, 'survivor');
  const party = partyOfSize(Math.max(table.options.survivors, table.seats.length), scenario);
  return dealtTo(table.seats, party).map((member) => ({ kind: 'survivor', at, wounds: 0, ...member }));
}

function survivorsFor(table: Table, scenario: Scenario): Survivor[] {
  const dealt = seatsIn(scenario).length > 0 ? [SEATS[0]] : table.seats;
  const finished = table.seats.slice(0, scenario.turn ? table.seats.indexOf(scenario.turn) : 0);
  return partyOf(table, scenario).map(({ kind, actionsLeft: left, ...listed }, index) => {
    const seat = listed.seat ?? must(dealt[index % dealt.length]);
    const survivor = { ...readyToPlay(listed, seat), done: finished.includes(seat) };
    return left === undefined ? survivor : { ...survivor, spent: Math.max(0, allowanceOf(survivor) - left) };
  });
}

function missionOf({ mission, weapons, zombies, events }: Scenario, options: Options): State['mission'] {
  const inPlay = events.flatMap(({ pressure, ...event }) => (options.pressure || !pressure ? event : []));
  const content = { weapons, zombies, events: inPlay };
  if (!mission) return { ...NO_MISSION, ...content };
  const { start, story = '', ...rest } = mission;
  return { ...rest, ...content, story, rounds: lastRoundOf(mission) };
}

export function setUp(table: Table): State {
  const scenario = table.scenario ? structuredClone(table.scenario) : builtIn(table.options.mission);
  const { map, pieces, searchDeck: cards, spawnDeck: rows } = scenario;
  const survivors = survivorsFor(table, scenario);
  const entered = [
    ...survivors.map(({ at }) => at),
    ...map.doors.flatMap(({ between, open }) => (open ? between : [])),
  ];
  const { refereed = false } = table;
  const state: State = {
    options: table.options,
    mission: missionOf(scenario, table.options),
    map: mapOf(scenario),
    spawns: map.spawns,
    manholes: map.manholes,
    opened: unique(entered.filter((zone) => isRoom(map, zone)).map((zone) => groundAt(map, zone))),
    round: scenario.round,
    seats: [...table.seats],
    survivors,
    dead: [],
    fallenBefore: scenario.party?.fallen ?? [],
    kills: 0,
    zombies: {},
    noise: [],
    cars: [],
    objectives: [],
    searchDeck: { stacked: cards ?? [], finite: refereed && !!cards, pile: searchDeck(scenario), discards: [] },
    spawnDeck: {
      stacked: (rows ?? []).map(({ activate, manholes = {}, ...here }) => ({
        here: mobOfAll([here]),
        manholes: mobOfAll([manholes]),
        ...(activate && { activate }),
      })),
      finite: refereed && !!rows,
      pile: [],
    },
    agenda: [],
    question: null,
    requests: [],
    ending: null,
  };
  for (const piece of pieces) {
    if (isZombies(piece)) {
      addZombies(state, piece.at, { [piece.kind]: piece.count });
    } else if (piece.kind === 'noise') {
      addNoise(state, piece.at, 'a noise', piece.count);
    } else if (piece.kind === 'car') {
      const [driver = null, ...passengers] = piece.seats;
      state.cars.push({ at: piece.at, driver, passengers: passengers.filter((name) => name !== null) });
    } else if (piece.kind === 'objective') {
      const { kind, ...objective } = piece;
      state.objectives.push(objective);
    }
  }
  return state;
}

export function piecesIn(state: State): object[] {
  return [
    ...state.survivors.map((survivor) => {
      const { name, at, seat, xp, wounds, hands, reserve, skills } = survivor;
      return {
        kind: 'survivor',
        name,
        at,
        seat,
        xp,
        wounds,
        hands,
        reserve,
        skills,
        actionsLeft: actionsLeft(survivor),
      };
    }),
    ...infestedZones(state).flatMap((at) =>
      kindsIn(mobAt(state, at)).map((kind) => ({ kind, at, count: mobAt(state, at)[kind] })),
    ),
    ...state.noise.map(({ at, count }) => ({ kind: 'noise', at, count })),
    ...state.cars.map(({ at, driver, passengers }) => ({
      kind: 'car',
      at,
      seats: driver || passengers.length > 0 ? [driver, ...passengers] : [],
    })),
    ...state.objectives.map((objective) => ({ kind: 'objective', ...objective })),
  ];
}
