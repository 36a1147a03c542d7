import { defineGame } from '../../engine/define-game.js';
import type { SeatOffer } from '../../engine/game.js';
import { briefing, enemies, isClose, notes, ownSquares } from './advice.js';
import { balance } from './balance.js';
import { hardBot } from './bots/hard.js';
import { normalBot } from './bots/normal.js';
import { chop, wall } from './carpentry.js';
import { end } from './end.js';
import { escape, march } from './escape.js';
import type { Event } from './events.js';
import { horde } from './horde.js';
import { kill } from './kill.js';
import { move } from './move.js';
import { narrate } from './narration.js';
import { odds } from './odds.js';
import { type Options, optionsSchema } from './options.js';
import { piecesIn, type Scenario, scenarioSchema, stateIn } from './scenario.js';
import { scene } from './scene.js';
import { begin, newGame } from './set-up.js';
import { shoot, windowShot } from './shoot.js';
import { shortcuts } from './shortcuts.js';
import { spawn } from './spawn.js';
import { type State, stateSchema } from './state.js';
import { status } from './turns.js';

const SEATS: readonly SeatOffer[] = [
  { seat: 'zombies', label: 'Zombies', ifEmpty: 'wait' },
  { seat: 'campbells', label: 'Campbells', ifEmpty: 'wait' },
  { seat: 'madmen', label: 'Madmen', ifEmpty: 'left-out' },
];

export const axe = defineGame<State, Event, Options, Scenario>({
  id: 'axe',
  title: '668 Axe Avenue',
  pitch: 'A family with shotguns, three axe murderers and a horde of zombies fight over one house.',
  players: { least: 2, most: 3 },
  usualTurns: 20,
  state: { schema: stateSchema, migrations: [] },
  options: optionsSchema,
  seats: ({ scenario }) =>
    scenario ? SEATS.slice(0, scenario.players).map((offer) => ({ ...offer, ifEmpty: 'wait' })) : SEATS,
  setUp: ({ options, seats, scenario }, dice) =>
    scenario ? stateIn(options, scenario) : newGame(options, !seats.includes('madmen'), dice),
  begin,
  verbs: [kill, move, shoot, windowShot, horde, spawn, wall, chop, escape, march, end],
  status,
  narrate,
  scene,
  scenario: { schema: scenarioSchema, pieces: piecesIn },
  balance,
  advice: { briefing, notes, shortcuts, odds, mayAskBot: ({ view }) => view.turn !== 'madmen' || view.options.hints },
  threats: { enemies, ownSquares, isClose },
  bots: { normal: normalBot, hard: hardBot },
});
