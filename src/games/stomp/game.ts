import { defineGame } from '../../engine/define-game.js';
import type { SeatOffer } from '../../engine/game.js';
import { briefing, enemies, isClose, notes, ownSquares, shortcuts } from './advice.js';
import { measurements, presets } from './balance.js';
import { bite } from './bite.js';
import { hardBot } from './bots/hard.js';
import { normalBot } from './bots/normal.js';
import { end } from './end.js';
import { escape } from './escape.js';
import type { Event } from './events.js';
import { horde } from './horde.js';
import { place, tree } from './manual-set-up.js';
import { move } from './move.js';
import { narrate } from './narration.js';
import { odds } from './odds.js';
import { type Options, optionsSchema } from './options.js';
import { piecesIn, type Scenario, scenarioSchema, seatsOf, stateOf } from './scenario.js';
import { scene } from './scene.js';
import { begin, newGame } from './set-up.js';
import { shove } from './shove.js';
import { spawn } from './spawn.js';
import { type State, stateSchema, ZOMBIES } from './state.js';
import { status } from './turns.js';

const SEATS: readonly SeatOffer[] = [
  { seat: ZOMBIES, label: 'Zombies', ifEmpty: 'wait' },
  { seat: 'survivor-1', label: 'Ann', ifEmpty: 'wait' },
  { seat: 'survivor-2', label: 'Ben', ifEmpty: 'left-out' },
  { seat: 'survivor-3', label: 'Cal', ifEmpty: 'left-out' },
];

export const stomp = defineGame<State, Event, Options, Scenario>({
  id: 'stomp',
  title: 'Zombie Stomp',
  pitch: 'Run through a forest to the helicopter, shoving zombies and friends aside.',
  players: { least: 2, most: 4 },
  usualTurns: 4,
  state: { schema: stateSchema, migrations: [] },
  options: optionsSchema,
  seats: ({ scenario }) =>
    scenario
      ? SEATS.filter(({ seat }) => seatsOf(scenario).includes(seat)).map((offer) => ({ ...offer, ifEmpty: 'wait' }))
      : SEATS,
  setUp: ({ options, seats, scenario }) => (scenario ? stateOf(options, scenario) : newGame(options, seats)),
  begin,
  verbs: [move, shove, bite, escape, horde, spawn, tree, place, end],
  status,
  narrate,
  scene,
  scenario: { schema: scenarioSchema, pieces: piecesIn },
  balance: { presets, measurements },
  advice: { briefing, notes, shortcuts, odds, learnerSeat: 'survivor-1' },
  threats: { enemies, ownSquares, isClose },
  bots: { normal: normalBot, hard: hardBot },
});
