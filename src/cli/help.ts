import { formats } from "../formats/export/export.ts";
import { meanings } from "../formats/levels/import/settings.ts";
import { anyOf } from "../formats/text/wording.ts";
import { flagOf } from "./flags.ts";

const likeSolid = meanings.filter((meaning) => meaning !== "solid").map((meaning) => `--${flagOf(meaning)}`);

export const HELP = `A notebook for tuning how a platformer moves.

apexbook init [DIR] [--player FILE] [--tile-px N] [--out FILE] [--json]
  Find a game's player script, its numbers and its levels, and write DIR/movement.md. It replaces no file.
  --player FILE     the script or scene that moves the player, if there are several
  --tile-px N       the size of a tile in the script's pixels, if not that of the levels
  --out FILE        write the notebook here

apexbook apply FILE [--set KEY=VALUE] [--dry-run] [--force]
  Write the edits that wait in the notebook's game cell into the game's files, and print the lines that change.
  --set KEY=VALUE   also give a constant this value, while the others keep theirs; may be repeated
  --dry-run         write nothing
  --force           write over a number that has been changed by hand since it was edited
  --tuning NAME     only that game cell

apexbook [FILE] [--port N] [--no-open] [--root DIR]
  Serve the workbench on this computer, and keep it in step with the notebook FILE.
  --port N          the port to listen on
  --no-open         print the address without opening a browser
  --root DIR        let the notebook name files anywhere under DIR

apexbook solve [FILE] [--json]
  Print the launch speed, ramp fraction, apexes and fall tiers.

apexbook run [FILE] --room R --take T [--windows] [--json]
  Play a take and print what happened.
  --room R          a cell, a built-in room or a file of room text; a take cell brings its own
  --take T          a cell or a file of button lines
  --windows         also time each jump, air jump, wall jump and dash

apexbook export [FILE] [--format F] [--tile-px N] [--mover] [--global] [--out PATH | --update PATH] [--force]
  Print or save the constants for a game.
  --format F        ${anyOf(formats)}; by default, what PATH ends in, or else ts
  --tile-px N       add the same values in pixels
  --mover           add code that runs, jumps and dashes as the workbench does
  --global          in Lua, assign the global T instead of returning the table
  --out PATH        write a file, unless it has been written or edited by hand
  --update PATH     in your own .ts, .json or .lua file, rewrite the values that the tuning sets or has changed
  --force           replace the file even so, or update it with the whole tuning

apexbook check FILE... [--edits] [--json]
  Run the rules in these notebooks' check cells. Exits 1 if one fails or is undecided,
  and 2 if one is wrong or a file has none.
  --edits           check a game with the edits that wait for apply, and not as it is on disk

apexbook reach [FILE] [--room R] [--against NAME] [--why [--only THING]] [--json]
  Search a room, and print where the body can get to, and a route or the nearest miss for each goal and pickup.
  Without --room, print a table of the notebook's rooms, worst first. With --set, also say what that changes.
  --against NAME    say what has changed since this baseline, or from this tuning
  --why             add the smallest remedy for what has no route, and the margin of what has one
  --only THING      do that only for the goal or pickup with this name, or at COLUMN,ROW

apexbook baseline FILE [--name N] [--tuning T]
  Store what is reached in each of the notebook's rooms in a baseline cell, for rules to compare with.
  --name N          the cell to renew or add; by default, the only one
  --tuning T        search under this tuning, now and at later renewals

apexbook room LEVEL [--level NAME] [--layer NAME] [--solid V,V...] ... [--out PATH [--force]]
  Print a Tiled, LDtk, Godot 4 or plain text level as room text. What is not given is guessed.
  --level NAME      one of an LDtk project's levels
  --layer NAME      the layer that holds the ground
  --legend FILE     JSON that gives the tags of a text level's characters
  --player SCENE    for a Godot level with no player: the scene that has it, as res://PATH
  --tile-px N       the room's tile, in the game's pixels, if not the layer's
  --scale N         how many times larger the game draws the level
  --solid V,V...    tile ids, values, characters, properties, layers or all; likewise
                    ${likeSolid.slice(0, -1).join(", ")} and ${likeSolid.at(-1)}
  --start P         COLUMN,ROW, or the object or character that marks it
  --goals P         the same, or an edge such as right_edge; may be repeated
  --patches X,Y,T   draw the room text T from that tile rightward; may be repeated
  --out PATH        write a file, unless one with other text is there
  --force           replace it even so

apexbook fit [FILE] --heights CSV [--tile-px N] [--json]
  Print the tuning whose jump is nearest to measured heights. Exits 1 if the fit is poor.
  --heights CSV     columns tick (or frame, or seconds) and height, and press_ticks for several jumps
  --tile-px N       the heights are pixels, this many to a tile
  --fps N           the frames in a second, if not the tuning's tick_rate
  --ground H        the ground's height in the CSV; by default, where its rows stand still
  --set tick_rate=N tick at that rate; a constant that is set is not fitted

For solve, run, reach, export and fit, FILE is a notebook or a .ts, .json or .lua tuning file.
Without one, the defaults apply. Those and check take:
  --tuning NAME     the notebook's tuning to use, instead of its first
  --set KEY=VALUE   override a constant; may be repeated

apexbook --help | --version`;
