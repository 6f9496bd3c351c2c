import type { Effect } from '../audio/effects.ts';
import type { Sound } from '../audio/sound.ts';
import type { Device } from '../platform/device.ts';
import { numbersOn } from '../rules/board.ts';
import type { Session, TableEvent } from './app.ts';
import type { Profile } from './profile.ts';

const VIBRATIONS: Partial<Record<Effect, number[]>> = {
  match: [12],
  add: [8],
  undo: [8],
  win: [20, 60, 20, 60, 50],
  loss: [60],
};

function effectOf(event: TableEvent): Effect | undefined {
  const { play, coach } = event.table;
  const ending = play.hasEnded && (play.game.outcome === 'won' ? 'win' : 'loss');
  switch (event.type) {
    case 'select':
    case 'undo':
      return event.type;
    case 'move':
      return ending || (event.move === 'add' ? 'add' : 'match');
    case 'advised':
      return coach.advice?.kind === 'found'
        ? 'right'
        : coach.advice?.kind === 'mistake'
          ? 'miss'
          : undefined;
    default:
      return undefined;
  }
}

/** Turns what the player does into sound and touch. */
export function connectFeedback(
  session: Session,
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
  session.events.listen((event) => {
    const effect = effectOf(event);
    if (!effect) return;
    const { start, position } = event.table.play.game;
    sound.play(effect, Math.max(0, 1 - numbersOn(position.board).length / numbersOn(start).length));
    const vibration = VIBRATIONS[effect];
    if (vibration && profile.settings.haptics) device.vibrate(vibration);
  });
}
