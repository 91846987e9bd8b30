/** A finger must go this far sideways before it is sliding. */
const SLOP_PX = 8;

/**
 * A browser moves a slider to a finger as soon as that lands, before anyone can tell that it has come to scroll.
 * So the slider's value is held back until the finger goes sideways or lifts, and is dropped if the page scrolls.
 */
export class SliderTouch {
  /** Whether a finger is down that is scrolling, or may yet. */
  mayScroll = false;
  /** Where it landed, for as long as it could still go either way. */
  #landing: Readonly<{ x: number; y: number }> | undefined;
  #heldBack: number | undefined;

  begin({ pointerType, clientX, clientY }: PointerEvent): void {
    this.mayScroll = pointerType !== "mouse";
    this.#landing = this.mayScroll ? { x: clientX, y: clientY } : undefined;
    this.#heldBack = undefined;
  }

  holdBack(value: number): void {
    if (this.#landing) this.#heldBack = value;
  }

  turnsSideways({ clientX, clientY }: PointerEvent): boolean {
    const landing = this.#landing;
    return landing !== undefined && Math.abs(clientX - landing.x) > Math.max(Math.abs(clientY - landing.y), SLOP_PX);
  }

  /** The browser has taken the finger for the page, though it may go on moving the slider. */
  scroll(): void {
    this.#landing = this.#heldBack = undefined;
  }

  /** Stops holding back, and gives what was held. */
  end(): number | undefined {
    const heldBack = this.#heldBack;
    this.mayScroll = false;
    this.#landing = this.#heldBack = undefined;
    return heldBack;
  }
}
