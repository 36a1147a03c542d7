import type { Scene } from '../../engine/scene.js';
import type { Framing } from '../../render/framing/frame.js';
import { altText, boardText } from '../../render/text.js';
import type { Look } from '../../tables/index.js';
import { LONGEST_TEXT, type Picture, type Reply, textFile } from '../reply.js';
import { fitted, lines, plain, small } from './markup.js';

const LONGEST_PAGE = 4096;

export function pictureOf(scene: Scene, framing?: Framing): Picture {
  return { name: 'board.jpg', scene, framing, alt: altText(scene) };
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

export function boardReply(heading: string, scene: Scene, look: Look): Reply {
  if (look !== 'text') return { text: heading, files: [pictureOf(scene, look)] };
  const text = lines(heading, plain(boardText(scene)));
  return text.length <= LONGEST_TEXT ? { text } : { text: heading, ...boardAsPage(scene) };
}
