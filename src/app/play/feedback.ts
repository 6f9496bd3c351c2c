import type { Effect } from '../../audio/effects.ts';
import type { Sound } from '../../audio/sound.ts';
import type { Device } from '../../platform/device.ts';
import { numbersOn } from '../../rules/board.ts';
import type { App, AppEvent } from '../app.ts';
import { digitsGoneBy, ratingChangeOf } from './occasions.ts';
import type { MoveEvent } from './play-event.ts';
import type { Play } from './play.ts';
import type { Profile } from '../player/profile.ts';
import type { Progress } from '../player/progress.ts';

const VIBRATIONS: Partial<Record<Effect, number[]>> = {
  match: [12],
  add: [8],
  undo: [8],
  win: [20, 60, 20, 60, 50],
  rank: [20, 60, 20, 60, 50],
  loss: [60],
  miss: [60],
};

/** A chain's note climbs a step with each link, and would by this many be shrill. */
const CHAIN_AT_THE_TOP = 14;

type Feedback = (Effect | false | undefined)[];

function effectsOfMove(event: MoveEvent, play: Play, progress: Progress): Feedback {
  const { game, mode } = play;
  if (game.outcome === 'won') return [ratingChangeOf(play, progress)?.newRank ? 'rank' : 'win'];
  if (game.outcome === 'lost' && !play.isUnjudged) return ['loss'];
  if (event.move === 'add') return ['add'];
  if ((event.chain ?? 0) > 1) return ['match', 'chain'];
  const isKindGone = mode.showsGone && digitsGoneBy(event).length > 0;
  return ['match', event.step.closedRows?.length ? 'row' : isKindGone && 'kindGone'];
}

function effectsOf(event: AppEvent, progress: Progress): Feedback {
  const { play } = event;
  switch (event.type) {
    case 'select':
    case 'undo':
      return [event.type];
    case 'move':
      return effectsOfMove(event, play, progress);
    case 'judged':
      return [play.coach.advice?.kind === 'found' && 'right'];
    case 'rewind':
      return [play.coach.advice?.kind === 'mistake' && 'miss'];
    default:
      return [];
  }
}

/** Turns what the player does into sound and touch. */
export function connectFeedback(
  app: App,
  progress: Progress,
  profile: Pick<Profile, 'settings' | 'followSettings'>,
  sound: Pick<Sound, 'set' | 'play'>,
  device: Pick<Device, 'vibrate'>,
): void {
  profile.followSettings(({ sound: on, musicVolume, effectsVolume }, isWhole) =>
    // Nothing sounds while it is unknown whether the player has turned it off.
    sound.set({
      on: on && (isWhole || profile.settings.welcomed),
      music: musicVolume / 100,
      effects: effectsVolume / 100,
    }),
  );
  app.events.listen((event) => {
    const { start, position } = event.play.game;
    const rise = Math.max(0, 1 - numbersOn(position.board).length / numbersOn(start).length);
    for (const effect of effectsOf(event, progress)) {
      if (!effect) continue;
      sound.play(
        effect,
        effect === 'chain' ? ((event as MoveEvent).chain! - 1) / CHAIN_AT_THE_TOP : rise,
      );
      const vibration = VIBRATIONS[effect];
      if (vibration && profile.settings.haptics) device.vibrate(vibration);
    }
  });
}
