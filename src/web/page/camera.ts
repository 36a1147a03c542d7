// Pan and zoom, by Leaflet. All boxes and points here are in squares, counted from the board's top left.

import { CRS, type LatLng, type LatLngBounds, type Map as LeafletMap, latLngBounds, map as mapOn } from 'leaflet';
import type { Point, Size } from '../../engine/board/grid.js';
import { type Box, boxAround, centreOf, clamp, grown, keptWithin, overlap } from '../../render/drawing/geometry.js';
import { wholeOf } from '../../render/framing/frame.js';

/** The side of a square on the screen, in CSS pixels. Below the `least`, a tap closes in. */
export const SQUARE = { least: 15, tappable: 22, easy: 34, largest: 72 };
const MARGIN = 8;

export function boundsOf({ x, y, width, height }: Box): LatLngBounds {
  return latLngBounds([-y - height, x], [-y, x + width]);
}

export function pointAt({ lat, lng }: LatLng): Point {
  return { x: lng, y: -lat };
}

export class Camera {
  readonly map: LeafletMap;
  #board?: Box;
  /** From the start of a movement until its end. */
  isMoving = false;

  constructor(element: HTMLElement) {
    const animates = !matchMedia('(prefers-reduced-motion: reduce)').matches;
    this.map = mapOn(element, {
      crs: CRS.Simple,
      zoomSnap: 0,
      zoomDelta: 0.6,
      wheelPxPerZoomLevel: 40,
      zoomAnimation: animates,
      inertia: animates,
      maxBoundsViscosity: 0.8,
      // A double tap must not move the board from under the finger, and the arrow keys move the cursor.
      doubleClickZoom: false,
      keyboard: false,
      boxZoom: false,
      tapHold: false,
      zoomControl: false,
      attributionControl: false,
      trackResize: false,
    }).setView([0, 0], 0);
    this.map.on('movestart zoomstart', () => (this.isMoving = true)).on('moveend', () => (this.isMoving = false));
    new ResizeObserver(() => this.#fitLimits()).observe(element);
  }

  /** The side of a square on the screen. */
  get square(): number {
    return 2 ** this.map.getZoom();
  }

  get seen(): Box {
    const { x, y } = this.map.getSize();
    return boxAround(pointAt(this.map.getCenter()), x / this.square, y / this.square);
  }

  /** A new board is shown whole. */
  setBoard(size: Size): void {
    if (this.#board?.width === size.columns && this.#board.height === size.rows) return;
    this.#board = wholeOf(size);
    this.#fitLimits();
    this.#go(centreOf(this.#board), this.#squareToFit(this.#board), false);
  }

  /** Moves only if the `piece` cannot be seen or tapped, or the `area` round it could be seen better. */
  bringIntoView(area: Box, piece: Box, least: number, animate: boolean): void {
    const fitting = this.#squareToFit(grown(area, least < SQUARE.tappable ? 2 : 0.5));
    const isTooWide = fitting < least;
    const needed = isTooWide ? grown(piece, 2) : area;
    const isSeen = overlap(grown(this.seen, 0.1), needed) >= overlap(this.#board ?? needed, needed) - 0.01;
    if (isSeen && this.square >= least - 0.5) return;
    const square = clamp(fitting, isTooWide ? SQUARE.tappable : least, Math.max(this.square, SQUARE.easy));
    this.#go(centreOf(isTooWide ? piece : area), square, animate);
  }

  /** Pans just far enough, and at once. */
  keepInView(box: Box): void {
    if (overlap(this.seen, box) > 0.99) return;
    this.map.panInside(boundsOf(box).getCenter(), { padding: [this.square, this.square], animate: false });
  }

  closeInOn(point: Point): void {
    this.#go(point, SQUARE.easy, true);
  }

  #squareToFit({ width, height }: Box): number {
    const { x, y } = this.map.getSize();
    return Math.max(1, Math.min((x - MARGIN) / width, (y - MARGIN) / height));
  }

  #go(centre: Point, wanted: number, animate: boolean): void {
    if (!this.#board) return;
    const square = Math.max(wanted, this.#squareToFit(this.#board));
    const { x, y } = this.map.getSize();
    const limits = grown(this.#board, MARGIN / 2 / square);
    const view = boxAround(centre, Math.min(x / square, limits.width), Math.min(y / square, limits.height));
    this.map.setView(boundsOf(keptWithin(view, limits)).getCenter(), Math.log2(square), { animate });
  }

  #fitLimits(): void {
    if (!this.#board) return;
    const { map } = this;
    const wasWhole = map.getZoom() <= map.getMinZoom() + 0.01;
    map.invalidateSize({ animate: false });
    const whole = this.#squareToFit(this.#board);
    // Leaflet's setters would start to animate.
    Object.assign(map.options, {
      minZoom: Math.log2(whole),
      maxZoom: Math.log2(Math.max(whole * 1.8, SQUARE.largest)),
    });
    if (wasWhole || this.square < whole) this.#go(centreOf(this.#board), whole, false);
    map.setMaxBounds(boundsOf(grown(this.#board, 1)));
  }
}
