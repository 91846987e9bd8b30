export const hero = "ledge_grab: false\nrope_count: 0\njump_apex_held: 1.6";

/** The step is one tile high. The exit, Coin7 and one coin are past it, and the star is out of the hero's reach. */
export const steps = `........
........
........
........
........
P.*.####
########

goal 7,4 name exit
pickup 7,3 name Coin7
pickup 1,5 name coin
pickup 5,2 name coin
pickup 0,1 name star`;

/** The hero falls short of the lowest part of a lift's path, and of a spring beyond some spikes. Each leads to the goal. */
export const missed = {
  lift: `............\n.........G..\n${"............\n".repeat(4)}.P..........\n############\n\nlift 8,5 width 2 to 8,2 seconds 2`,
  spring: `..............\n..........G...\n${"..............\n".repeat(3)}.P..........S.\n###^^^^^^^^^#^`,
};
