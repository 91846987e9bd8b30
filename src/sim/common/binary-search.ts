/** The first whole number from `low` at which a test that stays true comes true, or else `high`. */
export function firstWhere(low: number, high: number, test: (value: number) => boolean): number {
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (test(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** The least value in the interval that is enough, to about 1e-12 of its width. */
export function bisect(low: number, high: number, isEnough: (value: number) => boolean): number {
  for (let round = 0; round < 40; round++) {
    const middle = (low + high) / 2;
    if (isEnough(middle)) high = middle;
    else low = middle;
  }
  return high;
}
