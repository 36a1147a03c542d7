import type { Spot, Target } from '../engine/aim.js';
import { pointOf, type Square, squareAt, squaresOf } from '../engine/board/grid.js';
import type { Card, Edge, Meter, Scene, Token } from '../engine/scene.js';
import { groupedBy, leastBy, sortedBy, sum, unique } from '../util/lists.js';
import { capitalised, clipped } from '../util/words.js';
import { distanceText, nameOf, squaresOfSpot, squaresSelected, squaresUnder } from './aim/spots.js';
import { overlap } from './drawing/geometry.js';
import { cellOf, spanOf } from './framing/frame.js';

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

interface Block {
  left: number;
  right: number;
  bottom: number;
  top: number;
}

/** Joins squares into rows, and rows of the same span into rectangles. */
function blocksOf(squares: readonly Square[]): Block[] {
  const points = [...new Set(squares)].map(pointOf).sort((a, b) => a.y - b.y || a.x - b.x);
  const runs: Block[] = [];
  for (const { x, y } of points) {
    const last = runs.at(-1);
    if (last?.top === y && last.right === x - 1) last.right = x;
    else runs.push({ left: x, right: x, bottom: y, top: y });
  }
  const blocks: Block[] = [];
  for (const alike of groupedBy(runs, ({ left, right }) => `${left} ${right}`).values()) {
    alike.forEach((run, index) => {
      const last = index > 0 ? blocks.at(-1) : undefined;
      if (last?.top === run.top - 1) last.top = run.top;
      else blocks.push(run);
    });
  }
  return blocks.sort((a, b) => a.bottom - b.bottom || a.left - b.left);
}

/** "a1, c2 to e4", where "to" joins opposite corners of a filled rectangle. */
function squaresText(squares: readonly Square[]): string {
  return blocksOf(squares)
    .map(({ left, right, bottom, top }) => {
      const [first, last] = [squareAt(left, bottom), squareAt(right, top)];
      if (first === last) return first;
      return right - left + top - bottom === 1 ? `${first}, ${last}` : `${first} to ${last}`;
    })
    .join(', ');
}

function meterText(meter: Meter | undefined): string[] {
  return meter ? [`${meter.value} of ${meter.of} ${meter.name}`] : [];
}

/** All about a token but where it is: "Ann (1 of 3 bites, held)". */
function tokenText(
  { name, code, initials, count = 1, size, harm, energy, badges = [], spent, vehicle }: Token,
  side: string | undefined,
): string {
  const details = [
    ...(side ? [side] : []),
    ...(code && !name.toLowerCase().includes(code.toLowerCase()) ? [`marked ${code}`] : []),
    ...(initials ? [`marked ${initials}`] : []),
    ...(count > 1 ? [`${count} together`] : []),
    ...(size && size.columns * size.rows > 1 ? [`${size.columns} by ${size.rows} squares`] : []),
    ...meterText(harm?.value ? harm : undefined),
    ...meterText(energy),
    ...badges.map((badge) => badge.name),
    ...(vehicle ? [vehicle] : []),
    ...(spent && !energy ? ['has acted'] : []),
  ];
  return capitalised(name) + (details.length > 0 ? ` (${details.join(', ')})` : '');
}

interface TokenGroup {
  readonly text: string;
  readonly tokens: readonly Token[];
}

/** Groups the tokens that have the same description: the rarest pieces first, and scenery last. */
function groupsOf(tokens: readonly Token[], factions: Scene['factions']): TokenGroup[] {
  const textOf = (token: Token): string => tokenText(token, factions[token.faction ?? '']?.name);
  const namesakes = groupedBy(tokens, ({ name }) => name);
  const ordered = sortedBy(namesakes.values(), (same) => same.length + (same[0]?.faction ? 0 : tokens.length));
  return ordered.flatMap((same) => [...groupedBy(same, textOf)].map(([text, alike]) => ({ text, tokens: alike })));
}

/** Squares that hold several of the group are listed separately, with their number: "Zombie: a1; 2 each on b2, c2." */
function groupText({ text, tokens }: TokenGroup): string {
  const bySquare = groupedBy(tokens, ({ at }) => at);
  const byNumber = groupedBy(bySquare, ([, here]) => here.length);
  const parts = [...byNumber].map(
    ([number, squares]) => `${number > 1 ? `${number} each on ` : ''}${squaresText(squares.map(([at]) => at))}`,
  );
  return `${text}: ${parts.join('; ')}.`;
}

function cardText({ title, active, lines = [], harm, energy, track, slots = [] }: Card): string {
  const carried = slots.map(
    ({ name, items }) => `${name}: ${items.flatMap((item) => item?.name ?? []).join(', ') || 'nothing'}`,
  );
  const facts = [...[harm, energy, track].flatMap(meterText), ...lines, ...carried];
  return `${title}${active ? ' (to play)' : ''}${facts.length > 0 ? `: ${facts.join('; ')}` : ''}.`;
}

function heading({ title, status, columns, rows }: Scene): string {
  return `${title}. ${status}. ${columns} by ${rows} squares, with a1 at the bottom left.`;
}

