import { byId } from '../../browser/dom.js';
import type { Square } from '../../engine/board/grid.js';
import type { Scene, Token } from '../../engine/scene.js';
import { squaresSelected } from '../../render/aim/spots.js';
import { squareText } from '../../render/text.js';
import { HOUR } from '../../util/time.js';
import type { Board, Tap } from '../protocol.js';
import { BoardView, NO_SUBJECT, type Subject } from './board.js';
import { SQUARE } from './camera.js';
import { closeDialog, showCards, showHelp, showText, showWhy } from './dialogs.js';
import { Session } from './session.js';
import { drawSheet } from './sheet.js';
import { Slider } from './slider.js';

const session = new Session((moved) => (moved ? draw() : drawState()));
const slider = new Slider(draw);
const view = new BoardView({ picked, pointed, stirred: drawState });
/** With its marks and its aim. */
let shown: Scene | undefined;
/** A square that was tapped while the answer to a tap on another was awaited. */
let queued: Tap | undefined;
let lastPicked: Square | undefined;

function pointed(at: Square): void {
  view.pointAt(at);
  byId('about').textContent = shown ? squareText(shown, at) : '';
}

/** A player's tap is answered on the board, where a cursor would only be in the way. */
function touched(at: Square): void {
  view.pointAt(at, !!shown?.aim);
  byId('about').textContent = shown ? squareText({ ...shown, aim: undefined }, at) : '';
}

function send(tap: Tap): void {
  if (session.isBusy) return;
  slider.toNow();
  const counter = session.board?.seat?.counter;
  if (tap.do !== 'square') [lastPicked, byId('about').textContent] = [undefined, ''];
  void session.tap(tap).then(() => {
    const next = queued;
    queued = undefined;
    // A quick player taps a piece and its square without waiting. After an order, the board is no longer the one they saw.
    if (next && counter === session.board?.seat?.counter) send(next);
  });
}

function picked(at: Square, token?: Token | null, ask?: boolean): void {
  if (token === undefined) pointed(at);
  else touched(at);
  if (slider.past || !session.screen) return;
  const tap: Tap = { do: 'square', at, token: token && token.name, ask };
  if (session.isBusy) queued = lastPicked && lastPicked !== at ? tap : undefined;
  else {
    lastPicked = at;
    send(tap);
  }
}

/** The header has room for a deadline only when it matters. */
function warningOf(due = Infinity): string {
  return due - Date.now() < HOUR ? `Due ${new Date(due).toLocaleTimeString([], { timeStyle: 'short' })}. ` : '';
}

function drawHeader({ scene, status, seat }: Board): void {
  const isAwaited = !!seat?.tools;
  const { title, status: round } = slider.past?.scene ?? scene;
  document.title = `${isAwaited ? 'Your turn · ' : ''}${title}`;
  byId('title').textContent = title;
  byId('round').textContent = round;
  byId('status').textContent = isAwaited ? warningOf(seat.due) + status : (seat?.label ?? 'Spectator');
  byId('status').classList.toggle('awaited', isAwaited);
}

/** What the camera must show, and what it should. After a fight it stays, though the next piece may be elsewhere. */
function subjectOf(scene: Scene, isResult: boolean): Subject {
  const { legal = [], targets = [], marks = [] } = scene.aim ?? {};
  if (isResult && session.news?.marks.some(({ kind }) => kind === 'attack' || kind === 'dice')) return NO_SUBJECT;
  const ways = marks.flatMap((mark) => {
    if (mark.kind === 'attack') return [mark.from, mark.to];
    return mark.kind === 'way' ? mark.squares : [];
  });
  const selected = squaresSelected(scene);
  const piece = selected.length > 0 ? selected : ways;
  const named = [...ways, ...targets.map(({ at }) => at)];
  const { confirms, focus } = session.screen ?? {};
  if (!confirms && legal.length > 0) return { piece, area: legal, least: SQUARE.tappable };
  // What is being asked about is shown whole, however small.
  return { piece, area: named, least: confirms || focus?.start ? 0 : SQUARE.least };
}

function draw(): void {
  const { board } = session;
  if (!board) return;
  slider.setTurns(board.turn);
  const { past } = slider;
  const { news, screen } = past ? { ...past, screen: undefined } : session;
  const { scene } = past ?? board;
  const isResult = shown !== undefined && session.hasJustOrdered;
  shown = { ...scene, marks: [...scene.marks, ...(news?.marks ?? [])], aim: screen?.aim };
  if (news) byId('about').textContent = '';
  byId('slider').hidden = !!screen;
  drawHeader(board);
  const then = past && {
    board: { ...board, seat: undefined, status: 'An earlier turn, as everyone saw it.' },
    news,
    note: [],
  };
  drawSheet(then ?? session, send);
  view.show(shown, subjectOf(shown, isResult));
  drawState();
}

function drawState(): void {
  const { ending, trouble, isBusy } = session;
  document.body.ariaBusy = String(!ending && (isBusy || view.isBusy || slider.isBusy || !session.board));
  document.body.classList.toggle('waiting', isBusy);
  if (byId('trouble').textContent !== (trouble ?? '')) byId('trouble').textContent = trouble ?? '';
  if (!ending) return;
  // Whoever has lost a seat does not keep its cards on the screen.
  closeDialog();
  byId('game').hidden = true;
  byId('ending').hidden = false;
  byId('ending-text').textContent = ending;
}

byId('cards').onclick = () => shown && void showCards(shown, slider.past ? undefined : session.board?.seat);
byId('why').onclick = () => void showWhy(slider.past?.turn);
byId('text').onclick = () => shown && showText(shown, picked);
byId('help').onclick = () => showHelp(session.board?.seat);
byId('game').onkeydown = ({ key }) => {
  if (key === 'Escape' && session.screen) send({ do: 'focus', focus: { piece: session.screen.focus.piece } });
};
void session.look();
