/** How far into which take cell the room is, for the charts that follow it. It moves too often to go in the session. */
export class Playhead extends EventTarget {
  take: string | undefined;
  seconds = 0;

  move(take: string | undefined, seconds = 0): void {
    this.take = take;
    this.seconds = seconds;
    this.dispatchEvent(new Event("move"));
  }
}
