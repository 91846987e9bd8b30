import * as Plot from "@observablehq/plot";
import { greatest, max, min, ticks } from "d3";
import type { WallClimb, WallJumps } from "../../cells/kinds/plot.ts";
import { measured, toShown } from "../../formats/text/units.ts";
import type { WallPoint } from "../../sim/measure/walls.ts";
import type { Chart, ChartContext, Handle } from "./chart.ts";
import { axis, type Curve, extent, grownToFit, hoverValues, lines, MARGINS, titled } from "./marks.ts";
import { type Note, notesAbove, type Phrase } from "./notes.ts";

// Two scenes on one axis: the single wall is left of 0, and the shaft right of it, so one wall serves both.

type All = readonly WallJumps[];
type Scene = "wall" | "shaft";

const titles: Readonly<Record<Scene, string>> = { wall: "one wall", shaft: "shaft" };
const sceneNames = ["wall", "shaft"] as const;
const FRAME_PX = 230;
const WALL_PX = 6;
/** About how much kick takes a usual body a tile from the wall. */
const KICK_A_TILE = 5;

export const wallJumps: Chart<All> = {
  title: "Wall jumps",

  plot(all, context, before) {
    const isEmpty = !all.some(({ wall }) => wall);
    const notes = notesAbove(
      all.map((each) => noteOn(each, context)),
      isEmpty ? undefined : titled("Height", context.length),
      context.width < 760 && all.some(({ shaft }) => shaft) ? 2 : 1,
      context,
    );
    if (isEmpty) {
      return { height: notes.marginTop, marginTop: 0, marginBottom: 0, axis: null, marks: [notes.mark] };
    }
    // A small change of kick moves the later jumps a long way. If the frame grew for them, the handle would leave the pointer.
    const framed = before && all.some((each) => beforeKick(each, before)) ? before : all;
    const most = (of: (each: WallJumps) => number | undefined): number =>
      extent(framed, before, (data) => Math.max(max(data, of) ?? 0, 0.5));
    const right = most(({ shaft }) => shaft?.tiles);
    const usualLeft = Math.max(
      most(({ wall }) => max(pointsOf(wall), ({ distance }) => distance)),
      right / 3,
    );
    const left = grownToFit(usualLeft, max(all, (each) => turnOf(each)?.distance) ?? 0);
    const up = most(({ wall, shaft }) => max([...pointsOf(wall), ...pointsOf(shaft)], ({ height }) => height));
    const down = most(({ wall, shaft }) => -min([...pointsOf(wall), ...pointsOf(shaft)], ({ height }) => height)!);
    const isInFrame = (x: number, y: number): boolean => x >= -left && x <= right && y >= -down && y <= up;
    const curves = curvesOf(all, context).map(
      (curve): Curve => ({ ...curve, points: curve.points.map(([x, y]) => [x, isInFrame(x, y) ? y : Number.NaN]) }),
    );
    const { factor } = context.length;
    const shafts = all.flatMap(({ tuning, shaft }) => (shaft ? [{ tuning, x: shaft.tiles }] : []));
    const starts = curves.map(({ tuning, points }) => ({ tuning, x: points[0]![0], y: points[0]![1] }));
    const colour = ({ tuning }: Readonly<{ tuning: string }>): string => context.colourOf(tuning);
    const heading = {
      frameAnchor: "top",
      dy: 4,
      fontWeight: 600,
      stroke: context.background,
      fill: "currentColor",
    } as const;
    return {
      height: notes.marginTop + FRAME_PX + MARGINS.marginBottom,
      marginTop: notes.marginTop,
      x: {
        ...axis("Distance from the wall", context.length, right, -left),
        ticks: ticks(-left * factor, right * factor, context.width / 80),
        tickFormat: (shown: number) => String(Math.abs(shown)),
      },
      y: { ...axis("Height", context.length, up, -down), label: null },
      marks: [
        Plot.ruleY([0], { strokeDasharray: "2 3" }),
        Plot.ruleX([0], { strokeWidth: WALL_PX, strokeOpacity: 0.45 }),
        Plot.ruleX(
          shafts.filter(({ x }) => x <= right),
          { x: "x", stroke: colour, strokeWidth: WALL_PX, strokeOpacity: 0.45, dx: WALL_PX / 2 },
        ),
        lines(curves, before && curvesOf(before, context), context),
        Plot.dot(starts.toReversed(), { x: "x", y: "y", fill: colour, r: 3 }),
        Plot.text(["On one wall"], { ...heading, x: -left / 2 }),
        shafts.length > 0
          ? Plot.text(["From wall to wall"], { ...heading, x: Math.min(max(shafts, ({ x }) => x)!, right) / 2 })
          : null,
        notes.mark,
        hoverValues(curves, context),
      ],
    };
  },

  rows: (all, { length }) => [
    ["tuning", "place", "jump", titled("distance", length), titled("height", length)],
    ...all.flatMap((each) =>
      sceneNames.flatMap((scene) =>
        (each[scene]?.paths ?? []).flatMap((path, jump) =>
          path.map(({ distance, height }) => [
            ...[each.tuning, titles[scene], jump + 1],
            ...[toShown(distance, length), toShown(height, length)],
          ]),
        ),
      ),
    ),
  ],

  handles: (all, before) =>
    all.flatMap((each): Handle[] => {
      const { tuning, shaft, dials } = each;
      const turn = turnOf(each);
      if (!turn || !shaft?.paths[0] || !dials) return [];
      const peak = greatest(shaft.paths[0], ({ height }) => height)!;
      // The kick's handle slides level, as the pointer does.
      const { height } = turnOf(beforeKick(each, before) ?? each) ?? turn;
      // The body goes out about as far as it is kicked hard.
      const perTile = dials.kick > 0 && turn.distance > 0 ? dials.kick / turn.distance : KICK_A_TILE;
      return [
        {
          ...{ tuning, key: "wall_jump_apex", label: `Height of ${tuning}'s wall jump` },
          ...{ x: xOf(each, "shaft", peak), y: peak.height, dial: { axis: "y", value: dials.apex, perTile: 1 } },
        },
        {
          ...{ tuning, key: "wall_jump_kick", label: `Kick of ${tuning}'s wall jump` },
          ...{ x: -turn.distance, y: height, dial: { axis: "x", value: dials.kick, perTile: -perTile } },
        },
      ];
    }),
};

