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
import { settle, status } from './rules/turns.js';
import { inWorld } from './rules/world.js';
import { piecesIn, type Scenario, scenarioSchema, stateIn } from './scenario.js';
import { begin, newGame } from './set-up.js';
import { type State, stateSchema } from './state.js';
import { chop } from './verbs/chop.js';
import { end } from './verbs/end.js';
import { escape } from './verbs/escape.js';
import { horde } from './verbs/horde.js';
import { kill } from './verbs/kill.js';
import { march } from './verbs/march.js';
import { move } from './verbs/move.js';
import { shoot } from './verbs/shoot.js';
import { spawn } from './verbs/spawn.js';
import { wall } from './verbs/wall.js';
import { windowShot } from './verbs/window.js';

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
  usualTurns: 10,
  rulesVersion: 2,
  state: { schema: stateSchema, migrations: [] },
  options: optionsSchema,
  seats: ({ scenario }) =>
    scenario ? SEATS.slice(0, scenario.players).map((offer) => ({ ...offer, ifEmpty: 'wait' })) : SEATS,
  setUp: ({ options, seats, scenario }, dice) =>
    scenario ? stateIn(options, scenario) : newGame(options, !seats.includes('madmen'), dice),
  begin,
  afterOrder: (play) => inWorld(play, settle),
  verbs: [kill, move, shoot, windowShot, horde, spawn, wall, chop, escape, march, end],
  status,
  narrate,
  scene,
  scenario: { schema: scenarioSchema, pieces: piecesIn },
  balance,
  advice: {
    briefing,
    notes,
    shortcuts,
    mainVerbs,
    reasonFor,
    odds,
    mayAskBot: ({ view }) => view.turn !== 'madmen' || view.options.hints,
  },
  threats: { enemies, ownSquares, isClose },
  bots: { normal: normalBot, hard: hardBot },
  lessons,
});
