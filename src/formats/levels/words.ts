// What a name says, where the readers and the import both need to know.

/** "isSpike", "Don't_Touch" and "KillZone2" as lower-case words. */
export function wordsOf(name: string): string {
  return name
    .replace(/([a-z])([A-Z\d])/g, "$1 $2")
    .toLowerCase()
    .replace(/[^a-z\d]+/g, " ")
    .trim();
}

export function isMovingName(name: string): boolean {
  const words = wordsOf(name);
  return (
    (/\b(moving|movable|mobile)\b/.test(words) && /\bplatforms?\b/.test(words)) || /\b(elevators?|lifts?)\b/.test(words)
  );
}

export const ENEMY = /\b(enemy|enemies|monsters?|mobs?|boss)\b/;
export const PICKUP =
  /\b(coins?|gems?|jewels?|pick ?ups?|collect([ai]ble|ion)s?|treasures?|power ?ups?|potions?|diamonds?|fruits?|cherr(y|ies)|hearts?|stars?|keys?|items?|loot)\b/;
