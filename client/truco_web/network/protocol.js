// Written by client/generate.py from truco_protocol. Don't edit it.

/**
 * @typedef {"play" | "discard" | "envido" | "real_envido" | "falta_envido" | "flor" | "achico" |
 *   "contraflor" | "contraflor_al_resto" | "truco" | "retruco" | "vale_cuatro" | "quiero" |
 *   "no_quiero" | "mazo"} Action
 * @typedef {"easy" | "normal" | "hard"} Level
 * @typedef {{deal: number, mano: number, pica_pica: boolean, gallo?: number, type: "dealt"}} Dealt
 * @typedef {{seat: number, by_clock?: boolean, type: "discarded"}} Discarded
 * @typedef {{duel: number, seats: Array<number>, type: "duel_started"}} DuelStarted
 * @typedef {{seat: number, card: string, by_clock?: boolean, type: "played"}} Played
 * @typedef {{seat: number, action: string, waits: boolean, by_clock?: boolean, type: "said"}} Said
 * @typedef {{type: "envido_annulled"}} EnvidoAnnulled
 * @typedef {{seat: number, contest: string, tanto: number | null, passes: boolean, type: "spoke"}}
 *   Spoke
 * @typedef {{trick: number, seat: number | null, type: "trick_ended"}} TrickEnded
 * @typedef {{team: number, points: number, reason: string, call?: string, type: "scored"}} Scored
 * @typedef {{seat: number, contest: string, tanto: number, cards: Array<string>, type: "shown"}}
 *   Shown
 * @typedef {{team: number | null, seat?: number, rival?: number, points?: Array<number>, type:
 *   "hand_ended"}} HandEnded
 * @typedef {{team: number, type: "match_ended"}} MatchEnded
 * @typedef {{team: number, points: number, partner?: number, type: "marked"}} Marked
 * @typedef {{hand: number, pica_pica: boolean, type: "hand_marked"}} HandMarked
 * @typedef {{team: number | null, points: number, partner?: number, type: "unmarked"}} Unmarked
 * @typedef {{seat: number, signal: string, caught: boolean, type: "signalled"}} Signalled
 * @typedef {{seat: number, phrase: string, tanto: number | null, type: "phrased"}} Phrased
 * @typedef {{seat: number, call: string, opens: boolean, leaning?: string, type: "consulted"}}
 *   Consulted
 * @typedef {{seat: number, advice: string, call: string, opens: boolean, type: "advised"}} Advised
 * @typedef {{seat: number, type: "asked_cards"}} AskedCards
 * @typedef {{seat: number, occasion: string, line: number, type: "quipped"}} Quipped
 * @typedef {{seat: number, verse: number, type: "recited"}} Recited
 * @typedef {{kind: string, name: string, type: "notice"}} Notice
 * @typedef {{kind: string, name: string, other: string, type: "table_news"}} TableNews
 * @typedef {Dealt | Discarded | DuelStarted | Played | Said | EnvidoAnnulled | Spoke | TrickEnded |
 *   Scored | Shown | HandEnded | MatchEnded | Marked | HandMarked | Unmarked | Signalled | Phrased
 *   | Consulted | Advised | AskedCards | Quipped | Recited | Notice | TableNews} GameEvent
 * @typedef {{accepted: number, declined: number, match: boolean}} Stakes
 * @typedef {{action: string, card?: string, stakes?: Stakes, points?: number, with_flor?: number,
 *   may_lose?: boolean, wins_for?: number}} Offer
 * @typedef {{call: string, opens: boolean, advice: Array<string>}} Topic
 * @typedef {{advice: string, action: string, stakes: Stakes}} AdvisedBet
 * @typedef {{seats: Array<number>, sides: Array<number>, tricks: Array<number | null>, worth:
 *   number, quiero: number | null, envido_open: boolean, flores: Array<number>, spoken:
 *   Array<Spoke>, shown: Array<Shown>, points: Array<number>, over: boolean, winner: number | null,
 *   best: Array<Array<number>>}} HandView
 * @typedef {{action: string, seat: number}} Call
 * @typedef {{team: number | null, points: number, partner?: number}} SheetLine
 * @typedef {{marks: Array<SheetLine>, falta: Array<number>, may_unmark: boolean}} Sheet
 * @typedef {{seat: number | null, cards: Array<string | null>, tanto: number | null, flor: number |
 *   null, offers: Array<Offer>, signals: Array<Signalled>, talk: Array<GameEvent>, team_chat:
 *   boolean, team_talk: boolean, phrases: Array<string>, owes_tanto: boolean, owed_signals:
 *   Array<string>, heir?: number, consult?: Topic, advise?: Topic, advised_bets?:
 *   Array<AdvisedBet>, deal: number, mano: number | null, score: Array<number>, winner: number |
 *   null, pica_pica: boolean, hands: Array<HandView>, played: Array<Array<string>>, turn: number |
 *   null, awaited: number | null, call: Call | null, stakes: Stakes | null, waiting_truco: Call |
 *   null, gallo?: number, discard_due?: boolean, duels?: Array<Array<number>>, sheet?: Sheet}} View
 * @typedef {{name: string, deal: number, cards: number}} FormerSitter
 * @typedef {{name: string, bot: string | null, connected: boolean, stand_in: boolean, sits_out:
 *   boolean, no_device: boolean, former: FormerSitter | null}} SeatInfo
 * @typedef {{name: string, seat: number, own: boolean, asked: Array<number>, other: string}}
 *   SeatClaim
 * @typedef {{name: string, seat: number, accepted: boolean}} SeatOffer
 * @typedef {{players: number, target: number, flor: boolean, pica_pica: boolean, falta: string,
 *   real_cards: boolean, clock: number, catch_signals: boolean, best_of: number, winners_stay:
 *   boolean, hints: boolean, buenas: number, pica_pica_applies: boolean, teams: Array<number>,
 *   table: string, phase: string, locked: boolean, owner: number, seats: Array<SeatInfo | null>,
 *   watchers: Array<string>, tally: Array<number>, match: number | null, timed_out: Array<number>,
 *   claims: Array<SeatClaim>, queue: Array<string>, next_up: Array<string>, barred: Array<string>,
 *   series: Array<number>, series_winner: number | null, round: string | null, conceded_by: string,
 *   annulled: boolean, screens: Array<string>, away: Array<string>, tournament: string, organiser:
 *   string, number: number, expected: Array<string>, scorekeeper: string, seat_offers:
 *   Array<SeatOffer>, agreed: Array<string>, undecided: Array<string>, continues: string,
 *   resumes_from: Array<number>}} TableInfo
 * @typedef {{action: string, card?: string, grounds?: string, percent?: number, text?:
 *   Record<string, string>}} Hint
 * @typedef {{lesson: number, lessons: number, title: Record<string, string>, text?: Record<string,
 *   string>, move?: Hint, strayed: boolean, over: boolean, shows_ranking: boolean}} Teaching
 * @typedef {{line?: Record<string, string>, aloud?: Record<string, string>, partner?: number}} Told
 * @typedef {{said: number, action?: string}} Counsel
 * @typedef {{events: Array<Told>, talk?: Array<Record<string, string>>, spoken?:
 *   Array<Record<string, string>>, questions?: Record<string, Record<string, string>>, labels?:
 *   Record<string, Record<string, string>>, explained?: Record<string, string>, question?: number,
 *   advice?: Array<Counsel>, may_recite?: boolean, envido_first?: boolean}} MoveWords
 * @typedef {{command: Command, label: Record<string, string>, name: string, menu: string,
 *   question?: Record<string, string>, needs?: Array<string>, choices?: Array<string>, group?:
 *   Record<string, string>, note?: Record<string, string>, seat?: number}} ListedAction
 * @typedef {{actions: Array<ListedAction>, title?: Record<string, string>, tally?: Record<string,
 *   string>, status?: Record<string, string>, request?: Record<string, string>, waiting?:
 *   Record<string, string>, position?: Record<string, string>, reveal?: Record<string, string>,
 *   is_owner: boolean, is_next: boolean, has_played: boolean}} TableGuide
 * @typedef {{version: number, events: Array<GameEvent>, view: View, table: TableInfo, recap:
 *   boolean, clock: number | null, watcher?: string, pauses?: Array<number>, teaching?: Teaching,
 *   words?: MoveWords, guide?: TableGuide, type: "update"}} Update
 * @typedef {{players: number, target: number, flor: boolean, pica_pica: boolean, falta: string,
 *   real_cards: boolean, buenas: number, pica_pica_applies: boolean, teams: Array<number>, match:
 *   number, ended: number, names: Array<string>, score: Array<number>, winner: number, conceded:
 *   boolean, conceded_by: string, annulled: boolean, earlier: Array<Array<string>>, bots:
 *   Array<number>, played_at: string}} PastMatch
 * @typedef {{name: string, played: number, won: number, bot_played?: number, bot_won?: number,
 *   rating?: number}} Standing
 * @typedef {{people: Array<Standing>, partnerships: Array<Standing>}} Night
 * @typedef {{matches: number, envidos_won: number, trucos_declined: number, shutouts: number,
 *   unrecorded?: number}} Figures
 * @typedef {{tournament: string, ended: number, format: string, champions: Array<string>,
 *   played_at: string}} PastTournament
 * @typedef {{name: string, played: number, won: number, bot_played: number, bot_won: number,
 *   rating: number | null, streak: number, partners: Array<Standing>, rivals: Array<Standing>,
 *   ratings: Array<number>, matches: Array<PastMatch>, figures: Figures, titles:
 *   Array<PastTournament>}} Person
 * @typedef {{players: number, target: number, flor: boolean, pica_pica: boolean, falta: string,
 *   real_cards: boolean, clock: number, catch_signals: boolean, best_of: number, winners_stay:
 *   boolean, hints: boolean, tournament: string, format: string, phase: string, organiser: string,
 *   locked: boolean, final_best_of: number, seeded: boolean, third_place: boolean, called:
 *   Record<string, number>}} TournamentInfo
 * @typedef {{team: number, names: Array<string>, no_device: Array<string>, bots: Array<string>,
 *   withdrawn: boolean}} TeamInfo
 * @typedef {{fixture: number, round: number, group: number | null, teams: Array<number | null>,
 *   after: Array<number | null>, best_of: number, table: string | null, number: number | null,
 *   players: Array<string>, real_cards: boolean, may_change_deck: boolean, score: Array<number> |
 *   null, winner: number | null, matches: Array<number>, ending?: string, from_groups?:
 *   Array<[number, number] | null>, for_third?: boolean}} FixtureInfo
 * @typedef {{fixture: number, score: Array<number>, series: Array<number>, has_begun: boolean,
 *   expected: Array<string>, away: Array<string>, barred: Array<string>, claims: Array<SeatClaim>,
 *   to_confirm: number | null}} LiveTable
 * @typedef {{team: number, group: number | null, played: number, won: number, scored: number,
 *   conceded: number, decided_by: string | null}} TeamStanding
 * @typedef {{players: number, target: number, flor: boolean, pica_pica: boolean, falta: string,
 *   real_cards: boolean, clock: number, catch_signals: boolean, best_of: number, winners_stay:
 *   boolean, hints: boolean, tournament: string, format: string, phase: string, organiser: string,
 *   locked: boolean, final_best_of: number, seeded: boolean, third_place: boolean, called:
 *   Record<string, number>, teams: Array<TeamInfo>, unpaired: Array<Array<string>>, left_over:
 *   Array<string>, spares: Array<string>, fixtures: Array<FixtureInfo>, live: Array<LiveTable>,
 *   standings: Array<TeamStanding>, champion: number | null, podium: Array<number>, has_room:
 *   boolean}} TournamentState
 * @typedef {{name: string | null, team: number | null, is_organiser: boolean, is_spare: boolean}}
 *   YourPart
 * @typedef {{table: string, cause: string}} LostPlace
 * @typedef {{addresses: Array<string>, awaits_invitation: boolean}} Listening
 * @typedef {{port: number, fingerprint: string | null}} SshAccess
 * @typedef {{events: Array<GameEvent>, view: View, names?: Array<string>, by?: string, talk:
 *   Array<GameEvent>, words?: MoveWords}} ReplayStep
 * @typedef {{deal: number, step: number, name: string, call: string}} Bluff
 * @typedef {{players: number, target: number, flor: boolean, pica_pica: boolean, falta: string,
 *   real_cards: boolean, buenas: number, pica_pica_applies: boolean, teams: Array<number>, match:
 *   number, deal: number, deals: number, names: Array<string>, steps: Array<ReplayStep>, scores:
 *   Array<Array<number>>, undecided: Array<string>, may_reveal: boolean, cards?:
 *   Array<Array<string>>, discarded?: string, bluffs: Array<Bluff>}} ReplayedDeal
 * @typedef {{deal: number, step: number, made: Hint, cost: number, better?: Hint, cards?:
 *   Array<string>, tanto?: number, title?: Record<string, string>, text?: Record<string, string>}}
 *   Moment
 * @typedef {{deal: number, deals: number, chance: number, moments: Array<Moment>, without_talk:
 *   boolean}} ReviewedDeal
 * @typedef {{label: Record<string, string>, fixture?: number, name?: string}} Matter
 * @typedef {{actions: Array<ListedAction>, outlook?: Record<string, string>, request?:
 *   Record<string, string>, obstacle?: Record<string, string>, matters: Array<Matter>, is_still_in:
 *   boolean}} TournamentGuide
 * @typedef {{guide?: TournamentGuide, rounds?: Record<number, Record<string, string>>, statuses?:
 *   Record<number, Record<string, string>>}} TournamentWords
 * @typedef {{label: Record<string, string>, text: string}} Reading
 * @typedef {{text: string, names: Array<string>, doubt?: Record<string, string>, readings?:
 *   Array<Reading>}} ListLine
 * @typedef {{players: number, target: number, flor: boolean, pica_pica: boolean, falta: string,
 *   real_cards: boolean}} HouseRules
 * @typedef {{seat: number, name: string, bot: "easy" | "normal" | "hard" | null}} SharedSitter
 * @typedef {{rules: HouseRules, sitters: Array<SharedSitter>, score: Array<number>, winner: number,
 *   conceded: boolean, conceded_by: string, annulled: boolean, continues: string}} SharedMatch
 * @typedef {{format: "knockout" | "league" | "groups", champions: Array<string>}} SharedTitle
 * @typedef {{id: string, revision: number, host: string, ended: number, private: boolean, match:
 *   SharedMatch | null, title: SharedTitle | null}} SharedResult
 * @typedef {{part: number, digest: string, results: Array<SharedResult>}} RecordPart
 * @typedef {{type: "ok", id: string, token?: string, server?: string, table?: string, seat?:
 *   number, tables?: Array<TableInfo>, matches?: Array<PastMatch>, standings?: Array<Standing>,
 *   more?: boolean, night?: Night, person?: Person, wins?: Array<number>, tournament?: string,
 *   tournaments?: Array<TournamentInfo>, past_tournaments?: Array<PastTournament>, state?:
 *   TournamentState, you?: YourPart, code?: string, lost?: LostPlace, listening?: Listening, ssh?:
 *   SshAccess, replay?: ReplayedDeal, hint?: Hint, review?: ReviewedDeal, actions?:
 *   Array<ListedAction>, words?: TournamentWords, text?: Record<string, string>, lines?:
 *   Array<ListLine>, parts?: Array<RecordPart>, count?: number}} Ok
 * @typedef {{type: "error", id: string | null, code: string, message: string, reason?: string,
 *   seat?: number, fixtures?: Array<number>, names?: Array<string>}} Refusal
 * @typedef {{type: "chat", name: string, seat: number | null, to: string, text: string}} ChatLine
 * @typedef {{type: "left", table: string, why: string, cause?: string}} Left
 * @typedef {{type: "tournament", state: TournamentState, you: YourPart, words?: TournamentWords}}
 *   TournamentUpdate
 * @typedef {{type: "tournament_live", tournament: string, live: Array<LiveTable>, words?:
 *   TournamentWords}} LiveUpdate
 * @typedef {{type: "tournament_cancelled", tournament: string}} TournamentCancelled
 * @typedef {{type: "tournament_opened", tournament: TournamentInfo}} TournamentOpened
 * @typedef {{type: "people_changed"}} PeopleChanged
 * @typedef {Update | Ok | Refusal | ChatLine | Left | TournamentUpdate | LiveUpdate |
 *   TournamentCancelled | TournamentOpened | PeopleChanged} Message
 * @typedef {{players: number, target: number, flor: boolean, pica_pica: boolean, falta: string,
 *   real_cards: boolean, clock: number, catch_signals: boolean, best_of: number, winners_stay:
 *   boolean, hints: boolean}} TableSettings
 * @typedef {{name: string, bot: "easy" | "normal" | "hard" | null, no_device: boolean}} ResumedSeat
 * @typedef {{continues: string, score: Array<number>, seats: Array<ResumedSeat | null>, mano:
 *   number, series: Array<number> | null}} Resume
 * @typedef {{type: "hello", protocol: number, name: string, token?: string | null, other_tokens?:
 *   Array<string> | null, guided?: boolean} | {type: "ping"} | {type: "tables", host_key?: string}
 *   | {type: "actions", tournament?: string, fixture?: number | null, team?: number | null, name?:
 *   string | null, trying?: Command | null} | {type: "invite"} | {type: "history", before?: number
 *   | null} | {type: "replay", match: number, deal?: number} | {type: "review", match: number,
 *   deal?: number} | {type: "reveal", match: number} | {type: "person", name: string} | {type:
 *   "head_to_head"} | {type: "results_text", tournament?: string} | {type: "results", have?:
 *   Array<string>} | {type: "offer_results", results: Array<SharedResult>, more?: boolean, own?:
 *   boolean} | {type: "take_results", name: string, take?: boolean} | {type: "vouch", name: string,
 *   yes?: boolean, host_key?: string} | {type: "forget", name: string, host_key: string} | {type:
 *   "tell_of_people", host_key: string} | {type: "start", match?: number | null, score?:
 *   Array<number> | null} | {type: "switch_deck", match?: number | null} | {type: "add_bot",
 *   match?: number | null, table?: string, seat: number, level?: "easy" | "normal" | "hard"} |
 *   {type: "stand_in", match?: number | null, table?: string, seat: number, level?: "easy" |
 *   "normal" | "hard"} | {type: "remove", match?: number | null, table?: string, seat: number} |
 *   {type: "shuffle", match?: number | null, even?: boolean} | {type: "hand_controls", match?:
 *   number | null, seat: number} | {type: "put_out", match?: number | null, table?: string, name:
 *   string} | {type: "let_in", table?: string, name: string} | {type: "join", table: string, seat?:
 *   number | null, pin?: string} | {type: "watch", table: string, pin?: string, screen?: boolean} |
 *   {type: "learn", lesson?: number} | {type: "leave", match?: number | null} | {type: "seat_code"}
 *   | {type: "claim", table: string, seat?: number | null, code?: string, pin?: string} | {type:
 *   "answer_claim", seat: number, allow: boolean, name?: string | null, table?: string, host_key?:
 *   string} | {type: "queue", waiting?: boolean, pin?: string} | {type: "stand_up", match?: number
 *   | null} | {type: "take_controls", match?: number | null, pin?: string} | {type:
 *   "withdraw_claim"} | {type: "offer_seat", match?: number | null, name?: string} | {type:
 *   "answer_offer", accept: boolean} | {type: "act", seen: number, action: "play" | "discard" |
 *   "envido" | "real_envido" | "falta_envido" | "flor" | "achico" | "contraflor" |
 *   "contraflor_al_resto" | "truco" | "retruco" | "vale_cuatro" | "quiero" | "no_quiero" | "mazo",
 *   card?: string | null} | {type: "concede", match?: number | null} | {type: "hint"} | {type:
 *   "create", players: number, target?: number, flor?: boolean, pica_pica?: boolean, falta?:
 *   string, real_cards?: boolean, clock?: number, catch_signals?: boolean, best_of?: number,
 *   winners_stay?: boolean, hints?: boolean, pin?: string, resume?: Resume | null} | {type:
 *   "configure", match?: number | null, players?: number | null, target?: number | null, flor?:
 *   boolean | null, pica_pica?: boolean | null, falta?: string | null, real_cards?: boolean | null,
 *   clock?: number | null, catch_signals?: boolean | null, best_of?: number | null, winners_stay?:
 *   boolean | null, hints?: boolean | null, pin?: string | null} | {type: "seat_guest", match?:
 *   number | null, seat: number, name: string, corrects?: boolean | null} | {type: "queue_guest",
 *   name: string, waiting?: boolean} | {type: "mark", seen: number, team: number, points: number,
 *   partner?: number | null} | {type: "mark_hand", seen: number} | {type: "unmark", seen: number} |
 *   {type: "chat", match?: number | null, deal?: number | null, text: string, to?: "all" | "team"}
 *   | {type: "signal", match?: number | null, deal?: number | null, signal: "eyebrows" | "wink" |
 *   "mouth_right" | "mouth_left" | "bitten_lip" | "kiss" | "open_mouth" | "tilted_head" |
 *   "closed_eyes"} | {type: "phrase", match?: number | null, deal?: number | null, phrase:
 *   "play_high" | "come_to_me" | "call_truco" | "dont_call" | "ask_tanto" | "my_tanto" |
 *   "going_to_you" | "tie_it" | "call_envido" | "fold", tanto?: number | null} | {type:
 *   "ask_cards", match?: number | null, deal?: number | null} | {type: "consult", match?: number |
 *   null, deal?: number | null, seen?: number | null, leaning?: "accept" | "decline" | "raise" |
 *   null, call?: "play" | "discard" | "envido" | "real_envido" | "falta_envido" | "flor" | "achico"
 *   | "contraflor" | "contraflor_al_resto" | "truco" | "retruco" | "vale_cuatro" | "quiero" |
 *   "no_quiero" | "mazo" | null} | {type: "advise", match?: number | null, deal?: number | null,
 *   seen?: number | null, advice: "accept" | "decline" | "raise"} | {type: "recite", match?: number
 *   | null, deal?: number | null} | {type: "tournament_create", players: number, target?: number,
 *   flor?: boolean, pica_pica?: boolean, falta?: string, real_cards?: boolean, clock?: number,
 *   catch_signals?: boolean, best_of?: number, winners_stay?: boolean, hints?: boolean, format:
 *   "knockout" | "league" | "groups", pin?: string, final_best_of?: 1 | 3 | 5, seeded?: boolean,
 *   third_place?: boolean} | {type: "tournament_watch", tournament: string, pin?: string} | {type:
 *   "tournament_enter", tournament: string, pin?: string, partner?: string, is_me?: boolean} |
 *   {type: "tournament_add", tournament: string, names: Array<string>, bot?: "easy" | "normal" |
 *   "hard" | null} | {type: "tournament_add_all", tournament: string, parties:
 *   Array<Array<string>>} | {type: "tournament_read", tournament: string, text: string} | {type:
 *   "tournament_remove", tournament: string, name: string, spare?: boolean} | {type:
 *   "tournament_start", tournament: string} | {type: "tournament_result", tournament: string,
 *   fixture: number, winner: number, score?: Array<number> | null, confirm?: boolean} | {type:
 *   "tournament_clear", tournament: string, fixture: number, confirm?: boolean} | {type:
 *   "tournament_withdraw", tournament: string, team: number, withdrawn?: boolean, send_next?:
 *   boolean, confirm?: boolean} | {type: "tournament_replace", tournament: string, name: string,
 *   by: string} | {type: "tournament_real_deck", tournament: string, fixture: number, real_cards?:
 *   boolean} | {type: "tournament_confirm", tournament: string, fixture: number} | {type:
 *   "tournament_hand_controls", tournament: string, name: string, host_key?: string} | {type:
 *   "tournament_cancel", tournament: string}} Command
 */

