// What the build provides. The requests and replies are generated into .build/protocol.d.ts.

type Pair = [number, number];
type Bytes = Uint8Array<ArrayBuffer>;

declare const FIRST_SIGHT: FirstSight;

declare module "*.txt" {
  const text: string;
  export default text;
}
