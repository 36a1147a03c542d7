import { defineGame } from '../../engine/define-game.js';
import type { Verb } from '../../engine/verb.js';
import { balance } from './balance.js';
import { normalBot } from './bots/normal.js';
import { imagine, view } from './decks.js';
import type { Event } from './events.js';
import { type Options, optionsSchema } from './options.js';
import { type Scenario, scenarioSchema } from './scenario.js';
import { begin, piecesIn, seats, setUp } from './set-up.js';
import { STANDING_ORDERS } from './standing-orders.js';
import { type State, stateSchema } from './state.js';
import { briefing, enemies, isClose, notes, ownSquares } from './telling/advice.js';
import { narrate } from './telling/narration.js';
import { odds } from './telling/odds.js';
import { scene } from './telling/scene.js';
import { shortcuts } from './telling/shortcuts.js';
import { settle, status } from './turns.js';
import { activate } from './verbs/activate.js';
import { arm, play } from './verbs/cards.js';
import { done, end } from './verbs/ending.js';
import { give } from './verbs/give.js';
import { horde } from './verbs/horde.js';
import { move } from './verbs/move.js';
import { search } from './verbs/search.js';
import { defend, push, step } from './verbs/settling.js';
import { shoot } from './verbs/shoot.js';
import { take } from './verbs/take.js';

function thenSettled(verb: Verb<State, Event>): Verb<State, Event> {
  return {
    ...verb,
    effect(playing, args, seat) {
      verb.effect(playing, args, seat);
      settle(playing);
    },
  };
}

export const rivals = defineGame<State, Event, Options, Scenario>({
  id: 'rivals',
  title: 'Player vs Player vs Zombies',
  pitch: 'Rival teams race through a town of zombies, pushing each other into them.',
  players: { least: 1, most: 4 },
  usualTurns: 12,
  state: { schema: stateSchema, migrations: [] },
  options: optionsSchema,
  seats,
  setUp,
  begin,
  verbs: [move, activate, shoot, search, take, give, push, step, defend, horde, play, arm, done, end].map(thenSettled),
  status,
  narrate,
  scene,
  scenario: { schema: scenarioSchema, pieces: piecesIn },
  balance,
  secrets: { view, imagine, betweenSeats: true },
  advice: { briefing, notes, shortcuts, odds },
  threats: { enemies, ownSquares, isClose },
  bots: { normal: normalBot },
  extras: { standingOrders: STANDING_ORDERS },
});
