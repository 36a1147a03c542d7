// The board on the screen: its pictures, its cursor, and the taps and keys that pick a square.

import { type Layer, type LeafletMouseEvent, layerGroup, svgOverlay } from 'leaflet';
import { byId, el } from '../../browser/dom.js';
import { type Side, type Square, squareAt, stepFrom } from '../../engine/board/grid.js';
import type { Scene, Token } from '../../engine/scene.js';
import { type Box, clamp, grown, intersection } from '../../render/drawing/geometry.js';
import { cellOf, type Frame, spanOf, wholeOf } from '../../render/framing/frame.js';
import { boundsOf, Camera, pointAt, SQUARE } from './camera.js';
import { type Painting, paint } from './painting.js';
import { drawRulers } from './rulers.js';

/** The renderer's pixels to one of the screen's. Its pictures are 1,000 wide, and made to be read at 400. */
const DENSITY = 2.5;
/** Sizes of square come in steps, so that what is cached for one fits the next. */
const CELL = { least: 20, most: 180, step: 1.12 };
/** A board of more pixels than this is drawn in part, over a coarse picture of the whole. */
const MOST_PIXELS = 3_500_000;
const COARSE_SIDE = 1200;
/** How far a finger may miss a piece on squares that are too small to tap, in CSS pixels. */
const FINGER = 10;
const ARROWS: Readonly<Record<string, Side>> = {
  ArrowUp: 'north',
  ArrowRight: 'east',
  ArrowDown: 'south',
  ArrowLeft: 'west',
};

/** What the camera is to show. */
export interface Subject {
  /** These must be in view, */
  readonly piece: readonly Square[];
  /** and as many of these as can be. */
  readonly area: readonly Square[];
  /** The least side of a square at which the area is any use, in CSS pixels. */
  readonly least: number;
}
export const NO_SUBJECT: Subject = { piece: [], area: [], least: 0 };

export interface BoardEvents {
  /** `token` is the piece under the finger, `null` for the ground, and left out by a key. A rough tap must give no order. */
  picked(at: Square, token?: Token | null, isRough?: boolean): void;
  /** The keyboard's cursor has moved. */
  pointed(at: Square): void;
  /** It has begun or finished moving or painting. */
  stirred(): void;
}

interface Painted {
  readonly scene: Scene;
  /** As JSON, to compare. */
  readonly frame: string;
  readonly painting: Painting;
}

/** Leaflet's overlay for SVG places and scales any element. */
function overlayOf(element: HTMLElement, area: Box, pane = 'overlayPane'): Layer {
  return svgOverlay(element as unknown as SVGElement, boundsOf(area), { pane });
}

function framesFor(scene: Scene, { square, seen }: Camera): Frame[] {
  const steps = Math.ceil(Math.log(square * DENSITY) / Math.log(CELL.step));
  const cell = Math.round(clamp(CELL.step ** steps, CELL.least, CELL.most));
  const whole = wholeOf(scene);
  if (whole.width * whole.height * cell ** 2 <= MOST_PIXELS) return [{ shown: whole, cell }];
  const { x, y, width, height } = grown(seen, 2);
  const near = { x: Math.floor(x), y: Math.floor(y), width: Math.ceil(width), height: Math.ceil(height) };
  const shown = intersection(near, whole);
  // A large screen shows many squares, and is less dense.
  const affordable = Math.floor(Math.sqrt((2 * MOST_PIXELS) / (shown.width * shown.height)));
  return [
    { shown: whole, cell: Math.floor(COARSE_SIDE / Math.max(whole.width, whole.height)) },
    { shown, cell: Math.min(cell, affordable) },
  ];
}

export class BoardView {
  readonly #element = byId('board');
  readonly #camera = new Camera(this.#element);
  readonly #pictures = layerGroup().addTo(this.#camera.map);
  readonly #cursorLayer = layerGroup().addTo(this.#camera.map);
  #scene?: Scene;
  #cursor?: Square;
  #painted: Painted[] = [];
  #paintsBegun = 0;
  #isPainting = false;

