import { block, oval, stamp, times } from './outline.ts';
import type { Palette } from './palette.ts';

/**
 * Outlines by ink, in the order of painting, about 100 tall and standing at 0,0. `body` takes the
 * colour of the figure's depth. Outlines that overlap in one ink must run the same way round.
 */
export type Figure = Partial<Record<keyof Palette | 'body', string>>;

export const MOON_SHADE =
  'M10,99C-75,50 -50,-85 70,-71 0,-135 -100,-80 -100,0Q-92,102 10,99Z' +
  oval(48, 22, 17) +
  oval(22, -22, 9);
export const STAR = 'M0,100Q18,18 100,0 18,-18 0,-100 -18,-18 -100,0 -18,18 0,100Z';
export const RIPPLE = 'M-100,0Q0,13 100,0 0,-13 -100,0Z';
export const BIRD = 'M-100,35Q-35,65 0,10 40,75 100,50 40,45 0,-18 -40,35 -100,35Z';
export const CLOUD =
  'M-100,0C-98,18 -76,26 -60,19 -54,56 2,62 16,28 34,42 58,34 62,16Q92,20 100,0Z';

export const PINE: Figure = {
  body: 'M0,100L15,66 8,67 23,36 13,38 30,8 3,11 3,-12 -3,-12 -3,11 -30,8 -13,38 -23,36 -8,67 -15,66Z',
};
export const POPLAR: Figure = {
  body: 'M0,100C14,75 26,12 2,6L2,-10 -2,-10 -2,6C-26,12 -14,75 0,100Z',
  shade: 'M0,100C14,75 26,12 0,6Z',
};
export const TREE: Figure = {
  body: block(-3, -10, 6, 50) + oval(0, 72, 27) + oval(-20, 48, 23) + oval(20, 47, 24),
};
export const PEAK: Figure = {
  body: 'M-125,0L-48,58 -36,54 0,100 34,62 46,66 125,0Z',
  paper: 'M0,100L27,70 14,73 8,60 -3,71 -15,59 -17,69 -27,65.5Z',
  shade: 'M0,100L34,62 46,66 125,0 30,0 2,36 12,52 -3,71Z',
};
export const MESA: Figure = {
  body: 'M-105,0L-52,42 -45,94 -36,100 12,100 17,90 20,60 27,60 30,88 40,88 47,42 105,0Z',
  shade:
    'M-4,100L12,100 17,90 20,60 27,60 30,88 40,88 47,42 105,0 30,0 3,44ZM-48,72L-47,78 -1,78 0,72Z',
};
export const CRAG: Figure = {
  body: 'M-58,0C-30,20 -36,100 -6,100 16,100 14,62 23,58 44,74 40,20 64,0Z',
};
export const CACTUS: Figure = {
  body: 'M-7,-10L-7,30Q-31,30 -31,52L-31,66C-31,74 -20,74 -20,66L-20,53Q-20,42 -7,42L-7,92C-7,102 7,102 7,92L7,56Q19,56 19,66L19,78C19,86 30,86 30,78L30,65Q30,44 7,44L7,-10Z',
};
export const PALM: Figure = {
  body: 'M-4,-6Q-2,50 16,82L19,81Q5,45 4,-6ZM17,81Q-14,102 -32,66 -8,84 17,81ZM17,81Q8,112 -20,102 2,97 17,81ZM17,81Q22,112 50,104 30,97 17,81ZM17,81Q50,102 64,68 42,84 17,81ZM17,81Q46,78 45,48 35,70 17,81ZM17,81Q-12,78 -13,50 -1,70 17,81Z',
  bright: oval(14, 77, 3) + oval(20, 76, 3),
};
export const ACACIA: Figure = {
  body: 'M-5,-8Q2,30 -10,46L-42,72Q-70,68 -82,74 -70,88 -48,87 -30,104 5,100 36,104 50,89 74,88 84,76 60,69 40,72L9,44Q2,30 6,-8ZM-33,72L-3,50 -4,73ZM1,73L3,49 32,72Z',
};
export const GIRAFFE: Figure = {
  body: 'M22,-5L20,36 12,34 12,-5 9,-5 6,34Q-4,33 -10,36L-13,18 -12,-5 -15,-5 -18,30 -22,18 -23,-5 -26,-5 -26,20 -23,44 -29,28 -30,29Q-24,52 -14,52L6,59 29,93 25,98 30,97 31,103 34,97 47,89 46,85 35,87 23,52Q26,44 24,36L25,-5Z',
  bright:
    oval(-13, 45, 3) +
    oval(-3, 42, 2.6) +
    oval(4, 51, 3.2) +
    oval(14, 44, 3) +
    oval(16, 58, 2.6) +
    oval(22, 70, 2) +
    oval(28, 81, 1.6),
};
export const HERON: Figure = {
  near: block(-2, 0, 1.5, 42) + 'M4,42L13,24 0,19 0,20.5 11,25 2,42Z',
  paper:
    'M-32,32Q-16,68 10,63C20,66 4,78 7,91 9,101 21,101 23,94L22,90C6,90 24,76 23,62 22,42 -4,34 -32,32Z',
  bright: 'M22,96L42,90 21,90Z',
  shade: 'M-32,32Q-14,62 10,56 6,38 -32,32Z' + oval(17, 94, 1.3),
};
export const REED: Figure = {
  body:
    block(-0.8, 0, 1.6, 100) +
    oval(0, 80, 3.4, 12) +
    'M1,0Q4,45 24,68 10,40 6,0ZM-5,0Q-8,35 -22,54 -3,36 -1,0Z',
};
export const FLOWER: Figure = {
  body: block(-0.9, -20, 1.8, 100) + 'M0,14Q17,18 20,38 4,33 0,14ZM0,32Q-4,48 -17,53 -15,36 0,32Z',
  bright: times(6, (petal) =>
    oval(11 * Math.sin(petal * 1.047), 11 * Math.cos(petal * 1.047) + 84, 8),
  ).join(''),
  lamp: oval(0, 84, 6),
};
export const BALLOON: Figure = {
  bright: 'M-8,18C-18,34 -36,46 -36,66 -36,112 36,112 36,66 36,46 18,34 8,18Z',
  paper:
    'M-5,18C-30,60 -32,98 0,100.5 -12,92 -10,50 -2,18ZM5,18C30,60 32,98 0,100.5 12,92 10,50 2,18Z',
  near: 'M-5,0L5,0 6,8 8,18 7,18 5,8 -5,8 -7,18 -8,18 -6,8Z',
};
export const BOAT: Figure = {
  paper: 'M0,100Q-12,50 -44,19L0,17Z',
  bright: 'M4,90Q38,55 40,17 20,22 4,17ZM2,108L-14,104 2,100Z',
  near: 'M-44,12L48,13Q40,-4 24,-8L-34,-8Z' + block(0, 12, 2, 94),
};
export const WHALE: Figure = {
  near: 'M-34,-14Q-10,14 -11,38C-42,36 -70,54 -74,86 -48,70 -14,86 2,62 16,88 52,76 76,94 76,58 46,40 17,38Q16,12 32,-14Z',
  paper: stamp(oval(0, 0, 55, 100), [
    [-58, 38, 3],
    [-46, 24, 4],
    [-33, 28, 2],
    [42, 26, 3],
    [56, 36, 4],
    [64, 22, 2],
  ]),
};
export const ICEBERG: Figure = {
  paper: 'M-80,0L-62,40 -42,46 -14,100 14,84 30,44 52,54 82,0Z',
  shade: 'M-14,100L14,84 30,44 52,54 82,0 8,0 -10,40 0,62ZM-42,46L-26,0 -48,0Z',
};
export const LIGHTHOUSE: Figure = {
  paper: 'M-13,-8L13,-8 8,74 -8,74Z' + block(12, -8, 26, 22),
  bright:
    'M-12,14L12,14 11,28 -11,28ZM-10,44L10,44 9,58 -9,58ZM-10,88L10,88 0,100ZM12,14L41,14 35,24 11.4,24Z',
  lamp: block(-6, 76, 12, 12),
  near: block(-12, 73, 24, 3.5) + block(-3, -4, 6, 12) + block(23, 4, 5, 5),
  shade: 'M4,-8L13,-8 8,74 2,74Z',
};
export const WINDMILL: Figure = {
  paper: 'M-18,-8L18,-8 10,60 -10,60Z',
  shade: 'M6,-8L18,-8 10,60 3,60Z',
  near: 'M-13,58C-12,80 12,80 13,58ZM-5,-4L-5,12Q0,20 5,12L5,-4Z',
  bright:
    'M-1,67L9,77 5,81 28,104 38,94 15,71 11,75 -9,55 -5,51 -28,28 -38,38 -15,61 -11,57Z' +
    'M1,67L11,57 15,61 38,38 28,28 5,51 9,55 -11,75 -15,71 -38,94 -28,104 -5,81 -9,77Z',
  lamp: oval(0, 66, 3),
};
export const HOUSE: Figure = {
  paper: 'M-34,-40L62,-40 62,58 0,96 -34,58Z',
  shade: block(28, -40, 34, 98),
  bright: 'M-41,54L-3,102 38,102 69,54 28,54 -3,93 -34,54Z',
  near: block(-18, 28, 11, 16) + block(40, 24, 10, 16) + block(2, -6, 12, 24),
  lamp: block(2, 28, 11, 16),
};
export const VIADUCT: Figure = {
  body: stamp(
    'M-21,0L-21,-100 21,-100 21,0 16,0 15,-72C15,-97 -15,-97 -15,-72L-16,0Z',
    times(22, (arch) => [arch * 40 - 420, 0, 100]),
  ),
};
export const TRAIN: Figure = {
  bright:
    times(4, (car) => block(car * 100, 5, 94, 36)).join('') +
    'M-6,5L-6,52 -40,52 -40,36 -70,36 -68,56 -84,56 -82,36Q-96,30 -92,14L-102,5Z',
  lamp:
    times(12, (pane) => block(10 + pane * 27 + Math.floor(pane / 3) * 19, 20, 19, 14)).join('') +
    block(-32, 28, 18, 16),
  near: times(15, (wheel) => oval(wheel * 33.3 - 83, 6, 7)).join(''),
  paper: oval(-68, 74, 10) + oval(-44, 94, 17, 14) + oval(-2, 108, 25, 17) + oval(56, 116, 20, 11),
};
