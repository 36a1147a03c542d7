import { defineGame } from '../../engine/define-game.js';
import { balance } from './balance.js';
import { normalBot } from './bots/normal.js';
import { campaigns } from './campaign/rules.js';
import { lessons } from './content/lessons.js';
import type { Event } from './events.js';
import { type Options, optionsSchema, STANDING_ORDERS } from './options.js';
import { briefing, mainVerbs, notes } from './present/advice.js';
import { mission } from './present/mission.js';
import { narrate } from './present/narration.js';
import { odds } from './present/odds.js';
import { thingsAround } from './present/own-zone.js';
import { reasonFor } from './present/reasons.js';
import { scene } from './present/scene.js';
import { shortcuts } from './present/shortcuts.js';
import { enemies, isClose, ownSquares } from './present/threats.js';
import { afterOrder } from './rules/agenda.js';
import { survivorNamed } from './rules/board.js';
import { scenarioSchema, winnableSchema } from './rules/mission-checks/checks.js';
import { teamwork } from './rules/teamwork.js';
import { status } from './rules/turns.js';
import type { Scenario } from './scenario.js';
import { imagine, view } from './secrets.js';
import { piecesIn, seats, setUp } from './set-up.js';
import { copyOf, migrations, type State, stateSchema } from './state.js';
import { choose } from './verbs/choose.js';
import { close } from './verbs/close.js';
import { combine } from './verbs/combine.js';
import { discard } from './verbs/discard.js';
import { drive } from './verbs/drive.js';
import { end } from './verbs/end.js';
import { enter } from './verbs/enter.js';
import { equip } from './verbs/equip.js';
import { exit } from './verbs/exit.js';
import { learn } from './verbs/learn.js';
import { melee } from './verbs/melee.js';
import { move } from './verbs/move.js';
import { noise } from './verbs/noise.js';
import { open } from './verbs/open.js';
import { search } from './verbs/search.js';
import { seat } from './verbs/seat.js';
import { shoot } from './verbs/shoot.js';
import { take } from './verbs/take.js';
import { trade } from './verbs/trade.js';

export const zones = defineGame<State, Event, Options, Scenario>({
  id: 'zones',
  title: 'Dead Zones',
  pitch: 'Fight through a mission together, against zombies that run themselves.',
  players: { least: 1, most: 6 },
  usualTurns: 10,
  rulesVersion: 4,
  state: { schema: stateSchema, migrations },
  options: optionsSchema,
  copy: copyOf,
  seats,
  setUp,
  begin: (play) => play.emit({ type: 'round-began', round: play.state.round, of: play.state.mission.rounds }),
  afterOrder,
  verbs: [
    move,
    melee,
    shoot,
    search,
    open,
    take,
    drive,
    enter,
    exit,
    seat,
    learn,
    combine,
    equip,
    trade,
    close,
    noise,
    discard,
    choose,
    end,
  ],
  status,
  narrate,
  scene,
  mission,
  campaigns,
  scenario: { schema: () => scenarioSchema, winnable: winnableSchema, pieces: piecesIn },
  balance,
  secrets: { view, imagine, betweenSeats: false },
  advice: {
    briefing,
    notes,
    shortcuts,
    mainVerbs,
    reasonFor,
    odds,
    thingsAround: ({ view }, name) => thingsAround(view, survivorNamed(view, name)),
  },
  threats: { enemies, ownSquares, isClose },
  bots: { normal: normalBot },
  lessons,
  teamwork,
  extras: { standingOrders: STANDING_ORDERS },
});
