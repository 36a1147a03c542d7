import type { Point } from '../../engine/board/grid.js';
import type { Colour, Icon, Meter, Token } from '../../engine/scene.js';
import { range } from '../../util/lists.js';
import type { DrawContext } from '../board/view.js';
import { along, type Box, boxAround, centreOf, clamp, grown, moved } from '../drawing/geometry.js';
import { widthOf, write } from '../drawing/lettering.js';
import { isolated, outlined, type Pen, stroke, traceBox, traceCircle, traceLine } from '../drawing/pen.js';
import { BLOOD, BONE, GOLD, HUES, INK } from '../drawing/theme.js';
import { drawIcon } from '../icons.js';
import { drawFigure, TINY } from './figures.js';
import { drawPip, type MeterKind, MOST_PIPS } from './meters.js';

const MOST_BADGES = 3;
/** Below this size a meter's empty pips are left out. */
const ROOMY = 56;

interface PlateStyle {
  readonly size: number;
  readonly paint: string;
  readonly colour: string;
  readonly within?: number;
  /** The width that it adds to the text. */
  readonly padding?: number;
}

export function plateAround(
  pen: Pen,
  text: string,
  at: Point,
  style: Pick<PlateStyle, 'size' | 'within' | 'padding'>,
): Box {
  const height = style.size * 1.16;
  return boxAround(at, Math.max(height, widthOf(pen, text, style) + (style.padding ?? style.size * 0.45)), height);
}

/** A word or a number on a small rounded plate. */
export function drawPlate(pen: Pen, text: string, at: Point, style: PlateStyle): void {
  const { size, paint, colour, within } = style;
  const lettering = { size, colour, within, align: 'center' } as const;
  traceBox(pen, plateAround(pen, text, at, style), size * 0.3);
  outlined(pen, paint, INK, clamp(size * 0.09, 1, 2.5));
  write(pen, text, at, lettering);
}

export function drawBadge(pen: Pen, icon: Icon, at: Point, size: number): void {
  traceCircle(pen, at, size / 2);
  outlined(pen, BONE, INK, clamp(size * 0.07, 1, 2.5));
  stroke(pen, GOLD, size * 0.06);
  drawIcon(pen, icon, at, { size: size * 0.78, paint: INK, outline: size * 0.008 });
}

function drawTick(pen: Pen, at: Point, size: number): void {
  traceCircle(pen, at, size / 2);
  outlined(pen, BONE, INK, 2);
  traceLine(pen, [
    moved(at, -size * 0.27, 0),
    moved(at, -size * 0.07, size * 0.22),
    moved(at, size * 0.28, -size * 0.2),
  ]);
  stroke(pen, INK, size * 0.17);
}

/** Pips follow the rim: harm over the top, and energy up the left. */
function drawRimMeter(pen: Pen, kind: MeterKind, { value, of }: Meter, at: Point, size: number): void {
  const pips = size < ROOMY ? value : of;
  const middle = kind === 'harm' ? -Math.PI / 2 : Math.PI * 0.97;
  if (pips > MOST_PIPS || (size < ROOMY && pips > 3)) {
    const [paint, colour] = kind === 'harm' ? [BLOOD, BONE] : [GOLD, INK];
    return drawPlate(pen, String(value), along(at, middle, size * 0.42), {
      size: Math.max(11, size * 0.24),
      paint,
      colour,
    });
  }
  const pip = clamp(size * (kind === 'harm' ? 0.22 : 0.18), 8, 24);
  for (const index of range(pips)) {
    const angle = middle + ((index - (pips - 1) / 2) * pip) / (size * 0.45);
    drawPip(pen, kind, index < value, along(at, angle, size * 0.47), pip);
  }
}

interface State extends Pick<Token, 'code' | 'harm' | 'energy' | 'spent'> {
  readonly colour: Colour;
  readonly count: number;
  readonly badges: readonly Icon[];
}

