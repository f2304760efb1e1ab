// The shapes that game/bridge sends. A spot is row × cols + column.

type Pair = [number, number];
type Bytes = Uint8Array<ArrayBuffer>;

type Heft = "plain" | "light" | "heavy" | "immovable";
type Snack = string;
type SceneBox = {
  at: number;
  symbol: string;
  colour: string;
  weight: string;
  heft: Heft;
  food: string[];
  snacks: Snack[];
};
type SceneFood = { at: number; symbol: string; name: string; points: string; snack: Snack };

type Scene = {
  rows: number;
  cols: number;
  /** For each spot: # wall, + target, . floor, - floor that cannot be reached. */
  terrain: string;
  framed: boolean;
  classic: boolean;
  playerSymbol: string;
  player: number;
  boxes: SceneBox[];
  food: SceneFood[];
  crumbs: number[];
};
type SceneChanges = {
  player: number;
  boxes: [number, SceneBox][];
  food: SceneFood[] | null;
  crumbs: number[] | null;
};
type Overload = { sum: string; strength: string };
type Motion = {
  player: number;
  facing: Pair;
  boxes: Pair[];
  picked: number[];
  crushed: number[];
  pushed: boolean;
  landed: number[];
  strains: boolean;
  wins: boolean;
  blocked: boolean;
  overload: Overload | null;
};

type About = {
  key: string;
  title: string;
  author: string;
  notes: string;
  edition: number;
  strength: string;
  targets: number;
  items: string[];
};
type Status = {
  moves: number;
  pushes: number;
  points: string;
  covered: number;
  ending: "won" | "quit" | null;
  /** Solved, all the food, within par; empty outside the campaign. */
  stars: boolean[];
  carried: string[];
  /** The boxes within the player's reach. */
  near: number[];
};
type Update = {
  changes: SceneChanges;
  motions: Motion[];
  blocked: { reason: string; spots: number[] } | null;
  said: string;
  invalid: boolean;
  log: { first: number; from: number; entries: string[] };
  history: { cursor: number; length: number; step: string };
  status: Status;
};
type Opening = { about: About; scene: Scene; update: Update };

type Hint = { trail: number[]; steps: number; said: string };
type Advice = { reason: string; commands: string[]; hint: Hint | null };

type Thumbnail = {
  cols: number;
  terrain: string;
  framed: boolean;
  things: string;
  player: number;
  boxes: [string, Heft][];
  snacks: Snack[];
};
type Card = {
  key: string;
  title: string;
  author: string;
  thumbnail: Thumbnail;
  source: string;
  par?: number;
  /** Set, with the title alone, for a level that cannot be played. */
  fault?: string;
};
type Drawn = { draft: string; scene: Scene; title: string; strength: string };

// What the build provides.

declare const FIRST_SIGHT: { campaign: { title: string; cards: Card[] }[]; opening: Opening };

declare module "*.txt" {
  const text: string;
  export default text;
}
