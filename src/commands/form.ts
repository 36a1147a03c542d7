import type { Options } from './command.js';
import type { MenuAction } from './control.js';
import type { MenuItem } from './reply.js';

interface Labelled {
  /** The key of its value in `Answers`. */
  readonly name: string;
  readonly label: string;
  /** A line under the label. */
  readonly help?: string;
  /** It may be left empty. A `flag` always may. */
  readonly optional?: boolean;
}

interface TextField {
  readonly type: 'line' | 'paragraph';
  readonly value?: string;
  /** Shown while it is empty. */
  readonly hint?: string;
  readonly longest: number;
}

/** A `menu` opens on a tap and holds up to 25. A `radio` shows its 2 to 10 at once. */
interface ChoiceField {
  readonly type: 'menu' | 'radio';
  readonly items: readonly MenuItem[];
}

export type Field = Labelled &
  (TextField | ChoiceField | { readonly type: 'flag'; readonly value?: boolean } | { readonly type: 'file' });

/** It has one to five parts, counting `intro` and each field. Only `intro` is markup. */
export interface Form {
  readonly title: string;
  /** The control that is given the answers. */
  readonly action: MenuAction;
  readonly intro?: string;
  readonly fields: readonly Field[];
}

/** What a form's fields held, read like a command's options. A choice is `text`. */
export type Answers = Pick<Options, 'text' | 'flag' | 'file'>;
