import { LitElement } from "lit";

/** Renders into the page itself, so that one theme styles everything and labels reach across elements. */
export class PlainElement extends LitElement {
  protected override createRenderRoot(): HTMLElement {
    return this;
  }
}