  constructor(private readonly events: BoardEvents) {
    this.#camera.map
      .on('click', (event) => this.#tapped(event))
      .on('move', () => this.#scene && drawRulers(this.#camera, this.#scene))
      .on('movestart zoomstart', () => events.stirred())
      .on('moveend', () => void this.repaint());
    this.#element.addEventListener('keydown', (event) => this.#pressed(event));
  }

  get isBusy(): boolean {
    return this.#isPainting || this.#camera.isMoving;
  }

  show(scene: Scene, { piece, area, least }: Subject): void {
    const isFirst = !this.#scene;
    this.#scene = scene;
    this.#camera.setBoard(scene);
    if (piece.length > 0)
      this.#camera.bringIntoView(spanOf(scene, [...piece, ...area]), spanOf(scene, piece), least, !isFirst);
    this.#cursor ??= piece[0];
    void this.repaint();
  }

  pointAt(at: Square, isUnseen = false): void {
    this.#cursor = at;
    this.#cursorLayer.clearLayers();
    if (this.#scene && !isUnseen)
      this.#cursorLayer.addLayer(overlayOf(el('div.cursor', {}), cellOf(this.#scene, at), 'markerPane'));
  }

  /** If a font or an icon cannot be fetched, the last picture stays until this is called again. */
  async repaint(): Promise<void> {
    const scene = this.#scene;
    if (!scene || this.#camera.isMoving) return;
    const mine = ++this.#paintsBegun;
    this.#isPainting = true;
    this.events.stirred();
    drawRulers(this.#camera, scene);
    const painted = await Promise.all(
      framesFor(scene, this.#camera).map(async (wanted, index, { length }) => {
        // On the coarse picture, pieces that are aimed at would be drawn far too large.
        const drawn = index < length - 1 ? { ...scene, aim: { legal: scene.aim?.legal } } : scene;
        const frame = JSON.stringify(wanted);
        const kept = this.#painted.find((each) => each.scene === scene && each.frame === frame);
        return kept ?? { scene, frame, painting: await paint(drawn, wanted) };
      }),
    ).catch((error: unknown) => reportError(error));
    if (mine !== this.#paintsBegun) return;
    if (painted && painted.some((each, index) => each !== this.#painted[index])) this.#replacePictures(painted);
    this.#isPainting = false;
    this.events.stirred();
  }

  #replacePictures(painted: Painted[]): void {
    this.#pictures.clearLayers();
    // Phones allow little memory for canvases, and are slow to take it back by themselves.
    for (const old of this.#painted) if (!painted.includes(old)) old.painting.canvas.width = 0;
    for (const { painting } of painted) this.#pictures.addLayer(overlayOf(painting.canvas, painting.area));
    this.#painted = painted;
  }

  #tapped({ latlng }: LeafletMouseEvent): void {
    const scene = this.#scene;
    const point = pointAt(latlng);
    const [x, y] = [Math.floor(point.x), Math.floor(point.y)];
    if (!scene || x < 0 || y < 0 || x >= scene.columns || y >= scene.rows) return;
    const { square } = this.#camera;
    const picture = this.#painted.at(-1)?.painting;
    if (square < SQUARE.least - 0.5) {
      const near = picture?.pieceAt(point, FINGER / square);
      this.#camera.closeInOn(point);
      if (near) this.events.picked(near.at, near, true);
      return;
    }
    const token = picture?.pieceAt(point);
    const at = squareAt(x, scene.rows - 1 - y);
    // A piece can hang over the next square, which is then the one that is meant.
    this.events.picked(at, token && (token.size || token.at === at) ? token : null);
  }

  #pressed(event: KeyboardEvent): void {
    const scene = this.#scene;
    if (!scene || event.ctrlKey || event.metaKey || event.altKey) return;
    const cursor = this.#cursor ?? squareAt(0, 0);
    const side = ARROWS[event.key];
    if (side) {
      const at = stepFrom(scene, cursor, side) ?? cursor;
      this.#camera.keepInView(cellOf(scene, at));
      this.events.pointed(at);
    } else if (event.key === 'Enter' || event.key === ' ') {
      if (!event.repeat) this.events.picked(cursor);
    } else if (event.key === '+' || event.key === '=') this.#camera.map.zoomIn();
    else if (event.key === '-') this.#camera.map.zoomOut();
    else return;
    event.preventDefault();
  }
}
