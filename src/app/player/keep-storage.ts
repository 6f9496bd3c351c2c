import type { Device } from '../../platform/device.ts';
import type { Installer } from '../../platform/installer.ts';
import type { App } from '../app.ts';

const PAIRS_WORTH_KEEPING = 3;

/** Asking the browser to keep storage, and warning that it may not, both wait for something to lose. */
export function guardStorage(
  app: App,
  device: Pick<Device, 'keepStorage'>,
  installer: Pick<Installer, 'mayLoseStorage'>,
): void {
  app.events.listen(({ type }) => {
    const { position, outcome } = app.play.game;
    if (type !== 'move') return;
    if (position.pairs >= PAIRS_WORTH_KEEPING) device.keepStorage();
    if (outcome !== 'playing' && installer.mayLoseStorage) app.tips.offer('mayBeErased');
  });
}
