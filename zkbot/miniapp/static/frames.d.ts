// What the server sends (zkbot/miniapp/frames). Cards are in record notation, and all text is plain.

export interface Key {
  label: string;
  tap: string;
  style: string | null;
}

export interface Wish {
  value: string;
  sign: string;
}

export interface Choice extends Wish {
  label: string;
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
  buttons: Key[];
}

export interface Seat {
  name: string;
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

export interface Summary {
  headline: string;
  setup?: string;
  /** If the round ended the match: who won it, and why. */
  match?: string[];
  rows: { name: string; detail: string; me: boolean }[];
  notes: string[];
  deal: Key | null;
  replay?: boolean;
}

interface View {
  language: string;
  title: string;
  standings: boolean;
  /** The server's time, in seconds. */
  now: number;
}

export interface Lobby extends View, Summary {
  type: "lobby";
}

export interface Table extends View, Middle {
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
  result: Summary | null;
}

export interface Answer {
  type: "answer";
  text: string | null;
  refused: boolean;
  /** A card, or "give-in". */
  hint: string | null;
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
  score: number;
  rounds: number;
  /** For the next deal. */
  cards: number | null;
}

export interface Step extends Middle {
  hands: string[][];
  mover: number;
  told: string[];
}

export interface Replay {
  type: "replay";
  title: string;
  names: string[];
  steps: Step[];
}

export type Frame = Lobby | Table | Answer | Rules | Standings | Replay | { type: "beat" };

export type Request =
  | { type: "tap"; tap: string }
  | { type: "rules" | "replay" }
  | { type: "standings"; scope?: number; order?: string; page?: number };
