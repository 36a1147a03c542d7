// What the page and its server send each other. Both are compiled against this file, which imports nothing, so that the
// page needs none of Node's types. Messages, commands and modals have Discord's shapes, as far as the page reads them.

export interface Player {
  id: string;
  name: string;
  /** How many notifications the player has yet to see. */
  pings: number;
}

export interface Channel {
  id: string;
  name: string;
  kind: 'text' | 'thread' | 'dm';
  pings: number;
}

export type OptionValue = string | number | boolean;

export interface Choice {
  name: string;
  value: OptionValue;
}

export interface CommandOption {
  type: number;
  name: string;
  description: string;
  required?: boolean;
  autocomplete?: boolean;
  choices?: Choice[];
}

export interface Command {
  /** In full, such as `game new`. */
  name: string;
  description: string;
  options: CommandOption[];
}

export interface Picture {
  url: string;
  description?: string;
  filename?: string;
  width?: number;
  height?: number;
}

export interface Attachment extends Picture {
  filename: string;
  content_type: string;
  size: number;
}

export interface Embed {
  author?: { name: string };
  title?: string;
  url?: string;
  description?: string;
  fields?: { name: string; value: string; inline?: boolean }[];
  thumbnail?: Picture;
  image?: Picture;
  footer?: { text: string };
  color?: number;
}

export interface Button {
  type: 2;
  style: number;
  label?: string;
  emoji?: { name: string };
  /** A button has this or a `url`. */
  custom_id?: string;
  url?: string;
  disabled?: boolean;
}

export interface Menu {
  type: 3;
  custom_id: string;
  placeholder?: string;
  options: { label: string; value: string; description?: string; emoji?: { name: string }; default?: boolean }[];
  min_values: number;
  max_values: number;
  disabled?: boolean;
}

export interface Row {
  type: 1;
  components: (Button | Menu)[];
}

/** Of a message in Components V2: a row, a text, a gallery or a file. */
export type Part =
  | Row
  | { type: 10; content: string }
  | { type: 12; items: { media: { url: string }; description?: string }[] }
  | { type: 13; file: { url: string } };

export interface Message {
  id: string;
  content: string;
  embeds: Embed[];
  attachments: Attachment[];
  components: Row[];
  /** If it has one, only this is shown. */
  layout?: Part[];
  flags: number;
  timestamp: string;
  edited_timestamp: string | null;
  interaction_metadata?: { name?: string; user: { global_name?: string } };
}

interface TextInput {
  type: 4;
  style: 1 | 2;
  value?: string;
  placeholder?: string;
  required: boolean;
  min_length: number;
  max_length: number;
}

/** Text, a menu, radio buttons, a checkbox or an upload. */
export type ModalInput = { custom_id: string } & (
  | TextInput
  | { type: 3 | 21; options: Menu['options']; required: boolean }
  | { type: 23; default?: boolean }
  | { type: 19; required: boolean }
);

export interface Label {
  label: string;
  description?: string;
  component: ModalInput;
}

export interface Modal {
  custom_id: string;
  title: string;
  components: (Label | { content: string })[];
}

/** What a modal's fields hold, by custom id. */
export type Entries = Record<string, string | boolean>;

/** The answer to `GET view`: one channel, as one player sees it. */
export interface View {
  bot: { id: string; name: string; online: boolean };
  playerId: string;
  channelId: string;
  players: Player[];
  channels: Channel[];
  commands: Command[];
  messages: Message[];
  /** The ids of those that pinged the player. */
  pinging: string[];
}

/** What a player does. It is sent to `POST act`, with the `channel` in which it was done. */
export type Action =
  | { kind: 'slash'; name: string; values: Record<string, OptionValue> }
  | { kind: 'autocomplete'; name: string; values: Record<string, OptionValue>; focused: string }
  | { kind: 'click'; message: string; customId: string }
  | { kind: 'select'; message: string; customId: string; values: string[] }
  | { kind: 'submit'; customId: string; fields: Entries };

/** The bot's answer to an action. */
export interface Answer {
  message?: Message;
  modal?: Modal;
  choices?: Choice[];
}

/** The body of any response that is not a success. */
export interface Failure {
  message: string;
}
