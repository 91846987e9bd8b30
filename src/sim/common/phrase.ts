export type Unit = "tiles" | "tiles/s" | "tiles/s²" | "s" | "Hz" | "per 1/60 s" | "";

/** Words with amounts of one unit among them. The amounts stay numbers, so that the page can show them in other units. */
export type Phrase = Readonly<{ unit: Unit; parts: readonly (string | number)[] }>;

/** A tag for a template, each of whose numbers is an amount of `unit`. A phrase inside it must have that unit too. */
export function phraseIn(unit: Unit): (words: TemplateStringsArray, ...values: (string | number | Phrase)[]) => Phrase {
  return (words, ...values) => ({
    unit,
    parts: words.flatMap((word, index) => {
      const value = values[index] ?? "";
      return typeof value === "object" ? [word, ...value.parts] : [word, value];
    }),
  });
}

/** What joins the amounts of a range, a list or a size, in which only the last needs its unit. */
const JOINS = [" to ", " or ", ", ", " × "];

export function spell(
  { unit, parts }: Phrase,
  label: string = unit,
  digitsOf: (amount: number) => string = String,
): string {
  const spelt = parts.map((part, index) => {
    if (typeof part === "string") return part;
    const isJoined = JOINS.includes(parts[index + 1] as string) && typeof parts[index + 2] === "number";
    return isJoined ? digitsOf(part) : labelled(digitsOf(part), label);
  });
  return spelt.join("");
}

export function labelled(digits: string, label: string): string {
  return `${digits} ${digits === "1" ? label.replace(/^(tile|frame)s$/, "$1") : label}`.trimEnd();
}
