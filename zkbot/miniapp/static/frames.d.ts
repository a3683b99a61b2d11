// What the server sends (zkbot/miniapp/frames). Cards are in record notation, and all text is plain.

export interface Key {
  label: string;
  tap: string;
  style: string | null;
}

/** Something that I may do now. */
export interface Offer extends Key {
  /** The way onward; a decision that the table waits for; in the menu; or in one of its lists. */
  place: "main" | "asked" | "menu" | "chair" | "unseat" | "opponents";
  /** The player at whose seat it is offered too. */
  about: number | null;
}

export interface Person {
  /** Negative for a computer. */
  player: number;
  name: string;
  initial: string;
  me: boolean;
}

export interface Wish {
  value: string;
  sign: string;
  label: string;
}

export interface Choice extends Wish {
  held: string | null;
  tap: string;
}

/** Has a `tap`, or `wishes` with their `question`, or a `refusal`. */
export interface HeldCard {
  card: string;
  tap?: string;
  wishes?: Choice[];
  question?: string;
  refusal?: string;
  shouts?: boolean;
}

export interface Hand {
  seat: number;
  revision: number;
  cards: HeldCard[];
  give_in: (Key & { draws: boolean }) | null;
  hint: Key | null;
  prompt: string | null;
  lesson: string | null;
  /** How many of my turns have run out. */
  missed: string | null;
}

export interface Seat extends Person {
  dealer: boolean;
  cards: number;
  playing: boolean;
  mark: string | null;
  label: string;
}

export interface Scene {
  kind: "green-king" | "curse" | "lesni";
  text: string;
}

export interface Line {
  number: number;
  what: string;
  seat: number;
  card: string | null;
  /** That seat's own doing: no timeout, and nothing that befell it. */
  chosen: boolean;
  cards: number;
  text: string;
  aside: string | null;
  scene: Scene | null;
}

export interface Middle {
  turn: number | null;
  top: string;
  talon: number;
  talon_label: string;
  wish: Wish | null;
  /** Cards to take for the threat; 0 for an ace. */
  owed: number | null;
  /** In full, for a screen reader. The first line names the top card. */
  situation: string[];
  /** The one line of it that the cards do not show. */
  asks: string | null;
}

export interface Chair extends Person {
  detail: string;
  dealer: boolean;
  /** Not dealt in as things stand: busy at another table, or yet to say that they are still here. */
  unsure: boolean;
}

/** Who plays the next round. */
export interface Chairs {
  seated: Chair[];
  free: number;
  /** The tap that takes a free chair. */
  join: string | null;
  notes: string[];
}

export interface Placing extends Person {
  place: number;
  medal: boolean;
  detail: string;
  /** What was left in the hand. */
  cards: string[];
  /** For the evening. */
  score: string | null;
}

export interface Result {
  headline: string;
  /** The winning one. */
  card: string | null;
  /** If the round ended the match: who won it, and why. */
  match: string[];
  /** The heading over the scores. */
  evening: string | null;
  rows: Placing[];
  notes: string[];
  replay: boolean;
}

/** The last frame of a table that has closed. */
export interface Recap {
  type: "recap";
  language: string;
  headline: string;
  rows: Placing[];
  notes: string[];
}

interface Common {
  language: string;
  title: string;
  /** The pace and the rules, in short. */
  setup: string;
  offers: Offer[];
  reactions: string[];
  standings: boolean;
  /** What people have done since this socket's last view. */
  news: string[];
  /** The server's time, in seconds. */
  now: number;
}

export interface Lobby extends Common {
  type: "lobby";
  chairs: Chairs;
}

export interface Table extends Common, Middle {
  type: "table";
  stamp: number;
  seats: Seat[];
  status: string;
  paused: boolean;
  deadline: number | null;
  pace: number;
  notes: string[];
  log: Line[];
  hand: Hand | null;
  /** Whether there is an earlier round's result to ask for. */
  previous: boolean;
  /** These two, once the round is over. */
  result: Result | null;
  chairs: Chairs | null;
}

export type View = Lobby | Table;

export interface Hint {
  /** None for giving in. */
  card: string | null;
  wish: string | null;
}

export interface Answer {
  type: "answer";
  text: string | null;
  refused: boolean;
  hint: Hint | null;
}

export interface Confirm {
  type: "confirm";
  question: string;
  yes: Key;
}

/** A refusal that a tap in the group would lift. */
export interface ToGroup {
  type: "to-group";
  text: string;
  link: string | null;
}

export interface Setup {
  type: "setup";
  title: string;
  note: string | null;
  groups: { name: string | null; text: string; choices: { label: string; chosen: boolean; tap: string }[] }[];
}

export interface Reaction {
  type: "reaction";
  player: number;
  name: string;
  sign: string;
}

export interface Rules {
  type: "rules";
  title: string;
  crib: { cards: string[]; name: string; text: string }[];
  sections: string[][];
}

export interface Standings {
  type: "standings";
  title: string;
  /** How many rounds it covers. */
  extent: string;
  scope: number;
  scopes: { scope: number; label: string }[];
  order: string;
  orders: { order: string; label: string }[];
  page: number;
  pages: number;
  /** Over the name, the score, the rounds and, where there is a next deal, the cards. */
  columns: string[];
  rows: Standing[];
  notes: string[];
}

export interface Standing {
  /** None with too few rounds for this order. */
  rank: number | null;
  medal: boolean;
  name: string;
  /** That they are a guest, or have left the group. */
  mark: string | null;
  me: boolean;
  /** An old league may leave these two unknown. */
  score: number | null;
  rounds: number | null;
  /** For the next deal. */
  cards: number | null;
}

export interface Step extends Middle {
  hands: string[][];
  mover: number;
  told: string[];
  /** That the move was a timeout, or a stand-in's. */
  mark: string | null;
}

export interface Replay {
  type: "replay";
  title: string;
  players: Person[];
  steps: Step[];
}

export type Frame =
  | View
  | Answer
  | Confirm
  | ToGroup
  | Rules
  | Setup
  | Standings
  | (Result & { type: "result" })
  | Replay
  | Reaction
  | Recap
  | { type: "stopped"; text: string }
  | { type: "beat" };

export type Request =
  | { type: "tap"; tap: string }
  | { type: "rules" | "setup" | "result" | "replay" }
  | { type: "standings"; scope?: number; order?: string; page?: number };
