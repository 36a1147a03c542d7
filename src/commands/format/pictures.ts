import pLimit from 'p-limit';
import type { Scene } from '../../engine/scene.js';
import { drawBoard, type Framing } from '../../render/picture.js';
import { altText, boardText } from '../../render/text.js';
import type { Look } from '../../tables/index.js';
import { LONGEST_TEXT, type Reply, textFile, type Upload } from '../reply.js';
import { fitted, lines, plain, small } from './markup.js';

const LONGEST_PAGE = 4096;

export async function pictureOf(scene: Scene, framing?: Framing): Promise<Upload> {
  return { name: 'board.jpg', bytes: await drawBoard(scene, framing), alt: altText(scene) };
}

const postsAtOnce = pLimit(2);

/** Posts line up apart, so that a person who waits for a panel is never behind more than two of their pictures. */
export function pictureForPost(scene: Scene, framing?: Framing): Promise<Upload> {
  return postsAtOnce(() => pictureOf(scene, framing));
}

/** Phones do not preview a text file, so only what is too long for a page needs one. */
export function boardAsPage(scene: Scene): Pick<Reply, 'page' | 'files'> {
  const [title, text] = ['The board', boardText(scene)];
  if (plain(text).length <= LONGEST_PAGE) return { page: { title, text: plain(text) } };
  const note = `\n${small('The whole of it is in the file.')}`;
  return {
    page: { title, text: fitted(plain(text), LONGEST_PAGE - note.length) + note },
    files: [textFile('board.txt', text)],
  };
}

export async function boardReply(heading: string, scene: Scene, look: Look): Promise<Reply> {
  if (look !== 'text') return { text: heading, files: [await pictureOf(scene, look)] };
  const text = lines(heading, plain(boardText(scene)));
  return text.length <= LONGEST_TEXT ? { text } : { text: heading, ...boardAsPage(scene) };
}
