export const TYPESCRIPT_MOVER = `\
export type Buttons = {
  left?: boolean;
  right?: boolean;
  run?: boolean;
  jump?: boolean;
  dash?: boolean;
  /** These two only aim a dash. */
  up?: boolean;
  down?: boolean;
};

/** How far each side of the body is from a wall: 0 if it touches one, and undefined if none is near. */
export type Contacts = { gapLeft?: number | undefined; gapRight?: number | undefined };

export class Mover {
  /** Move by these after each step. Set vx to 0 at a wall, and vy to 0 at a ceiling. */
  vx = 0;
  vy = 0;
  /** What the landing cost, if the last step was told of one. */
  damage = 0;
  /** 1 for right and -1 for left. */
  facing = 1;
  sliding = false;
  dashing = false;

  private pace = rules.walk_speed;
  private jumpWasDown = false;
  private dashWasDown = false;
  private wasStanding = false;
  // Ticks left of each timer.
  private buffer = 0;
  private coyote = 0;
  private wallCoyote = 0;
  private wallLock = 0;
  private dashTicks = 0;
  private cooldown = 0;

  private heldTicks = -1;
  private pressTicks = 0;
  private cutSpeed = rules.ramp_fraction * rules.launch_speed;
  private airJumpsUsed = 0;
  private dashesUsed = 0;
  private dashX = 0;
  private dashY = 0;
  private wallSide = 1;
  private kickedOff = false;

  private fallTime = 0;
  private lastY = 0;
  private lastDrop = 0;
  private lastFallTime = 0;

  /** Plays one tick. \`grounded\` is whether the last move ended on a floor, and \`y\` is where it ended. */
  step(buttons: Buttons, grounded: boolean, y: number, contacts: Contacts = {}): void {
    const standing = grounded && this.vy >= 0;
    const across = (buttons.right ? 1 : 0) - (buttons.left ? 1 : 0);
    this.land(standing, y);
    this.countDown(standing);
    this.listen(across, !!buttons.jump);
    if (this.dashing && this.dashTicks === 0) this.endDash();
    // A dash is given back by a floor that it lands on, but not by the one that it sets out along.
    if (standing && !(this.dashing && this.wasStanding)) this.recover();
    this.wasStanding = standing;
    this.tryDash(buttons, across);
    if (this.dashing) {
      this.vx = this.dashX * rules.dash_speed;
      this.vy = this.dashY * rules.dash_speed;
      return;
    }

    if (this.wallLock === 0) this.steer(across, !!buttons.run, standing);
    // The first of the three jumps that applies spends the press.
    if (this.buffer > 0 && this.coyote > 0) this.takeOff(rules.launch_speed);
    const airborne = !standing || this.vy < 0;
    if (rules.wall_jump && airborne) this.tryWallJump(contacts);
    this.tryAirJump();
    this.fall(!!buttons.jump);
    if (rules.wall_slide && airborne) this.trySlide(across, contacts);
  }

  /** Throws the body this much higher, as a spring does. Call it after the move that first touches one. */
  bounce(apex = rules.spring_apex): void {
    const { gravity, dt } = rules;
    const ticks = Math.max(Math.ceil(Math.sqrt(0.25 + (2 * apex) / (gravity * dt * dt)) - 0.5), 1);
    if (this.dashing) this.endDash();
    this.fling(-(apex / (ticks * dt) + (gravity * dt * (ticks + 1)) / 2));
    this.buffer = this.coyote = this.wallCoyote = 0;
    this.refill();
  }

  private land(grounded: boolean, y: number): void {
    // The tick of a landing counts only for the part that was used.
    const used = grounded && this.lastDrop > 0 ? Math.min(Math.abs(y - this.lastY) / this.lastDrop, 1) : 1;
    this.fallTime += this.lastFallTime * used;
    this.lastY = y;
    this.damage = grounded && this.fallTime > 0 ? fallDamage(this.fallTime) : 0;
    if (!grounded) return;
    this.vy = this.fallTime = 0;
    this.heldTicks = -1;
  }

  private countDown(grounded: boolean): void {
    this.coyote = grounded ? rules.coyote_ticks + 1 : Math.max(this.coyote - 1, 0);
    if (this.buffer > 0) this.buffer--;
    if (this.wallCoyote > 0) this.wallCoyote--;
    if (this.wallLock > 0) this.wallLock--;
    if (this.dashTicks > 0) this.dashTicks--;
    if (this.cooldown > 0) this.cooldown--;
  }

  private listen(across: number, jump: boolean): void {
    if (jump && !this.jumpWasDown) this.buffer = rules.buffer_ticks + 1;
    this.jumpWasDown = jump;
    if (across !== 0 && this.dashTicks === 0 && this.wallLock === 0) this.facing = across;
    this.sliding = false;
  }

  private recover(): void {
    this.refill();
    this.wallCoyote = this.wallLock = 0;
  }

  private refill(): void {
    this.airJumpsUsed = this.dashesUsed = 0;
  }

  private tryDash({ dash, up, down }: Buttons, across: number): void {
    const pressed = dash && !this.dashWasDown;
    this.dashWasDown = !!dash;
    if (!pressed || this.dashing || this.cooldown > 0 || this.dashesUsed >= rules.dash_count) return;
    if (across !== 0) this.facing = across;
    const vertical = rules.dash_aim === "eight_way" ? (down ? 1 : 0) - (up ? 1 : 0) : 0;
    const share = across !== 0 && vertical !== 0 ? Math.SQRT1_2 : 1;
    this.dashX = (vertical === 0 ? this.facing : across) * share;
    this.dashY = vertical * share;
    this.dashing = true;
    this.dashesUsed++;
    this.dashTicks = rules.dash_ticks;
    this.cooldown = rules.cooldown_ticks;
    if (vertical < 0) this.coyote = 0;
    this.wallCoyote = this.wallLock = 0;
    this.fling(0);
  }

  /** The body goes on at the exit speed, on each axis that is not blocked. */
  private endDash(): void {
    this.dashing = false;
    this.dashTicks = 0;
    this.kick(this.vx === 0 ? 0 : this.dashX * rules.exit_speed);
    this.vy = this.vy === 0 ? 0 : this.dashY * rules.exit_speed;
  }

  private steer(across: number, run: boolean, grounded: boolean): void {
    if (!grounded && across === 0) {
      this.vx = approach(this.vx * rules.drag_per_tick, 0, this.pace * rules.brake_per_tick * rules.air_brake);
      return;
    }
    const cap = run ? rules.run_speed : rules.walk_speed;
    const speed = Math.abs(this.vx);
    // After release, or above the cap, speed is lost at the pace at which it was gained.
    const braking = across === 0 || speed > cap;
    if (!braking) this.pace = cap;
    const control = grounded ? 1 : rules.air_control;
    const gain = this.pace * rules.gain_per_tick * control;
    let change = braking ? this.pace * rules.brake_per_tick * control : gain;
    if (this.vx * across < 0) {
      // A turn ends at rest, and what is left of that tick accelerates.
      const turn = this.pace * rules.turn_per_tick * (grounded ? 1 : rules.air_turning);
      change = turn > speed ? gain + speed * (1 - gain / turn) : turn;
    }
    this.vx = approach(this.vx, across * cap, change);
  }

  private tryWallJump(contacts: Contacts): void {
    // Between two walls as near, it is the one that the body faces.
    const side = gapTo(contacts, this.facing) <= gapTo(contacts, -this.facing) ? this.facing : -this.facing;
    const near = gapTo(contacts, side) < rules.wall_jump_reach + 1e-9;
    if (this.buffer === 0 || (!near && this.wallCoyote === 0)) {
      // A wall that the body is leaving by a jump gives no coyote time, which would be a second jump.
      this.kickedOff = this.kickedOff && near && side === this.wallSide && this.vx * side < 0;
      if (!near || this.kickedOff) return;
      this.wallSide = side;
      this.wallCoyote = rules.wall_coyote_ticks + 1;
      return;
    }
    if (near) this.wallSide = side;
    this.kickedOff = true;
    this.facing = -this.wallSide;
    this.takeOff(rules.wall_jump_speed);
    this.kick(this.facing * rules.wall_jump_kick);
    this.wallLock = rules.wall_lock_ticks;
    if (rules.wall_refills) this.refill();
  }

  private tryAirJump(): void {
    if (this.buffer === 0 || this.airJumpsUsed >= rules.air_jumps) return;
    this.airJumpsUsed++;
    this.takeOff(rules.air_jump_speed);
    this.vx = approach(0, this.vx * rules.air_jump_boost, rules.boost_limit);
  }

  /** Gravity applies on the ground too, so that the body keeps touching the floor. */
  private fall(down: boolean): void {
    const before = this.vy;
    const tick = this.heldTicks;
    // A press that has missed a tick never catches up, so pressing again renews nothing.
    if (down && this.pressTicks === tick) this.pressTicks++;
    const held = tick >= 0 && before < rules.hang_speed && tick < Math.max(this.pressTicks, 1) + rules.lag_ticks;
    this.heldTicks = held ? tick + 1 : -1;

    const boosted = held && before < 0 && tick < rules.hold_ticks;
    let share = before < 0 ? 1 : rules.fall_gravity;
    if (boosted) share = rules.ramp_fraction + tick * rules.ramp_per_tick;
    else if (held && Math.abs(before) < rules.hang_speed) share = rules.hang_gravity;
    let vy = before + share * rules.gravity * rules.dt;
    if (rules.mode === "constant" && boosted && vy > 0) vy /= share;
    if (rules.mode === "cut" && !held) vy = Math.max(vy, -this.cutSpeed);
    this.vy = Math.min(vy, rules.terminal_velocity);

    // A tick that peaks or hangs counts for as long as a plain fall takes to gain the same speed.
    const gained = before < 0 ? Math.max(this.vy, 0) / rules.gravity : share * rules.dt;
    this.lastFallTime = gained / rules.fall_gravity;
    this.lastDrop = this.vy * rules.dt;
  }

  /** A slide begins on the tick whose move reaches the wall. */
  private trySlide(across: number, contacts: Contacts): void {
    this.sliding = across !== 0 && this.vy >= 0 && gapTo(contacts, across) < across * this.vx * rules.dt + 1e-9;
    if (!this.sliding) return;
    this.fling(Math.min(this.vy, rules.wall_slide_speed));
    if (rules.wall_refills) this.refill();
  }

  /** Spends the press on a jump that holding can lengthen. */
  private takeOff(speed: number): void {
    this.buffer = this.coyote = this.wallCoyote = this.heldTicks = this.pressTicks = this.fallTime = 0;
    this.cutSpeed = rules.ramp_fraction * speed;
    this.vy = -speed;
  }

  /** Sets a vertical speed that the jump button has no say in, and ends the fall. */
  private fling(vy: number): void {
    this.vy = vy;
    this.heldTicks = -1;
    this.cutSpeed = Infinity;
    this.fallTime = this.lastFallTime = 0;
  }

  /** Sets a sideways speed, to be lost as a walk of at least that speed would be. */
  private kick(vx: number): void {
    this.vx = vx;
    this.pace = Math.max(Math.abs(vx), rules.walk_speed);
  }
}

function gapTo({ gapLeft, gapRight }: Contacts, side: number): number {
  return (side < 0 ? gapLeft : gapRight) ?? Infinity;
}

function approach(from: number, to: number, most: number): number {
  if (Math.abs(to - from) <= most + 1e-9) return to;
  return to > from ? from + most : from - most;
}
`;
