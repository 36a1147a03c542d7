import { defineGame } from '../../engine/define-game.js';
import { armyLoadout } from './army/loadout.js';
import { balance } from './balance.js';
import { normalBot } from './bots/normal.js';
import { lessons } from './content/lessons.js';
import type { Event } from './events.js';
import { type Options, optionsSchema } from './options.js';
import { briefing, mainVerbs, notes } from './present/advice.js';
import { narrate } from './present/narration.js';
import { odds, oddsTool } from './present/odds.js';
import { reasonFor } from './present/reasons.js';
import { scene } from './present/scene.js';
import { shortcuts } from './present/shortcuts.js';
import { enemies, isClose, ownSquares } from './present/threats.js';
import { STANDING_ORDERS } from './rules/standing-orders.js';
import { endIfLeaderless, status } from './rules/victory.js';
import type { Scenario } from './scenario.js';
import { piecesIn, scenarioSchema } from './scenario.js';
import { begin, seats, setUp } from './set-up.js';
import { copyOf, migrations, ROUNDS, type State, stateSchema } from './state.js';
import { attach } from './verbs/attach.js';
import { barricade } from './verbs/barricade.js';
import { cast } from './verbs/cast.js';
import { charge } from './verbs/charge.js';
import { demolish } from './verbs/demolish.js';
import { detach } from './verbs/detach.js';
import { disembark } from './verbs/disembark.js';
import { embark } from './verbs/embark.js';
import { end } from './verbs/end.js';
import { hold } from './verbs/hold.js';
import { hunt } from './verbs/hunt.js';
import { move } from './verbs/move.js';
import { repair } from './verbs/repair.js';
import { run } from './verbs/run.js';
import { shoot } from './verbs/shoot.js';
import { summon } from './verbs/summon.js';
import { thrust } from './verbs/thrust.js';
import { volley } from './verbs/volley.js';

export const apocalypse = defineGame<State, Event, Options, Scenario>({
  id: 'apocalypse',
  title: 'Zombie Apocalypse',
  pitch: 'A wargame in six sittings: hold the extraction zone, while every shot draws more of the dead.',
  players: { least: 1, most: 4 },
  usualTurns: ROUNDS,
  rulesVersion: 2,
  state: { schema: stateSchema, migrations },
  copy: copyOf,
  options: optionsSchema,
  seats,
  setUp,
  begin,
  afterOrder: endIfLeaderless,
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
  advice: {
    briefing,
    notes,
    shortcuts,
    mainVerbs,
    groupVerbs: ['move', 'shoot', 'run', 'hunt', 'hold'],
    reasonFor,
    odds,
  },
  threats: { enemies, ownSquares, isClose },
  bots: { normal: normalBot },
  lessons,
  extras: { standingOrders: STANDING_ORDERS, loadout: armyLoadout, tools: [oddsTool] },
});
