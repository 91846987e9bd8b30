import { html, nothing, type TemplateResult } from "lit";
import type { Span } from "../../../formats/scripts/syntax.ts";

export type Script = Readonly<{ text: string; numbers: readonly Span[] }>;

type Pointing = Readonly<{
  file: string;
  /** The titles of the roles that the number at this position feeds. */
  rolesAt(span: Span): readonly string[];
  /** Missing while there is nothing to point for. */
  point: ((span: Span) => void) | undefined;
}>;

/** A script with each of its numbers as a button. They are one stop for the Tab key, and the arrows move among them. */
export function scriptView({ text, numbers }: Script, { file, rolesAt, point }: Pointing): TemplateResult {
  const waiting = numbers.toSorted((a, b) => b.from - a.from);
  const first = waiting.findLast((span) => rolesAt(span).length > 0) ?? waiting.at(-1);
  const line = ({ 0: code, index: start }: RegExpExecArray, index: number): TemplateResult => {
    const [parts, end]: [unknown[], number] = [[], start + code.length];
    const titles: string[] = [];
    let at = start;
    while (waiting.length > 0 && waiting.at(-1)!.from < end) {
      const span = waiting.pop()!;
      const [digits, roles] = [text.slice(span.from, span.to), rolesAt(span)];
      titles.push(...roles);
      parts.push(
        text.slice(at, span.from),
        html`<button
          data-roles=${roles.join() || nothing}
          tabindex=${span === first ? 0 : -1}
          aria-label="${digits} in line ${index + 1}: ${code.trim().slice(0, 80)}"
          aria-disabled=${!point}
          @click=${() => point?.(span)}
        >${digits}</button>`,
      );
      at = span.to;
    }
    const label = titles.length > 0 ? html`<small>${[...new Set(titles)].join(", ")}</small>` : nothing;
    return html`<div><code>${parts}${text.slice(at, end)}</code>${label}</div>`;
  };
  return html`<div class="script" role="group" aria-label="The numbers in ${file}" tabindex=${first ? nothing : 0}
    ?data-pointing=${point !== undefined} @keydown=${onKeyDown}>${[...text.matchAll(/(?<=^|\n)[^\r\n]*/g)].map(line)}</div>`;
}

function onKeyDown(event: KeyboardEvent): void {
  const buttons = [...(event.currentTarget as Element).querySelectorAll("button")];
  const at = buttons.indexOf(event.target as HTMLButtonElement);
  const ends = { Home: 0, End: buttons.length - 1 };
  const to = { ArrowUp: at - 1, ArrowLeft: at - 1, ArrowDown: at + 1, ArrowRight: at + 1, ...ends }[event.key];
  if (to === undefined) return;
  event.preventDefault();
  buttons[to]?.focus();
}