function paintState(
  pen: Pen,
  { colour, code, count, harm, energy, badges, spent }: State,
  at: Point,
  size: number,
): void {
  if (harm?.value) drawRimMeter(pen, 'harm', harm, at, size);
  if (energy && size >= TINY) drawRimMeter(pen, 'energy', energy, at, size);
  if (code && size >= TINY) {
    const style = {
      size: clamp(size * 0.36, 15, 25),
      paint: HUES[colour].deep,
      colour: BONE,
    };
    drawPlate(pen, [...code.toUpperCase()].slice(0, size < 36 ? 3 : undefined).join(''), moved(at, 0, size * 0.43), {
      ...style,
      within: size * 0.98,
      padding: 6,
    });
  }
  const badge = clamp(size * 0.44, 12, 34);
  for (const [index, icon] of badges.entries()) {
    drawBadge(
      pen,
      icon,
      along(at, -0.42 - (badges.length - 1) * 0.2 + (index * badge * 0.75) / (size * 0.46), size * 0.46),
      badge,
    );
  }
  if (spent && size >= TINY) drawTick(pen, along(at, -2.75, size * 0.42), badge * 0.85);
  if (count > 1) {
    const corner = moved(at, size * 0.3, size * (code ? 0.08 : 0.28));
    drawPlate(pen, String(count), corner, {
      size: clamp(size * 0.44, 14, 28),
      paint: BONE,
      colour: INK,
    });
  }
}

/** Paints a part of a token on a sprite with room for its shadow and for all that juts from its rim. */
function stampPart(
  { pen, sprites }: DrawContext,
  shelf: 'parts' | 'states',
  identity: unknown[],
  box: Box,
  draw: (pen: Pen, middle: Point) => void,
): void {
  const side = 2 * Math.ceil(box.width * 0.66 + 10);
  sprites[shelf].stamp(pen, [...identity, box.width], boxAround(centreOf(box), side), (spritePen) =>
    draw(spritePen, { x: side / 2, y: side / 2 }),
  );
}

/** A striped plate that shows which squares a large piece covers. */
export function drawFootprint({ pen, scene }: DrawContext, token: Token, footprint: Box): void {
  const faction = scene.factions[token.faction ?? ''];
  if (!faction) return;
  const { mid, deep } = HUES[faction.colour];
  const breadth = Math.min(footprint.width, footprint.height);
  const plate = grown(footprint, -clamp(breadth * 0.14, 2.5, 7));
  const stripe = clamp(breadth * 0.2, 5, 11);
  isolated(pen, () => {
    traceBox(pen, plate, 3);
    outlined(pen, deep, INK, 2);
    pen.clip();
    traceLine(pen, [plate, moved(plate, plate.width + plate.height, plate.width + plate.height)]);
    stroke(pen, mid, 2 * (plate.width + plate.height), [stripe, stripe]);
  });
}

export function drawBody(
  context: DrawContext,
  token: Pick<Token, 'icon' | 'faction' | 'colour' | 'spent' | 'initials' | 'prominent'>,
  box: Box,
): void {
  const { icon, colour, spent, initials, prominent } = token;
  const figure = {
    icon,
    colour,
    spent,
    initials,
    counter: context.counters && !prominent,
    faction: context.scene.factions[token.faction ?? ''],
  };
  stampPart(context, 'parts', ['body', figure], box, (pen, middle) => drawFigure(pen, figure, middle, box.width));
}

/** A token's code, count, meters and badges. They are drawn after all bodies and arrows, so that nothing hides them. */
export function drawState(context: DrawContext, token: Token, box: Box): void {
  const { code, count = 1, harm, energy } = token;
  // An empty meter of energy already says that the piece has acted, and so does a whole group in grey.
  const spent = token.spent && !energy && token.group === undefined;
  const badges = (token.badges ?? []).slice(0, MOST_BADGES).map(({ icon }) => icon);
  if (!code && count < 2 && !harm?.value && !energy && !spent && badges.length === 0) return;
  const colour = context.scene.factions[token.faction ?? '']?.colour ?? 'white';
  const state = { colour, code, count, harm, energy, badges, spent };
  stampPart(context, 'states', ['state', state], box, (pen, middle) => paintState(pen, state, middle, box.width));
}
