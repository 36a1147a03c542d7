import type { MenuAction } from './control.js';

export interface Form {
  readonly title: string;
  readonly action: MenuAction;
  readonly label: string;
  readonly hint: string;
  readonly value: string;
  readonly longest: number;
}
