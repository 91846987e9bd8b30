// The controllers that people start out with: one height of jump, and a walk that starts and stops at once.

/** In pixels, and seconds or ticks as the engine has them. Each is a size, with no sign. */
export type Numbers = Readonly<{ gravity: number; jump: number; walk: number; maxFall: number | undefined }>;

export type Engine = Readonly<{
  title: string;
  /** For its tuning cell. */
  name: string;
  /** What the engine calls each number. */
  labels: Readonly<Record<keyof Numbers, string>>;
  example: Numbers;
  /** Whether its speeds are per tick, not per second. */
  isPerTick?: true;
  /** Whether a jump's first tick moves at the full jump speed, where `step` takes a tick's gravity off first. */
  skipsLaunchGravity?: true;
  /** Whether the cap on a fall caps a rise too. */
  capsRise?: true;
  lines(numbers: Numbers, tickRate: number): string;
}>;

const float = (value: number): string => (Number.isInteger(value) ? `${value}.0` : String(value));

const godot: Engine = {
  title: "Godot's template",
  name: "godot",
  labels: { gravity: "Gravity", jump: "JUMP_VELOCITY", walk: "SPEED", maxFall: "Fastest fall" },
  example: { gravity: 980, jump: 400, walk: 300, maxFall: undefined },
  skipsLaunchGravity: true,
  lines: ({ gravity, jump, walk, maxFall }, tickRate) => `\
# For ${tickRate} physics ticks a second. In place of the template's constants:
const SPEED = ${float(walk)}
const JUMP_VELOCITY = ${float(-jump)}
const GRAVITY = ${float(gravity)}
${maxFall ? `const MAX_FALL_SPEED = ${float(maxFall)}\n` : ""}
# In _physics_process, in place of the lines that add gravity:
\tif not is_on_floor():
\t\tvelocity.y ${maxFall ? "= min(velocity.y + GRAVITY * delta, MAX_FALL_SPEED)" : "+= GRAVITY * delta"}
`,
};

const phaser: Engine = {
  title: "Phaser Arcade",
  name: "phaser",
  labels: { gravity: "gravity.y", jump: "Jump velocity", walk: "Walk velocity", maxFall: "maxVelocity.y" },
  example: { gravity: 900, jump: 330, walk: 160, maxFall: undefined },
  capsRise: true,
  lines: ({ gravity, jump, walk, maxFall }, tickRate) => `\
// In the game's config:
physics: { default: "arcade", arcade: { fps: ${tickRate}, gravity: { x: 0, y: ${gravity} } } },
${maxFall ? `\n// In create():\nplayer.body.setMaxVelocityY(${maxFall});\n` : ""}
// In update():
player.body.setVelocityX((Number(cursors.right.isDown) - Number(cursors.left.isDown)) * ${walk});
if (cursors.up.isDown && player.body.blocked.down) player.body.setVelocityY(${-jump});
`,
};

function velocityFirst(unit: "second" | "tick", example: Numbers): Engine {
  const dt = unit === "second" ? " * dt" : "";
  return {
    title: `Velocity first, in pixels a ${unit}`,
    name: "my_game",
    labels: { gravity: "Gravity", jump: "Jump speed", walk: "Walk speed", maxFall: "Fastest fall" },
    example,
    ...(unit === "tick" && { isPerTick: true }),
    lines: ({ gravity, jump, walk, maxFall }, tickRate) => `\
GRAVITY = ${gravity}
JUMP_SPEED = ${jump}
WALK_SPEED = ${walk}
${maxFall ? `MAX_FALL_SPEED = ${maxFall}\n` : ""}
// ${tickRate} times a second, in this order, with y growing downward:
//   if a jump starts, vy = -JUMP_SPEED
//   vy = ${maxFall ? `min(vy + GRAVITY${dt}, MAX_FALL_SPEED)` : `vy + GRAVITY${dt}`}
//   y = y + vy${dt}
`,
  };
}

export const engines = {
  godot,
  phaser,
  perSecond: velocityFirst("second", { gravity: 900, jump: 270, walk: 90, maxFall: 300 }),
  perTick: velocityFirst("tick", { gravity: 0.25, jump: 4.5, walk: 1.5, maxFall: 5 }),
};
