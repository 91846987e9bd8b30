/** At most `most` characters, ending in an ellipsis if there were more. */
export function clip(text: string, most: number): string {
  return text.length > most ? `${text.slice(0, most - 1)}…` : text;
}