export const PROTOCOL_VERSION = 1;
export const ENVIDO_CALLS = /** @type {const} */ (["envido", "real_envido", "falta_envido"]);
export const LEVELS = /** @type {const} */ (["easy", "normal", "hard"]);
export const DEFAULT_LEVEL = "normal";
export const PHRASES = /** @type {const} */ (["play_high", "come_to_me", "call_truco", "dont_call", "ask_tanto", "my_tanto", "going_to_you", "tie_it", "call_envido", "fold"]);
export const SIGNALS = /** @type {const} */ (["eyebrows", "wink", "mouth_right", "mouth_left", "bitten_lip", "kiss", "open_mouth", "tilted_head", "closed_eyes"]);
export const SIGNALLED_CARDS = /** @type {const} */ ({
  "eyebrows": ["1e"],
  "wink": ["1b"],
  "mouth_right": ["7e"],
  "mouth_left": ["7o"],
  "open_mouth": ["1c", "1o"],
});
export const TANTOS = /** @type {const} */ ([0, 1, 2, 3, 4, 5, 6, 7, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33]);
export const RANKING = /** @type {const} */ ([["1e"], ["1b"], ["7e"], ["7o"], ["3e", "3b", "3o", "3c"], ["2e", "2b", "2o", "2c"], ["1o", "1c"], ["12e", "12b", "12o", "12c"], ["11e", "11b", "11o", "11c"], ["10e", "10b", "10o", "10c"], ["7b", "7c"], ["6e", "6b", "6o", "6c"], ["5e", "5b", "5o", "5c"], ["4e", "4b", "4o", "4c"]]);
export const MAX_PEOPLE = 192;
export const MAX_LEAGUE_TEAMS = 32;
export const MAX_LIST_BYTES = 15000;
export const LARGEST_GROUP = 4;
export const FEWEST_FOR_TWO_GROUPS = 6;
export const MAX_NAME = 24;
export const MAX_CHAT = 300;
export const PIN_PATTERN = "[0-9]{4,8}";
export const CODE_DIGITS = 6;
export const FORBIDDEN = "[\\u0000-\\u001f\\u007f-\\u009f\\u2028-\\u202e\\u2066-\\u206f\\ud800-\\udfff\\ufff9-\\ufffb]";
export const LITTER = "[\\u00ad\\u061c\\u200b\\u200e\\u200f\\u2060-\\u2065\\ufeff]";
export const BREAKS = "[\\t-\\r\\u2028\\u2029]+";
export const CLOSED_AS_REPLACED = 4001;
export const SETTINGS = /** @type {const} */ ({
  "players": {"default": 2, "usual": [2, 4, 6, 3], "headline": true, "tucked": false, "range": [2, 6], "needs": {}},
  "target": {"default": 30, "usual": [15, 30], "headline": true, "tucked": false, "range": [10, 40], "needs": {}},
  "flor": {"default": false, "usual": [false, true], "headline": true, "tucked": false, "range": [false, true], "needs": {}},
  "pica_pica": {"default": true, "usual": [false, true], "headline": false, "tucked": false, "range": [false, true], "needs": {"players": [6], "target": [20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40]}},
  "falta": {"default": "match", "usual": ["match", "leader", "buenas"], "headline": false, "tucked": true, "range": ["match", "buenas"], "needs": {}},
  "real_cards": {"default": false, "usual": [false, true], "headline": false, "tucked": true, "range": [false, true], "needs": {}},
  "clock": {"default": 0, "usual": [0, 15, 30, 60, 120], "headline": false, "tucked": false, "range": [0, 600], "needs": {"real_cards": [false]}},
  "catch_signals": {"default": false, "usual": [false, true], "headline": false, "tucked": false, "range": [false, true], "needs": {"players": [3, 4, 6], "real_cards": [false]}},
  "best_of": {"default": 1, "usual": [1, 3, 5], "headline": false, "tucked": false, "range": [1, 5], "needs": {}},
  "winners_stay": {"default": false, "usual": [false, true], "headline": false, "tucked": false, "range": [false, true], "needs": {}},
  "hints": {"default": false, "usual": [false, true], "headline": false, "tucked": false, "range": [false, true], "needs": {"real_cards": [false]}},
});
export const HOUSE_RULES = /** @type {const} */ (["players", "target", "flor", "pica_pica", "falta", "real_cards"]);
export const POINTS = /** @type {const} */ ({
  "tanto_base": 20,
  "envido_points": 2,
  "real_envido_points": 3,
  "flor_points": 3,
  "achico_points": 4,
  "contraflor_points": 6,
  "pica_pica_falta": 6,
  "pica_pica_margin": 5,
});
