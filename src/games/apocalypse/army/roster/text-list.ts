export const NO_STAT_LINES =
  'This is a list as text, which has no stat lines that can be read. Save the roster itself, and import that file. ' +
  'In BattleScribe, use Save As or share the roster file (.rosz). In New Recruit, use Export and choose .rosz.';

/** List builders print headings such as `++ Main ++` and costs such as `[60pts]` or `(60 points)`. */
export function isTextList(text: string): boolean {
  return /^ {0,9}\+{2,3} ?\p{L}|[[( ]\d[\d,.]{0,6} ?(pts|points)[\]),]|\p{L} - \d{1,5} ?(pts|points)\b/imu.test(text);
}
