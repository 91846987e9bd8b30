import type { Room } from "./room.ts";
import { roomOfSections, type Section } from "./sections.ts";

// A pickup marks what each station is for. The ground runs under them all, so a body that lacks a move is never trapped.
// Pillars stop two tiles above it, which lets a tall body under.

// biome-ignore format: rooms are pictures
const sections: readonly Section[] = [
  { label: "Air jump", above: [
    ".....*.....",
    "....###....",
    "...........",
    "..P........",
  ] },
  { label: "Wall slide", above: [
    "...|......",
    "...|......",
    "...|##....",
    "...|##....",
    "...|##....",
    "...|##....",
    "...|##*...",
    "...|##....",
    "...|......",
    ".P.|......",
  ] },
  { label: "Wall jump shaft", above: [
    "......*.....",
    ".##...##....",
    ".##...##....",
    ".##...##....",
    ".##...##....",
    ".##...##--..",
    ".##...##....",
    "............",
    "....P.......",
  ] },
  { label: "Single wall", above: [
    ".....*....",
    ".....##...",
    ".....##...",
    ".....##...",
    "..........",
    "...P......",
  ] },
  { label: "Dash", above: [
    ".............*....",
    "...--.......###...",
    "...-..............",
    "...-.P............",
  ] },
  { label: "45° slope", above: [
    "......*......",
    "...../#\\.....",
    "..../###\\....",
    ".P./#####\\...",
  ] },
  { label: "Gentle slope", above: [
    ".......*.......",
    ".P.////#\\\\.....",
  ], things: [
    "slope 3,1 left 0 right 0.25",
    "slope 4,1 left 0.25 right 0.5",
    "slope 5,1 left 0.5 right 0.75",
    "slope 6,1 left 0.75 right 1",
    "slope 8,1 left 1 right 0.5",
    "slope 9,1 left 0.5 right 0",
  ] },
  { label: "Half blocks", above: [
    ".....*.....",
    ".P.//#//...",
  ], things: [3, 4, 6, 7].map((x) => `slope ${x},1 left 0.5 right 0.5`) },
  { label: "Lift across", above: [
    "...........*...",
    "...............",
    "...............",
    "...P...........",
  ], things: ["lift 2,3 width 3 to 10,3 seconds 3"] },
  { label: "Lift up and down", above: [
    "......*...",
    ".....###..",
    "..........",
    "..........",
    "..........",
    "..........",
    "...P......",
  ], things: ["lift 2,6 width 3 to 2,1 seconds 3"] },
  { label: "Lift with stops", above: [
    "............*...",
    "................",
    "................",
    "................",
    "................",
    "................",
    "...P............",
  ], things: ["lift 2,6 width 3 to 6,6 to 6,3 to 11,1 seconds 5"] },
  { label: "Springs", above: [
    ".....*.........",
    ".....##....*...",
    "...............",
    "...............",
    ".P.S...........",
  ], things: ["spring 11,4 apex 2.5"] },
  { label: "Pickups", above: [
    ".......*......",
    "......*.*.....",
    ".P.**.........",
  ], things: ["pickup 11,1 width 2 height 2 name prize"] },
];

export function playgroundRoom(): Room {
  return roomOfSections(sections, { skyRows: 12, groundRows: 4, first: "Air jump" });
}
