import type { Square } from '../../engine/board/grid.js';
import type { Mark } from '../../engine/scene.js';
import { range } from '../../util/lists.js';
import { isShown, type Layers, type MarkOf, middleOf, reachOn, type Stage } from '../board/view.js';
import { along, boxAround, clamp, moved, noise } from '../drawing/geometry.js';
import { fill, glow, isolated, stroke, traceCircle, traceLine } from '../drawing/pen.js';
import { BONE, faded } from '../drawing/theme.js';
import { drawIcon } from '../icons.js';
import { area, ring, wall } from './areas.js';
import { way } from './arrows.js';
import { attack, link, mergedAttacks, plannedAttack } from './attacks.js';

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
    case 'wall':
      return wall(stage, mark);
    default:
      return { arrived, removed, ring }[mark.kind](stage, mark.at);
  }
}

const FAINT = 0.5;
const BACK_TO_FRONT = ['area', 'wall', 'removed', 'arrived', 'way', 'link', 'attack', 'ring'] as const;

function distinct(marks: readonly Mark[]): Mark[] {
  return [...new Map(marks.map((mark) => [JSON.stringify(mark), mark])).values()];
}

function layersFor(stage: Stage, all: readonly Mark[], draw: (stage: Stage, mark: Single) => Layers): Layers[] {
  const marks = distinct(all.filter((mark) => !('at' in mark) || isShown(stage, mark.at)));
  return BACK_TO_FRONT.flatMap((kind) =>
    kind === 'attack' ? mergedAttacks(marks) : marks.filter((mark): mark is Single => mark.kind === kind),
  ).map((mark) => draw(stage, mark));
}

/** What an order on offer would do, as against what has been done. */
function plannedLayersOf(stage: Stage, mark: Single): Layers {
  // Cross hairs on the attacker's own square would hide the crowd there.
  if (mark.kind === 'attack' && mark.from === mark.to)
    return area(stage, { kind: 'area', squares: [mark.to], colour: 'red' });
  if (mark.kind === 'attack') return plannedAttack(stage, mark);
  return layersOf(stage, mark.kind === 'way' ? { ...mark, style: mark.style ?? 'planned' } : mark);
}

/** Past moves and shots are faint while the player is aiming, so that they are not taken for the order on offer. */
function fadedLayersOf(stage: Stage, mark: Single): Layers {
  const { pen } = stage;
  const layers = layersOf(stage, mark);
  const isPast = mark.kind === 'attack' || mark.kind === 'area' || (mark.kind === 'way' && mark.style !== 'planned');
  const faint = (draw?: () => void) => (): void =>
    isolated(pen, () => {
      pen.globalAlpha = FAINT;
      draw?.();
    });
  return isPast ? { under: faint(layers.under), over: faint(layers.over) } : layers;
}

/** All marks but dice: what has happened, and over it what the player is about to do. */
export function markLayers(stage: Stage): Layers[] {
  const { marks, aim } = stage.scene;
  const past = layersFor(stage, marks, aim ? fadedLayersOf : layersOf);
  return [...past, ...layersFor(stage, aim?.marks ?? [], plannedLayersOf)];
}
