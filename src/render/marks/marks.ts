import type { Aim } from '../../engine/aim.js';
import { OFFSETS, pointOf, SIDES, type Square, squareAt } from '../../engine/board/grid.js';
import type { Mark } from '../../engine/scene.js';
import { groupedBy, range } from '../../util/lists.js';
import { boxOf, isShown, type Layers, type MarkOf, middleOf, reachOn, type Stage } from '../board/view.js';
import { along, boxAround, clamp, moved, noise } from '../drawing/geometry.js';
import { fill, fillBox, glow, placed, stroke, traceCircle, traceLine } from '../drawing/pen.js';
import { BONE, faded, GOLD, HUES, INK } from '../drawing/theme.js';
import { drawIcon } from '../icons.js';
import { way } from './arrows.js';
import { attack, link, mergedAttacks } from './attacks.js';
import { choice } from './choices.js';
import { diceTray } from './dice.js';

function area(stage: Stage, { squares, colour }: MarkOf<'area'>): Layers {
  const { pen, cell } = stage;
  const inside = new Set(squares);
  const under = (): void => {
    for (const square of inside) fillBox(pen, boxOf(stage, square), faded(HUES[colour].bright, 0.3));
    pen.beginPath();
    for (const square of inside) {
      const { x, y } = pointOf(square);
      for (const [turns, side] of SIDES.entries()) {
        if (inside.has(squareAt(x + OFFSETS[side].x, y + OFFSETS[side].y))) continue;
        const corner = (turn: number): [number, number] => {
          const at = along(middleOf(stage, square), ((turn - 1.5) * Math.PI) / 2, cell * Math.SQRT1_2);
          return [at.x, at.y];
        };
        pen.moveTo(...corner(turns));
        pen.lineTo(...corner(turns + 1));
      }
    }
    stroke(pen, HUES[colour].bright, clamp(cell * 0.05, 2, 4));
  };
  return { under };
}

function arrived(stage: Stage, at: Square): Layers {
  const { pen, cell } = stage;
  const middle = middleOf(stage, at);
  const radius = reachOn(stage, at) || cell * 0.3;
  return {
    under: () => {
      glow(pen, middle, radius * 1.3, faded(BONE, 0.6), faded(BONE, 0));
      for (const angle of range(12).map((ray) => ((ray + 0.5) * Math.PI) / 6)) {
        traceLine(pen, [along(middle, angle, radius * 1.06), along(middle, angle, radius * 1.2 + 3)]);
        stroke(pen, BONE, clamp(cell * 0.035, 2, 3));
      }
    },
  };
}

/** A splash of blood with a skull in it, or beside whoever stands there now. */
function removed(stage: Stage, at: Square): Layers {
  const { pen, cell, occupied } = stage;
  const middle = middleOf(stage, at);
  const size = Math.min(cell, 100);
  const taken = occupied.has(at);
  stage.space.take(boxAround(middle, size * 0.6));
  const skull = (): void =>
    drawIcon(pen, 'death-skull', taken ? moved(middle, -cell * 0.33, cell * 0.32) : middle, {
      size: size * (taken ? 0.3 : cell < 40 ? 0.7 : 0.42),
      paint: BONE,
      outline: 1.5,
    });
  const splash = (): void => {
    for (const index of range(16)) {
      const reach = noise(index, middle.x + middle.y);
      traceCircle(pen, along(middle, index * 2.4, size * (0.1 + reach * 0.36)), size * (0.22 - reach * 0.19));
      fill(pen, '#971512');
    }
  };
  return { under: splash, over: skull };
}

function selected(stage: Stage, at: Square): Layers {
  const { pen, cell } = stage;
  const reach = Math.max(cell / 2 - 2, 14);
  const width = clamp(cell * 0.06, 3, 6);
  return {
    under: () => fillBox(pen, boxOf(stage, at), faded(GOLD, 0.35)),
    over: () => {
      for (const turns of range(4)) {
        placed(pen, middleOf(stage, at), (turns * Math.PI) / 2, () => {
          traceLine(pen, [
            { x: reach * 0.5, y: reach },
            { x: reach, y: reach },
            { x: reach, y: reach * 0.5 },
          ]);
          stroke(pen, INK, width + 3);
          stroke(pen, GOLD, width);
        });
      }
    },
  };
}

type Single = Exclude<Mark, MarkOf<'dice'>>;

function layersOf(stage: Stage, mark: Single): Layers {
  switch (mark.kind) {
    case 'way':
      return way(stage, mark);
    case 'attack':
      return attack(stage, mark);
    case 'link':
      return link(stage, mark);
    case 'area':
      return area(stage, mark);
    case 'choice':
      return choice(stage, mark);
    default:
      return { arrived, removed, selected }[mark.kind](stage, mark.at);
  }
}

const BACK_TO_FRONT = ['area', 'removed', 'arrived', 'selected', 'way', 'link', 'attack', 'choice'] as const;

function aimMarks({ selected = [], legal = [], blocks = [], targets = [], marks = [] }: Aim): Mark[] {
  return [
    ...selected.map(({ at }): Mark => ({ kind: 'selected', at })),
    ...legal.map((at): Mark => ({ kind: 'choice', at })),
    ...blocks.map(({ from, label }): Mark => ({ kind: 'choice', at: from, label })),
    ...targets.map(({ at, label }): Mark => ({ kind: 'choice', at, label })),
    ...marks,
  ];
}

export function markLayers(stage: Stage): Layers[] {
  const marks = [...stage.scene.marks, ...aimMarks(stage.scene.aim ?? {})].filter(
    (mark) => !('at' in mark) || isShown(stage, mark.at),
  );
  const distinct = [...new Map(marks.map((mark) => [JSON.stringify(mark), mark])).values()];
  const singles = BACK_TO_FRONT.flatMap((kind) =>
    kind === 'attack' ? mergedAttacks(distinct) : distinct.filter((mark): mark is Single => mark.kind === kind),
  );
  const rolls = marks.flatMap((mark) => (mark.kind === 'dice' && mark.faces.length > 0 ? mark : []));
  return [
    ...singles.map((mark) => layersOf(stage, mark)),
    ...[...groupedBy(rolls, ({ at }) => at)].map(([at, here]) => diceTray(stage, at, here)),
  ];
}