const pointsOf = (climb: WallClimb | undefined): WallPoint[] => climb?.paths.flat() ?? [];

/** Where the first jump from the single wall turns back. */
const turnOf = ({ wall }: WallJumps): WallPoint | undefined =>
  greatest(wall?.paths[0] ?? [], ({ distance }) => distance);

/** The same tuning's jumps before the present drag, if that is a drag of its kick. */
const beforeKick = ({ tuning, dials }: WallJumps, before: All = []): WallJumps | undefined =>
  before.find((was) => was.tuning === tuning && was.dials && dials && was.dials.kick !== dials.kick);

/** On one wall a curve follows the body's near side. In a shaft it passes from that to the far one, to meet both walls. */
function xOf({ shaft, body }: WallJumps, scene: Scene, { distance }: WallPoint): number {
  if (scene === "wall") return -distance;
  const room = shaft!.tiles - body.tiles;
  return room > 0 ? (distance * shaft!.tiles) / room : 0;
}

function curvesOf(all: All, { length }: ChartContext): Curve[] {
  return all.flatMap((each) =>
    sceneNames.flatMap((scene) =>
      (each[scene]?.paths ?? []).map((path, jump) => ({
        tuning: each.tuning,
        lineStyle: each[scene]!.climbs ? "solid" : "dashed",
        points: path.map((point) => [xOf(each, scene, point), point.height]),
        describe(index) {
          const { height } = path[index]!;
          const distance = Math.abs(xOf(each, scene, path[index]!));
          const level = `${measured(Math.abs(height), 2, length)} ${height < 0 ? "down" : "up"}`;
          return `${each.tuning}, ${titles[scene]}, jump ${jump + 1}\n${level}, ${measured(distance, 2, length)} out`;
        },
      })),
    ),
  );
}

function noteOn({ tuning, wall, shaft }: WallJumps, { length }: ChartContext): Note {
  const strong = (text: string): Phrase => ({ text, isStrong: true });
  const oneWall = ({ climbs, height, isHelped }: WallClimb): Phrase[] => {
    const change = `${climbs ? "gains" : "loses"} ${measured(Math.abs(height), 2, length)}`;
    return [
      strong(climbs ? "One wall can be climbed:" : "One wall cannot be climbed:"),
      {
        text:
          height === -Infinity
            ? "a jump never gets back to it."
            : `a jump${isHelped ? " with refilled moves" : ""} ${change}.`,
      },
    ];
  };
  if (!shaft) {
    const off = [strong("The wall jump is off."), { text: "Switch it on with + Move in the tuning's cell." }];
    return { tuning, phrases: wall?.climbs ? [...off, ...oneWall(wall)] : off };
  }
  const digits = Number.isInteger(shaft.tiles) ? 0 : 2;
  const width = measured(shaft.tiles, digits, length);
  const ofOneWall = shaft.climbs
    ? `Jumps between two walls gain height up to ${width} apart.`
    : "So can any shaft, by one of its walls.";
  const ofTwo = shaft.climbs ? `The widest shaft that can is ${width}.` : "Nor can any shaft.";
  const widest = wall!.climbs ? ofOneWall : ofTwo;
  return { tuning, phrases: [...oneWall(wall!), { text: widest }] };
}
