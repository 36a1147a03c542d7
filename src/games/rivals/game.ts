import { defineGame } from '../../engine/define-game.js';
import { balance } from './balance.js';
import { normalBot } from './bots/normal.js';
import { lessons } from './content/lessons.js';
import type { Event } from './events.js';
import { type Options, optionsSchema } from './options.js';
import { briefing, mainVerbs, notes } from './present/advice.js';
import { mission } from './present/mission.js';
import { narrate } from './present/narration.js';
import { odds } from './present/odds.js';
import { reasonFor } from './present/reasons.js';
import { scene } from './present/scene.js';
import { shortcuts } from './present/shortcuts.js';
import { enemies, isClose, ownSquares } from './present/threats.js';
import { STANDING_ORDERS } from './rules/standing-orders.js';
import { advance, status } from './rules/turns.js';
import { piecesIn, type Scenario, scenarioSchema } from './scenario.js';
import { imagine, view } from './secrets.js';
import { begin, seats, setUp } from './set-up.js';
import { copyOf, type State, stateSchema } from './state.js';
import { activate } from './verbs/activate.js';
import { arm } from './verbs/arm.js';
import { defend } from './verbs/defend.js';
import { done } from './verbs/done.js';
import { end } from './verbs/end.js';
import { give } from './verbs/give.js';
import { horde } from './verbs/horde.js';
import { move } from './verbs/move.js';
import { play } from './verbs/play.js';
import { push } from './verbs/push.js';
import { search } from './verbs/search.js';
import { shoot } from './verbs/shoot.js';
import { step } from './verbs/step.js';
import { take } from './verbs/take.js';

export const rivals = defineGame<State, Event, Options, Scenario>({
  id: 'rivals',
  title: 'Player vs Player vs Zombies',
  pitch: 'Rival teams race through a town of zombies, pushing each other into them.',
  players: { least: 1, most: 4 },
  usualTurns: 12,
  rulesVersion: 2,
  state: { schema: stateSchema, migrations: [] },
  copy: copyOf,
  options: optionsSchema,
  seats,
  setUp,
  begin,
  afterOrder: advance,
  verbs: [move, activate, shoot, search, take, give, push, step, defend, horde, play, arm, done, end],
  status,
  narrate,
  scene,
  mission,
  scenario: { schema: scenarioSchema, pieces: piecesIn },
  balance,
  secrets: { view, imagine, betweenSeats: true },
  advice: { briefing, notes, shortcuts, mainVerbs, reasonFor, odds },
  threats: { enemies, ownSquares, isClose },
  bots: { normal: normalBot },
  lessons,
  extras: { standingOrders: STANDING_ORDERS },
});
