import { pointOf, type Square, squareAt } from '../engine/board/grid.js';
import type { Card, Meter, Scene, Token } from '../engine/scene.js';
import { groupedBy, sortedBy } from '../util/lists.js';
import { capitalised } from '../util/words.js';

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
export function squaresText(squares: readonly Square[]): string {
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
  { name, code, count = 1, size, harm, energy, badges = [], spent }: Token,
  side: string | undefined,
): string {
  const details = [
    ...(side ? [side] : []),
    ...(code && !name.toLowerCase().includes(code.toLowerCase()) ? [`marked ${code}`] : []),
    ...(count > 1 ? [`${count} together`] : []),
    ...(size && size.columns * size.rows > 1 ? [`${size.columns} by ${size.rows} squares`] : []),
    ...meterText(harm?.value ? harm : undefined),
    ...meterText(energy),
    ...badges.map((badge) => badge.name),
    ...(spent && !energy ? ['has acted'] : []),
  ];
  return capitalised(name) + (details.length > 0 ? ` (${details.join(', ')})` : '');
}

interface Crowd {
  readonly text: string;
  readonly tokens: readonly Token[];
}

/** Tokens that are alike, together: the rarest pieces first, and scenery last. */
export function crowdsOf(tokens: readonly Token[], factions: Scene['factions']): Crowd[] {
  const textOf = (token: Token): string => tokenText(token, factions[token.faction ?? '']?.name);
  const namesakes = groupedBy(tokens, ({ name }) => name);
  const ordered = sortedBy(namesakes.values(), (same) => same.length + (same[0]?.faction ? 0 : tokens.length));
  return ordered.flatMap((same) => [...groupedBy(same, textOf)].map(([text, alike]) => ({ text, tokens: alike })));
}

/** Squares that hold several of a crowd are named apart, with their number. */
export function crowdText({ text, tokens }: Crowd): string {
  const bySquare = groupedBy(tokens, ({ at }) => at);
  const byNumber = groupedBy(bySquare, ([, here]) => here.length);
  const parts = [...byNumber].map(
    ([number, squares]) => `${number > 1 ? `${number} each on ` : ''}${squaresText(squares.map(([at]) => at))}`,
  );
  return `${text}: ${parts.join('; ')}.`;
}

export function cardText({ title, active, lines = [], harm, energy, track, slots = [] }: Card): string {
  const carried = slots.map(
    ({ name, items }) => `${name}: ${items.flatMap((item) => item?.name ?? []).join(', ') || 'nothing'}`,
  );
  const facts = [...[harm, energy, track].flatMap(meterText), ...lines, ...carried];
  return `${title}${active ? ' (to play)' : ''}${facts.length > 0 ? `: ${facts.join('; ')}` : ''}.`;
}
