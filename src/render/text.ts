import { pointOf, type Square, squareAt, squaresOf } from '../engine/board/grid.js';
import type { Edge, Scene, Token } from '../engine/scene.js';
import { groupedBy, sum, unique } from '../util/lists.js';
import { capitalised, clipped } from '../util/words.js';
import { cellOf } from './framing.js';
import { cardText, crowdsOf, crowdText, squaresText } from './phrases.js';

/** Discord's limit on an attachment's description. */
const LONGEST_ALT = 1024;

const EDGE_NAMES: Readonly<Record<Edge['kind'], string>> = {
  wall: 'Walls',
  built: 'Built walls',
  broken: 'Broken walls',
  door: 'Closed doors',
  'open-door': 'Open doors',
  'locked-door': 'Locked doors',
  window: 'Windows',
  exit: 'Exits',
};

function heading({ title, status, columns, rows }: Scene): string {
  return `${title}. ${status}. ${columns} by ${rows} squares, with a1 at the bottom left.`;
}

function groundLines(scene: Scene): string[] {
  const nameAt = (square: Square): string => {
    const { x, y } = cellOf(scene, square);
    const ground = scene.grounds[scene.terrain[y]?.[x] ?? ' '];
    return ground
      ? unique([ground.name, ground.dark && 'dark'])
          .filter(Boolean)
          .join(', ')
      : 'off the board';
  };
  return [...groupedBy(squaresOf(scene), nameAt)]
    .filter(([name]) => name !== '')
    .map(([name, squares]) => `${capitalised(name)}: ${squaresText(squares)}.`);
}

function edgeLines({ edges }: Scene): string[] {
  return [...groupedBy(edges, ({ kind }) => kind)].map(([kind, alike]) => {
    const sides = [...groupedBy(alike, ({ side }) => side)].map(
      ([side, along]) => `${side} of ${squaresText(along.map(({ at }) => at))}`,
    );
    return `${EDGE_NAMES[kind]}: ${sides.join('; ')}.`;
  });
}

function placeLines({ places }: Scene): string[] {
  return places.map(
    ({ name, note, from, to }) => `${name}${note ? ` (${note})` : ''}: ${from === to ? from : `${from} to ${to}`}.`,
  );
}

/** What happened is told beside a picture, but grips and choices are only drawn on it. */
function markLines({ marks }: Scene): string[] {
  const grips = marks.flatMap((mark) => (mark.kind === 'link' ? `${mark.from} holds ${mark.to}` : []));
  const choices = marks
    .filter((mark) => mark.kind === 'choice')
    .flatMap(({ label, at }) => (label === at ? at : label ? `${label} is ${at}` : []));
  return Object.entries({ Grips: grips, Choices: choices })
    .filter(([, items]) => items.length > 0)
    .map(([name, items]) => `${name}: ${items.join(', ')}.`);
}

/** The whole board as plain text for a screen reader, with the pieces first. */
export function boardText(scene: Scene): string {
  const sections = [
    [heading(scene)],
    [...crowdsOf(scene.tokens, scene.factions).map(crowdText), ...markLines(scene)],
    scene.cards.map(cardText),
    [...placeLines(scene), ...groundLines(scene), ...edgeLines(scene)],
  ];
  return sections
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join('\n'))
    .join('\n\n');
}

function tallyText(name: string, tokens: readonly Token[]): string {
  const points = tokens.map(({ at }) => pointOf(at));
  const mean = (axis: 'x' | 'y'): number => Math.round(sum(points.map((point) => point[axis])) / points.length);
  return `${capitalised(name)}: ${sum(tokens.map(({ count = 1 }) => count))} around ${squareAt(mean('x'), mean('y'))}.`;
}

/** Where every piece stands. Crowds are only counted, the largest first, if that is what it takes to fit. */
export function altText(scene: Scene): string {
  const byName = [...groupedBy(scene.tokens, ({ name }) => name)].sort(([, a], [, b]) => b.length - a.length);
  for (let counted = 0; ; counted++) {
    const listed = byName.slice(counted).flatMap(([, tokens]) => tokens);
    const tallies = byName.slice(0, counted).map(([name, tokens]) => tallyText(name, tokens));
    const text = [
      heading(scene),
      ...crowdsOf(listed, scene.factions).map(crowdText),
      ...tallies,
      ...markLines(scene),
    ].join(' ');
    if (text.length <= LONGEST_ALT || (byName[counted]?.[1].length ?? 1) === 1) return clipped(text, LONGEST_ALT);
  }
}
