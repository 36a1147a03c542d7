import { must } from '../util/result.js';
import { loadoutCommands, loadoutControls } from './army/commands.js';
import { campaignCommands, campaignControls } from './campaign/commands.js';
import { hallCommands } from './club/hall.js';
import { seasonCommands, seasonControl } from './club/season.js';
import { standingsCommand, standingsControls } from './club/standings.js';
import { tablesCommand, tablesControls } from './club/tables.js';
import type { Command } from './command.js';
import type { Control, MenuAction, Work } from './control.js';
import { declineUnreadableId } from './control.js';
import type { Answers } from './form.js';
import { endingCommands, endingControls } from './game/ending.js';
import { newCommand, newControl, newFormControl } from './game/new.js';
import { paceCommands } from './game/pace.js';
import { pausingCommands, pausingControls } from './game/pausing.js';
import { answerControl } from './game/proposals.js';
import { rewindCommand } from './game/rewind.js';
import { rulesControls } from './game/rules.js';
import { seatCommands, seatControls } from './game/seats.js';
import { substituteCommands } from './game/substitutes.js';
import { helpCommand } from './help/help.js';
import { privacyControl } from './help/privacy.js';
import { rulesCommand, rulesControl, tableRulesControl } from './help/rules.js';
import { lessonControls } from './lesson/controls.js';
import { libraryCommands, libraryControls } from './library/commands.js';
import { boardCommand, boardControl, shareControl } from './look/board.js';
import { oddsCommand, oddsControl } from './look/odds.js';
import { recapCommand, whyControl } from './look/recap.js';
import { gifControl, replayCommand, replayControl } from './look/replay.js';
import { statsCommand } from './look/stats.js';
import { dataCommands, forgetControl } from './my/data.js';
import { gamesCommand, gamesControls } from './my/games.js';
import { hoursCommands } from './my/hours.js';
import { settingsCommand, settingsControls } from './my/settings.js';
import { standControl, standingCommand } from './my/standing.js';
import { timeZoneCommand, zoneControl } from './my/time-zone.js';
import { panelControls } from './panel/controls.js';
import { moreControl, standingControl } from './panel/more.js';
import { doCommand } from './play/do.js';
import { planCommand } from './play/plan.js';
import { turnCommand, turnControl } from './play/turn.js';
import { undoCommand } from './play/undo.js';
import { pointCommand, pointControls } from './team/point.js';
import { teamCommand, teamControls } from './team/team.js';
import { tipControls } from './team/tips.js';
import { verbCommands } from './verbs/commands.js';

export const commands: readonly Command[] = [
  helpCommand,
  ...[
    newCommand,
    ...seatCommands,
    ...pausingCommands,
    ...paceCommands,
    rewindCommand,
    ...substituteCommands,
    ...endingCommands,
  ],
  ...[turnCommand, doCommand, undoCommand, boardCommand, recapCommand, planCommand, gamesCommand],
  ...[settingsCommand, timeZoneCommand, ...hoursCommands, standingCommand, ...dataCommands],
  ...[rulesCommand, oddsCommand, statsCommand, standingsCommand, replayCommand],
  ...[pointCommand, teamCommand],
  ...[tablesCommand, ...hallCommands, ...seasonCommands],
  ...[...campaignCommands, ...libraryCommands],
  ...loadoutCommands,
  ...verbCommands,
];

export const controls = [
  turnControl,
  ...panelControls,
  moreControl,
  standingControl,
  boardControl,
  shareControl,
  ...pointControls,
  ...teamControls,
  ...tipControls,
  whyControl,
  oddsControl,
  replayControl,
  gifControl,
  newControl,
  ...seatControls,
  ...rulesControls,
  ...pausingControls,
  ...endingControls,
  answerControl,
  ...loadoutControls,
  ...gamesControls,
  ...settingsControls,
  zoneControl,
  standControl,
  forgetControl,
  ...standingsControls,
  seasonControl,
  ...campaignControls,
  ...libraryControls,
  ...tablesControls,
  newFormControl,
  ...lessonControls,
  privacyControl,
  rulesControl,
  tableRulesControl,
] as const;

function controlNamed(name: string | undefined): Control | undefined {
  return controls.find((each) => each.name === name);
}

/** The words of the id that stands for an action. */
export function wordsOfAction(action: MenuAction): string[] {
  const values: Readonly<Record<string, unknown>> = action;
  const args = Object.entries(must(controlNamed(action.control)).args);
  return [
    action.control,
    ...args.flatMap(([name, argument]) => (values[name] === undefined ? [] : argument.write(values[name]))),
  ];
}

/** What the words of an id ask for, with those that were picked after them. Declines if they cannot be read. */
export function useOf([name, ...words]: readonly string[], answers: Answers): Work {
  return (controlNamed(name) ?? declineUnreadableId()).useWith(words, answers);
}
