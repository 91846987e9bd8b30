import { type Document, isCollection, isMap, isNode, isPair, isScalar, isSeq, parseDocument, visit } from "yaml";
import { withoutLoneCr } from "../../formats/text/splice.ts";

/** Gives each line of a `fresh` baseline the comments that were on it, or above it, in the `old` text. */
export function keepComments(old: string, fresh: Document): void {
  const document = withCommentsOnTheirLines(withoutLoneCr(old).replaceAll("\r\n", "\n"));
  fresh.commentBefore = document.commentBefore;
  fresh.comment = document.comment;
  copyComments(document.contents, fresh.contents);
}

/** The parser gives a list or a mapping both the comment after its key and those above its first line. */
function withCommentsOnTheirLines(text: string): Document {
  const document = parseDocument(text);
  visit(document, {
    Pair(_, { key, value }) {
      if (!isScalar(key) || !isNode(value)) return;
      const above = value.commentBefore?.split("\n") ?? [];
      if (above.length > 0 && /^[^\n]*#/.test(text.slice(key.range![1]))) key.comment = above.shift();
      // An empty value, or one in brackets, may be about to become lines of its own.
      else if (isCollection(value) ? value.flow : isScalar(value) && value.value === null)
        [key.comment, value.comment] = [value.comment, undefined];
      const [first] = isCollection(value) ? value.items : [];
      const line = isPair(first) ? first.key : first;
      value.commentBefore = undefined;
      if (above.length > 0) (isNode(line) ? line : value).commentBefore = above.join("\n");
    },
  });
  return document;
}

function copyComments(old: unknown, fresh: unknown): void {
  if (isPair(old) && isPair(fresh)) {
    copyComments(old.key, fresh.key);
    copyComments(old.value, fresh.value);
  }
  if (!isNode(old) || !isNode(fresh)) return;
  const { comment, commentBefore, spaceBefore } = old;
  Object.assign(fresh, { comment, commentBefore, spaceBefore });
  if (!isCollection(old) || !isCollection(fresh)) return;
  // Two pickups with no name may share a tile.
  const lines = new Map<string, unknown[]>();
  for (const item of old.items) lines.set(subjectOf(item), [...(lines.get(subjectOf(item)) ?? []), item]);
  for (const item of fresh.items) copyComments(lines.get(subjectOf(item))?.shift(), item);
}

/** What a line is about: its key, its tile, or its name, whatever the count. */
function subjectOf(item: unknown): string {
  if (isSeq(item)) return `tile ${JSON.stringify(item)}`;
  return `name ${isPair(item) ? item.key : isMap(item) ? item.get("name") : item}`;
}
