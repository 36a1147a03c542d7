import { loadImage } from '@napi-rs/canvas';
import { describe, expect, it } from 'vitest';
import { squaresMarked } from '../../src/engine/aim.js';
import { botTurn } from '../../src/engine/bots/bots.js';
import { seededDice, seededSource } from '../../src/engine/chance/dice.js';
import type { Game } from '../../src/engine/game.js';
import { startGame } from '../../src/engine/play.js';
import { viewOf } from '../../src/engine/position.js';
import { type Scene, withMarks } from '../../src/engine/scene.js';
import { games } from '../../src/games/list.js';
import { isShown } from '../../src/render/board/view.js';
import { isLarge, spanOf } from '../../src/render/framing/frame.js';
import { isIcon } from '../../src/render/icon-set.js';
import { layoutOf } from '../../src/render/layout.js';
import { drawBoard } from '../../src/render/picture.js';
import { altText } from '../../src/render/text.js';
import { setUpFor } from '../support/random-play.js';

const TURNS = 20;

/** The board after each turn of a seeded game of bots, as the next to play sees it. */
function boardsOf(game: Game) {
  const inputs = { chance: seededSource(1) };
  const dice = seededDice(2);
  let { state } = startGame(game, setUpFor(game, Math.min(3, game.players.most)), inputs);
  const scenes: Scene[] = [];
  for (let [next] = game.status(state).awaited; next && scenes.length < TURNS; ) {
    const played = [...botTurn(game, state, { seat: next.seat, level: 'normal', dice }, inputs)];
    const marks = played.flatMap(({ happenings }) =>
      happenings.flatMap(({ event }) => game.narrate(event).marks ?? []),
    );
    state = played.at(-1)!.state;
    [next] = game.status(state).awaited;
    const seat = next?.seat ?? null;
    scenes.push(withMarks(game.scene(viewOf(game, state, seat), seat), marks));
  }
  return scenes;
}

/** The share of the frame that lies between its outermost pieces and marks, with a square to spare round them. */
function shareUsed(scene: Scene) {
  const layout = layoutOf(scene, 'action');
  const squares = [...scene.tokens.map(({ at }) => at), ...scene.marks.flatMap(squaresMarked)];
  const used = spanOf(
    scene,
    squares.filter((square) => isShown(layout, square)),
  );
  const { width, height } = layout.shown;
  return (Math.min(width, used.width + 2) * Math.min(height, used.height + 2)) / (width * height);
}

describe.each(games)('$title', (game) => {
  it('is drawn at full size, with real icons, whole cards and alt text, and close up if it is large', async () => {
    const scenes = boardsOf(game);
    const icons = [...JSON.stringify(scenes).matchAll(/"icon":"([^"]*)"/g)].map(([, icon]) => icon!);
    expect(icons.filter((icon) => !isIcon(icon))).toEqual([]);
    for (const scene of scenes.filter((_, index) => index % 7 === 0)) {
      expect((await loadImage(drawBoard(scene))).width).toBe(1000);
      expect(altText(scene)).toContain(scene.status);
    }
    for (const scene of scenes) {
      const layout = layoutOf(scene, 'action');
      expect(layout.footer.rows.flatMap(({ cards }) => cards)).toEqual(scene.cards);
      expect(layout.cell).toBeGreaterThanOrEqual(42);
      expect(layout.footer.overview > 0).toBe(isLarge(scene));
      if (isLarge(scene)) expect(shareUsed(scene)).toBeGreaterThan(0.5);
      const news = scene.marks.flatMap(squaresMarked);
      expect(news.length === 0 || news.some((square) => isShown(layout, square))).toBe(true);
    }
  });
});
