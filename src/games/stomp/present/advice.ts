import type { Briefing } from '../../../engine/game.js';
import { capitalised, counted } from '../../../util/words.js';
import type { Position } from '../events.js';
import { called, piecesOf } from '../rules/board.js';
import { isSealed } from '../rules/exit.js';
import { whyCannotStep, whyHeld } from '../rules/moving.js';
import { hasSurvivor } from '../rules/turns.js';
import { leftToSetUp } from '../set-up.js';
import { ZOMBIES } from '../state.js';

export function briefing({ view, seat }: Position): Briefing {
  const { bites, rounds, spawns, stamina } = view.options;
  const dodging = `A survivor dodges on 4 or more, and turns after ${counted(bites, 'bite')}.`;
  const holding = 'A bitten survivor is held, and must shove that zombie before they can run.';
  if (seat === ZOMBIES) {
    return {
      goal: `Let nobody escape from row 8 until the helicopter leaves, after round ${rounds}.`,
      rules: [
        'Each zombie has 4 action points: a step costs 1 and a bite 2. Horde plays them all for you.',
        dodging,
        spawns > 0 ? `You can spawn ${counted(spawns, 'new zombie')} a turn at the edge.` : holding,
      ],
    };
  }
  if (view.stage === 'play' && !hasSurvivor(view, seat)) {
    return {
      goal: 'You have turned, and cannot win. Bite a survivor, and the result honours you.',
      rules: ['A zombie has 4 action points: a step costs 1 and a bite 2. Nothing is diagonal.', dodging, holding],
    };
  }
  return {
    goal: 'Reach row 8 and escape to the helicopter.',
    rules: [
      `You have ${stamina} action points: a step costs 1, escaping 1 and a shove 2. Nothing is diagonal.`,
      'A shove sends someone 2 squares back, and stuns them if a tree stops them.',
      `A zombie that bites you holds you until you shove it. After ${counted(bites, 'bite')} you are one of them.`,
    ],
  };
}

export function notes({ view, seat }: Position): string[] {
  if (view.turn !== seat) return [];
  if (view.stage !== 'play')
    return [`${counted(leftToSetUp(view), view.stage === 'trees' ? 'tree' : 'piece')} to put down.`];
  const own = piecesOf(view, seat);
  const hindered = own.flatMap(
    (piece) => whyHeld(view, piece) ?? (piece.stun > 0 ? whyCannotStep(view, piece) : undefined) ?? [],
  );
  const budget =
    seat === ZOMBIES
      ? [
          `${counted(own.filter(({ points }) => points > 0).length, 'zombie')} with action points, ` +
            `${counted(view.options.spawns - view.added.length, 'spawn')} left.`,
        ]
      : own.map((piece) => `${capitalised(called(piece))}: ${counted(piece.points, 'action point')}.`);
  const sealed = isSealed(view) ? ['The exit is sealed: a survivor who shoves a stuck zombie takes its place.'] : [];
  return [...budget, ...hindered, ...sealed];
}

export function mainVerbs({ view, seat }: Position): string[] {
  if (view.stage !== 'play') return [view.stage === 'trees' ? 'tree' : 'place'];
  if (seat === ZOMBIES) return ['move', 'bite', 'horde', 'spawn'];
  return hasSurvivor(view, seat) ? ['move', 'shove', 'escape'] : ['move', 'bite'];
}
