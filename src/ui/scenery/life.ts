/** What a win brings to every place. Each place adds a touch of its own. */
import { BIRD, STAR } from './figures.ts';
import { sheer, type LandscapePainter, type Life } from './landscape-painter.ts';
import { oval, spokes, type Spot } from './outline.ts';
import { mix } from './palette.ts';

const RAY = 'M0,0L100,-6.5 100,6.5Z';
const METEOR = 'M-2,3L100,52 3,-2Q-5,-5 -2,3Z';
const BOW = 'M-100,0C-100,133 100,133 100,0L96,0C96,127.7 -96,127.7 -96,0Z';
const RAINBOW = ['#f2706a', '#ffb85c', '#fff08a', '#7fd6a0', '#78a8f0'];
const LANTERN = 'M-24,0L-38,70C-40,110 40,110 38,70L24,0Q0,-8 -24,0Z';
const BURST =
  spokes('M40,0L88,-4.5Q102,0 88,4.5Z', 14) +
  spokes('M14,0L50,-3Q60,0 50,3Z' + oval(104, 0, 3.5), 14, 1 / 28);
const SKEIN: readonly Spot[] = [
  [0, 0, 11],
  [-23, 8, 9],
  [12, 17, 8.5],
  [-38, 21, 7],
  [-11, 27, 6.5],
];
/** Where the strip's sky is open in every place: clear of the moon, and above the subject. */
const BRIGHT_STARS: readonly Spot[] = [
  [-2, 40, 6.5],
  [66, 90, 7],
  [-66, 100, 5.5],
  [74, 36, 4.5],
  [2, 76, 4.5],
  [-22, 108, 4],
];

/** The life that is behind the sun and the land. */
export function skyLife(p: LandscapePainter, sun: Spot): void {
  const [x, y, size] = sun;
  p.animate({ name: 'open', pivot: sun }, () =>
    p.fill(oval(x, y, size + 14), sheer(p.light, 0.22)),
  );
  if (p.hour === 'night') {
    stars(p);
    meteors(p);
    fireworks(p);
  } else {
    p.animate({ name: 'open', pivot: sun, life: 2 }, () =>
      p.print(spokes(RAY, 16), sheer(p.light, 0.15), [x, y, 620]),
    );
    if (p.hour === 'day') rainbow(p);
    else lanterns(p);
  }
}

/** Birds rise in front of everything, unless it is night. */
export function birdLife(p: LandscapePainter): void {
  if (p.hour === 'night') return;
  skein(p, 1, 30, 36, 1);
  skein(p, 2, -40, 98, 0.65);
  skein(p, 2, 190, 70, 0.8);
}

function skein(p: LandscapePainter, life: Life, x: number, y: number, scale: number): void {
  SKEIN.forEach(([along, below, size], index) => {
    const bird: Spot = [x + along * scale, y + below * scale, size * scale];
    p.animate({ name: 'fly', pivot: bird, life, delay: (life - 1) * 0.3 + index * 0.07 }, () =>
      p.print(BIRD, p.tone(0.9), bird),
    );
  });
}

function stars(p: LandscapePainter): void {
  const colour = mix(p.palette.lamp, p.light, 0.4);
  [...BRIGHT_STARS, ...p.wings(3, () => p.between(30, 110), 4, 7)].forEach((star, index) =>
    p.animate({ name: 'open', pivot: star, delay: (index % 6) / 9 }, () =>
      p.print(STAR, colour, star),
    ),
  );
}

function meteors(p: LandscapePainter): void {
  const spots: Spot[] = [
    [14, 62, 62],
    [-72, 134, 40],
    ...p.wings(1, () => p.between(50, 90), 50, 70),
  ];
  spots.forEach((meteor, index) =>
    p.animate({ name: 'shoot', life: 2, until: 3, delay: 0.2 + index * 0.25 }, () =>
      p.print(METEOR, sheer(p.light, 0.8), meteor),
    ),
  );
}

function fireworks(p: LandscapePainter): void {
  const colours = [p.palette.lamp, '#ff9db0', '#9df0e0'];
  const bursts: Spot[] = [
    [42, 56, 34],
    [-46, 118, 26],
    [60, 118, 19],
    ...p.wings(2, () => p.between(50, 110), 24, 42),
  ];
  bursts.forEach((burst, index) =>
    p.animate({ name: 'open', pivot: burst, life: 3, delay: 0.2 + (index % 4) * 0.3 }, () =>
      p.print(BURST, colours[index % colours.length], burst),
    ),
  );
}

function rainbow(p: LandscapePainter): void {
  p.animate({ name: 'fade', life: 3, delay: 0.3 }, () =>
    RAINBOW.forEach((colour, band) =>
      p.print(BOW, sheer(colour, 0.7), [70, 240, 170 * 0.96 ** band]),
    ),
  );
}

function lanterns(p: LandscapePainter): void {
  const { lamp, bright } = p.palette;
  [40, 85, 130].forEach((level, wave) => {
    const spots = p.across(20, () => p.between(level, level + 36), 8, 14);
    p.animate({ name: 'rise', life: 3, delay: wave * 0.3 }, () => {
      p.print(oval(0, 45, 95), sheer(lamp, 0.3), ...spots);
      p.print(LANTERN, mix(lamp, bright, 0.45), ...spots);
      p.print(oval(0, 26, 17, 24), p.light, ...spots);
    });
  });
}
