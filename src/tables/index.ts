// All that the layers above may use: the use cases, and views that change nothing. A table is changed only inside
// tables/, so no draft, and no function that takes one, belongs on this list.

export { maySuggest, suggestOrders } from './bots/bot-turns.js';
export type { Situation } from './campaign/campaign.js';
export { choicesFor, makeChoice } from './campaign/choices.js';
export { campaignFor, campaignOf, standingOf } from './campaign/finding.js';
export { openNextMission } from './campaign/next-mission.js';
export { ABSENCE_PER_GAME, PACES, type Pace } from './clocks/clock.js';
export { absenceLeftAt, deadlineOf, timeAtAge } from './clocks/deadlines.js';
export { expiryOf } from './clocks/next-due.js';
export { extendTurn, LIVE_WARNING, PACE_NAMES, paceText, TIMEOUT_NAMES } from './clocks/pace.js';
export { nudge, snooze } from './clocks/reminders.js';
export { leaseDueTables, recoverLeases } from './clocks/scheduler.js';
export { HEARTBEAT, heartbeat, type Shards } from './clocks/uptime.js';
export { type HallChannel, leaseDueHall } from './club/hall/running.js';
export { closeHall, isHall, openHall, wakeHall } from './club/hall/setting-up.js';
export { whyFriendly } from './club/judging.js';
export { type Listing, listingOf, listingsOn } from './club/listings.js';
export { type League, type LeagueRow, leagueOf, type Match, POINTS } from './club/season/league-table.js';
export {
  cancelSeason,
  dropFromSeason,
  GAMES_AT_ONCE,
  joinSeason,
  openSeason,
  requireMayManage,
  requireMayStart,
  requirePlaying,
  SEASON_PLAYERS,
  startSeason,
} from './club/season/membership.js';
export { leaseDueSeasons, type SeasonChannel, SIGN_UP_LIFE } from './club/season/running.js';
export { SEASON_PACES, type Season } from './club/season/season.js';
export { findSeasonIn, loadSeason } from './club/season/storage.js';
export {
  ESTABLISHED,
  type MissionRecords,
  type Standing,
  type Standings,
  setListed,
  standingsOn,
} from './club/standings.js';
export { finishedGamesOf } from './history/finished.js';
export { gistsOf } from './history/first-format.js';
export { packFinishedGames } from './history/packing.js';
export { chaptersBetween, recapFor, replayStep } from './history/recap.js';
export { exportGame, verifyRecord } from './history/records.js';
export { isCarriedOut } from './history/requests.js';
export { FAIR_MEAN, type Stats, statsOf } from './history/stats.js';
export { putLessonAway } from './lessons/giving-way.js';
export { leaveLesson, moveInLesson, startLesson } from './lessons/lessons.js';
export { isIdleLesson, lessonNamed, type Progress, progressOf } from './lessons/progress.js';
export type { LibraryEntry } from './library/entry.js';
export {
  addToLibrary,
  entryWithMap,
  libraryOf,
  mayRemove,
  playableEntry,
  removeFromLibrary,
  withTitle,
} from './library/library.js';
export { BOT_PLAYERS, botGamesFor } from './library/measuring.js';
export { startAgainstBots } from './lobby/against-bots.js';
export { acceptLoadout, bringLoadout, loadoutsAt, otherVersionsOf, tableForLoadout } from './lobby/bringing.js';
export type { Brought } from './lobby/brought.js';
export { inviteToLobby } from './lobby/invitations.js';
export {
  addLoadout,
  deleteLoadout,
  keyOfLoadout,
  LONGEST_LOADOUT_NAME,
  loadoutByKey,
  loadoutsOf,
  type NamedLoadout,
  ownLoadout,
  saveLoadout,
} from './lobby/loadouts.js';
export {
  type FindChannel,
  type NewGame,
  NO_SEAT,
  openLobby,
  seatsFor,
  settingsFrom,
  USUAL_PACE,
  type Venue,
} from './lobby/lobby.js';
export { mayPlayAnother, missionAt, missionMap, otherMissions } from './lobby/missions.js';
export { LONGEST_NAME, tableName, threadName } from './lobby/names.js';
export { type Playable, shippedCampaigns } from './lobby/playable.js';
export { invitingLobbyAfter, openRematch } from './lobby/rematch.js';
export { chooseMission, choosePlayable, choosePreset } from './lobby/rules.js';
export { nextFreeSeat } from './lobby/seating.js';
export { playerCount, rulesOf, startTable } from './lobby/start.js';
export { askWorker, serverOf } from './long-work.js';
export { publicScene } from './outbox/boards.js';
export { awaitedSeat } from './outbox/calls.js';
export {
  type Delivery,
  deliveryDelayed,
  deliveryDone,
  deliveryFailed,
  isStillWanted,
  mayWelcome,
  peopleToNotify,
  tablesWithNotices,
  takeDelivery,
} from './outbox/delivery.js';
export type { Live } from './outbox/live.js';
export { type Editor, type LivePost, leaseStalePosts } from './outbox/live-posts.js';
export type {
  AwaitedSeat,
  BoardNotice,
  CallNotice,
  CampaignNotice,
  GameResult,
  Look,
  NewsNotice,
  Notice,
  PointNotice,
  PostedNotice,
  ProposalNotice,
  TipNotice,
} from './outbox/notices.js';
export { latestGameOfEachChannel, repostTable } from './outbox/reposting.js';
export { pointAt, shareBoard } from './outbox/sharing.js';
export { type Addressee, openTablesOn, peopleToAlert, STRANDED_BY, strand } from './outbox/stranding.js';
export { paced } from './pacing.js';
export { allOf, ownWords, type Phrase, phrase } from './phrase.js';
export { abandonTable } from './play/abandoning.js';
export {
  type Confirmation,
  CrossedOrder,
  canUndo,
  giveOrders,
  LONGEST_LINE,
  MOST_ORDERS,
  type OrderOptions,
  type OrdersGiven,
  OUT_OF_DATE,
  ordersIn,
  StaleButton,
  seatToAct,
  undoOrder,
} from './play/orders.js';
export { pauseTable, resumeTable } from './play/pausing.js';
export { isPlanForThisTurn, playPlan, setPlan } from './play/plans.js';
export { recentTurns, turnName } from './play/rewind.js';
export {
  type AnsweredOrder,
  ownStandingOrders,
  seatStandingOrders,
  setOwnStandingOrder,
  setSeatStandingOrder,
} from './play/standing.js';
export type { Chapter, PlayedBy, Told } from './play/story.js';
export { lookAtGames, type Overview, otherTurnsOf } from './players/overview.js';
export { cityOf } from './players/places.js';
export {
  dayAhead,
  LONGEST_STAND_IN,
  profileOf,
  setAway,
  setQuietHours,
  setReminders,
  setTimeZone,
  shouldOfferZone,
} from './players/preferences.js';
export { forget, isKnown, personalData, removeFromTables } from './players/privacy.js';
export type { Profile } from './players/profile.js';
export { quietText } from './players/quiet-hours.js';
export { reviewServers } from './players/servers.js';
export { COMMON_ZONES, likelyZones, localTime, readZone, searchZones } from './players/time-zones.js';
export { decidersOf, missingConsents } from './proposals/consents.js';
export { stillAsking, subjectOf } from './proposals/pending.js';
export { type Asked, answerProposal } from './proposals/proposals.js';
export { askToRewind, changePace } from './proposals/table-wide.js';
export { AlreadyDone, Declined, decline, orDecline } from './refusal.js';
export { MOST_A_DAY } from './round-ups/held.js';
export { MANY_GAMES } from './round-ups/holding.js';
export { isOfferOpen, questionsFor, stillStands, turnFor } from './round-ups/matters.js';
export type { Matter, RoundUp } from './round-ups/round-up.js';
export { leaseDueRoundUps, type Messenger } from './round-ups/sending.js';
export {
  addBot,
  handOverHosting,
  type Invitation,
  invite,
  joinTable,
  leaveTable,
  removeBot,
  unshare,
} from './seats/join-and-leave.js';
export { admit, DeadLink, Links, type Pass, type Visitor } from './seats/links.js';
export {
  automaticPlayer,
  invitationsAt,
  onDuty,
  ownSeat,
  planForNow,
  seatById,
  seatNamed,
  seatOf,
  seatWithHolder,
  waitOf,
  whoIsAwaited,
} from './seats/queries.js';
export {
  type Actor,
  gameNamed,
  type Host,
  NO_WORKERS,
  openServices,
  type Services,
} from './services.js';
export type { FoundTable } from './storage/loading.js';
export {
  findTableIn,
  idOf,
  type LoadedTable,
  loadTable,
  openTableIdIn,
  openTableIn,
  startedTableIn,
  type TableRef,
  tableIfReadable,
  tableIn,
  tablesOf,
  Unreadable,
} from './storage/loading.js';
export { dropOldControls, hashOfControl, keepControls, keptControl } from './storage/long-ids.js';
export {
  isOver,
  type OpenTable,
  type Plan,
  requirePhase,
  type ShortcutPlace,
  type Table,
  type TableSeat,
  TIMEOUT_POLICIES,
  type TimeoutPolicy,
  type Wait,
  whyNotNow,
} from './table.js';
export { hasTeam, seatInTeam, teammatesToPlay, teammateToPlay } from './team/teammates.js';
export { type CheckedTip, checkTip, giveTip, publicPosition, tipFor } from './team/tips.js';
export { friendAwaitedBy, isHeldUp, reopeningFor, takeUpTurn, waitForFriend } from './team/turn-order.js';
