import { HOURS, type Hour } from './hours.ts';
import { PLACE_NAMES, type PlaceName } from './place-names.ts';

type Ink = 'sky' | 'glow' | 'far' | 'near' | 'bright' | 'paper' | 'lamp' | 'shade';
export type Palette = Record<Ink, string>;

/** A row a place. For each hour: the sky, its glow, and the farthest and the nearest ground. */
const LIGHTS = [
  ['6fb0e6 eef6f2 7d9fd6 16395c', '8a78c4 ffcfa8 9a7fc0 2a2458', '14245a 6fb4d8 4a70b8 0b1738'],
  ['f4a9b4 ffefd6 d793b8 54306e', 'cf5f90 ffcf8a d4709a 45194f', '2c2062 c99ad8 7c5cb0 1c1240'],
  ['7fcbd8 fbf7d0 b4d276 1d6047', 'ee9a72 fff0b0 c2b752 28503a', '0f3a52 8fd4c4 3f9488 08282f'],
  ['78c0ec fff5dc 56b4d8 12407e', 'f08a8a ffe6b0 6f9ed0 22306e', '122a6a 7fb6f0 3672c4 0a1a48'],
  ['f7cd6c fff8e0 a9cf8c 1a5848', 'e88fa6 ffecc0 8fbc94 1c4648', '1d2f60 9ccfd0 46908f 0a2630'],
  ['93aee6 ffe9dc 6fb0c6 1c3c58', '6f78bc ffc79a 7f8cc8 1f2550', '102c4c 78b8d0 37789f 081a30'],
  ['6fc6c4 ffeec4 ea955a 6e2630', 'b8508a ffcb78 d8644f 481434', '2a1a58 e0a0b8 b05f80 2a1034'],
  ['62cfd2 fffad8 35bfb4 085560', 'fa8672 ffe9a8 35aab0 12405c', '0e3c68 8fe4dc 1f94ac 052238'],
  ['f6b45a fff2c2 dfa04c 4f2a1c', 'd44e48 ffd070 dc7840 3a1420', '3c2c74 f0b49a b06f70 22102a'],
  ['94cfc4 fff0cf d9ad54 5a3a24', 'e2864e ffe8a6 c8744a 42202c', '1c3458 a4c4dc 587fae 101c36'],
  ['a2d6be fdf6df 6fb3a0 124448', 'e6989a ffe8c4 8f8fba 2a3058', '0c3844 9adcc0 358c84 06242c'],
  ['a99cea ffe8ea 8194dc 20236a', 'c060a8 ffd0a0 9a6cc8 281654', '2c44a0 8fe6dc 3f74c8 0a1040'],
];
/** Each place's highlight, for sails, roofs and petals. */
const BRIGHTS =
  'e8603c e2443f df5a3a f2613f f0524f dd4440 ff8fa3 ff8a4a e8963c c9382f f59433 f2707a'.split(' ');
const PAPERS = { day: '#fffaf0', dusk: '#fff3e0', night: '#eef2fb' };

export function paletteOf(place: PlaceName, hour: Hour): Palette {
  const row = PLACE_NAMES.indexOf(place);
  const light = LIGHTS[row][HOURS.indexOf(hour)];
  const [sky, glow, far, near] = light.split(' ').map((digits) => `#${digits}`);
  const bright = `#${BRIGHTS[row]}`;
  return { sky, glow, far, near, bright, paper: PAPERS[hour], lamp: '#ffd966', shade: '#23308028' };
}

export function mix(from: string, to: string, share: number): string {
  return `color-mix(in oklab,${from},${to} ${Math.round(share * 100)}%)`;
}
