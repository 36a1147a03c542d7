import type { Briefing } from '../../../engine/game.js';
import { groupedBy } from '../../../util/lists.js';
import { capitalised, counted, listOf } from '../../../util/words.js';
import type { Position } from '../events.js';
import { FAMILY } from '../options.js';
import type { Piece } from '../rules/board.js';
import { areCampbellsPrey } from '../rules/chains.js';
import { OUTSIDE, roomCalled, roomName, roomOf, squareOf } from '../rules/house.js';
import { called } from '../rules/names.js';
import { walledIn } from '../rules/overrun.js';
import { isStifled, spawningCells } from '../rules/packs.js';
import { isOverrun, type World, worldAt } from '../rules/world.js';
import { seatOf } from '../state.js';
import { forecastAt } from './searches.js';

export function briefing({ view, seat }: Position): Briefing {
  const { threshold, dice, bloodlust, victims, shots, truce, rounds } = view.options;
  const toll = victims > 0 && counted(victims, 'Campbell');
  const overrun = `A room with ${threshold} zombies and packs is overrun`;
  const chains = 'A madman kills in straight lines from victim to victim, with a gap after each.';
  if (seat === 'zombies') {
    return {
      goal: toll ? `Overrun ${toll} before one escapes.` : 'Kill every Campbell, then walk a pack off the board.',
      rules: [
        `${overrun}: all who are in it die, and Campbells rise as packs.`,
        'A zombie goes 1 or 2 squares in a line. Horde moves a whole room, and packs spawn when you end your turn.',
        `Keep ${threshold} outside and no Campbell can leave. Spread out: a blast takes all that touch.`,
      ],
    };
  }
  if (seat === 'madmen') {
    return {
      goal: toll
        ? `Kill ${toll} before the zombies do, or one escapes.`
        : 'Kill every pack and every Campbell, and keep a madman alive.',
      rules: [
        `${chains} Or he moves any distance in a line, or chops a wall.`,
        `A pack can be killed once its room has no zombie, and a Campbell once packs are down to ${bloodlust}.`,
        `${overrun}, and kills a madman who stops there.`,
      ],
    };
  }
  const deeds =
    shots < FAMILY ? `${counted(shots, 'shot')} or ${shots > 1 ? 'walls' : 'wall'}` : 'each has one shot or wall';
  const steps = `Your Campbells share the steps of ${counted(dice, 'die', 'dice')}, and ${deeds} a turn.`;
  const immune = truce >= rounds && !view.allied ? ' Madmen cannot be shot.' : '';
  const blast = `A blast takes all that touch, so never shoot what is beside you.${immune}`;
  const longGoal = view.allied ? ', and kill every zombie and pack' : '';
  return {
    goal: `Get one Campbell off the rim of the board${toll ? `, before one side has killed ${toll}` : longGoal}.`,
    rules: [
      view.allied ? `${steps} ${blast}` : steps,
      view.allied ? `Your madmen follow, once you end the Campbells’ part. ${chains}` : blast,
      `${overrun}, and deadly. The outside is one room: thin it from the windows before you run.`,
    ],
  };
}

const nameOf = (piece: Piece): string => piece.name ?? squareOf(piece.cell);

function dangersTo(position: Position, pieces: readonly Piece[]): string[] {
  const { board, options } = worldAt(position);
  return [...groupedBy(pieces, ({ cell }) => roomOf(cell))].flatMap(([room, inside]) => {
    const soon = forecastAt(position).in(room);
    if (soon < options.threshold) return [];
    const now = `${roomCalled(roomName(room))} holds ${board.crowdIn(room)}`;
    return `Danger for ${listOf(inside.map(nameOf))}: ${now}, and could hold ${soon} after the zombies’ turn.`;
  });
}

function outsideNote(world: World): string {
  const state = isOverrun(world, OUTSIDE)
    ? 'closed to the Campbells until it has under'
    : 'open to the Campbells until it has';
  return `The outside holds ${world.board.crowdIn(OUTSIDE)}: ${state} ${world.options.threshold}.`;
}

function zombieNotes(position: Position): string[] {
  const world = worldAt(position);
  const { board } = world;
  const idle = board.all('zombie').filter(({ acted }) => !acted);
  const packs = board.all('pack').filter(({ acted }) => !acted);
  const stifled = packs.filter((pack) => isStifled(world, pack));
  const spawning = packs.filter((pack) => spawningCells(world, pack).length > 0);
  return [
    `${counted(idle.length, 'zombie')} yet to move; ${counted(spawning.length, 'pack')} will spawn as you end.`,
    ...stifled.map((pack) => `${capitalised(called(pack))} cannot spawn: a madman is beside it.`),
    board.has('campbell')
      ? outsideNote(world)
      : 'No Campbell is on the board: packs can walk, and escape from the rim.',
  ];
}

function campbellNotes(position: Position): string[] {
  const world = worldAt(position);
  const family = world.board.all('campbell');
  const armed = family.filter(({ acted }) => !acted).map(nameOf);
  const trapped = walledIn(world).map(nameOf);
  const hasMadmen = world.board.has('madman');
  const deeds = world.options.shots - world.deeds;
  const ready = world.options.shots < FAMILY && deeds < armed.length && deeds > 0 ? `any ${deeds} of ` : '';
  return [
    `${counted(world.steps, 'step')} left. Yet to shoot or build: ${ready}${listOf(armed) || 'nobody'}.`,
    outsideNote(world),
    ...dangersTo(position, family),
    ...(trapped.length > 0 ? [`No way out for ${listOf(trapped)}: open one this turn, or they die.`] : []),
    ...(hasMadmen && areCampbellsPrey(world) ? ['With so few packs left, the madmen can kill Campbells.'] : []),
    ...(hasMadmen && world.allied ? ['End turn brings you to your madmen.'] : []),
  ];
}

function madmanNotes(position: Position): string[] {
  const world = worldAt(position);
  const madmen = world.board.all('madman');
  const idle = madmen.filter(({ acted }) => !acted).map(nameOf);
  const packs = counted(world.board.all('pack').length, 'pack');
  const prey = areCampbellsPrey(world)
    ? 'can be killed'
    : `are safe from you until packs are down to ${world.options.bloodlust}`;
  return [
    `Madmen yet to act: ${listOf(idle) || 'none'}.`,
    ...(world.allied || !world.board.has('campbell') ? [] : [`${packs} left: the Campbells ${prey}.`]),
    ...dangersTo(position, madmen),
  ];
}

export function notes(position: Position): string[] {
  const { view, seat } = position;
  if (view.ending || seatOf(view, view.turn) !== seat) return [];
  return { zombies: zombieNotes, campbells: campbellNotes, madmen: madmanNotes }[view.turn](position);
}

export function mainVerbs({ view }: Position): string[] {
  return {
    zombies: ['move', 'horde', 'spawn'],
    campbells: ['move', 'shoot', 'window', 'wall'],
    madmen: ['kill', 'move', 'chop'],
  }[view.turn];
}
