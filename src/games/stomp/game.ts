import { defineGame } from '../../engine/define-game.js';
import type { SeatOffer } from '../../engine/game.js';
import { balance } from './balance.js';
import { hardBot } from './bots/hard.js';
import { normalBot } from './bots/normal.js';
import { lessons } from './content/lessons.js';
import type { Event } from './events.js';
import { type Options, optionsSchema } from './options.js';
import { briefing, mainVerbs, notes } from './present/advice.js';
import { narrate } from './present/narration.js';
import { odds } from './present/odds.js';
import { reasonFor } from './present/reasons.js';
import { scene } from './present/scene.js';
import { shortcuts } from './present/shortcuts.js';
import { enemies, isClose, ownSquares } from './present/threats.js';
import { status } from './rules/turns.js';
import { piecesIn, type Scenario, scenarioSchema, seatsOf, stateOf } from './scenario.js';
import { begin, newGame } from './set-up.js';
import { type State, stateSchema, ZOMBIES } from './state.js';
import { bite } from './verbs/bite.js';
import { end } from './verbs/end.js';
import { escape } from './verbs/escape.js';
import { horde } from './verbs/horde.js';
import { move } from './verbs/move.js';
import { place } from './verbs/place.js';
import { shove } from './verbs/shove.js';
import { spawn } from './verbs/spawn.js';
import { tree } from './verbs/tree.js';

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
  rulesVersion: 2,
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
  balance,
  advice: { briefing, notes, shortcuts, mainVerbs, reasonFor, odds },
  threats: { enemies, ownSquares, isClose },
  bots: { normal: normalBot, hard: hardBot },
  lessons,
});
