import { constants, defaults, type Group, type Key, type Tuning } from "./constants.ts";

export type OptionalMove = Readonly<{
  title: string;
  /** The group that holds its constants, if it has one. Two moves may share it. */
  group?: Group;
  isOn(tuning: Tuning): boolean;
  /** What switches it on. */
  turnOn(tuning: Tuning): Partial<Tuning>;
}>;

/** What a character may lack. The page shows nothing about a move that is off, but for the way to switch it on. */
export const optionalMoves = {
  run: {
    title: "Run button",
    isOn: ({ run_speed, walk_speed }) => run_speed !== walk_speed,
    turnOn: ({ walk_speed }) => ({ run_speed: Math.min(Math.ceil(walk_speed * 1.8), constants.run_speed.range[1]) }),
  },
  air_jump: {
    title: "Air jump",
    group: "air",
    isOn: ({ air_jumps }) => air_jumps > 0,
    turnOn: () => ({ air_jumps: 1 }),
  },
  wall_slide: {
    title: "Wall slide",
    group: "walls",
    isOn: ({ wall_slide }) => wall_slide,
    turnOn: () => ({ wall_slide: true }),
  },
  wall_jump: {
    title: "Wall jump",
    group: "walls",
    isOn: ({ wall_jump }) => wall_jump,
    turnOn: () => ({ wall_jump: true }),
  },
  dash: {
    title: "Dash",
    group: "dash",
    isOn: ({ dash_count }) => dash_count > 0,
    turnOn: () => ({ dash_count: 1 }),
  },
  ledge_grab: {
    title: "Ledge grab",
    group: "ledges",
    isOn: ({ ledge_grab }) => ledge_grab,
    turnOn: () => ({ ledge_grab: true }),
  },
  /** Those in the bag. Any character climbs the ropes that a room comes with. */
  ropes: {
    title: "Ropes to throw",
    group: "ropes",
    isOn: ({ rope_count }) => rope_count > 0,
    turnOn: () => ({ rope_count: defaults.rope_count }),
  },
  fall_damage: {
    title: "Fall damage",
    group: "falls",
    isOn: ({ fall_tiers }) => fall_tiers.some(({ damage }) => damage > 0),
    turnOn: () => ({ fall_preset: defaults.fall_preset }),
  },
} as const satisfies Record<string, OptionalMove>;

export type MoveName = keyof typeof optionalMoves;

/** The constant that switches on each move which the defaults lack. */
export const moveSwitches = {
  air_jump: "air_jumps",
  wall_slide: "wall_slide",
  wall_jump: "wall_jump",
  dash: "dash_count",
} as const satisfies Partial<Record<MoveName, Key>>;

export const hasMove = (tuning: Tuning, name: MoveName): boolean => optionalMoves[name].isOn(tuning);
export const groupOf = (name: MoveName): Group | undefined => (optionalMoves[name] as OptionalMove).group;
