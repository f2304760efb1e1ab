// The shapes that game/bridge sends. A spot is row × cols + column.

type Pair = [number, number];
type Bytes = Uint8Array<ArrayBuffer>;

type Box = { at: number; symbol: string; colour: string; weight: string; food: string[] };
type Food = { at: number; symbol: string; name: string; points: string };

type Scene = {
  rows: number;
  cols: number;
  /** For each spot: # wall, + target, . floor, - floor that cannot be reached. */
  terrain: string;
  framed: boolean;
  playerSymbol: string;
  player: number;
  boxes: Box[];
  food: Food[];
};
type Changes = { player: number; boxes: [number, Box][]; food: Food[] | null };
type Motion = { player: number; facing: Pair; boxes: Pair[]; picked: number[]; crushed: number[] };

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
  changes: Changes;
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

type Thumbnail = { cols: number; terrain: string; things: string; player: number };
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

// What the build and the packed engine provide.

declare const FIRST_SIGHT: { campaign: { title: string; cards: Card[] }[]; opening: Opening };
declare var snackobanEngine: import("./engine/client.js").Parts | undefined;

declare module "*.txt" {
  const text: string;
  export default text;
}
