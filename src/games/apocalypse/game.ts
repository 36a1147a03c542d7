import { defineGame } from '../../engine/define-game.js';
import { armyLoadout } from './army/loadout.js';
import { charge } from './assault/charge.js';
import { balance } from './balance.js';
import { survivorOrders } from './bots/survivors.js';
import { zombieOrders } from './bots/zombies.js';
import type { Event } from './events.js';
import { attach, detach } from './movement/attach.js';
import { move } from './movement/move.js';
import { run, thrust } from './movement/run.js';
import { disembark, embark } from './movement/transport.js';
import { oddsTool } from './odds.js';
import { type Options, optionsSchema } from './options.js';
import { cast } from './psychic/cast.js';
import { piecesIn } from './set-up/pieces.js';
import { scenarioSchema } from './set-up/scenario.js';
import type { Scenario } from './set-up/scenario-schema.js';
import { begin, seats, setUp } from './set-up/start.js';
import { barricade } from './shooting/barricades.js';
import { demolish } from './shooting/demolish.js';
import { repair } from './shooting/repair.js';
import { shoot, volley } from './shooting/shoot.js';
import { STANDING_ORDERS } from './standing-orders.js';
import { ROUNDS, type State, stateSchema, ZOMBIES } from './state.js';
import { briefing, enemies, isClose, notes, odds, ownSquares, shortcuts } from './telling/advice.js';
import { narrate } from './telling/narration.js';
import { scene } from './telling/scene.js';
import { end } from './turns.js';
import { status } from './victory.js';
import { hold, hunt, summon } from './zombies/steering.js';

export const apocalypse = defineGame<State, Event, Options, Scenario>({
  id: 'apocalypse',
  title: 'Zombie Apocalypse',
  pitch: 'A wargame in six sittings: hold the extraction zone, while every shot draws more of the dead.',
  players: { least: 1, most: 4 },
  usualTurns: ROUNDS,
  state: { schema: stateSchema, migrations: [] },
  options: optionsSchema,
  seats,
  setUp,
  begin,
  verbs: [
    move,
    shoot,
    volley,
    barricade,
    repair,
    charge,
    run,
    thrust,
    cast,
    embark,
    disembark,
    attach,
    detach,
    demolish,
    hunt,
    hold,
    summon,
    end,
  ],
  status,
  narrate,
  scene,
  scenario: { schema: scenarioSchema, pieces: piecesIn },
  balance,
  advice: { briefing, notes, shortcuts, odds },
  threats: { enemies, ownSquares, isClose },
  bots: { normal: (position) => (position.seat === ZOMBIES ? zombieOrders(position) : survivorOrders(position)) },
  extras: { standingOrders: STANDING_ORDERS, loadout: armyLoadout, tools: [oddsTool] },
});
