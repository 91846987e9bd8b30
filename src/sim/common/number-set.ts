/**
 * A set of whole numbers that is never changed. Adding to one makes another that shares most of it, so a play can be
 * copied for nothing however much it has collected. Each bit of a number, lowest first, picks the branch to follow.
 */
export type NumberSet = Readonly<{ member: number; even?: NumberSet; odd?: NumberSet }> | undefined;

export function hasNumber(set: NumberSet, number: number): boolean {
  for (let bits = number; set && set.member !== number; bits >>= 1) set = bits & 1 ? set.odd : set.even;
  return set !== undefined;
}

export function withNumber(set: NumberSet, number: number, bits = number): NumberSet {
  if (!set) return { member: number, even: undefined, odd: undefined };
  const { member, even, odd } = set;
  if (member === number) return set;
  return bits & 1
    ? { member, even, odd: withNumber(odd, number, bits >> 1) }
    : { member, even: withNumber(even, number, bits >> 1), odd };
}