function groundName(scene: Scene, square: Square): string {
  const { x, y } = cellOf(scene, square);
  const ground = scene.grounds[scene.terrain[y]?.[x] ?? ' '];
  return ground
    ? unique([ground.name, ground.dark && 'dark'])
        .filter(Boolean)
        .join(', ')
    : 'off the board';
}

function groundLines(scene: Scene): string[] {
  return [...groupedBy(squaresOf(scene), (square) => groundName(scene, square))]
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

function listLines(lists: Readonly<Record<string, readonly string[]>>): string[] {
  return Object.entries(lists)
    .filter(([, items]) => items.length > 0)
    .map(([name, items]) => `${name}: ${items.join(', ')}.`);
}

function choiceText({ label, at }: Target): string[] {
  return label === undefined ? [] : [label === at ? at : `${label} is ${at}`];
}

/** What the player is deciding. A target without a label is named by its button. */
function aimLines(scene: Scene): string[] {
  const { selected = [], legal = [], blocks = [], targets = [], threats = [] } = scene.aim ?? {};
  const own = squaresSelected(scene);
  const spotText = (spot: Spot): string => {
    const name = nameOf(scene, spot);
    return name === spot.at ? name : `${name} on ${spot.at}`;
  };
  return listLines({
    Selected: selected.map(spotText),
    Threats: threats.map(
      (spot) => spotText(spot) + (own.length > 0 ? ` (${distanceText(scene, own, squaresOfSpot(scene, spot))})` : ''),
    ),
    Blocks: blocks.map(({ label, from, to }) => `${label} is ${from} to ${to}`),
    Choices: targets.flatMap(choiceText),
    'Legal squares': legal.length > 0 ? [squaresText(legal)] : [],
  });
}

/** Only grips are described, since the text of the post already tells what the other marks show. */
function markLines({ marks }: Scene): string[] {
  return listLines({ Grips: marks.flatMap((mark) => (mark.kind === 'link' ? `${mark.from} holds ${mark.to}` : [])) });
}

/** The whole board as plain text for a screen reader, with the pieces first. */
export function boardText(scene: Scene): string {
  const sections = [
    [heading(scene), ...aimLines(scene)],
    [...groupsOf(scene.tokens, scene.factions).map(groupText), ...markLines(scene)],
    scene.cards.map(cardText),
    [...placeLines(scene), ...groundLines(scene), ...edgeLines(scene)],
  ];
  return sections
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join('\n'))
    .join('\n\n');
}

/** All that is on one square, and whether it can be picked. */
export function squareText(scene: Scene, at: Square): string {
  const tokens = scene.tokens.filter((token) => squaresUnder(token).includes(at));
  const groups = unique(tokens.flatMap(({ group }) => group ?? []));
  const pieces = groupsOf(tokens, scene.factions).map(({ text, tokens: { length } }) =>
    length > 1 ? `${length} × ${text}` : text,
  );
  const places = scene.places
    .map((place) => ({ ...place, span: spanOf(scene, [place.from, place.to]) }))
    .filter(({ span, faction }) => !faction && overlap(span, cellOf(scene, at)) > 0);
  // A place can lie round others, as the outside does round a house's rooms.
  const place = leastBy(places, ({ span }) => span.width * span.height);
  const isOffered = scene.aim?.legal?.includes(at) || scene.aim?.targets?.some((target) => target.at === at);
  const facts = [...groups, ...pieces, place?.name, groundName(scene, at)];
  return [at, ...unique(facts), isOffered && 'can be picked'].filter(Boolean).join(' · ');
}

function tallyText(name: string, tokens: readonly Token[]): string {
  const points = tokens.map(({ at }) => pointOf(at));
  const mean = (axis: 'x' | 'y'): number => Math.round(sum(points.map((point) => point[axis])) / points.length);
  return `${capitalised(name)}: ${sum(tokens.map(({ count = 1 }) => count))} around ${squareAt(mean('x'), mean('y'))}.`;
}

/**
 * Where every piece stands. If that is too long, the commonest kinds of piece are only counted, until it fits. A picture
 * without coordinates is told by its cards.
 */
export function altText(scene: Scene): string {
  if (scene.coordinates === false)
    return clipped([`${scene.title}. ${scene.status}.`, ...scene.cards.map(cardText)].join(' '), LONGEST_ALT);
  const byName = [...groupedBy(scene.tokens, ({ name }) => name)].sort(([, a], [, b]) => b.length - a.length);
  const groups = groupsOf(scene.tokens, scene.factions);
  let listed = groups.map((group) => ({ name: group.tokens[0]?.name, text: groupText(group) }));
  const [opening, tallies, closing] = [[heading(scene), ...aimLines(scene)], [] as string[], markLines(scene)];
  const whole = (): string => [...opening, ...listed.map(({ text }) => text), ...tallies, ...closing].join(' ');
  for (const [name, tokens] of byName) {
    if (tokens.length === 1 || whole().length <= LONGEST_ALT) break;
    listed = listed.filter((group) => group.name !== name);
    tallies.push(tallyText(name, tokens));
  }
  return clipped(whole(), LONGEST_ALT);
}
